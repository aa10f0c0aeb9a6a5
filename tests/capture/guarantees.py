"""A capture leaks only names, wakes nothing that the check leaves asleep, and keeps any name a name."""

import abc
import collections.abc as cabc
import contextlib
import enum
import io
import os
import pdb
import sys
import tempfile
import types
import typing
from pathlib import Path
from unittest import mock

from harness import ROOT, CaptureTest, real_answer, run_in_engine, typelens

SECRET = "hunter2"


class Leaks(CaptureTest):
    def test_no_value_repr_source_or_path(self):
        class Meta(type):
            def __instancecheck__(cls, instance):
                raise ValueError("hunter2")  # hunter2

        class Account:
            """hunter2"""

            password = SECRET

            def __repr__(self):
                return SECRET

        @typing.runtime_checkable
        class Secured(typing.Protocol):
            password: "hunter2"  # noqa: F821
            token: typing.Literal["hunter2"] = SECRET

        account = Account()
        account.token = SECRET
        by_path = type("Plugin", (), {"__module__": f"/home/{SECRET}/plugin.py"})
        objects = account, SECRET, SECRET.encode(), [SECRET], (SECRET,), {SECRET: 1}, Path("/", SECRET), by_path()
        objects += KeyError(SECRET), enum.Enum("Key", {"A": SECRET}).A, mock.Mock(name=SECRET), 8675309
        objects += (types.ModuleType(f"/home/{SECRET}/plugin.py"),)
        targets = Account, Secured, Meta("Guard", (), {"key": SECRET}), typing.Literal[SECRET], typing.List[SECRET]
        targets += typing.Optional[typing.Literal[8675309]], typing.TypeVar(SECRET), cabc.Hashable
        if sys.version_info >= (3, 9):
            targets += typing.Annotated[int, SECRET], list[SECRET]
        for obj in objects + targets:
            for target in objects + targets:
                program = typelens.scenario(obj, target)
                for private in SECRET, "8675309", str(ROOT), sys.prefix + os.sep, " at 0x":
                    self.assertNotIn(private, program)


def spies(log):
    """Objects and targets that log every piece of their code that runs."""

    def spy(base, name, label):
        def method(self, *args):
            log.append((label, name, *(arg for arg in args if type(arg) is str)))
            return getattr(base, name)(self, *args)

        return method

    def watched(base, label, *extra):
        names = "__getattribute__", "__repr__", "__eq__", "__hash__", "__dir__", "__setattr__", *extra
        return {name: spy(base, name, label) for name in names}

    def getter(name, value):
        return property(lambda self: log.append(("getter", name)) or value)

    class Hooked(abc.ABC):  # noqa: B024
        @classmethod
        def __subclasshook__(cls, other):
            log.append(("subclasshook", cls.__name__))
            return NotImplemented

    @typing.runtime_checkable
    class Sized(typing.Protocol):
        size: int

    meta = type("Meta", (type,), {**watched(type, "class"), "__bool__": lambda cls: bool(log.append("truth"))})
    checking = type("Checking", (type,), watched(type, "target", "__instancecheck__", "__subclasscheck__"))
    base = meta("Base", (), {})
    getters = {"__class__": getter("__class__", int), "size": getter("size", 1), "other": getter("other", 1)}
    lazy, guard = meta("Lazy", (base,), {**watched(object, "lazy"), **getters}), checking("Guard", (), {})
    cached = type(Hooked)("Cached", (Hooked,), {})
    issubclass(lazy, cached), issubclass(int, cached)
    targets = [lazy, base, object, int, str, (base, guard), (str, guard), (int, guard, Hooked), guard, Hooked, cached]
    return [lazy(), lazy], [*targets, Sized, typing.List[int], typing.Hashable, lazy()]


