# Why does my str subclass turn back into str?
import copy
class S(str): pass
class L(list): pass
class D(dict): pass
class I(int): pass
class T(set): pass
print([type(v).__name__ for v in (S("a") + "b", S("a").upper(), S("a")[:], str(S("a")), L([1])[:], L([1]) + [], L().copy(), copy.copy(L()), D().copy(), D.fromkeys("a"), I(1) + 1, -I(1), T() | T(), T().copy(), copy.deepcopy(D(a=S("x")))["a"], f"{S('a')}", I.from_bytes(b"a", "big"))])
print(T({1}), T(), L([1]), D(a=1))
