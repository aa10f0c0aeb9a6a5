"""Runs a program as __main__ in any CPython from 3.6, and reports an uncaught exception on stderr.

The arguments are the program and the folder of the files that it may import.
Nothing is imported first, since loaded modules add to the classes that an ABC visits.
"""

import sys


def report(error: BaseException, folder: str) -> None:
    line, message, frame = None, str(error), error.__traceback__
    while frame:
        filename = frame.tb_frame.f_code.co_filename
        if filename == "main.py" or filename.startswith(folder):
            line = frame.tb_lineno
        frame = frame.tb_next
    if isinstance(error, SyntaxError) and line is None:
        line, message = error.lineno, str(error.msg)
    if isinstance(error, ImportError):
        message = message.replace(f" ({error.path})", "")
    import json

    sys.stderr.write(
        "\n@uncaught " + json.dumps({"type": type(error).__name__, "message": message, "line": line}) + "\n"
    )


def run(program: str, folder: str) -> None:
    with open(program, "rb") as file:
        source = file.read()
    sys.path[0] = folder
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main)["__builtins__"] = __builtins__
    try:
        exec(compile(source, "main.py", "exec"), vars(main))
    except BaseException as error:
        report(error, folder)


run(*sys.argv[1:])
