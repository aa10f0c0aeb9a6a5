import sys
def flow(kind):
    for i in range(2):
        try:
            try:
                if kind == "return":
                    return "returned"
                if kind == "break":
                    break
                if kind == "continue":
                    continue
                if kind == "raise":
                    raise KeyError(i)
            finally:
                print("inner", sys.exc_info()[0])
        except KeyError as error:
            print("caught", repr(error.args))
        else:
            print("else")
        finally:
            print("outer", sys.exc_info()[0])
    else:
        return "exhausted"
for kind in ("return", "break", "continue", "raise", "none"):
    print(kind, flow(kind))
def override():
    try:
        1 / 0
    finally:
        return "swallowed"
print(override(), sys.exc_info())
try:
    try:
        {}["a"]
    except KeyError as first:
        raise ValueError("second") from first
except ValueError as error:
    print(type(error.__cause__), type(error.__context__), error.__suppress_context__, error.__traceback__.tb_lineno)
print("error" in globals())
def again():
    raise
try:
    again()
except RuntimeError as error:
    print(error)
for bad in (1, int, "text"):
    try:
        raise bad
    except TypeError as error:
        print(error)
try:
    int("x")
except ValueError:
    again()
