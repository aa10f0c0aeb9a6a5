namespace = {}
exec("class A: pass\nx = isinstance(A(), A)", namespace)
print(sorted(namespace), namespace["x"], namespace["A"].__module__)
print(eval(" 1 + y", {"y": 2}), eval("y", {"y": 1}, {"y": 3}), eval(compile("6 * 7", "<made>", "eval")))
def f(a):
    exec("a = 2; b = 3")
    return a, eval("a + 1"), sorted(locals())
print(f(1))
exec(compile("'echoed'", "<x>", "single"))
for text in ("1 +", "x = 1", "(", "a b"):
    try:
        eval(text)
    except SyntaxError as error:
        print(type(error).__name__, error.lineno, error.filename)
try:
    eval("len", {"__builtins__": {}})
except NameError as error:
    print(error)
try:
    print(eval("[k for _ in 'a']", {}, {"k": 1}))
except NameError as error:
    print(error)
exec("\n\n1 / 0")
