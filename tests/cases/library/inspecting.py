# Signatures, members and predicates of inspect.
import sys
import abc, enum, functools, inspect, typing
from inspect import Parameter, Signature, signature
def f(a, b: int = 1, *c, d, e=2, **g) -> str: pass


class case:
    """Prints the error that ends its block, and goes on."""

    def __init__(self, title, worded=True):
        self.worded = worded
        print("#", title)

    def __enter__(self): pass

    def __exit__(self, kind, error, traceback):
        if kind:
            print(kind.__name__, repr(str(error)) if self.worded else "")
        return True


def show(compute, worded=True):
    try:
        print(repr(compute()))
    except Exception as error:
        print(type(error).__name__, repr(str(error)) if worded else "")


with case("building signatures"):
    x = Parameter("x", Parameter.POSITIONAL_OR_KEYWORD)
    y = Parameter("y", kind=Parameter.KEYWORD_ONLY, default=1, annotation=int)
    show(lambda: (x, y, Signature([x, y], return_annotation=None), Signature(), Signature(parameters=iter([x]))))
    show(lambda: Signature([y, x]))
    show(lambda: Signature([x, x]))
    show(lambda: Signature([x.replace(name="w", default=1), x]))
    show(lambda: Signature([x.replace(name="w", default=1, kind=0), x]))
    show(lambda: Signature([x.replace(kind=2), x.replace(name="z", kind=2)]))
    show(lambda: Signature([1]))
    show(lambda: Parameter("a b", 1))
    show(lambda: Parameter("class", 1))
    show(lambda: Parameter("class", 0))
    show(lambda: Parameter("", 1))
    show(lambda: Parameter(1, 1))
    show(lambda: Parameter(Parameter.empty, 1))
    show(lambda: Parameter("a", 9))
    show(lambda: Parameter("a", 2, default=1))
    show(lambda: Parameter("a", 1).kind)
    show(lambda: (x.kind.description, y.kind.description, str(y.kind), int(y.kind), format(y.kind)))
    show(lambda: setattr(x, "name", "z"))
    show(lambda: setattr(x, "other", "z"))
    show(lambda: (x == x.replace(), x == y, x == 1, hash(x) == hash(x.replace())))
    show(lambda: (signature(f) == signature(f), signature(f) == Signature(), hash(signature(f)) == hash(signature(f))))
    show(lambda: Signature([y, y.replace(name="z")]) == Signature([y.replace(name="z"), y]))
    show(lambda: signature(f).replace(return_annotation=Signature.empty))
    show(lambda: signature(f).replace(parameters=[x]))
    show(lambda: Signature.from_callable(f))
    show(lambda: Signature([x.replace(kind=0), y]).parameters)
    show(lambda: Parameter.empty)

with case("a class that declares its signature"):
    class Structure:
        __signature__ = Signature([Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in ("name", "price")])
        def __init__(self, *args, **kwargs):
            vars(self).update(self.__signature__.bind(*args, **kwargs).arguments)
    show(lambda: signature(Structure))
    show(lambda: vars(Structure("a", price=1)))
    show(lambda: Structure("a"))
    show(lambda: Structure("a", 1, 2))
    show(lambda: Structure("a", 1, size=2))
    def g(): pass
    g.__signature__ = None
    show(lambda: signature(g))
    g.__signature__ = 1
    g.__signature__ = signature(f)
    show(lambda: signature(g))
    show(lambda: signature(type("A", (), {"g": g})().g))

with case("binding"):
    s = signature(f)
    show(lambda: s.bind(1))
    show(lambda: s.bind(d=1))
    show(lambda: s.bind(1, a=1, d=1))
    show(lambda: s.bind(1, 2, 3, d=4, z=5))
    show(lambda: s.bind_partial(b=1).args)
    show(lambda: s.bind(1, d=1) == s.bind(1, d=1))
    show(lambda: hash(s.bind(1, d=1)))
    bound = s.bind(1, d=1)
    bound.apply_defaults()
    bound.arguments["a"] = 9
    show(lambda: (bound, bound.args, bound.kwargs, bound.signature is s))
    bound.arguments = {"a": 3}
    show(lambda: bound.args)
    only = Signature([Parameter("a", 0), Parameter("k", 4)])

with case("signatures of classes"):
    class Meta(type):
        def __call__(cls, meta): pass
    class Plain: pass
    class WithCall:
        def __call__(self, a): pass
    class Abstract(abc.ABC):
        def __init__(self, a): pass
    class Error(Exception): pass
    class Static:
        @staticmethod
        def __call__(a): pass
    T = typing.TypeVar("T")
    class Box(typing.Generic[T]):
        def __init__(self, item: T): pass
    for each in Plain, WithCall, WithCall(), Abstract, Meta("A", (), {}), Meta, Error, Static(), Box, object, 1, Abstract.__init__, Plain().__init__:
    show(lambda: signature(f, follow_wrapped=False, colour=1), worded=False)
    def quoted(a: "int", b: typing.List["int"], c: "typing.Any"): pass
    show(lambda: signature(quoted))
    show(lambda: signature(quoted, eval_str=True))

with case("abstract classes"):
    class Meta(type):
        def __getattr__(cls, name): return name
    class Names(metaclass=Meta): pass
    class Pretends:
        __abstractmethods__ = {"a"}
    class Base(abc.ABC):
        def __init_subclass__(cls): print(cls.__name__, inspect.isabstract(cls))
        @abc.abstractmethod
        def m(self): pass
    class Still(Base): pass
    class Done(Base):
        def m(self): pass
    class Assigned: pass
    Assigned.__abstractmethods__ = {"a"}
    show(lambda: [inspect.isabstract(each) for each in (Names, Pretends, Base, Done, Assigned, 1, abc.ABC)])

with case("members"):
    class Lazy:
        def __getattr__(self, name): return 1
        @property
        def broken(self): raise AttributeError
        def method(self):
            """First.

            Second.
            """
    class Child(Lazy):
        def method(self): pass
    class Slotted:
        __slots__ = ("a",)
    class Color(enum.Enum):
        RED = 1
    public = lambda pairs: [name for name, _ in pairs if name[0] != "_"]
    show(lambda: public(inspect.getmembers(Child.__base__(), inspect.ismethod)))
    show(lambda: public(inspect.getmembers(Slotted(), lambda each: not callable(each))))
    show(lambda: public(inspect.getmembers(Color, lambda each: isinstance(each, Color))))
    show(lambda: inspect.getdoc(Lazy.method))
    show(lambda: inspect.cleandoc(" a\n   b\n  c\n"))
    show(lambda: inspect.getmodule(Lazy).__name__)
    show(lambda: inspect.currentframe().f_code.co_name)
    show(lambda: inspect.getattr_static(Slotted(), "a"))
    show(lambda: inspect.getattr_static(Lazy(), "other"))
    show(lambda: inspect.getattr_static(Lazy, "mro"))
    show(lambda: inspect.getattr_static(Lazy(), 1))
    def loop(): pass
    loop.__wrapped__ = loop
    show(lambda: inspect.isclass(obj=1), worded=False)
    show(lambda: inspect.isclass(object=1))
    show(lambda: inspect.isgeneratorfunction(1))
    show(lambda: inspect.getmro(1))