class Sleepers(CaptureTest):
    def test_only_what_the_real_check_runs_is_run(self):
        def code_run_by(action, obj, target, subclass):
            log = []
            objects, targets = spies(log)
            log.clear()
            action(objects[obj], targets[target], subclass=subclass)
            return set(log)

        objects, targets = map(len, spies([]))
        for case in [(o, t, subclass) for o in range(objects) for t in range(targets) for subclass in (False, True)]:
            with self.subTest(case):
                self.assertEqual(code_run_by(typelens.scenario, *case), code_run_by(real_answer, *case))

    def test_the_package_asks_no_abc_a_question_of_its_own(self):
        asked = []
        with mock.patch("abc._abc_instancecheck", lambda abstract, obj: bool(asked.append(abstract))):
            typelens.scenario(1, type("Plain", (), {}))
        self.assertEqual(asked, [])

    def test_a_lazy_module_stays_unloaded(self):
        class Lazy(types.ModuleType):
            def __getattribute__(self, name):
                raise AssertionError("woken")

        with mock.patch.dict(sys.modules, fractions=Lazy("fractions")):
            self.assertIn("): True\n", typelens.scenario(1, int))


class Names(CaptureTest):
    def test_any_name_stays_a_name(self):
        names = "", "a b", "x\nprint(1)", '"""\\', "狗", "ﬁ", "class", "print", "obj", "abc", "__x", "1", "\u2028#\r"
        for name in (*names, "</script>", "\n# file: a.py\n", "\n# Real answer (Python 3.8): False\n"):
            with self.subTest(name):
                members = {name: abc.abstractmethod(lambda self: None), "__module__": name}
                base = abc.ABCMeta(name, (), members)
                twin = type(name, (), {name: len})
                base.register(twin)
                program = self.check(twin(), base, True)
                run = run_in_engine(program + "print(type(obj).__name__, end='')")
                self.assertEqual(run["stdout"], f"True\n{name}")
                self.assertEqual(program.count("\n# Real answer"), 1)


class Explain(CaptureTest):
    def explain(self, **options):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            return typelens.explain(True, int, **options), printed.getvalue()

    def test_with_no_browser_the_path_is_printed(self):
        with mock.patch("typelens._page.has_display", return_value=False):
            path, printed = self.explain()
        self.addCleanup(os.remove, path)
        self.assertEqual(printed, f"{path}\n")
        self.assertIn("print(isinstance(obj, int))", Path(path).read_text(encoding="utf-8"))

    def test_a_browser_is_given_the_file_or_the_link(self):
        with tempfile.TemporaryDirectory() as folder, mock.patch("webbrowser.open") as browser:
            path = Path(folder, "a b.html")
            with mock.patch.dict(os.environ, DISPLAY=":0"):
                self.assertEqual(self.explain(path=path), (str(path), f"{path}\n"))
                link, _ = self.explain(base_url="https://example.org/lens/#old")
                self.explain(path=path, show=False)
        self.assertRegex(link, r"^https://example\.org/lens/#s=1[\w-]+$")
        self.assertEqual(browser.call_args_list, [mock.call(path.as_uri()), mock.call(link)])

    def test_on_a_linux_desktop_the_file_is_where_a_snap_can_read_it(self):
        with tempfile.TemporaryDirectory() as home, mock.patch("webbrowser.open"), mock.patch("sys.platform", "linux"):
            with mock.patch.dict(os.environ, DISPLAY=":0", HOME=home):
                path, _ = self.explain()
            self.assertEqual(Path(path).parent, Path(home, "typelens-pages"))

    def test_at_a_debugger_prompt(self):
        class Meta(type):
            def __instancecheck__(cls, instance):
                return True

        commands, scope = io.StringIO("!program = scenario(1, cls)\ncontinue\n"), {"scenario": typelens.scenario}
        scope["cls"] = Meta("Anything", (), {})
        pdb.Pdb(stdin=commands, stdout=io.StringIO(), readrc=False, nosigint=True).run("pass", scope)
        self.assertEqual(run_in_engine(scope["program"])["stdout"], "True\n")
