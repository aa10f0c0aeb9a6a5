import collections.abc
import collections.abc as cabc
from collections import abc as again, OrderedDict
from abc import *
import sys, importlib
print(collections.abc is cabc is again, ABC, sys.modules["abc"].__name__, importlib.import_module("collections.abc") is cabc)
print(sys.version_info[:2] >= (3, 6), sys.version_info, sys.version_info.minor, __import__("collections.abc").__name__)
print(__name__, sys.modules[__name__].cabc is cabc)
try:
    from typing import Protocol
except ImportError as error:
    print(type(error).__name__, error.name)
try:
    import dataclasses
except ImportError as error:
    print(error)
try:
    import sys.nothing
except ImportError as error:
    print(error)
from collections import Iterable
