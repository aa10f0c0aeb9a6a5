# What is sys.stdout an instance of?
import io, sys, typing
print(type(sys.stdout), isinstance(sys.stdout, io.TextIOBase), isinstance(sys.stdout, typing.TextIO), isinstance(io.BytesIO(), io.IOBase), io.StringIO.__mro__)
from contextlib import redirect_stdout
b = io.StringIO()
with redirect_stdout(b): print("x")
print(repr(b.getvalue()), type(io.IOBase))
