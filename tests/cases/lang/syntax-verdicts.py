texts = [
    'f(a for a in b,)',
    '{a := 1: 2}',
    '[x for x in (y := z)]',
    'a[x:=1:2]',
    'x=1\nf"{}"',
    'x=1\nf"{lambda x:1}"',
    'x=1\nf"{x=}"\n(y:=1)',
    'def f():\n from a import *',
    'try: pass\nexcept: pass\nexcept A: pass',
    'def f():\n x=1\n def g():\n  nonlocal x\n  global x',
    'match x:\n case -"a": pass',
    'match x:\n case [a, (a | a)]: pass',
    'def f(a, /, /): pass',
    'async def f():\n yield 1\n return 2',
    '[i := 0 for i in x]',
    'if a:\n\tb\n        c',
    '0_7.0, 09j',
    '01',
    'with (a, b) as c: pass',
    'match(x)\nmatch[x]: int',
]
texts.append("".join(" " * depth + "if 1:\n" for depth in range(105)) + " " * 105 + "pass")
for text in texts:
    try:
        compile(text, "text", "exec")
        print("valid")
    except SyntaxError as error:
        print(type(error).__name__, error.lineno)
