# The attributes that every class has.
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


attempt('A.__name__=1')
attempt('A.__qualname__=1')
attempt('A.__mro__=1')
attempt('A.__dict__=1')
attempt('A.__base__=1')
attempt('A().__dict__=1')
attempt("A.__dict__['x']=1")
attempt('print(repr((A.__abstractmethods__)))')
attempt('print(repr((A.__annotations__)))')
attempt('print(repr((int.__annotations__)))')
attempt('print(repr((A().__annotations__)))')
attempt('print(repr((A.__type_params__)))')
attempt('print(repr((A[int])))')
attempt('print(repr((type[int])))')
attempt('print(repr((A().__dir__())))')
attempt('print(repr((dir(A()),dir(S),dir(m))))')
attempt('print(repr((dir(object),dir(type))))')
attempt("""
class B(A):
  x:int=1
class C(B):pass
print(B.__annotations__,C.__annotations__,list(vars(C)))
""")
attempt("A.__name__='Z';A.__module__='q';print(A,A.__qualname__);A().x")
attempt("A.__doc__='x';print(A().__doc__,A.__doc__,S.__doc__,S().__doc__)")
attempt('print(repr((int.__module__,type.__name__,type(len).__name__,len.__name__,len.__module__,[].append.__self__,len.__self__,[].append==[].append,int.__new__.__self__)))')
attempt('print(repr((callable(A),callable(A()),callable(property()),callable(classmethod(len)),callable(staticmethod(len)))))')
attempt("print(repr((type(type.__call__(A)),type.__call__(type,1),type.__instancecheck__(int,True),object.__class__,type.__dict__['__mro__'].__get__(A),A.mro(),type.mro(int))))")
attempt('print(repr((bool.__subclasses__(),A.__subclasses__(),type.__prepare__(),type.__base__,object.__base__)))')
attempt("print(repr((vars(A)['__module__'],vars(A).get('x'),'x' in vars(A),len(vars(RO)),vars(RO)==vars(RO),type(vars(A).copy()),str(types.MappingProxyType({1:2})),types.MappingProxyType({1:2}))))")
attempt('print(repr((vars(A).update({}))))')
attempt("a=A();a.__dict__={'x':1};print(a.x);del a.__dict__;print(vars(a))")
attempt("a=A();setattr(a,'a b',1);a.__dict__[1]=2;print(vars(a))")
attempt("print(repr((object.__getattribute__(A,'__dict__')['__module__'])))")
attempt("print(repr((object.__getattribute__(A,'mro').__name__)))")
attempt("print(repr((type.__getattribute__(A(),'x'))))")
attempt('print(repr((A().__reduce_ex__(2)[0].__name__)))')
attempt("""
try: A().zz
except AttributeError as e: print(e.args, e.name, type(e.obj))
""")
