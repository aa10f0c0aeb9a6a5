# Reading, writing and deleting attributes that are missing or read-only.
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


attempt('print(repr((A().x)))')
attempt('print(repr((A.x)))')
attempt('del A().x')
attempt('del A.x')
attempt('print(repr((S().a)))')
attempt('del S().a')
attempt('S().b=1')
attempt('del S().b')
attempt('RO().x=1')
attempt('object().x=1')
attempt('(1).x=1')
attempt('(1).real=1')
attempt('[].append=1')
attempt('int.x=1')
attempt('del int.x')
attempt('P().p=1')
attempt('del P().p')
attempt('print(repr((P().w)))')
attempt('del H().g')
attempt('print(repr((m.x)))')
attempt('del m.x')
attempt('print(repr((m)))')
attempt("print(repr((types.ModuleType('a','d').__dict__)))")
attempt('print(repr((getattr(A,1))))')
attempt('print(repr((A().__getattribute__(1))))')
