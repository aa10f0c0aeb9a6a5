# Corners of contextlib, functools, copy, types, operator, itertools and warnings.
import sys
import abc, contextlib, copy, functools, inspect, io, itertools, operator, types, warnings
from contextlib import ExitStack, contextmanager
def drive(coroutine):
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
def use(manager, error=None):
    with manager as value:
        if error:
            raise error
        return value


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


with case("contextmanager"):
    @contextmanager
    def forgot(): pass
    @contextmanager
    def listed(): return [1]
    @contextmanager
    def iterated(): return iter([1])
    @contextmanager
    def empty():
        return
        yield
    @contextmanager
    def twice():
        try:
            yield 1
        finally:
            yield 2
    @contextmanager
    def plain():
        "Plain."
        yield 1
    show(lambda: use(forgot()))
    show(lambda: use(listed()))
    show(lambda: use(iterated()))
    show(lambda: use(iterated(), KeyError(1)))
    show(lambda: use(empty()))
    show(lambda: use(plain(), StopIteration(1)))
    show(lambda: use(plain))
    once = plain()
    show(lambda: (once.__doc__, sorted(vars(once)), use(once)))
    show(lambda: use(once))
    show(lambda: plain()(lambda: 5)())
    show(lambda: inspect.isgeneratorfunction(plain))
    show(lambda: plain.__wrapped__.__name__)
    show(lambda: plain(1))

if sys.version_info >= (3, 7):
    with case("async context managers"):
        @contextlib.asynccontextmanager
        async def opened():
            print("open")
            try:
                yield 1
            except KeyError:
                print("caught")
            print("close")
        async def main(error=None):
            async with opened() as value:
                if error:
                    raise error
                return value
        show(lambda: drive(main()))
        show(lambda: drive(main(KeyError())))
        show(lambda: drive(main(ValueError("v"))))
        show(lambda: isinstance(opened(), contextlib.AbstractAsyncContextManager))
        show(lambda: isinstance(opened(), contextlib.AbstractContextManager))
        show(lambda: use(opened()), worded=False)
        show(lambda: type(opened()).__mro__)
        async def nothing():
            async with contextlib.nullcontext(3) as value:
                return value
        show(lambda: drive(nothing()))

with case("ExitStack"):
    class Manager:
        def __enter__(self):
            Manager.__exit__ = lambda *args: print("new exit")
        def __exit__(self, *args): print("old exit")
    with ExitStack() as stack:
        stack.enter_context(Manager())
        show(lambda: stack.callback(print, "called", sep="") is print)
        show(lambda: stack.push(lambda *args: print(args)).__name__)
    show(lambda: ExitStack.__mro__)
    show(lambda: [name for name in vars(ExitStack) if name[0] != "_"])
    with ExitStack() as stack:
        stack.push(lambda *args: True)
        stack.callback(lambda: 1 / 0)
    show(lambda: ExitStack().__exit__(None, None, None))
    show(lambda: contextlib.suppress().__exit__(None, None, None))
    show(lambda: use(contextlib.suppress(1), KeyError()))
    show(lambda: use(contextlib.closing(1)))
    show(lambda: use(contextlib.redirect_stdout(None)))
    out = io.StringIO()
    redirect = contextlib.redirect_stdout(out)
    with redirect, redirect:
        print("inside")
    show(lambda: out.getvalue())

with case("partial"):
    def f(a, b=2, *, c=3): return a, b, c
    p = functools.partial(f, 1, c=4)
    show(lambda: (p(), p.args, p.keywords, p.func.__name__, vars(p)))
    show(lambda: p.__name__)
    show(lambda: setattr(p, "func", len))
    show(lambda: functools.partial(), worded=False)
    show(lambda: functools.partial(1))
    show(lambda: functools.partial(func=f), worded=False)
    show(lambda: inspect.signature(p))
    show(lambda: inspect.signature(functools.partial(f, b=1)))
    p.keywords["c"] = 9
    show(lambda: p())
    class A:
        def m(self, x): return x
        one = functools.partialmethod(m, 1)
        two = functools.partialmethod(classmethod(m), 2)
    show(lambda: (A().one(), A.two(), A.one(A()), type(A().one), type(A.one)))
    show(lambda: functools.partialmethod(1), worded=False)

