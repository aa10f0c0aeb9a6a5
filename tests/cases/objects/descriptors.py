# Data and non-data descriptors, properties and wrappers.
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


attempt("print(repr((object.__setattr__(A,'x',1))))")
attempt("print(repr((object.__setattr__(int,'x',1))))")
attempt('print(repr((vars(classmethod(mk)).keys(),vars(staticmethod(mk)).keys())))')
attempt('print(repr((staticmethod(len)([]))))')
attempt('print(repr((P.p.__name__)))')
attempt('print(repr((types.MappingProxyType(1))))')
attempt('print(repr((types.MappingProxyType([]))))')
attempt('print(repr((A.__dict__.__hash__())))')
attempt('print(repr((A.__subclasshook__(),1)))')
attempt("""
class D:
  def __set__(s,o,v): print('set')
class B:d=D()
b=B();b.__dict__['d']=1;print(b.d);b.d=2
""")
attempt("""
class D:
  def __delete__(s,o): print('del')
  def __get__(s,o,t): return 5
class B:d=D()
b=B();b.__dict__['d']=1;print(b.d);b.d=2
""")
attempt("""
class B:
  @classmethod
  @property
  def p(c): return c
print(type(B.p),type(B().p))
""")
attempt("""
class Q(property):pass
class B:
  @Q
  def p(s):
    'doc'
  @p.setter
  def p(s,v):pass
print(type(B.p),B.p.__doc__,B.p.fdel)
""")
