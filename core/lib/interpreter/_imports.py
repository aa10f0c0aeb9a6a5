"""Importing the files of a scenario, and what is said when an import fails."""

from __future__ import annotations

from _model import (
    compile_file,
    deferred,
    exported_names,
    has,
    has_model,
    library_module,
    loaded_modules,
    native_type,
    own_dict,
    refuse,
    scenario_paths,
    unmodelled,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


PROGRAM_FOLDER = "/app"  # as sys.path gives it
modules = loaded_modules()
_paths = scenario_paths()
object.__library = object.__loading = None  # `sys.modules` may hold anything.
# A file of one of these names would lose to the module that CPython has built in or loaded at its start.
_PRELOADED = ("time", "posix", "site", "codecs", "encodings", "stat", "errno", "gc", "marshal", "atexit", "pwd")


def _failure(wording: str, name: str) -> ImportError:
    """CPython's message may name a path, so the program may not read ours."""
    error = ImportError(
        unmodelled("the message of this ImportError"), name=name if has("IMPORT_ERROR_NAMES_MODULE") else None
    )
    error.__wording = wording
    return error


def find_file(name: str) -> str | None:
    """The path of a module, of a package's __init__.py, or of a folder without one, ending in a slash."""
    package, _, last = name.rpartition(".")
    if package:
        folders = modules[package].__path__
    else:
        folders = modules["sys"].path if "sys" in modules else [""]
    for folder in folders:
        relative = folder[len(PROGRAM_FOLDER) :] if f"{folder}/".startswith(f"{PROGRAM_FOLDER}/") else folder
        stem = f"{relative.strip('./')}/{last}".lstrip("/")
        for path in (stem + "/__init__.py", stem + ".py"):
            if path in _paths:
                return path
        if any(path.startswith(stem + "/") for path in _paths):
            return stem + "/"
    return None


def new_module(name: str, path: str) -> Any:
    module = native_type("module")(name)
    is_package = path.endswith(("/", "/__init__.py"))
    module.__package__ = name if is_package else name.rpartition(".")[0]
    module.__loader__ = unmodelled("a module's __loader__")
    module.__spec__ = unmodelled("a module's __spec__")
    if is_package:
        module.__path__ = [path.rpartition("/")[0]]
    module.__file__ = path if path in _paths else unmodelled("a namespace package's __file__")
    if path in _paths and has("MODULES_HAVE_CACHED"):
        module.__cached__ = unmodelled("a module's __cached__")
    module.__path_in_scenario = path
    module.__spec_name = name
    return module


def run_module(module: Any, path: str) -> None:
    if path in _paths:
        module.__loading = True
        try:
            exec(compile_file(path), vars(module))
        finally:
            del module.__loading


def _load_file(name: str, path: str) -> Any:
    if has_model(name) or name in _PRELOADED:
        refuse(f"a file with the name of the standard module {name}")
    module = modules[name] = new_module(name, path)
    try:
        run_module(module, path)
    except BaseException:
        modules.pop(name, None)
        raise
    return modules[name]


def _not_found(name: str, reason: str = "") -> ImportError:
    return ModuleNotFoundError(f"No module named {name!r}{reason}", name=name)


def load(name: str) -> Any:
    """The module of this absolute name, imported if need be."""
    package, _, last = name.rpartition(".")
    parent = load(package) if package and name not in modules else None
    if name in modules:
        if modules[name] is None:
            raise ModuleNotFoundError(f"import of {name} halted; None in sys.modules", name=name)
        return modules[name]
    if package and not hasattr(parent, "__path__") and name != "os.path":
        raise _not_found(name, f"; {package!r} is not a package")
    path = None if parent.__library else find_file(name)
    if path:
        module = _load_file(name, path)
        if package:
            setattr(parent, last, module)
        return module
    module = library_module(name)
    if module is not None:
        return module
    # We know all of a scenario's packages, and which versions have a module that we model.
    if (package and not parent.__library) or (has_model(name) and name[0] != "_" and not package):
        raise _not_found(name)
    return refuse(f"the module {name}")


def absolute_name(name: str, package: str | None, level: int) -> str:
    if not level:
        if not name:
            raise ValueError("Empty module name")
        return name
    if not package:
        if not has("RELATIVE_IMPORT_NEEDS_PACKAGE"):
            refuse("a relative import outside a package")
        raise ImportError("attempted relative import with no known parent package")
    parts = package.split(".")
    if level > len(parts):
        kind = ImportError if has("ESCAPING_IMPORT_IS_IMPORT_ERROR") else ValueError
        raise kind("attempted relative import beyond top-level package")
    return ".".join(parts[: len(parts) - level + 1] + ([name] if name else []))


def _load_submodules(package: Any, names: Any) -> None:
    for name in names:
        full_name = f"{package.__name__}.{name}"
        if name == "*":
            _load_submodules(package, [] if package.__library else getattr(package, "__all__", []))
        elif package.__library:
            library_module(full_name)
        elif not hasattr(package, name) and find_file(full_name):
            load(full_name)


def import_statement(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    """This is builtins.__import__."""
    full_name = absolute_name(name, globals.get("__package__") if level and globals else None, level)
    module = load(full_name)
    if not fromlist:
        return load(full_name[: len(full_name) - len(name)] + name.partition(".")[0]) if "." in name else module
    if hasattr(module, "__path__"):
        _load_submodules(module, fromlist)
    return module


def missing_name(module: Any, name: str) -> Any:
    """For `from module import name`, when the module has no such attribute."""
    title = getattr(module, "__name__", "<unknown module name>")
    if f"{title}.{name}" in modules:
        return modules[f"{title}.{name}"]
    if module.__library and title in ("importlib", "unittest"):
        refuse(f"the module {title}.{name}")
    if module.__loading:
        wording = f"cannot import name {name!r} from partially initialized module {title!r}"
        raise _failure(wording + " (most likely due to a circular import)", title)
    raise _failure(f"cannot import name {name!r} from {title!r}", title)


def import_all(namespace: dict[str, Any], module: Any) -> None:
    if not module.__library:
        names = getattr(module, "__all__", None)
        for name in [name for name in vars(module) if name[:1] != "_"] if names is None else names:
            namespace[name] = getattr(module, name)
        return
    # What is not modelled is passed on as it is, and refuses only if it is used.
    for name in exported_names(module):
        namespace[name] = own_dict(module)[name]
    for name in module.__model.get("_also_exported", ()):
        namespace[name] = deferred(name, module.__model["__getattr__"])
