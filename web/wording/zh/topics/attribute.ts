// The words for reading, writing and deleting an attribute, in Chinese.
import type * as en from "../../en/topics/attribute.ts";
import { act, cause, test } from "../../forms.ts";

export const steps: typeof en.steps = {
  "read-attribute": act("读取 {attribute}", "程序要读取 {subject} 的属性 {attribute}。"),
  "write-attribute": act("给 {attribute} 赋值", "程序要把 {subject} 的属性 {attribute} 设为 {value}。"),
  "delete-attribute": act("删除 {attribute}", "程序要删除 {subject} 的属性 {attribute}。"),
  "standard-access": act("调用 `{detail}.{name}`", "钩子把 {attribute} 交给标准规则 `{detail}.{name}` 处理。"),
  mangle: act(
    "{name} 变成 {attribute}",
    "在类里，以两个下划线开头的名字会被加上这个类的名字。所以 {name} 被编译成了 {attribute}。",
  ),
  "access-hook": test(
    "{target} 有自己的 {name} 吗？",
    "{detail} 定义了 {name}，它取代了标准规则。",
    "{subject} 的类型是 {target}，用的是标准的 {name}。",
  ),
  "access-hook-call": act("调用 `{detail}.{name}`", "Python 用名字 {attribute} 调用 {detail} 的 {name}。"),
  "hook-returned": act("返回 {value}", "这次调用返回 {value}。"),
  "hook-raised": act("抛出异常", "这次调用以异常结束。"),
  "mro-lookup": test(
    "{detail} 里有 {name} 吗？",
    "{detail} 定义了 {name}，沿 {subject} 的 MRO 的查找到此为止。",
    "{detail} 在 {subject} 的 MRO 中排第 {number}，它没有定义 {name}。",
  ),
  "data-descriptor read": test(
    "它是数据描述符吗？",
    "{detail} 的 {attribute} 不但管读取，还管赋值或删除。这样的数据描述符最优先。",
    "{detail} 的 {attribute} 不是带 `__get__` 的数据描述符，所以要往后排。",
  ),
  "data-descriptor write": test(
    "它是数据描述符吗？",
    "{detail} 的 {attribute} 有 `__set__` 或 `__delete__`，这次修改由它负责。",
    "{detail} 的 {attribute} 既没有 `__set__` 也没有 `__delete__`，所以它不参与，也保持不变。",
  ),
  "own-dict": test(
    "对象自己有 {attribute} 吗？",
    "{subject} 的字典里有 {attribute}，值是 {value}。",
    "{subject} 的字典里没有 {attribute}。",
  ),
  "no-dict": act("没有 `__dict__`", "{subject} 没有自己的字典，无处存放 {attribute}。"),
  "descriptor-call plain": act("使用 {detail} 里的值", "这个值没有 `__get__`，所以原样使用。"),
  "descriptor-call method": act(
    "绑定到 {subject}",
    "函数有 `__get__`，它会生成绑定方法。调用绑定方法时，{subject} 会作为第一个参数传入。",
  ),
  "descriptor-call function": act(
    "没有可绑定的对象",
    "从类上读取时，函数仍是普通函数。调用时每个参数都要自己传，包括第一个。",
  ),
  "descriptor-call classmethod": act("绑定到类", "{attribute} 是类方法，它的 `__get__` 传入的是类，而不是实例。"),
  "descriptor-call staticmethod": act(
    "取出静态方法",
    "{attribute} 是静态方法，它的 `__get__` 直接给出函数，不做绑定。",
  ),
  "descriptor-call itself": act("没有实例可问", "从类上读取时没有实例，所以这个描述符的 `__get__` 给出的是它自己。"),
  "descriptor-call property __get__": act("交给 property", "{attribute} 是 property，值要由它的 getter 给出。"),
  "descriptor-call property __set__": act("交给 property", "{attribute} 是 property，值要由它的 setter 接收。"),
  "descriptor-call property __delete__": act("交给 property", "{attribute} 是 property，删除要由它的 deleter 完成。"),
  "descriptor-call slot": act(
    "使用槽",
    "{attribute} 是 {detail} 的槽。它的值在 {subject} 内部有固定位置，不在字典里。",
  ),
  "descriptor-call field": act(
    "使用内置字段",
    "{attribute} 是 Python 自带的描述符，它的 {name} 直接作用于 {subject}。",
  ),
  "descriptor-call custom": act(
    "调用它的 {name}",
    "{detail} 的 {attribute} 是描述符，所以 Python 转而使用它的 {name}。",
  ),
  "getattr-fallback": test(
    "有 `__getattr__` 吗？",
    "查找失败了，而 {detail} 定义了用来兜底的 `__getattr__`。",
    "{target} 没有 `__getattr__`，再没有别的地方可找了。",
  ),
  store: act("存入 {subject}", "{attribute} 存入 {subject} 自己的字典，值是 {value}。"),
  remove: test(
    "对象自己有 {attribute} 吗？",
    "{attribute} 从 {subject} 的字典里删掉了。",
    "{subject} 的字典里没有 {attribute}，而删除不会去别处找。",
  ),
  "immutable-class": act("{subject} 不能修改", "{subject} 是 Python 内置的，它的属性不能改。"),
};

