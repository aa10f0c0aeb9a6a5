# Why is IOError the same as OSError?
print(IOError is OSError, EnvironmentError, type(OSError(2, "x")), OSError(2, "nope", "f.txt"), repr(OSError(13, "d")))
print(issubclass(KeyboardInterrupt, Exception), UnicodeDecodeError.__mro__, issubclass(NotImplementedError, RuntimeError))
try: b"\xff".decode()
except ValueError as e: print(type(e), e)
try: raise NotImplemented
except TypeError as e: print(e)
try: raise NotImplemented("x")
except TypeError as e: print(e)
