def run(error):
    try:
        try:
            raise error
        except* ValueError as group:
            print("values", repr(group))
        except* (KeyError, TypeError) as group:
            print("keys", repr(group))
            raise
        except* OSError:
            raise RuntimeError("new")
    except BaseException as rest:
        print("left", repr(rest))
run(ValueError(1))
run(IndexError(1))
run(KeyError(1))
run(OSError(1))
run(ExceptionGroup("g", [ValueError(1), KeyError(2), ExceptionGroup("h", [ValueError(3), IndexError(4)])]))
run(ExceptionGroup("g", [OSError(1), IndexError(2)]))
run(ExceptionGroup("g", [OSError(1)]))
try:
    pass
except* ValueError:
    pass
else:
    print("else")