export const reasons: typeof en.reasons = {
  "own-attribute": "{subject} 自己的字典里有 {name}。",
  "own-attribute hiding": "{subject} 自己的字典里有 {name}，它遮住了 {owner} 的 {name}。",
  "from-class": "{name} 来自 {owner}，它是 MRO 中第一个有这个名字的类。",
  "from-class method": "{name} 是 {owner} 里的函数，所以会被绑定：调用时对象作为第一个参数传入。",
  "from-class function": "{name} 是 {owner} 里的函数。从类上读取时，它不绑定任何对象。",
  "from-class classmethod": "{name} 是 {owner} 的类方法，所以它得到的是类，而不是实例。",
  "from-class staticmethod": "{name} 是 {owner} 的静态方法，所以不做任何绑定。",
  "from-class itself": "从类上读取 {name}，得到的是 {owner} 里的描述符本身，而不是某个值。",
  "from-class property __get__": "{name} 是 {owner} 的 property，值由它的 getter 给出。",
  "from-class property __set__": "{name} 是 {owner} 的 property，值交给了它的 setter。",
  "from-class property __delete__": "{name} 是 {owner} 的 property，所以调用了它的 deleter。",
  "from-class slot": "{name} 是 {owner} 的槽，在对象内部有固定位置。",
  "from-class field": "{name} 是 Python 自己管理的字段，通过 {owner} 里的描述符访问。",
  "from-class custom": "{owner} 的 {name} 是一个 {heldType}，所以调用了它的 {hook}。",
  "attribute-hook": "{owner} 定义了 {hook}，任何名字都由它处理，取代标准规则。",
  "attribute-hook __getattr__": "对 {name} 的常规查找失败了，所以值由 {owner} 的 `__getattr__` 给出。",
  "no-attribute": "{subject} 自己没有 {name}，{type} 的 MRO 中也没有哪个类有它。",
  "no-attribute class": "{type} 的 MRO 中没有哪个类有 {name}，它的元类也没有。",
  "no-attribute super": "在 {type} 的 MRO 中，{target} 之后的类都没有定义 {name}。",
  "error-means-absent": "读取 {name} 时抛出了 `AttributeError`，这就算作没有这个属性。",
  "builtin-attribute": "{name} 由 Python 自己提供。",
  stored: "{name} 存入了 {subject} 自己的字典。",
  "stored hiding": "{name} 存入了 {subject} 自己的字典。{owner} 的 {name} 没有变，只是被遮住了。",
  removed: "{name} 已从 {subject} 自己的字典里删除。",
  "removed hiding": "{name} 已从 {subject} 自己的字典里删除。{owner} 的那个还在。",
  "own-entry-ignored": "数据描述符优先，所以 {subject} 字典里的 {name} 根本不会被读到。",
  "on-metaclass": "{subject} 是 {owner} 的实例，所以它能在那里找到属性，就像任何实例能在自己的类上找到一样。",
};

