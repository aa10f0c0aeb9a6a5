# Why is the plugin that I loaded from its path not a subclass of my base class?
import importlib.util
import sys

import plugins

spec = importlib.util.spec_from_file_location("loaded", plugins.__file__)
module = importlib.util.module_from_spec(spec)
print(hasattr(module, "Base"), spec.name, type(spec), type(spec.loader))
spec.loader.exec_module(module)
print(module.Base, plugins.Base, issubclass(module.Child, plugins.Base), "loaded" in sys.modules)
print(importlib.util.find_spec("plugins").name)

# file: plugins.py
print("running as", __name__)


class Base: ...


class Child(Base): ...
