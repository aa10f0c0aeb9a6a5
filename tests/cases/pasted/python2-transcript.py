class M(type): pass
print(M)
