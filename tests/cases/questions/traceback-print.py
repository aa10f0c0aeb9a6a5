# What is in exc_info?
import sys, types
try: 1 / 0
except ArithmeticError:
    t, v, tb = sys.exc_info()
    print(t, repr(v), isinstance(v, t), isinstance(t, Exception), issubclass(t, Exception), isinstance(tb, types.TracebackType), tb.tb_lineno)
print(sys.version_info[:2] >= (3, 6), isinstance(sys.version_info, tuple), sys.maxsize)