export const findings: typeof en.findings = {
  "init-skipped replaced": cause(
    "从未运行",
    "`{owner}.__init__` 会设置 {attribute}，但它没有为这个对象运行过。",
    "Python 只调用 MRO 中的第一个 `__init__`，之后要靠每一个把调用传下去。{blocker} 的那个没有传。",
    "在 `{blocker}.__init__` 里调用 `super().__init__(...)`。",
  ),
  "init-skipped not-yet": cause(
    "读得太早",
    "`{owner}.__init__` 会设置 {attribute}，但它还没有运行。",
    "`{blocker}.__init__` 还在运行，它还没把调用传下去，就读取了 {attribute}。",
    "在这一行之前调用 `super().__init__(...)`。",
  ),
  "init-skipped misspelt": cause(
    "从未运行",
    "`{owner}.{hook}` 会设置 {attribute}，但没有谁调用过它。",
    "Python 为新对象调用的方法叫 `__init__`，前后各有两个下划线。",
    "把 {hook} 改名为 `__init__`。",
  ),
  "name-mangling": cause(
    "名字不同",
    "这一行用的是 {attribute}，而 {holder} 有的是 {stored}。",
    "在类里，Python 会在 {written} 前面加上这个类的名字。所以同样的写法，在不同的类里是不同的名字，在类外面则保持原样。",
    "别处也要用的名字，请只用一个下划线，或者通过方法、property 提供。",
  ),
  "metaclass-attribute-from-instance": cause(
    "在元类上",
    "{attribute} 在元类 {owner} 上，而实例不会去那里找。",
    "对象查找的是它的类的 MRO。元类是 {type} 的类，不是它的基类，所以只有 {type} 自己找得到 {attribute}。",
    "从类上读取：`type({subject}).{attribute}`。",
  ),
  "class-not-instance class-for-attribute": cause(
    "这是类",
    "{subject} 没有 {attribute}，它的实例才会有。",
    "`{owner}.__init__` 是在每个新对象上设置 {attribute}，而这一行问的是类。",
    "先创建实例，再从实例读取 {attribute}。",
  ),
  "getattr-masks-error": cause(
    "错误被掩盖",
    "{attribute} 是存在的，但读取它时抛出了 `AttributeError`，而这个错误被丢弃了。",
    "任何 `AttributeError` 都会让 Python 调用 `{fallback}.__getattr__`，哪怕它来自 getter 内部。你没看到的错误是 {message}",
    "修正 getter 里的这个错误，或者在那里改抛别的异常。",
  ),
  "attribute-hook-recursion": cause(
    "调用自己",
    "这一行又调用了它所在的 {hook}。",
    "对这个对象的 {attribute} 的每次访问都要经过 {hook}，它内部的访问也不例外。",
    "用 `super().{hook}(...)` 把工作交给标准规则。",
  ),
  "attribute-hook-recursion __getattr__": cause(
    "调用自己",
    "{attribute} 不存在，所以这一行又调用了它所在的 `__getattr__`。",
    "凡是找不到的名字都会触发 `__getattr__`，它自己读取的名字也不例外。",
    "在 `__getattr__` 开头对 {attribute} 抛出 `AttributeError`，并确保 {attribute} 已经设置。",
  ),
  "attribute-hook-recursion descriptor": cause(
    "调用自己",
    "这一行又调用了它所在的代码。",
    "{attribute} 是 {owner} 的描述符，在对象上每用一次它，就会运行这段代码，这一次也不例外。",
    "把值存到另一个名字下，比如 `_{attribute}`。",
  ),
  "descriptor-on-instance": cause(
    "在实例上",
    "这个 {heldType} 的 {hook} 不会被调用。",
    "描述符只有在类上被找到才起作用。这一个在 {subject} 的字典里，只是个普通的值。",
    "要把它当描述符用，请在 {type} 的类体里给 {attribute} 赋值。",
  ),
  "non-data-descriptor-shadowed": cause(
    "被遮住",
    "对象自己的 {attribute} 遮住了 {owner} 里的 {heldType}。",
    "{heldType} 没有 `__set__`，所以赋值会存入对象的字典，而读取时先看那里。",
    "如果两个都需要，给这个属性换个名字。",
  ),
  "assignment-shadows-class-attribute": cause(
    "在实例上",
    "这是在 {subject} 上设置 {attribute}，`{owner}.{attribute}` 并没有变。",
    "读取时找不到会退到类上，赋值却是写到对象自己身上。从此对象自己的值就遮住了类的值。",
    "要对所有实例生效，请给 `{owner}.{attribute}` 赋值。",
  ),
  "shared-class-attribute": cause(
    "共用",
    "这改的是 {owner} 上唯一的那个 {heldType}，它的实例都共用这一个。",
    "{subject} 自己没有 {attribute}，所以找到的是类上的那个。原地修改不会产生副本。",
    "要让每个对象各有一份，请在 `__init__` 里给 `self.{attribute}` 赋值。",
  ),
  "slots-restriction no-slot": cause(
    "没有这个槽",
    "{type} 没有存放 {attribute} 的槽。",
    "它和它的基类都有 `__slots__`，所以实例没有字典，只能保存其中列出的名字。",
    "把 {attribute} 加进 `__slots__`；或者加上 `__dict__`，允许任何名字。",
  ),
  "slots-restriction read-only": cause(
    "没有这个槽",
    "{subject} 没有地方存放自己的 {attribute}。",
    "有了 `__slots__`，实例就没有字典，而 {owner} 里的 {attribute} 也没有能接收值的 `__set__`。",
    "给 `{owner}.{attribute}` 赋值，对所有实例生效；或者不用 `__slots__`。",
  ),
};
