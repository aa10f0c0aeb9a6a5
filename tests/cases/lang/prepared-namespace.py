class Recorder(dict):
    def __setitem__(self, key, value):
        print("set", key)
        super().__setitem__(key, value)
    def __getitem__(self, key):
        print("get", key)
        return super().__getitem__(key)
class Meta(type):
    @classmethod
    def __prepare__(mcs, name, bases, **options):
        return Recorder()
    def __new__(mcs, name, bases, namespace, **options):
        return type.__new__(mcs, name, bases, dict(namespace))
    def __init__(cls, *args, **options): pass
def make(outer):
    class A(metaclass=Meta, flag=True):
        "doc"
        a = outer
        b: int = len("x")
        if a:
            c: str
        del a
        def f(self): return __class__
    return A
print(make(1).__annotations__)
