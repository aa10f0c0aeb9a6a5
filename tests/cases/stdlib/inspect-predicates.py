# Which of inspect's predicates accept each kind of object?
import abc
import functools
import inspect


class Shape(abc.ABC):
    __slots__ = ("side",)

    @abc.abstractmethod
    def area(self): ...
    @property
    def name(self): ...
    @classmethod
    def make(cls): ...
    def corners(self): yield


class Square(Shape):
    def area(self): ...


class Setter:
    def __set__(self, obj, value): ...


class Deleter:
    def __get__(self, obj, owner): ...
    def __delete__(self, obj): ...


async def fetch(): ...
async def stream(): yield


running = fetch()
things = dict(
    abstract=Shape, concrete=Square, instance=Square(), function=Square.area, method=Square().area, made=Square.make,
    raw=vars(Shape)["make"], prop=Shape.name, slot=Shape.side, getset=vars(type)["__name__"], builtin=len,
    bound=[].append, descriptor=list.append, wrapper=int.__add__, bound_wrapper=(1).__add__, module=abc,
    generates=Square().corners, generator=Square().corners(), fetch=fetch, running=running, stream=stream,
    streaming=stream(), partial=functools.partial(fetch), code=fetch.__code__, setter=Setter(),
    deleter=Deleter(), nothing=None,
)
names = """class abstract function method builtin routine module generator generatorfunction coroutine awaitable
coroutinefunction asyncgen asyncgenfunction code datadescriptor methoddescriptor memberdescriptor getsetdescriptor"""
for label, thing in things.items():
    print(label, [name for name in names.split() if getattr(inspect, "is" + name)(thing)])
running.close()
print(inspect.getmro(Square), hasattr(inspect, "ismethodwrapper"))
