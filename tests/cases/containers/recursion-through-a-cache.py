import functools
@functools.lru_cache(None)
def a(n): return n and 1 + a(n-1)
class C:
    @functools.lru_cache(128)
    def m(s,n): return n and 1 + s.m(n-1)
for n in 200, 340, 510, 1010:
    a.cache_clear()
    for f in a, C().m:
        try: print(f(n))
        except RecursionError: print("deep")


class Key:
    def __hash__(self):
        print("hash")
        return 1


f = functools.lru_cache()(lambda key: 0)
args = (Key(),)
f(*args), f(*args), f(args[0])
