# contextlib, and the locks of threading.
import contextlib
import io
import threading
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, redirect_stdout, suppress


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


@contextmanager
def tag(name, swallow=()):
    print("enter", name)
    try:
        yield name
    except swallow as error:
        print("swallowed", repr(error))
    finally:
        print("leave", name)
def within(manager, error=None):
    with manager as value:
        if error:
            raise error
        return value
show(lambda: within(tag("a")))
show(lambda: within(tag("a"), KeyError(1)))
show(lambda: within(tag("a", KeyError), KeyError(1)))
show(lambda: within(tag("a"), StopIteration(1)))
show(lambda: (tag("d")(lambda: 5)(), type(tag("a")).__mro__, tag.__name__))
show(lambda: within(contextmanager(lambda: iter(()))()))
show(lambda: within(contextmanager(lambda: (n for n in (1, 2)))()))
show(lambda: within(tag))
show(lambda: (within(suppress(LookupError), KeyError()), suppress().__exit__(None, None, None)))
show(lambda: within(suppress(OSError), KeyError()))
show(lambda: within(suppress(KeyError), ExceptionGroup("g", [KeyError(), OSError()])))
show(lambda: within(contextlib.nullcontext(3)))
show(lambda: within(closing(io.StringIO())).closed)
with redirect_stdout(io.StringIO()) as captured:
    print("inside")
print(repr(captured.getvalue()))
def stacked():
    with ExitStack() as stack:
        stack.enter_context(tag("outer", ZeroDivisionError))
        stack.callback(lambda: 1 / 0)
        stack.callback(print, "callback")
        stack.enter_context(tag("inner"))
        raise KeyError
show(lambda: (stacked(), ExitStack.__mro__))
def chained():
    try:
        with ExitStack() as stack:
            stack.callback(lambda: [][0])
            stack.callback(lambda: 1 / 0)
    except IndexError as error:
        return error.__context__
show(lambda: chained())
class Manager:
    __enter__ = __exit__ = print
show(lambda: (isinstance(Manager(), AbstractContextManager), isinstance(1, AbstractContextManager), isinstance(threading.Lock(), AbstractContextManager)))
show(lambda: AbstractContextManager())
show(lambda: AbstractContextManager[int])
lock, reentrant = threading.Lock(), threading.RLock()
show(lambda: (type(lock), type(reentrant), type(threading.Lock), type(threading.RLock)))
show(lambda: isinstance(lock, threading.Lock))
show(lambda: isinstance(reentrant, threading.RLock))
show(lambda: (lock.acquire(), lock.locked(), lock.acquire(False), lock.release(), within(lock), reentrant.acquire(), within(reentrant), reentrant.release()))
show(lambda: lock.release())
show(lambda: reentrant.release())
