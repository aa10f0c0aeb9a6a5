# Wrong calls of methods and descriptors that CPython writes in C.
SETUP = """
class A: pass
class S: __slots__=('a',)
class P:
    @property
    def p(s): return 1
    w=property()
class RO:
    __slots__=()
    x=1
class G:
    def __get__(s,o,t): return 1
    def __set__(s,o,v): pass
class H: g=G()
def mk(**k): return type('K',(),k)()
import sys,types
m=types.ModuleType('m')
"""


def attempt(source):
    scope = {"__name__": "__main__"}
    exec(SETUP, scope)
    try:
        exec(source, scope)
    except Exception as error:
        print(type(error).__name__, error)


attempt('print(repr((list.append())))')
attempt('print(repr((list.append(1,2))))')
attempt('print(repr(([].append())))')
attempt('print(repr(([].append(a=1))))')
attempt('print(repr(([].clear(1))))')
attempt('print(repr((len())))')
attempt('print(repr((len(a=1))))')
attempt('print(repr((isinstance(1))))')
attempt('print(repr((isinstance(1,a=1))))')
attempt('print(repr((int.__add__())))')
attempt("print(repr((int.__add__('a',1))))")
attempt('print(repr(((1).__add__())))')
attempt('print(repr(((1).__neg__(1))))')
attempt("print(repr((dict.__dict__['fromkeys']())))")
attempt("print(repr((type.__dict__['__name__'].__get__(1))))")
attempt('print(repr((S.a.__get__(1))))')
attempt("print(repr((list.append,[].append.__qualname__,int.__add__,len,dict.fromkeys.__qualname__,dict.__dict__['fromkeys'],type.__dict__['__mro__'],int.__new__.__qualname__,(1).__add__.__qualname__)))")
attempt('print(repr((type.__subclasscheck__(bool))))')
attempt('print(repr((type.mro())))')
