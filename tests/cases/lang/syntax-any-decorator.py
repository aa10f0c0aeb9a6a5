fs = [lambda f: 1]
@fs[0]
def f(): pass
print(f)
