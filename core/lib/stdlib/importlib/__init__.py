"""The importlib package: importing by name, and running a file again."""

from __future__ import annotations

from _model import refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def import_module(name: str, package: str | None = None) -> Any:
    from _imports import absolute_name, load

    if type(name) is not str or (name.startswith(".") and not package):
        refuse("import_module with these arguments")
    return load(absolute_name(name.lstrip("."), package, len(name) - len(name.lstrip("."))))


def reload(module: Any) -> Any:
    from _imports import modules, run_module

    try:
        name, path = module.__spec_name, module.__path_in_scenario
    except AttributeError:
        return refuse("reloading anything but a file of the scenario")
    if modules.get(name) is not module:
        raise ImportError(f"module {name} not in sys.modules", name=name)
    run_module(module, path)
    return modules[name]


def invalidate_caches() -> None:
    """The scenario's files never change, so nothing about them is cached."""
