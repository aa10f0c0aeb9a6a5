// The words for `isinstance`, `issubclass` and class patterns.
import { act, cause, test } from "../../forms.ts";

export const steps = {
  isinstance: act("`isinstance({subject}, {target})`", "Python is asked whether {subject} is an instance of {target}."),
  issubclass: act("`issubclass({subject}, {target})`", "Python is asked whether {subject} is a subclass of {target}."),
  pattern: act("`case {target}()`", "A class pattern asks whether {subject} is an instance of {target}."),
  verdict: test("The answer", "The answer is `True`.", "The answer is `False`."),
  "inner-verdict": test(
    "The inner answer",
    "The inner check of {subject} against {target} gives `True`.",
    "The inner check of {subject} against {target} gives `False`.",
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
  "hook-answer": test("Did the hook say yes?", "The hook returned `True`.", "The hook returned `False`."),
  truth: test(
    "Does the result {detail} count as true?",
    "The hook returned {detail}, and `bool()` of that is `True`.",
    "The hook returned {detail}, and `bool()` of that is `False`.",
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
};

/** A key ending in "-class" is for a question about a class, not an object. */
export const reasons = {
  "exact-type": "The type of {subject} is exactly {target}.",
  "exact-type-class": "{subject} is {target} itself, and a class counts as its own subclass.",
  inherits: "{subject} is a {type}, which inherits from {target}.",
  "inherits-class": "{subject} inherits from {target}.",
  "inherits-through": "{subject} is a {type}, which inherits from {target} by way of {between}.",
  "inherits-through-class": "{subject} inherits from {target} by way of {between}.",
  "not-in-mro": "{subject} is a {type}, which inherits from {names}; none of them is {target}.",
  "not-in-mro-class": "{subject} inherits from {names}; none of them is {target}.",
  "one-base": "{subject} is a {type}, which inherits only from {names}, not from {target}.",
  "one-base-class": "{subject} inherits only from {names}, not from {target}.",
  "no-base": "{subject} is a plain {type}, which inherits from nothing, so not from {target}.",
  "no-base-class": "{subject} inherits from nothing, so not from {target}.",
  namesake: "{subject} is a {type}, but not the same {target} that was asked for.",
  "namesake-class": "This {type} is not the same {target} that was asked for.",
  "namesake-base": "{subject} is a {type}, and the {target} in its ancestry is not the {target} that was asked for.",
  "namesake-base-class": "The {target} in the ancestry of {subject} is not the {target} that was asked for.",
  "no-member": "{subject} is a {type}, and passes for none of the choices, {names}.",
  "no-member-class": "{subject} passes for none of the choices, {names}.",
  "empty-tuple": "The tuple is empty, so nothing can pass.",
  "claimed-class": "{subject} is really a {type}, but its `__class__` says {owner}, and that passes for {target}.",
  hook: "Your method `{owner}.{name}` on line {line} decided: it returned {value}.",
  "hook-without-line": "`{owner}.{name}` decided: it returned {value}.",
  "has-methods": "{type} has {names}, which is all that {target} asks for.",
  "lacks-method":
    "{type} has no {name}, which {target} asks for, and neither inherits from it nor is registered with it.",
  registered: "{type} does not inherit from {target}, but {name} is registered with it, and that counts.",
  "registered-below": "{type} does not inherit from {target}, but {name} is registered with {owner}, which does.",
  "abc-child": "{type} counts as a {owner}, which inherits from {target}.",
  "abc-no": "{type} neither inherits from {target} nor is registered with it.",
  "bases-walk": "One of the two is no real class, so Python followed `__bases__` from {type} in search of {target}.",
  library: "The library's own check in {owner} decided.",
  alias: "{alias} stands for the class {target}.",
  cached: "The answer was remembered from an earlier check.",
  "asked-children":
    "Before an ABC says no, it asks each of its subclasses, since what counts for one of them counts for it too.",
  "later-member": "The choices are tried in order, so a value that an earlier one accepts never gets this far.",
  "abc-needs-class": "An ABC takes only a real class, where a plain class would accept anything that has `__bases__`.",
  "one-way": "Being a {parent} is not enough: {target} is a child of it, and inheritance runs one way.",
  "type-and-object":
    "Neither of `type` and `object` made the other: both are built into the interpreter, already pointing at each other.",
};

export const findings = {
  "hook-on-class": cause(
    "never called",
    "The hook in {owner} was never called.",
    "Python looks for {hook} on the metaclass of {target}, which is {metaclass}, not on {target} itself.",
    "Move the method into a subclass of `type`, and write `class {owner}(metaclass=...)`.",
  ),
  "hook-skipped exact-type": cause(
    "skipped",
    "The hook in {owner} was skipped.",
    "The type of {subject} is exactly {target}, and then `isinstance` says `True` without asking. `issubclass` has no such shortcut: it asks its hook even about {target} itself.",
    "No hook can change this. If the rule must cover direct instances, call a function of your own.",
  ),
  "inherited-hook": cause(
    "inherited",
    "A hook written for {owner} answered for {target}.",
    "{target} inherits {hook}, so it accepts whatever {owner} accepts.",
    "Let the hook act only when `cls is {owner}`, and leave other classes to the default.",
  ),
  "hook-recursion": cause(
    "calls itself",
    "The hook in {owner} calls itself without end.",
    "It makes the same check again, and that calls {hook} again.",
    "Fall back with `super().{hook}(...)`, not with another check against the same class.",
  ),
  "subclasshook-without-abc": cause(
    "never called",
    "The `__subclasshook__` in {owner} was never called.",
    "Only an ABC reads it, and the metaclass here is {metaclass}, not `ABCMeta`.",
    "Make {owner} inherit from `abc.ABC`.",
  ),
  "other-hook": cause(
    "not this hook",
    "{metaclass} overrides the other hook.",
    "It defines {defined}, but this check calls {needed}, and the default of one does not call the other.",
    "Define {needed} as well.",
  ),
  "same-name": cause(
    "same name",
    "Two different classes are named {name}.",
    "{subject} has the one from {had}; the check asks for the one from {asked}. Each run of a class statement makes a new class, and names are never compared.",
    "Make the class once and reuse it: import its file under one name, and remake objects after a reload.",
  ),
  "class-not-instance class": cause(
    "a class",
    "{subject} is a class, not an instance of one.",
    "Its instances would pass, but `isinstance` looks at the type of the class itself, its metaclass.",
    "Use `issubclass({subject}, {target})`, or pass an instance.",
  ),
  "class-not-instance instance": cause(
    "an instance",
    "{subject} is an instance, not a class.",
    "`issubclass` compares two classes, and {subject} is a {type}.",
    "Use `isinstance({subject}, {target})`, or pass `type({subject})`.",
  ),
  "class-not-instance metaclass": cause(
    "a metaclass",
    "{target} is the metaclass of {type}, not a base of it.",
    "The class {type} is an instance of {target}, and that does not pass on to its own instances. Attributes follow the same rule: {type} finds those of {target}, and its instances do not.",
    "Ask `isinstance({type}, {target})`, or give the classes a common base.",
  ),
  "surprising-base": cause(
    "by inheritance",
    "{type} inherits from {target}.",
    "So every {type} passes a check for {target}, while `type(x) == {target}` ignores inheritance and says `False`.",
    "Test for {type} first, or use `type(x) is {target}` to leave out subclasses. To leave out only {type}, add `and not isinstance(x, {type})`.",
  ),
  "looks-related": cause(
    "unrelated",
    "{type} does not inherit from {target}.",
    "They may look and behave alike, but only inheritance counts here, not what a type checker would allow.",
    "Name both classes in a tuple.",
  ),
  "not-a-class rebound": cause(
    "name reused",
    "The name {name} no longer means a class.",
    "Line {causeLine} gave it the value {value}, which hides the class of that name. Every later use gets that value, `type(x) == {name}` included.",
    "Give that variable another name. If the class is being patched, keep the real one under a second name.",
  ),
  "not-a-class patched": cause(
    "replaced",
    "The name {name} no longer means a class.",
    "Something, such as a patch, has replaced the class, so at this moment the name holds {value}.",
    "Keep the real class under a second name for checks, or patch its methods rather than the class.",
  ),
  "not-a-class hint": cause(
    "not a class",
    "{value} is a type hint, not a class.",
    "It describes values for a type checker, and cannot stand for a class here.",
    "Take it apart with `typing.get_origin` and `typing.get_args`, and check any items yourself.",
  ),
  "not-a-class list": cause(
    "not a class",
    "{value} is a {type}, not a class.",
    "Several classes can be given only as a tuple or a union.",
    "Use round brackets, or wrap it in `tuple(...)`.",
  ),
  "not-a-class string": cause(
    "not a class",
    "{value} is a string, not a class.",
    "Python never looks a class up by its name, and postponed annotations are strings too.",
    "Pass the class itself. For annotations, `typing.get_type_hints` turns the strings into classes.",
  ),
  "not-a-class module": cause(
    "not a class",
    "{value} is a module, not a class.",
    "A module often holds a class of the same name, as in `datetime.datetime`.",
    "Name the class inside the module.",
  ),
  "not-a-class function": cause(
    "not a class",
    "{value} is a function, not a class.",
    "It may make objects when called, but it is not their type.",
    "Pass the class of what it returns.",
  ),
  "not-a-class decorated": cause(
    "replaced",
    "A decorator replaced the class with a {type}.",
    "After decoration the name holds whatever the decorator returned, and that is no longer the class.",
    "Have the decorator return the class, or reach the original through `__wrapped__` if it keeps one.",
  ),
  "not-a-class none": cause(
    "not a class",
    "`None` is a value, not a class.",
    "Only in a type hint does it stand for its own type.",
    "Write `type(None)`, or test `x is None`.",
  ),
  "not-a-class instance": cause(
    "not a class",
    "{value} is a {type}, not a class.",
    "A class is needed here, and this is an ordinary object.",
    "Pass the class itself, or `type(...)` of the object.",
  ),
  registered: cause(
    "registered",
    "It passes by registration, not by inheritance.",
    "{registered} is registered with {abc}. That gives it none of the methods of that ABC, and checks for none.",
    "Inherit from {abc} if you want its methods, or want its abstract ones enforced.",
  ),
  structural: cause(
    "by names",
    "It passes on names alone.",
    "{target} only asks whether {type} has {methods}, of its own or from a base. It never looks at what is behind a name.",
    "Do not take this for a promise that using it will work. If it matters, try it and catch the error.",
  ),
  "needs-registration": cause(
    "not registered",
    "{target} does not look at methods.",
    "{type} has {methods}, but this ABC accepts only classes that inherit from it or are registered.",
    "Inherit from {target}, or call `{target}.register({type})`.",
  ),
  "claimed-class believed": cause(
    "claims a class",
    "`__class__` changed the answer.",
    "{subject} is really a {type}, but it claims to be a {claimed}, as mocks and proxies do, and this check believes it.",
    "`type(x)`, `except` and most C code are not fooled. For the truth, ask `issubclass(type(x), {target})`.",
  ),
  "claimed-class ignored": cause(
    "claim ignored",
    "This check ignores `__class__`.",
    "{subject} claims to be a {claimed}, but only its real type, {type}, was examined.",
    "Use `isinstance` with the real class rather than an alias, or unwrap the object first.",
  ),
  "stale-cache": cause(
    "stale cache",
    "{abc} gave an old answer.",
    "It cached {cached} for {type} earlier. Things have changed since, and a fresh check would say the opposite.",
    "Finish changing a class before you first check it. In a test, `{abc}._abc_caches_clear()` makes it forget.",
  ),
  "protocol-rule not-runtime": cause(
    "not checkable",
    "The protocol {target} is for type checkers only.",
    "A protocol refuses checks at run time unless it opts in.",
    "Decorate it with `@typing.runtime_checkable`.",
  ),
  "protocol-rule data-members": cause(
    "not checkable",
    "{target} has members that are not methods.",
    "Data may be set on each instance, so a class alone cannot show it, and the protocol refuses `issubclass`.",
    "Use `isinstance` on an instance, or keep only methods in the protocol.",
  ),
  "abc-child-raised": cause(
    "asked by its parent",
    "The error came from asking {child}.",
    "An ABC that finds no answer asks each of its subclasses, and {child} inherits from {target}. A class whose answer was cached earlier does not get that far.",
    "Change {child} so that it can be checked, or so that it no longer inherits from {target}.",
  ),
  "abstract-instance": cause(
    "still abstract",
    "{type} is abstract, yet it has an instance.",
    "It never implemented {methods}, but only `object` tests for that, and {base} made this instance.",
    "Test `cls.__abstractmethods__` in your own `__new__`, or wrap a {base} instead of inheriting from it.",
  ),
  "made-another-class": cause(
    "returns another class",
    "Calling {target} returned a {type}.",
    "A call of a class gives whatever `{owner}.{hook}` returns, and nothing makes that an instance of {target}. An object kept in a class attribute, for example, is inherited by subclasses.",
    "If you keep instances, keep one for each class: in a dict keyed by `cls`, or in `vars(cls)`.",
  ),
  "class-not-instance class-of-class": cause(
    "a metaclass",
    "The class of a class is its metaclass, {type}.",
    "The object was already a class, so taking its class went one level too high, and {type} was compared with {target}.",
    "Pass a class to `issubclass` as it is. `isinstance(x, type)` tells whether `x` is one.",
  ),
  "looks-related iterator": cause(
    "no iterator",
    "A {type} is iterable, but it is not an iterator.",
    "Its `__iter__` hands out a new iterator each time. An iterator also has `__next__`, and remembers how far it has got.",
    "Call `iter(...)` on it, or check against `collections.abc.Iterable`. Import both from `collections.abc`: 3.10 removed them from `collections`.",
  ),
  "looks-related parsed": cause(
    "parsed",
    "A string is parsed, not converted.",
    "`int()` and `float()` read text by a rule of their own. {target} asks only for a conversion method, and {type} has none.",
    "Try the conversion, and catch `ValueError` and `TypeError`.",
  ),
  "structural hash": cause(
    "by names",
    "Passing does not mean that `hash()` works.",
    "{target} only asks whether {type} has `__hash__`. A tuple has one, but it hashes each item, and fails on a list.",
    "Call `hash(x)` and catch `TypeError`.",
  ),
  "structural unset-slot": cause(
    "slot not set",
    "{subject} passes, although its slot {unsetSlot} is not set.",
    "`__slots__` puts the name on the class {type}, and {target} asks only whether the name is there.",
    "Use `hasattr` to learn whether it has a value.",
  ),
  "iterable-string": cause(
    "a string",
    "A string is iterable too.",
    "Each of its items is a string again, even that of a single character, so code that descends into every iterable never reaches the bottom.",
    "Test for `str` before {target}.",
  ),
};

/** The decisions that a check did not come to. */
export const decisions = {
  "exact-type": "Is the object's type exactly the class?",
  "plain-metaclass": "Is the metaclass plain `type`? Walk the MRO",
  tuple: "Is it a tuple or a union? Try each member",
  hook: "Call the metaclass's {hook}",
  default: "Fall back to the default check",
};

/** The advice when the engine knows a class to write in place of the one given. */
export const instead: string = "Check against {instead} instead.";