with case("wraps"):
    class Callable:
        def __call__(self): pass
    show(lambda: functools.wraps(Callable())(lambda: 0).__name__)
    show(lambda: list(vars(functools.wraps(Callable)(lambda: 0))))
    show(lambda: functools.wraps(len)(lambda: 0).__name__)
    show(lambda: functools.wraps(lambda: 0)(1))
    show(lambda: functools.wraps(lambda: 0)(Callable))
    show(lambda: functools.wraps(lambda: 0, updated=())(type("A", (), {})).__name__)
    show(lambda: functools.wraps(), worded=False)

with case("reduce and ordering"):
    show(lambda: functools.reduce(max, []))
    show(lambda: functools.reduce(max, 1))
    show(lambda: functools.reduce(max), worded=False)
    class BadIter:
        def __iter__(self): raise KeyError
    show(lambda: functools.reduce(max, BadIter()))
    @functools.total_ordering
    class A:
        def __lt__(self, other): return "less"
        def __eq__(self, other): return "equal"
    show(lambda: (A() <= A(), A() > A(), A() >= A(), A.__ge__.__name__, A.__ge__.__module__))
    show(lambda: functools.total_ordering(type("B", (), {})))
    show(lambda: functools.cmp_to_key(max)(1).obj)
    show(lambda: functools.cmp_to_key(max)(1) < 1)

if sys.version_info >= (3, 8):
    with case("cached_property"):
        class A:
            @functools.cached_property
            def x(self):
                "Doc."
                self.__dict__["x"] = 1
                return 2
        class Slotted:
            __slots__ = ()
            x = functools.cached_property(lambda self: 1)
        class Meta(type):
            x = functools.cached_property(lambda cls: 1)
        show(lambda: (A().x, A.x.__doc__, A.x.attrname))
        show(lambda: Slotted().x)

with case("singledispatch"):
    @functools.singledispatch
    def f(x): return "object"
    f.register(int, lambda x: "int")
    show(lambda: f())
    show(lambda: f(x=1))
    show(lambda: f.dispatch(1))
    show(lambda: f.dispatch(bool)(0))
    show(lambda: list(f.registry))
    show(lambda: sorted(vars(f)))

if sys.version_info >= (3, 8):
    with case("singledispatchmethod"):
        class A:
            @functools.singledispatchmethod
            def m(self, x): return "object"
            @m.register
            def _(self, x: int): return "int"
            @functools.singledispatchmethod
            @staticmethod
            def s(x): return "static"
        show(lambda: (A().m(1), A().m(""), A.s(1), A().m.__name__))

with case("copy"):
    class Plain:
        def __init__(self): self.items = [1]
        def method(self): pass
    class Recipe:
        def __init__(self, recipe): self.recipe = recipe
        def __reduce__(self): return self.recipe
    show(lambda: copy.copy(Recipe((list, ()))) )
    show(lambda: copy.copy(Recipe((dict, (), {"a": 1}))))
    show(lambda: type(copy.copy(Plain().method)))
    show(lambda: copy.copy(x for x in ()))
    show(lambda: copy.deepcopy(sys))
    show(lambda: copy.deepcopy(slice([1])))
    show(lambda: copy.deepcopy({1: {2}, 3: frozenset([4])}))
    show(lambda: copy.deepcopy(KeyError(1, [2])))
    show(lambda: copy.deepcopy(types.SimpleNamespace(a=[1])))
    show(lambda: copy.deepcopy(types.MappingProxyType({})))
    class Proxy:
        def __getattr__(self, name):
            print("asked", name)
            raise AttributeError(name)
    show(lambda: type(copy.copy(Proxy())))
    show(lambda: type(copy.deepcopy(Proxy())))
    class NoCopy:
        __copy__ = __deepcopy__ = None
    show(lambda: type(copy.copy(NoCopy())))
    class NoReduce:
        __reduce_ex__ = __reduce__ = None
    class Empty:
        def __getstate__(self): return {}
        def __setstate__(self, state): print("set", state)
    show(lambda: type(copy.copy(Empty())))
    class Memo:
        def __deepcopy__(self, memo): return len(memo)
    show(lambda: copy.deepcopy([1, "a", [Memo()], Memo()]))
    show(lambda: copy.deepcopy(1, {id(1): 2}))
    one = Plain()
    show(lambda: copy.deepcopy([Plain], {id(Plain): "swapped"}))
    class Single:
        made = None
        def __new__(cls):
            cls.made = cls.made or super().__new__(cls)
            return cls.made
    show(lambda: copy.deepcopy(Single()) is Single())

