# type() with one and three arguments, and what __slots__ allows.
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


attempt('print(repr((type())))')
attempt('print(repr((type(1,2))))')
attempt('print(repr((type(1,a=2))))')
attempt('print(repr((type(1,(),{}))))')
attempt("print(repr((type('a',1,{}))))")
attempt("print(repr((type('a',(),1))))")
attempt("print(repr((type('a',(1,),{}))))")
attempt('print(repr((type.__new__(type,1))))')
attempt("""
class M(type):pass
M(1)
""")
attempt('print(repr((type.__init__(A,1,2))))')
attempt("print(repr((type('a',(),{},x=1))))")
attempt("print(repr((type('a',(),{'__qualname__':1}))))")
attempt("print(repr((type('a',(),{'__slots__':(1,)}))))")
attempt("print(repr((type('a',(),{'__slots__':('a b',)}))))")
attempt("print(repr((type('a',(),{'__slots__':('a',),'a':1}))))")
attempt("print(repr((type('a',(A,),{'__slots__':('__dict__',)}))))")
attempt("print(repr((type('a',(A,),{'__slots__':('__weakref__',)}))))")
attempt("print(repr((type('a',(int,),{'__slots__':('a',)}))))")
attempt("print(repr((type('a',(tuple,),{'__slots__':('a',)}))))")
attempt("print(repr((type('a',(bytes,),{'__slots__':('a',)}))))")
attempt("print(repr((type('a',(type,),{'__slots__':('a',)}))))")
attempt("print(repr((type('a',(A,A),{}))))")
attempt("print(repr((list(A.__dict__),list(S.__dict__),list(type('a',(),{'__eq__':1}).__dict__),list(type('a',(),{'__slots__':('z','b','__dict__','__weakref__')}).__dict__))))")
attempt("print(repr((A.__dict__['__dict__'],A.__dict__['__weakref__'],S.a,A().__weakref__)))")
attempt("print(repr((A.__dict__['__dict__'].__objclass__)))")
attempt("""
class B:
  __slots__=('__x','__dict__')
  def f(s): s.__x=1;return s._B__x,vars(s)
print(B().f())
""")
attempt("""
class B:
  __slots__={'a':'doc'}
print(B.a.__doc__, B.a.__name__,B.a.__qualname__,B.a.__objclass__)
""")
