import sys, io
old = sys.stdout
sys.stdout = io.StringIO()
print("hidden")
text = sys.stdout.getvalue()
sys.stdout = old
print(repr(text), sys.stdout is sys.__stdout__)
try:
    1 / 0
except Exception:
    t, v, tb = sys.exc_info()
    print(t, v, tb.tb_lineno, tb.tb_frame.f_code.co_name, tb.tb_next, type(tb))
sys.setrecursionlimit(50)
def r(): r()
try:
    r()
except RecursionError as e:
    print("deep")
print(sys.platform)
