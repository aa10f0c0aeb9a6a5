import weakref
class A: pass
objects = [A() for _ in range(2000)]
refs = [weakref.ref(o) for o in objects]
print(sum(r() is not None for r in refs))
d = weakref.WeakValueDictionary(); w = weakref.WeakSet(); k = weakref.WeakKeyDictionary()
for i, o in enumerate(objects): d[i] = o; w.add(o); k[o] = i
print(sum(d[i] is objects[i] for i in range(2000)), len(w), len(k), sum(k[o] for o in objects))
class N:
    def __init__(s, p): s.parent = p and weakref.ref(p); s.kids = []; p and p.kids.append(s)
root = N(None); nodes = [root]
for i in range(2000): nodes.append(N(nodes[i // 2].parent() if i > 3 else root))
print(len(nodes))
objects.pop(5); del o
print(refs[6]() is objects[5])
