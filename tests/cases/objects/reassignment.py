# Which layouts allow assignment to __bases__ and __class__.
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
class B(A):pass
A.__bases__=(S,)
""")
attempt("""
class B(A):pass
B.__bases__=(object,);print(B.__mro__)
""")
attempt("""
class B(A):pass
B.__bases__=(S,);print(B.__mro__)
""")
attempt("""
class B(A):pass
B.__bases__=(list,);print(B.__mro__)
""")
attempt("""
class B(A):pass
B.__bases__=(A,P,H);print(B.__mro__,P.__subclasses__())
""")
attempt("""
class B(RO):pass
B.__bases__=(A,);print(B.__mro__)
""")
attempt("""
class B(RO):__slots__=()
B.__bases__=(A,);print(B.__mro__)
""")
attempt('RO.__bases__=(A,);print(RO.__mro__)')
attempt('S.__bases__=(RO,);print(S.__mro__)')
attempt("""
class E(ValueError):pass
E.__bases__=(KeyError,);print(E.__mro__)
""")
attempt("""
class E(ValueError):pass
E.__bases__=(OSError,);print(E.__mro__)
""")
attempt("""
class E(ValueError):pass
class F(KeyError):pass
e=E();e.__class__=F;print(repr(e))
""")
attempt('e=ValueError();e.__class__=KeyError')
attempt('a=RO();a.__class__=A')
attempt("""
class S2:__slots__=('a',)
a=S();a.a=1;a.__class__=S2;print(a.a)
""")
attempt("""
class S2:__slots__=('b',)
a=S();a.a=1;a.__class__=S2;print(a.a)
""")
attempt("""
class M2(types.ModuleType):pass
m.__class__=M2;print(type(m))
""")
