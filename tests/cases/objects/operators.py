# Which operand is asked, and in which order.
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


attempt('print(repr((A()+1)))')
attempt('print(repr((A()**1)))')
attempt('print(repr((divmod(A(),1))))')
attempt('a=A();a+=1')
attempt('a=A();a**=1')
attempt('print(repr((-A())))')
attempt('print(repr((abs(A()))))')
attempt('print(repr((A()<1)))')
attempt('print(repr(([]*A())))')
attempt('print(repr((A()*[])))')
attempt('print(repr((A|None)))')
attempt('print(repr((A|1)))')
attempt("""
class B:
  def __radd__(s,o): return 'radd'
x=[1];x+=B();print(x,[1]+B(),'a'+B(),(1,)+B())
""")
attempt("""
class B(int):
  def __radd__(s,o): return 'radd'
  def __gt__(s,o): return 'gt'
print(1+B(),1<B(),1.0+B())
""")
attempt("""
class B:
  def __eq__(s,o): print('eq',type(o)); return NotImplemented
print(B()==B(),B()!=1,1 in [B()],B() in [1],B() in iter([1]))
""")
attempt("""
class B:
  def __eq__(s,o): print('eq',s.n); return False
a,b=B(),B();a.n=1;b.n=2
a in [b];a in (b,);a in iter([b])
""")
attempt("""
class B:
  def __len__(s): print('len'); return 1
  def __iter__(s): print('iter'); return iter([1])
list(B())
""")
attempt("""
class B:
  __class_getitem__=None
B[1]
""")
attempt("""
class B:
  def __class_getitem__(c,k): return c,k
print(B[1],type(vars(B)['__class_getitem__']))
""")
