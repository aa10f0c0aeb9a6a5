# Why does except* wrap my error?
class Mine(ExceptionGroup): pass
try:
    raise ExceptionGroup("g", [ValueError(1), TypeError(2)])
except* ValueError as e:
    print(repr(e), isinstance(e, ValueError))
except* TypeError as e:
    print(type(e).__mro__)
print(type(BaseExceptionGroup("x", [ValueError()])), type(BaseExceptionGroup("x", [KeyboardInterrupt()])))
