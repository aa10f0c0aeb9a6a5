# Why is my lru_cache-decorated class not a class?
import functools
@functools.lru_cache(maxsize=None)
class Conn:
    """A connection."""
    def __init__(self, host): self.host = host
print(Conn("a") is Conn("a"), type(Conn), Conn.__name__, Conn.__doc__, Conn.cache_info(), isinstance(Conn("a"), Conn.__wrapped__))
P = functools.partial(Conn.__wrapped__, "b")
for t in (Conn, P):
    try: isinstance(P(), t)
    except TypeError as e: print(e)
class Sub(P): pass
