# The rules of __new__ and __init__.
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


attempt('print(repr((A(1))))')
attempt('print(repr((object(1))))')
attempt('print(repr((object().__init__(1))))')
attempt('print(repr((object.__init__(A(),1))))')
attempt('print(repr((object.__new__(A,1))))')
attempt("""
class N:
  def __new__(c,*a): return super().__new__(c,*a)
N(1)
""")
attempt("""
class N:
  def __init__(c,*a): return super().__init__(*a)
N(1)
""")
attempt("""
class N:
  def __init__(c,*a): return 1
N(1)
""")
attempt('print(repr((object.__new__(int))))')
attempt('print(repr((object.__new__(1))))')
attempt('print(repr((object.__new__())))')
attempt('print(repr((int.__new__(str))))')
attempt('print(repr((type(iter([]))())))')
attempt('print(repr((type(None)(1))))')
attempt('print(repr((A()())))')
attempt("""
class B:
  def __new__(c): return 5
  def __init__(s): print('init')
print(B())
""")
attempt("""
class B(int):
  def __init__(s,v): super().__init__(v)
B(1)
""")
attempt("""
class B(str):
  def __new__(c,v): return object.__new__(c)
B(1)
""")
attempt("""
class B(dict):
  def __new__(c,v): return object.__new__(c)
B(1)
""")
attempt("""
class B(Exception):
  def __new__(c,v): return object.__new__(c)
B(1)
""")
attempt("""
class B(A,dict):
  def __new__(c): return super().__new__(c)
print(B())
""")
attempt("""
class B:
  __init__=None
B()
""")
attempt("""
class B:
  __new__=None
B()
""")
attempt('print(repr((float(1,2))))')
attempt('print(repr((bool(1,2))))')
attempt('print(repr((int(1,2,3))))')
attempt("""
class I(float):pass
I(1,2,3,4)
""")
