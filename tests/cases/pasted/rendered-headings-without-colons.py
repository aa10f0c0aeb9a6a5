from abc import ABC
class B(ABC): pass
B.register(int)
print(isinstance(1, B))
print(isinstance("", B))
