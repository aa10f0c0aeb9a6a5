// The terms that open a definition wherever a sentence uses them, in Chinese.
import type * as en from "../en/terms.ts";

export const terms: typeof en.terms = {
  mro: ["MRO", "MRO（方法解析顺序）是一个类连同它的全部祖先，按 Python 查找它们的先后排成的序列。"],
  metaclass: ["元类", "元类就是类的类：除非这个类或它的某个基类另有指定，否则就是 `type`。"],
  hook: ["钩子", "钩子是 `__instancecheck__` 这样的方法，Python 调用它，好让你的代码来决定检查的结果。"],
  abc: ["抽象基类", "抽象基类（ABC）可以接受并未继承它的类，只要那个类注册过，或者具备所需的方法。"],
  protocol: ["协议", "协议是一个列出若干属性名的类，任何具备这些属性的对象它都接受。"],
  hint: ["类型注解", "类型注解（如 `list[int]`）是写给类型检查器看的描述，通常并不是类。"],
};
