# What a protocol accepts, what it reads to decide, and what it refuses.
import typing, abc, collections.abc as cabc
from typing import *
T = TypeVar("T")
log = []
def mro(c): return [k.__name__ for k in c.__mro__]
def keys(c): return [k for k in vars(c) if k not in ("__firstlineno__", "__static_attributes__")]
class Spy:
    def __getattribute__(self, name):
        log.append(name)
        return object.__getattribute__(self, name)
class Loud(type):
    def __instancecheck__(cls, x): log.append("instance"); return False
    def __subclasscheck__(cls, x): log.append("subclass"); return False
def heard(value):
    result = value, log[:]
    log.clear()
    return result
class File:
    name = "f"
    def close(self): pass


def show(expression, setup=""):
    try:
        exec(setup, globals())
        print(repr(eval(expression)))
    except Exception as error:
        print(type(error).__name__, "" if isinstance(error, SyntaxError) else repr(str(error)))


show("keys(Closes), mro(Closes), type(Closes)", "@runtime_checkable\nclass Closes(Protocol):\n def close(s): pass")
show("keys(Named)", "@runtime_checkable\nclass Named(Protocol):\n name: str")
show("isinstance(File(), Closes), isinstance(File, Closes), issubclass(File, Closes), isinstance(1, Closes), isinstance(File, Named)")
show("heard(isinstance(Spy(), Closes)), heard(isinstance(Spy(), Named))")
show("heard(isinstance(s, Closes)), heard(isinstance(s, Named))", "s = Spy(); s.close = len; s.name = None")
show("isinstance(f, Closes)", "f = File(); f.close = None")
show("issubclass(1, Closes)")
show("issubclass(1, Named)")
show("issubclass(File, Named)")
show("issubclass(Named, Named)")
show("issubclass(Closes, Protocol), issubclass(Closes, Generic), issubclass(File, Protocol)")
show("Closes()")
show("Impl(1).a, isinstance(File(), Impl), issubclass(File, Impl), Impl._is_protocol", "class Impl(Closes):\n def __init__(s, a): s.a = a")
show('type(Bare()), "__init__" in vars(Bare)', "class Bare(Closes): pass")
show("Bare(1).__class__", "class Bare(Closes): pass")
show("vars(Both())", "class Base:\n def __init__(s): s.ran = 1\nclass Both(Closes, Base): pass")
show("vars(Kid())", "class Own(Protocol):\n def __init__(s): s.ran = 1\nclass Kid(Own): pass")
show("isinstance(Kid(), Named), isinstance(File(), Kid)", "class Kid(Named): pass")
show("1", "class Bad(File, Protocol): pass")
show("1", "class Bad(Protocol, Closes): pass")
show("runtime_checkable(File)")
show("isinstance([], Long), issubclass(Long, cabc.Sized), issubclass(Long, Closes)", "@runtime_checkable\nclass Long(cabc.Sized, Closes, Protocol): pass")
show("isinstance([], It), mro(It), It[int], It.__parameters__", "@runtime_checkable\nclass It(Iterable[T], Protocol[T]): pass")
show("isinstance([], It[int])")
show("isinstance(1, Empty), issubclass(int, Empty)", "@runtime_checkable\nclass Empty(Protocol): pass")
show("isinstance(File(), Prop), issubclass(File, Prop)", "@runtime_checkable\nclass Prop(Protocol):\n @property\n def name(s): pass")
show("isinstance(len, Call), isinstance(int, Call), isinstance(1, Call)", "@runtime_checkable\nclass Call(Protocol):\n def __call__(s, a): pass")
show("isinstance(1, Eq), isinstance([], Eq), issubclass(int, Eq)", "@runtime_checkable\nclass Eq(Protocol):\n def __eq__(s, a): pass")
show("isinstance(object(), Lt), isinstance(None, Lt)", "@runtime_checkable\nclass Lt(Protocol):\n def __lt__(s, a): pass")
show("issubclass(File, Cm)", "@runtime_checkable\nclass Cm(Protocol):\n @classmethod\n def close(s): pass")
show("issubclass(Declares, Closes)", "class Declares(Protocol):\n close: int")
show("issubclass(Hinted, Closes), isinstance(Hinted(), Closes)", "class Hinted:\n close: int")
show('isinstance(Plain(), Closes), "__annotations__" in vars(Plain)', "class Plain: pass")
show("isinstance(Plain(), Closes), issubclass(Plain, Closes)", "Plain.close = len")
show("issubclass(File, Quiet)", "class Quiet(Protocol):\n def close(s): pass")
show("Quiet.register(int)")
show("Closes.register(float), isinstance(1.0, Closes)")
show("Named.register(complex), isinstance(1j, Named)")
show("issubclass(Kid, Quiet)", "class Kid(Quiet): pass")
show("isinstance(Kid(), Kid), isinstance(1, Kid), isinstance(1, cabc.Sized)")
show("Kid()", "class Ab(Protocol):\n @abc.abstractmethod\n def f(s): pass\nclass Kid(Ab): pass")
show("heard(isinstance(1, Hook)), heard(issubclass(str, Hook))", "@runtime_checkable\nclass Hook(Protocol):\n x: int\n @classmethod\n def __subclasshook__(c, o): log.append(o.__name__); return NotImplemented")
show("isinstance(Claims(), Closes), isinstance(Claims(), Named)", "class Claims:\n __class__ = File")
show("isinstance(typing, Named), isinstance(abc, Closes)")
show("sorted(Long.__protocol_attrs__), Named.__non_callable_proto_members__")
show("is_protocol(Closes), is_protocol(Impl), is_protocol(Protocol), get_protocol_members(Closes)")
show("1", "class M(type): pass\nclass X(Closes, metaclass=M): pass")
show("Protocol[T], Protocol[int]")
show("isinstance(File(), Next)", '@runtime_checkable\nclass Next(Protocol):\n def after(s) -> "Next": pass\n name: "Next"')
show("isinstance(File(), Chain)", "@runtime_checkable\nclass Chain(Protocol):\n name: Chain")
show('[[issubclass(t, getattr(typing, n)) for t in (int, float, complex, str, bytes)] for n in "SupportsInt SupportsFloat SupportsComplex SupportsBytes SupportsAbs SupportsRound".split()]')
show('isinstance(1, SupportsIndex), isinstance(1.0, SupportsIndex), isinstance("", SupportsFloat)')
show("mro(S), isinstance(S(), S), issubclass(S, SupportsInt), int(S())", "class S(SupportsInt):\n def __int__(s): return 1")
show("S().__class__", "class S(SupportsInt): pass")
show("heard(isinstance(1, Optional[Odd])), heard(issubclass(int, Optional[Odd]))", "class Odd(metaclass=Loud): pass")
show("heard(isinstance(1, Odd | None)), heard(issubclass(int, Odd | None)), heard(Union[Odd, int].__args__)")
show("heard(isinstance(Spy(), Iterable)), heard(isinstance(Spy(), List)), heard(isinstance(Spy(), cabc.Iterable))")
show("1", "class Bad(Sequence[T], Protocol): pass")
