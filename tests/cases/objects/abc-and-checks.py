# ABCMeta from the outside, and arguments that are not classes.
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


attempt("""
import abc
class M(abc.ABCMeta):
  def __setattr__(c,n,v): print(n); super().__setattr__(n,v)
class B(metaclass=M):pass
print(list(vars(B)))
""")
attempt("""
import abc
class B(abc.ABC):
  @abc.abstractproperty
  def p(s):pass
  @abc.abstractclassmethod
  def q(s):pass
  @abc.abstractstaticmethod
  def r():pass
print(sorted(B.__abstractmethods__));B()
""")
attempt("""
import abc
print(abc.ABCMeta.__mro__,abc.ABC.__mro__,sorted(vars(abc.ABC)),type(abc.get_cache_token),abc.ABCMeta.register.__qualname__)
""")
attempt("""
import abc
class B(abc.ABC):pass
print(B.register(int),isinstance(True,B),B.__subclasshook__(int),B.__instancecheck__(1))
""")
attempt('print(repr((isinstance(1,(int,A())),isinstance(A,type),issubclass(bool,(str,(int,))),issubclass(type,object))))')
attempt('print(repr((isinstance(1,A()))))')
attempt('print(repr((issubclass(A(),A))))')
attempt('print(repr((isinstance(1,(str,[int])))))')