with case("types"):
    class A:
        @types.DynamicClassAttribute
        def x(self):
            "Doc."
            return 1
        @x.deleter
        def x(self): print("deleted")
    show(lambda: A().x)
    show(lambda: A.x)
    show(lambda: delattr(A(), "x"))
    show(lambda: setattr(A(), "x", 1))
    show(lambda: vars(A)["x"].getter(len).fget)
    show(lambda: types.new_class("B").__module__)
    show(lambda: types.new_class("B", [object]))
    show(lambda: types.new_class("B", (1,)))
    show(lambda: types.prepare_class("B", (), {"metaclass": len, "a": 1}))
    show(lambda: types.prepare_class("B", (), [("a", 1)]))
    show(lambda: types.resolve_bases([int]))
    show(lambda: types.MethodType(len, [1])())

with case("operator"):
    show(lambda: operator.itemgetter(), worded=False)
    show(lambda: operator.attrgetter("a.b")(1))
    show(lambda: operator.attrgetter(1))
    show(lambda: operator.itemgetter(1)(1, 2), worded=False)
    show(lambda: operator.itemgetter(item=1), worded=False)
    show(lambda: operator.methodcaller(), worded=False)
    show(lambda: operator.add(1), worded=False)
    show(lambda: operator.add(a=1, b=2), worded=False)
    show(lambda: operator.concat(1, 2))
    show(lambda: operator.index(1.5))
    show(lambda: operator.indexOf([], 1))

with case("itertools"):
    show(lambda: list(itertools.islice("abcdef", 1, None, 2)))
    show(lambda: itertools.islice("a"), worded=False)
    show(lambda: itertools.chain(1)  and 0)
    show(lambda: list(itertools.chain(1)))
    show(lambda: list(itertools.accumulate([], initial=0)), worded=False)
    show(lambda: [(k, list(g)) for k, g in itertools.groupby([1, 1.0, 2])])
    show(lambda: list(itertools.product("ab", repeat=0)))
    show(lambda: list(itertools.starmap(max, [1])))
    show(lambda: list(itertools.zip_longest()))
    show(lambda: itertools.count(True))
    show(lambda: itertools.repeat(1, -1))
    show(lambda: itertools.repeat(1, None))
    show(lambda: itertools.tee([1], -1), worded=False)
    show(lambda: list(itertools.combinations("ab", 3)))
    show(lambda: next(itertools.cycle([])))
    show(lambda: itertools.chain[int])
    source = iter("abcd")
    show(lambda: (list(itertools.islice(source, 2, 2)), list(source)))
    class Again:
        count = 0
        def __iter__(self): return self
        def __next__(self):
            self.count += 1
            if self.count % 2: raise StopIteration
            return self.count
    for make in itertools.accumulate, lambda items: itertools.filterfalse(lambda x: False, items), lambda items: itertools.takewhile(bool, items), itertools.chain:
        items = make(Again())

with case("warnings"):
    def seen(action, *texts, **rule):
        with warnings.catch_warnings(record=True) as log:
            warnings.simplefilter("always")
            warnings.filterwarnings(action, **rule)
            for text in texts:
                warnings.warn(text)
        return [str(each.message) for each in log]
    show(lambda: seen("ignore", "x" * 3000, "a b c", message=".*a.*b.*c"))
    show(lambda: seen("ignore", "a\nb", "A b", "ab", message="a.b"))
    show(lambda: seen("ignore", "a\nb", "a-b", message=".*b"))
    show(lambda: seen("ignore", "a", module="__main"))
    show(lambda: seen("ignore", "a", module="main"))
    show(lambda: seen("once", "a", "a"))
    show(lambda: seen("module", "a", "a"))
    show(lambda: seen("default", "a", "a", "b"))
    show(lambda: warnings.warn("a", int), worded=False)
    show(lambda: warnings.warn("a", UserWarning, "1"))
    with warnings.catch_warnings(record=True) as log:
        warnings.warn("a", stacklevel=0)
        warnings.warn("b", category=FutureWarning)
    show(lambda: [(each.category, each.lineno > 0) for each in log])
    guard = warnings.catch_warnings()
    show(lambda: guard.__exit__(), worded=False)
    with guard:
        show(lambda: guard.__enter__(), worded=False)
