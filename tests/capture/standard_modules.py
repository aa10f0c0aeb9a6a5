"""Every class of 30 standard modules against every class of collections.abc."""

import collections.abc
import importlib
import unittest

from harness import real_answer, run_in_engine, typelens

MODULES = """
    argparse array ast asyncio builtins collections configparser contextlib csv ctypes dataclasses datetime decimal enum
    fractions functools io ipaddress itertools logging numbers pathlib queue re sqlite3 tempfile threading types typing
    weakref
""".split()


def classes_of(module):
    return [value for value in vars(module).values() if isinstance(value, type)]


class StandardModules(unittest.TestCase):
    def test_round_trip(self):
        self.assertEqual(len(set(MODULES)), 30)
        classes = {id(cls): cls for name in MODULES for cls in classes_of(importlib.import_module(name))}.values()
        targets = [cls for cls in classes_of(collections.abc) if cls.__module__ == "collections.abc"]
        faults = []
        for cls in classes:
            for target in targets:
                run = run_in_engine(typelens.scenario(cls, target, subclass=True))
                if run["stdout"] != f"{real_answer(cls, target, True)}\n":
                    faults.append(f"{cls} against {target}: {run['stdout']!r} {run['error']}")
        print(f"\n{len(classes)} classes against {len(targets)}: {len(classes) * len(targets)} checks")
        self.assertFalse(faults, "\n" + "\n".join(faults))
