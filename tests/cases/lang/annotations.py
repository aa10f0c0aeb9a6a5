def trace(name):
    print("evaluated", name)
    return name
def f(a: trace("a"), *rest: trace("rest"), k: trace("k") = 1) -> trace("return"):
    local: trace("never") = 1
print("defined")
print(f.__annotations__, (lambda: 0).__annotations__)
class C:
    Alias = int
    x: Alias
    __y: trace("y") = 2
    def m(self, other: Alias) -> "C": pass
print("class made")
print(C.__annotations__, C.m.__annotations__)
top: int = 1
print([name for name in globals() if "annot" in name])
def later(x: Missing): pass
print("survived")
later.__annotations__
