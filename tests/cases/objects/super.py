# super() with and without arguments.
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


attempt('print(repr((super())))')
attempt('print(repr((super(1,1))))')
attempt('print(repr((super(A,1))))')
attempt('print(repr((super(A,int))))')
attempt('print(repr((super(A,A()).x)))')
attempt('print(repr((super(A,A()),super(A))))')
attempt("""
def f(a): super()
f(1)
""")
attempt("""
def f(): super()
f()
""")
attempt('print(repr((super(A,A).__init__,super(A,A()).__class__,super(A,None),super(A,A()).__thisclass__)))')
attempt("""
class B(A):
  def f(s): super().x=1
B().f()
""")
attempt("""
class B(list):
  def f(s): return super()[0]
B().f()
""")
attempt("""
class B(A):
  @staticmethod
  def f(): return super().f()
B.f()
""")
