# The fields and texts of exceptions.
def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: (Exception("a"), Exception(), Exception(1, 2), str(Exception(1, 2)), str(KeyError("a")), str(KeyError()), Exception(1).args))
show(lambda: Exception(a=1))
show(lambda: setattr(Exception(), "__cause__", 1))
show(lambda: setattr(Exception(), "__traceback__", 1))
error = ValueError("x")
error.args = [1, 2]
error.__cause__ = KeyError()
show(lambda: (error, error.__suppress_context__, error.__context__, error.with_traceback(None) is error))
show(lambda: (error.add_note("n"), error.__notes__, vars(error)))
class Coded(Exception):
    def __init__(self, code, text="none"):
        self.code = code
show(lambda: (Coded(1), Coded(1, text="t").args, str(Coded(code=2))))
show(lambda: (OSError(2, "gone", "f"), str(OSError(2, "gone", "f", None, "g")), OSError(2, "gone").errno, OSError("a").errno, str(OSError("a"))))
show(lambda: (type(OSError(13, "")), type(OSError(999, "")), type(IOError(17, "")), FileNotFoundError("x"), str(FileNotFoundError(2, "x")), TimeoutError().filename))
class Refused(ConnectionError):
    def __init__(self, host):
        super().__init__(111, "no " + host)
show(lambda: (Refused("h"), Refused("h").errno, str(Refused("h"))))
show(lambda: (StopIteration(1).value, StopIteration().value, SystemExit(3).code, SystemExit().code, SystemExit(1, 2).code))
show(lambda: (ImportError("m", name="n").name, ImportError("m").msg, str(ImportError("m", path="p")), ModuleNotFoundError("m", name="n")))
show(lambda: AttributeError("a", name="n", obj=1).obj)
show(lambda: NameError("a", name="n").name)
show(lambda: (str(SyntaxError("bad", ("d/f.py", 1, 2, "t"))), SyntaxError("bad").msg, IndentationError("i", ("f", 3, 1, "")).lineno))
show(lambda: (str(UnicodeDecodeError("a", b"bc", 0, 1, "r")), str(UnicodeEncodeError("a", "bc", 0, 2, "r")), UnicodeError("u")))
show(lambda: "é".encode("ascii"))
show(lambda: b"\xff".decode())
class Both(KeyError, AttributeError):
    pass
show(lambda: (str(Both("k")), Both("k")))
class Mixed(ValueError, OSError):
    pass
show(lambda: (Mixed(1, "a").errno, str(Mixed(1, "a"))))
