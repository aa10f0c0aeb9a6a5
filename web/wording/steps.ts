// The words for each kind of step: a short title for the list, and one plain sentence.
import { translated } from "./language.ts";

/** A step that tests something. */
type Test = [question: string, yes: string, no: string];
/** A step that only does something. */
type Act = [title: string, sentence: string];

const test = (...wording: Test) => wording;
const act = (...wording: Act) => wording;

export const STEPS = translated({
  en: {
    isinstance: act(
      "`isinstance({subject}, {target})`",
      "Python is asked whether {subject} is an instance of {target}.",
    ),
    issubclass: act(
      "`issubclass({subject}, {target})`",
      "Python is asked whether {subject} is a subclass of {target}.",
    ),
    pattern: act("`case {target}()`", "A class pattern asks whether {subject} is an instance of {target}."),
    verdict: test("The answer", "The answer is `True`.", "The answer is `False`."),
    "inner-verdict": test(
      "The inner answer",
      "The inner check of {subject} against {target} gives `True`.",
      "The inner check of {subject} against {target} gives `False`.",
    ),
    "class-verdict": act("The class exists", "Nothing clashes, so the class is created."),
    "except-verdict": test(
      "Is it caught?",
      "The clause catches the exception.",
      "The clause does not match, so the exception travels on.",
    ),
    "type-call-verdict": act(
      "It points to {type}",
      "It points to {type}. No `__class__` is read and no hook is called.",
    ),
    "exact-type": test(
      "Is `type({subject})` exactly {target}?",
      "The type of {subject} is exactly {target}, which settles it before any hook is looked up.",
      "The type of {subject} is {detail}, which is not exactly {target}.",
    ),
    "plain-metaclass": test(
      "Is `type({target})` plain `type`?",
      "The metaclass of {target} is plain `type`, so no hook is looked up and inheritance decides.",
      "The type of {target} is {detail}, not plain `type`, so there is no short cut.",
    ),
    "same-class": test(
      "Is {subject} {target} itself?",
      "They are one class, and a class counts as its own subclass.",
      "{subject} and {target} are not the same object.",
    ),
    tuple: test(
      "Is {target} a tuple or a union?",
      "{target} holds several choices, which are tried from the left until one passes.",
      "{target} is no tuple or union.",
    ),
    "tuple-item": act("Try member {number}: {target}", "The check starts again with member {number}, {target}."),
    "hook-lookup": test(
      "Does {detail} define {name}?",
      "Python looks for the hook on the type of {target}, and finds {name} in {detail}.",
      "Python looks for the hook along the MRO of the type of {target}. {detail} does not define it.",
    ),
    "hook-call": act("Call `{detail}.{name}`", "Python calls the hook `{detail}.{name}` with {subject}."),
    "hook-line": act("Run line {line}", "The hook runs line {line} of the program."),
    truth: test(
      "It returned {detail}. Is that true?",
      "The hook returned {detail}, which counts as true.",
      "The hook returned {detail}, which counts as false.",
    ),
    "mro-item": test(
      "`{detail} is {target}`",
      "{detail}, number {number} in the MRO of {subject}, is the class asked for.",
      "{detail}, number {number} in the MRO of {subject}, is not the class asked for.",
    ),
    "class-attribute": test(
      "Does `__class__` name another class?",
      "The `__class__` of {subject} claims {detail}, which is not its real type, so that class is tried too.",
      "The `__class__` of {subject} is {detail}, which brings no other class into play.",
    ),
    "class-attribute-missing": act("Read `__class__`", "{subject} gives no `__class__`."),
    "class-like": test(
      "Has {subject} a `__bases__` tuple?",
      "One argument is no real class, so the `__bases__` of {subject} is read, and it is a tuple.",
      "One argument is no real class, so the `__bases__` of {subject} is read, but there is no such tuple.",
    ),
    "not-a-class": act(
      "{detail} is no class",
      "Argument {index} must be a class, and {detail} is not one, so the check raises.",
    ),
    cache: test(
      "Is {subject} in the cache of {target}?",
      "The ABC {target} remembers saying yes to {subject}, and does not look again.",
      "The ABC {target} has no earlier yes for {subject}.",
    ),
    "negative-cache": test(
      "Is {subject} in the negative cache?",
      "The ABC {target} remembers saying no to {subject}, and nothing was registered since.",
      "The ABC {target} has no earlier no for {subject} that still holds.",
    ),
    "subclass-hook": test(
      "Ask `{target}.__subclasshook__`",
      "The `__subclasshook__` of {target} accepts {subject}, and that is final.",
      "The `__subclasshook__` of {target} rejects {subject}, and that is final, even against inheritance.",
    ),
    "subclass-hook-passes": act(
      "`{target}.__subclasshook__` has no opinion",
      "The `__subclasshook__` of {target} returned `NotImplemented`, so the search goes on.",
    ),
    "abc-registry": act("Look in the registry of {target}", "Nothing is registered with {target}."),
    "abc-registry-entry": test(
      "Try the registered {detail}",
      "{detail} is registered with {target}, so it and its subclasses pass.",
      "{detail} is registered with {target}, but {subject} is no subclass of it.",
    ),
    "abc-subclass": test(
      "Try the child {detail}",
      "Whatever {detail} accepts, its parent {target} accepts too, so it is asked about {subject}.",
      "{target} would accept whatever its child {detail} accepts, but that does not accept {subject}.",
    ),
    "alias-origin": act(
      "{subject} stands for a class",
      "{subject} is only an alias, and hands the question to the class {target}.",
    ),
    "method-needed": test(
      "Does {subject} have {name}?",
      "{target} needs {name}, and {subject} has it.",
      "{target} needs {name}, which {subject} lacks.",
    ),
    "method-found": act("{detail} provides {name}", "{target} needs {name}, which is found on {detail}."),
    "not-runtime": act(
      "Is {target} marked `@runtime_checkable`?",
      "The protocol {target} is not marked `@runtime_checkable`, so it refuses to be checked.",
    ),
    "data-members": act(
      "Does {target} list only methods?",
      "The protocol {target} has data members, which a class alone cannot show, so it refuses `issubclass`.",
    ),
    subscripted: act("Can {target} be checked?", "{target} has parameters in brackets, which Python never checks."),
    "special-form": act("Can {target} be checked?", "{target} is a type hint with no class behind it, so it refuses."),
    "typed-dict": act("Can {target} be checked?", "The values of a `TypedDict` are plain dicts, so {target} refuses."),
    class: act("`class {name}({bases})`", "To create {name}, Python needs one metaclass, one layout and one MRO."),
    "metaclass-start": act("Start from the metaclass {target}", "The first candidate for the metaclass is {target}."),
    "metaclass-base": test(
      "Does the metaclass of {subject} fit?",
      "The base {subject} has the metaclass {detail}; the most derived so far is {target}.",
      "The base {subject} has the metaclass {detail}, and neither that nor {target} inherits from the other.",
    ),
    "layout-base": test(
      "Does the layout of {subject} fit?",
      "Instances of {subject} are laid out as {detail}, which fits with {target}.",
      "Instances of {subject} are laid out as {detail}, which cannot share its memory with {target}.",
    ),
    "merge-head": test(
      "Can {subject} come next?",
      "No list has {subject} waiting behind another class, so it comes next in the MRO.",
      "{subject} must wait, because another list puts {blocker} before it.",
    ),
    "merge-stuck": act("The merge is stuck", "Each of {heads} must wait for another, so no MRO is possible."),
    except: act(
      "`except {target}`",
      "The clause tests {subject} against {target} by walking its MRO. It asks no hook.",
    ),
    operation: act(
      "The real type of {subject}",
      "This is no check, and no hook is asked. The type of {subject} is {detail}.",
    ),
    "type-call": act("`type({subject})`", "`type()` follows one pointer, the `ob_type` of {subject}."),
    raised: act("It raises", "An exception is raised here."),
    "raised-verdict": act("No answer", "Instead of an answer, it raises {error}"),
    stopped: act("No answer", "The run was stopped here, so there is no answer."),
  },
  zh: {
    isinstance: act("`isinstance({subject}, {target})`", "问题是：{subject} 是不是 {target} 的实例？"),
    issubclass: act("`issubclass({subject}, {target})`", "问题是：{subject} 是不是 {target} 的子类？"),
    pattern: act("`case {target}()`", "类模式要问：{subject} 是不是 {target} 的实例？"),
    verdict: test("答案", "答案是 `True`。", "答案是 `False`。"),
    "inner-verdict": test(
      "内层的答案",
      "对 {subject} 和 {target} 的内层检查得到 `True`。",
      "对 {subject} 和 {target} 的内层检查得到 `False`。",
    ),
    "class-verdict": act("类已创建", "没有任何冲突，类创建成功。"),
    "except-verdict": test("捕获了吗？", "这个子句捕获了异常。", "这个子句不匹配，异常继续向外传播。"),
    "type-call-verdict": act("它指向 {type}", "它指向 {type}。既不读 `__class__`，也不调用钩子。"),
    "exact-type": test(
      "`type({subject})` 恰好是 {target} 吗？",
      "{subject} 的类型恰好是 {target}，不必查找任何钩子就有了答案。",
      "{subject} 的类型是 {detail}，并不恰好是 {target}。",
    ),
    "plain-metaclass": test(
      "`type({target})` 就是 `type` 吗？",
      "{target} 的元类就是普通的 `type`，所以不查找钩子，由继承关系决定。",
      "{target} 的类型是 {detail}，不是普通的 `type`，所以没有捷径可走。",
    ),
    "same-class": test(
      "{subject} 就是 {target} 本身吗？",
      "两者是同一个类，而类算作它自己的子类。",
      "{subject} 和 {target} 不是同一个对象。",
    ),
    tuple: test(
      "{target} 是元组或联合类型吗？",
      "{target} 含有多个选项，从左到右逐个尝试，直到有一个通过。",
      "{target} 既不是元组，也不是联合类型。",
    ),
    "tuple-item": act("尝试第 {number} 项：{target}", "用第 {number} 项 {target} 从头再检查一次。"),
    "hook-lookup": test(
      "{detail} 定义了 {name} 吗？",
      "Python 到 {target} 的类型上查找钩子，在 {detail} 中找到了 {name}。",
      "Python 沿着 {target} 的类型的 MRO 查找钩子，{detail} 没有定义它。",
    ),
    "hook-call": act("调用 `{detail}.{name}`", "Python 以 {subject} 为参数调用钩子 `{detail}.{name}`。"),
    "hook-line": act("执行第 {line} 行", "钩子执行程序的第 {line} 行。"),
    truth: test("返回了 {detail}，算真吗？", "钩子返回 {detail}，算作真。", "钩子返回 {detail}，算作假。"),
    "mro-item": test(
      "`{detail} is {target}`",
      "{subject} 的 MRO 中第 {number} 个是 {detail}，正是要找的类。",
      "{subject} 的 MRO 中第 {number} 个是 {detail}，不是要找的类。",
    ),
    "class-attribute": test(
      "`__class__` 是另一个类吗？",
      "{subject} 的 `__class__` 自称是 {detail}，与真实类型不同，所以这个类也要试一试。",
      "{subject} 的 `__class__` 是 {detail}，没有引出别的类。",
    ),
    "class-attribute-missing": act("读取 `__class__`", "{subject} 给不出 `__class__`。"),
    "class-like": test(
      "{subject} 有 `__bases__` 元组吗？",
      "有一个参数不是真正的类，于是读取 {subject} 的 `__bases__`，得到了元组。",
      "有一个参数不是真正的类，于是读取 {subject} 的 `__bases__`，但没有这样的元组。",
    ),
    "not-a-class": act("{detail} 不是类", "第 {index} 个参数必须是类，而 {detail} 不是，所以检查抛出异常。"),
    cache: test(
      "{subject} 在 {target} 的缓存里吗？",
      "抽象基类 {target} 记得自己接受过 {subject}，不再重新检查。",
      "抽象基类 {target} 没有接受过 {subject} 的记录。",
    ),
    "negative-cache": test(
      "{subject} 在否定缓存里吗？",
      "抽象基类 {target} 记得自己拒绝过 {subject}，此后也没有新的注册。",
      "抽象基类 {target} 没有仍然有效的、拒绝 {subject} 的记录。",
    ),
    "subclass-hook": test(
      "询问 `{target}.__subclasshook__`",
      "{target} 的 `__subclasshook__` 接受了 {subject}，这就是最终结果。",
      "{target} 的 `__subclasshook__` 拒绝了 {subject}，即使有继承关系也以此为准。",
    ),
    "subclass-hook-passes": act(
      "`{target}.__subclasshook__` 不表态",
      "{target} 的 `__subclasshook__` 返回 `NotImplemented`，于是继续往下查。",
    ),
    "abc-registry": act("查看 {target} 的注册表", "没有任何类注册到 {target}。"),
    "abc-registry-entry": test(
      "尝试已注册的 {detail}",
      "{detail} 已注册到 {target}，所以它和它的子类都能通过。",
      "{detail} 已注册到 {target}，但 {subject} 不是它的子类。",
    ),
    "abc-subclass": test(
      "尝试子类 {detail}",
      "凡是 {detail} 接受的，其父类 {target} 也接受，所以拿 {subject} 去问它。",
      "凡是子类 {detail} 接受的，{target} 都会接受，但它并不接受 {subject}。",
    ),
    "alias-origin": act("{subject} 代表一个类", "{subject} 只是别名，它把问题转交给类 {target}。"),
    "method-needed": test(
      "{subject} 有 {name} 吗？",
      "{target} 需要 {name}，{subject} 正好有。",
      "{target} 需要 {name}，而 {subject} 没有。",
    ),
    "method-found": act("{detail} 提供了 {name}", "{target} 需要 {name}，在 {detail} 上找到了。"),
    "not-runtime": act(
      "{target} 标了 `@runtime_checkable` 吗？",
      "协议 {target} 没有标上 `@runtime_checkable`，所以拒绝接受检查。",
    ),
    "data-members": act(
      "{target} 只列出了方法吗？",
      "协议 {target} 含有数据成员，单看类无法判断，所以它拒绝 `issubclass`。",
    ),
    subscripted: act("{target} 能用于检查吗？", "{target} 带有方括号参数，而 Python 从不检查这些参数。"),
    "special-form": act("{target} 能用于检查吗？", "{target} 是背后没有类的类型注解，所以拒绝检查。"),
    "typed-dict": act("{target} 能用于检查吗？", "`TypedDict` 的值只是普通字典，所以 {target} 拒绝检查。"),
    class: act("`class {name}({bases})`", "要创建 {name}，Python 须确定一个元类、一种内存布局和一个 MRO。"),
    "metaclass-start": act("从元类 {target} 开始", "元类的第一个候选是 {target}。"),
    "metaclass-base": test(
      "{subject} 的元类相容吗？",
      "基类 {subject} 的元类是 {detail}；目前派生得最深的是 {target}。",
      "基类 {subject} 的元类是 {detail}，它和 {target} 谁也不继承谁。",
    ),
    "layout-base": test(
      "{subject} 的内存布局相容吗？",
      "{subject} 的实例采用 {detail} 的布局，与 {target} 相容。",
      "{subject} 的实例采用 {detail} 的布局，无法与 {target} 共用一块内存。",
    ),
    "merge-head": test(
      "下一个可以是 {subject} 吗？",
      "没有哪个列表把 {subject} 排在别的类后面，所以它是 MRO 的下一项。",
      "{subject} 还得等一等，因为另一个列表把 {blocker} 排在它前面。",
    ),
    "merge-stuck": act("合并卡住了", "{heads} 都在等别的类，所以排不出 MRO。"),
    except: act("`except {target}`", "这个子句沿着 {subject} 的 MRO 查找 {target}，不询问任何钩子。"),
    operation: act("{subject} 的真实类型", "这不是检查，也不询问任何钩子。{subject} 的类型是 {detail}。"),
    "type-call": act("`type({subject})`", "`type()` 只跟随一个指针，即 {subject} 的 `ob_type`。"),
    raised: act("抛出异常", "这里抛出了异常。"),
    "raised-verdict": act("没有答案", "没有得到答案，而是抛出了 {error}"),
    stopped: act("没有答案", "运行在这里被中止，所以没有答案。"),
  },
});

/** The decisions that a check did not come to. */
export const DECISIONS = translated({
  en: {
    "exact-type": "Is the object's type exactly the class?",
    "plain-metaclass": "Is the metaclass plain `type`? Walk the MRO",
    tuple: "Is it a tuple or a union? Try each member",
    hook: "Call the metaclass's {hook}",
    default: "Fall back to the default check",
  },
  zh: {
    "exact-type": "对象的类型恰好是这个类吗？",
    "plain-metaclass": "元类就是 `type` 吗？是则遍历 MRO",
    tuple: "是元组或联合类型吗？是则逐项尝试",
    hook: "调用元类的 {hook}",
    default: "退回到默认检查",
  },
});
