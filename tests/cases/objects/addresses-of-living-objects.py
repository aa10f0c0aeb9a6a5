class A:
    def f(self): pass
a = A(); l = [1]; old = id(l); l = l + [2]
print(old == id(l), id(l) == id(l[:]), id(l[:]) == id(l), id(a) != id(A()))
x = 1000; old = id(x); x += 1; print(old == id(x))
s = "a"; old = id(s); s += "bc"; print(old == id(s))
t = (1, l); old = id(t); t += (1,); print(old == id(t))
seen = set(); kept = []
for i in range(300): kept.append(A()); seen.add(id(kept[-1]))
print(len(seen), len({id(k) for k in [A(), A()]}))
