# Making and splitting exception groups.
def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


def nested():
    return ExceptionGroup("top", [ValueError(1), ExceptionGroup("inner", (TypeError(2), KeyError(3)))])
show(lambda: (nested(), str(nested()), nested().message, nested().exceptions, nested().args))
show(lambda: nested().split(LookupError))
show(lambda: (nested().split((ValueError, TypeError)), nested().subgroup(OSError)))
show(lambda: nested().subgroup(lambda error: error.args == (2,)))
show(lambda: nested().split(Exception))
show(lambda: nested().split(1))
show(lambda: (type(BaseExceptionGroup("a", [ValueError()])), type(BaseExceptionGroup("a", [KeyboardInterrupt()]))))
show(lambda: ExceptionGroup("a", []))
show(lambda: ExceptionGroup("a", [ValueError]))
show(lambda: ExceptionGroup("a", {ValueError()}))
show(lambda: ExceptionGroup("a"))
show(lambda: ExceptionGroup("a", [KeyboardInterrupt()]))
def custom():
    class Errors(ExceptionGroup):
        def __new__(cls, errors, code):
            self = super().__new__(cls, "coded", errors)
            self.code = code
            return self
        def derive(self, errors):
            return Errors(errors, self.code)
    group = Errors([ValueError(), TypeError()], 7)
    group.add_note("note")
    part = group.subgroup(TypeError)
    return part, part.code, part.__notes__, part.__suppress_context__, str(part)
show(lambda: custom())
