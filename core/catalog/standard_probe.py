"""Prints a line about each standard module of the CPython that runs it: its name, what importing it does, its names.

`npm run standard-names` runs it in all ten and merges their answers into standard_names.json. Each module is imported
in a process of its own, and this file imports nothing that CPython has not loaded at its start.
"""

import _warnings
import abc
import os
import sys

# Importing one of these starts a program, or it is no part of an ordinary installation.
NEVER_IMPORTED = {"__main__", "antigravity", "idlelib", "test", "tests", "turtledemo"}
# Only some builds have these, for testing CPython itself.
LEFT_OUT = ("_sysconfig_", "_sysconfigdata", "_test", "_xx", "xx", "_ctypes_test", "__pycache__")


class Listener:
    """Stands in for a stream, and notices whether anything is written."""

    has_heard = False

    def write(self, text: str) -> None:
        self.has_heard = True

    def flush(self) -> None:
        pass


def modules_in(folder: str) -> "set[str]":
    entries = os.listdir(folder) if os.path.isdir(folder) else []
    is_package = {entry: os.path.exists(f"{folder}/{entry}/__init__.py") for entry in entries}
    names = {entry.partition(".")[0] for entry in entries if entry.endswith((".py", ".so")) or is_package[entry]}
    return {name for name in names if name.isidentifier() and name != "__init__" and not name.startswith(LEFT_OUT)}


def describe(name: str) -> "list[str]":
    """Words for what the import does, then "|", the public names, "|" and the submodules."""
    printed, warned = Listener(), Listener()
    vars(sys).update(stdout=printed, stderr=warned)
    _warnings.filters.insert(0, ("always", None, Warning, None, 0))
    registrations = abc.get_cache_token()
    __import__(name)
    module = sys.modules[name]
    traits = {
        "refused": printed.has_heard,
        "warns": warned.has_heard,
        "registers": abc.get_cache_token() != registrations,
        "package": hasattr(module, "__path__"),
        "computes_names": "__getattr__" in vars(module) or type(module) is not type(sys),
    }
    public = [key for key in vars(module) if key.isidentifier() and key[0] != "_"]
    exported = getattr(module, "__all__", public)
    names = [key + "!" * (key not in exported) for key in sorted({*public, *exported})]
    children = {child for folder in getattr(module, "__path__", ()) for child in modules_in(folder)}
    children |= {key.rpartition(".")[2] for key in sys.modules if key.rpartition(".")[0] == name}
    return [trait for trait, holds in traits.items() if holds] + ["|", *names, "|", *sorted(children)]


def describe_apart(name: str) -> str:
    reading, writing = os.pipe()
    if os.fork() == 0:
        try:
            with open(writing, "w") as pipe:
                pipe.write(" ".join(describe(name)))
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading) as pipe:
        answer = pipe.read()
    os.wait()
    return answer


def visit(name: str) -> None:
    answer = "" if name.rpartition(".")[2] in NEVER_IMPORTED else describe_apart(name)
    # A module that cannot be imported here belongs to another platform, or to another build.
    traits, names, children = (answer or "refused | |").split("|")
    print(name, traits, "|", names, flush=True)
    for child in children.split():
        visit(f"{name}.{child}")


library = os.path.dirname(os.__file__)
built_in = {name for name in sys.builtin_module_names if not name.startswith(LEFT_OUT)}
# From 3.10 CPython lists the modules of every platform. Before, these are the ones for Windows.
elsewhere = getattr(
    sys, "stdlib_module_names", ("_overlapped", "_winapi", "msilib", "msvcrt", "nt", "winreg", "winsound")
)
for each in sorted({*built_in, *elsewhere, *modules_in(library), *modules_in(library + "/lib-dynload")}):
    visit(each)
