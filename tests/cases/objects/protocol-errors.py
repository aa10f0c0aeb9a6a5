# What the language says when a special method is missing or answers wrongly.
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


attempt('print(repr((A()[1])))')
attempt('A()[1]=1')
attempt('del A()[1]')
attempt('(1,)[0]=1')
attempt('del (1,)[0]')
attempt('print(repr((int[1])))')
attempt('print(repr((1 in A())))')
attempt('print(repr((len(A()))))')
attempt('print(repr((iter(A()))))')
attempt('print(repr((next(A()))))')
attempt('print(repr((iter(mk(__iter__=lambda s:1)))))')
attempt('print(repr((iter(mk(__iter__=None)))))')
attempt('print(repr((1 in mk(__contains__=None))))')
attempt('print(repr((hash(mk(__hash__=None)))))')
attempt("print(repr((hash(mk(__hash__=lambda s:'a')))))")
attempt('print(repr(({[]:1})))')
attempt('print(repr((bool(mk(__bool__=lambda s:1)))))')
attempt('print(repr((bool(mk(__bool__=None)))))')
attempt('print(repr((len(mk(__len__=lambda s:-1)))))')
attempt("print(repr((len(mk(__len__=lambda s:'a')))))")
attempt('print(repr((repr(mk(__repr__=lambda s:1)))))')
attempt('print(repr((str(mk(__str__=lambda s:1)))))')
attempt('print(repr((format(mk(__format__=lambda s,f:1)))))')
attempt("print(repr((format(A(),'x'))))")
attempt("print(repr((range(mk(__index__=lambda s:'a')))))")
attempt("""
class B:
  def __repr__(s): return 'r'
print(B(),[B()],f'{B()}','%s'%B(),object.__repr__(B())[:12])
""")
attempt("""
class B:
  def __hash__(s): return -1
  def __index__(s): return 1
print(hash(B()),[1,2][B()],[0]*B())
""")
attempt("""
class B:
  __call__=len
B()()
""")
attempt("""
class B:
  __add__=None
B()+1
""")
attempt("""
class B:
  __len__=5
len(B())
""")
attempt("""
class B:
  __getitem__=None
B()[0]
""")
attempt("""
class B:
  def __setitem__(s,k,v):pass
del B()[0]
""")
attempt('del 5[0]')
attempt("del None['a']")
attempt('print(repr((None[0])))')
attempt('print(repr((5[0])))')
attempt('print(repr((len[0])))')
attempt('print(repr(({1}[0])))')
