# Is an async function Awaitable?
import inspect, types
from collections.abc import Awaitable, Coroutine, AsyncIterable, AsyncGenerator, Callable, Generator
async def f(): return 1
async def g(): yield 1
c = f()
for o in (f, c, g, g(), (x for x in ())):
    print(type(o).__name__, [a.__name__ for a in (Awaitable, Coroutine, AsyncIterable, AsyncGenerator, Callable, Generator) if isinstance(o, a)], inspect.iscoroutinefunction(o), inspect.isawaitable(o), isinstance(o, types.CoroutineType))
c.close()
