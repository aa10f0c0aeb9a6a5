# NamedTuple, TypedDict and get_type_hints.
import typing, types
from typing import *
T = TypeVar("T")
def mro(c): return [k.__name__ for k in c.__mro__]
class M: pass


def show(expression, setup=""):
    try:
        exec(setup, globals())
        print(repr(eval(expression)))
    except Exception as error:
        print(type(error).__name__, "" if isinstance(error, SyntaxError) else repr(str(error)))


show("P(1), P(1).f(), P.__annotations__, P.__doc__, P._field_defaults, type(P), P.__module__", 'class P(NamedTuple):\n "Doc."\n x: int\n y: "str" = "a"\n def f(self): return 1')
show("P._field_types")
show("P()")
show('isinstance(P(1), tuple), isinstance((1, "a"), P), P(1) == (1, "a"), issubclass(P, Tuple), get_type_hints(P), P.__bases__')
show("issubclass(P, NamedTuple)")
show("1", "class Q(NamedTuple):\n x: int = 1\n y: str")
show("1", "class Q(NamedTuple):\n x: int = 1\n def __init__(s): pass")
show("mro(Q), Q[int], type(Q[int]), Q[int](1)", "class Q(NamedTuple, Generic[T]):\n x: T")
show("mro(Q)", "class Q(NamedTuple, M):\n x: int")
show("Q(1), mro(Q), Q._fields", "class Q(P):\n z: int = 1")
show('Q, Q.__annotations__, Q(1), hasattr(Q, "__orig_bases__")', 'Q = NamedTuple("Q", [("a", int)])')
show("make(), make().__qualname__", "def make():\n class L(NamedTuple):\n  a: int\n return L")
show("Tree(None), Tree.__annotations__", "class Tree(NamedTuple):\n left: Optional[Tree]")
show("D.__annotations__, mro(D), type(D), D.__total__, D(x=1), type(D())", 'class D(TypedDict):\n x: int\n y: "str"\n z: None')
show("mro(E), sorted(E.__required_keys__), E.__optional_keys__, list(E.__annotations__), E.__total__", "class E(D, total=False):\n w: int")
show("E.__orig_bases__")
show("F.__required_keys__, F.__annotations__, get_type_hints(F)", "class F(TypedDict):\n a: NotRequired[int]\n b: Annotated[Required[int], 1]")
show("mro(G), G[int], G[int](a=1)", "class G(TypedDict, Generic[T]):\n a: T")
show("mro(G)", "class G(D, M):\n a: T")
show("G, G.__annotations__, G(a=1), G.__total__", 'G = TypedDict("G", {"a": int}, total=False)')
show("isinstance({}, TypedDict)")
show("issubclass(E, D)")
show("issubclass(D, dict), issubclass(D, Mapping), isinstance(D(), dict), isinstance(D, type)")
show("is_typeddict(D), is_typeddict(TypedDict), is_typeddict(dict), get_type_hints(E)")
show("get_type_hints(f)", 'def f(a: int = None, b: "List[P]" = 1, c: list["int"] = 2) -> None: pass')
show("get_type_hints(f)", "def f(a: int = None, b: \"List['int']\" = 1, *, c: str = None) -> None: pass")
show("get_type_hints(f), get_type_hints(f, include_extras=True)", 'def f(a: Annotated[int, 1], b: List[Annotated[str, 2]], c: Literal["x"]): pass')
show("get_type_hints(1)")
show("get_type_hints(len), get_type_hints(int), get_type_hints(lambda: 1)")
show("get_type_hints(A), get_type_hints(A().m)", 'class A:\n x: "ClassVar[int]"\n y: None\n z: int = None\n def m(s, a: "A"): pass')
show("get_type_hints(B)", 'class A:\n y: Optional["A"]\nclass B(A):\n z: int')
show("get_type_hints(A)", 'class A:\n class I: pass\n x: "I"')
show("get_type_hints(A)", 'class A:\n x: "Nope"')
show('get_type_hints(A, {"Nope": int}), get_type_hints(A, None, {"Nope": str})')
show("get_type_hints(A)", 'class A:\n x: "int | None"\n y: "dict[str, A]"')
show("no_type_check(f).__no_type_check__, get_type_hints(f)")
show("overload(f)()")
show("A.seen, al.get_annotations(A), al.get_annotations(A, format=al.Format.STRING), al.Format.VALUE", 'import annotationlib as al\nclass Me(type):\n def __new__(m, n, b, ns):\n  ns["seen"] = al.call_annotate_function(al.get_annotate_from_class_namespace(ns), al.Format.FORWARDREF); return type.__new__(m, n, b, ns)\nclass A(metaclass=Me):\n x: int')
show("n, vars(n), n == types.SimpleNamespace(a=2, b=1), n != n, type(n), isinstance(n, dict)", "n = types.SimpleNamespace(b=1, a=2)")
show("hash(n)")
show("n", "n.me = n")
show("NS(a=1), NS() == types.SimpleNamespace()", "class NS(types.SimpleNamespace): pass")
show('X, X.a, X.__doc__, mro(X), "a" in vars(X)', 'X = types.new_class("X", (M,), {}, lambda ns: ns.update(a=1))')
show("X, mro(X), types.get_original_bases(X)", 'X = types.new_class("X", (List[int],))')
show('types.prepare_class("X"), types.resolve_bases((int, List[int]))')
