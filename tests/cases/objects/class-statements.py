# Class statements with odd bases, metaclasses and hooks.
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


attempt("print(repr((type('a',(),{'x':mk(__set_name__=lambda *a:1/0)}))))")
attempt('class X(mk(__mro_entries__=lambda *a:1)):pass')
attempt("class X(metaclass=type('M',(type,),{'__prepare__':lambda *a:1})):pass")
attempt('class X(x=1):pass')
attempt('print(repr((A.__init_subclass__(1))))')
attempt("""
class M(type):
  def __getattr__(c,n): return n
class B(metaclass=M):pass
print(B.x,hasattr(B(),'x'));B[1]
""")
attempt("""
class M(type):
  def __getattribute__(c,n): print(n); return super().__getattribute__(n)
class B(metaclass=M):
  def __new__(c): return object.__new__(c)
class C(B):pass
print(isinstance(C(),B));repr(C);issubclass(C,B)
""")
attempt("""
class B:
  def __init_subclass__(c,**k): print(c,k);super().__init_subclass__(**k)
class C(B,a=1):pass
""")
attempt("""
class M(type):
  def __new__(m,n,b,d): return super().__new__(m,n,b,{k:v for k,v in d.items() if k!='__classcell__'})
class B(metaclass=M):
  def f(s): return __class__
print(B().f())
""")
attempt("""
class M(type):
  def __new__(m,n,b,d): return super().__new__(m,n,b,d)
class B(metaclass=M,x=1):pass
""")
attempt("""
class M(type):
  def __init__(m,n,b,d): pass
class B(metaclass=M,x=1):pass
""")
attempt('class B(1):pass')
attempt('class B(A()):pass')
attempt('class B(None):pass')
attempt("class B('a'):pass")
attempt('class B(len):pass')
attempt('class B(A,metaclass=1):pass')
attempt('class B(object,A):pass')
attempt('class B(type,int):pass')
attempt('class B(type(None)):pass')
attempt("""
class M(type):
  def mro(c): return [c]
class B(metaclass=M):pass
print(issubclass(B,object),B.__mro__);B()
""")
attempt("""
class M(type):
  def mro(c): return [A,c,object]
class B(metaclass=M):pass
print(B.__mro__, isinstance(B(),A))
""")
