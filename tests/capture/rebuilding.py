"""Each way in which a check can be decided survives the capture, with its finding."""

import abc
import array
import collections
import collections.abc as cabc
import contextlib
import datetime
import decimal
import enum
import fractions
import functools
import importlib
import io
import numbers
import pathlib
import re
import runpy
import sys
import tempfile
import types
import typing
import weakref
from unittest import mock

from harness import CaptureTest, real_answer, run_in_cpython, run_in_engine, typelens
from typelens._library import MODELLED, Library

T = typing.TypeVar("T")


class Animal:
    pass


class Dog(Animal):
    def bark(self):
        pass


class Classes(CaptureTest):
    def test_the_program_is_short_and_plain(self):
        program = self.check(Dog(), Animal, True, "")
        self.assertIn('class Dog(Animal):\n    __module__ = "rebuilding"\n\nobj = Dog()\n', program)
        self.assertNotIn("bark", program)
        self.check(Dog, Animal, True, "", subclass=True)
        self.check(Dog, Animal, False, "class-not-instance")
        self.check(Dog(), Animal, "TypeError", "class-not-instance", subclass=True)

    def test_every_listed_class_is_in_the_engine(self):
        for module in MODELLED:
            importlib.import_module(module)
        imports = "".join(f"import {module}\n" for module in MODELLED)
        program = imports + "".join(f"print({source}.__name__)\n" for source in Library().spellings.values())
        run = run_in_engine(program)
        self.assertEqual((run["error"], run["stdout"]), (None, run_in_cpython(program)))

    def test_generic_and_library_bases(self):
        class Box(typing.Generic[T]):
            pass

        class Crate(Box[T], typing.List[T]):
            pass

        class Colour(enum.IntEnum):
            RED = 1

        self.check(Crate(), Box, True, "")
        self.check(Crate(), Crate[int], "TypeError", "not-a-class")
        self.check(Colour.RED, int, True, "surprising-base")
        self.check(enum.Enum("Size", "S").S, str, False, "")
        self.check(collections.namedtuple("Point", "x")(1), cabc.Sequence, True, "registered")
        self.check({}, typing.TypedDict("Row", {"x": int}), "TypeError", "not-a-class")

    def test_a_class_that_cannot_be_rebuilt_is_labelled(self):
        class Adopting(type):
            def mro(cls):
                return [cls, Dog, Animal, object]

        self.assertIn("# A stand-in", self.check(Adopting("Pup", (), {})(), Animal, True))

    def test_classes_changed_after_they_were_made(self):
        class Moved(Animal):
            pass

        class Forced(cabc.Sized):
            pass

        Moved.__bases__ = (abc.ABCMeta("Base", (Dog,), {}),)
        Forced.__abstractmethods__ = frozenset()
        self.check(Moved(), Dog, True)
        self.check(Forced(), cabc.Sized, True)

    def test_a_class_keeps_the_metaclass_that_its_bases_would_not_allow(self):
        class Hooked(abc.ABC):  # noqa: B024
            __subclasshook__ = classmethod(lambda cls, other: other is abc.ABCMeta)

        moved = abc.ABCMeta("Moved", (Animal,), {})
        moved.__bases__ = (type("Meta", (type,), {})("Base", (), {}),)
        self.check(moved, Hooked, True)

    def test_a_class_may_be_false(self):
        meta = type("Empty", (abc.ABCMeta,), {"__len__": lambda cls: 0})
        self.check(Dog(), meta("Anything", (), {"__subclasshook__": lambda other: True}), True)

    def test_a_metaclass_with_a_mixin(self):
        self.check(type("Meta", (Animal, type), {})("Row", (), {"__len__": len})(), cabc.Sized, True, "structural")

    def test_a_long_ancestry(self):
        cls = Animal
        for _ in range(300):
            cls = type("Link", (cls,), {})
        self.check(cls(), Animal, True)


class Objects(CaptureTest):
    def test_library_objects_are_themselves(self):
        class Day(datetime.date):
            pass

        day, mapping = datetime.datetime(2020, 2, 2), {1: 2}
        for obj in (
            *(None, ..., 7, 1.5, "a", b"a", [1], mapping, mapping.items(), iter([]), len, Dog().bark, Dog.bark, sys),
            *(day, day.date(), Day(2020, 2, 2), day.time(), day - day, datetime.timezone.utc, array.array("i")),
            *(decimal.Decimal(1), fractions.Fraction(1), pathlib.Path("a"), io.StringIO(), io.BytesIO(), KeyError(1)),
            *(collections.deque(), collections.Counter(), collections.UserDict(), collections.defaultdict(int)),
            *(functools.partial(len), weakref.ref(Dog), types.SimpleNamespace(), sys.version_info, sys.__stdin__),
            *(contextlib.suppress(KeyError), (item for item in ()), UnicodeDecodeError("a", b"", 0, 0, "")),
        ):
            with self.subTest(type(obj)):
                run = run_in_engine(typelens.scenario(obj, cabc.Iterable))
                self.assertEqual((run["stdout"], run["error"]), (f"{isinstance(obj, cabc.Iterable)}\n", None))

    def test_claimed_class(self):
        class Fixed:
            __class__ = Dog

        class Forwarding:
            def __getattribute__(self, name):
                return getattr(Dog(), name)

        class Failing:
            __class__ = property(lambda self: 1 / 0)

        dog = Dog()
        self.assertIn("    __class__ = Dog\n", self.check(Fixed(), Animal, True, "claimed-class"))
        self.assertIn("Forwarding.__getattribute__", self.check(Forwarding(), Animal, True, "claimed-class"))
        self.check(Failing(), Animal, "ZeroDivisionError")
        self.check(weakref.proxy(dog), Animal, True, "claimed-class")

    def test_mocks(self):
        self.assertIn("obj = unittest.mock.Mock(spec=Dog)", self.check(mock.Mock(Dog), Animal, True, "claimed-class"))
        self.check(mock.Mock(), Animal, False, "")
        self.check(mock.MagicMock(), cabc.Iterable, True, "structural")
        self.check(mock.Mock(), cabc.Iterable, False, "")
        self.check(mock.Mock(spec=dict), cabc.Mapping, True, "claimed-class registered")
        self.check(Dog(), mock.MagicMock(), "TypeError", "not-a-class")

    def test_an_object_that_passes_for_a_class(self):
        class Proxy:
            def __getattr__(self, name):
                return getattr(Dog, name)

        self.check(Proxy(), Animal, True, subclass=True)
        self.check(Dog(), Proxy(), False)


class Hooks(CaptureTest):
    def test_a_foreign_hook_is_a_recording(self):
        class Meta(type):
            def __instancecheck__(cls, instance):
                return [instance]

        anything = Meta("Anything", (), {})
        program = self.check(Dog(), anything, True, "")
        self.assertRegex(program, r"# A recording of rebuilding\..*Meta.__instancecheck__ \(rebuilding.py, line \d+\)")
        self.assertEqual(run_in_engine(program.replace("isinstance(obj,", "isinstance(1,"))["stdout"], "NotRecorded\n")
        self.check(anything(), anything, True, "hook-skipped")
        self.check(Dog, anything, False, "other-hook", subclass=True)

    def test_a_hook_that_raises_or_is_written_in_c(self):
        class Refusal(ValueError):
            pass

        def refuse(cls, other):
            raise Refusal

        self.check(Dog, type("Meta", (type,), {"__subclasscheck__": refuse})("X", (), {}), "Refusal", subclass=True)
        self.check(len, type("Meta", (type,), {"__instancecheck__": callable})("X", (), {}), True)
        self.check(Dog(), type("Checker", (), {"__instancecheck__": refuse})(), "Refusal")

    def test_a_borrowed_hook_is_not_recorded(self):
        class Meta(abc.ABCMeta):
            __instancecheck__ = type.__instancecheck__

        model = Meta("Model", (), {})
        model.register(Dog)
        self.assertIn("__instancecheck__ = type.__instancecheck__", self.check(Dog(), model, False))
        self.check(Dog, model, True, "registered", subclass=True)

    def test_hooks_in_the_wrong_place(self):
        self.check(1, type("X", (), {"__instancecheck__": lambda cls, other: True}), False, "hook-on-class")
        self.check(1, type("X", (), {"__subclasshook__": lambda cls, other: True}), False, "subclasshook-without-abc")
        self.check(1, type("X", (), {"__metaclass__": abc.ABCMeta}), False, "py2-metaclass")


class Abcs(CaptureTest):
    def test_registration(self):
        class Shape(abc.ABC):
            @abc.abstractmethod
            def bark(self):
                pass

        class Polygon(Shape):
            pass

        class Count:
            pass

        self.check(Dog(), Shape, False, "needs-registration")
        Polygon.register(Animal)
        self.assertIn("Polygon.register(Animal)", self.check(Dog(), Shape, True, "registered"))
        numbers.Integral.register(Count)
        self.check(Count(), numbers.Real, True, "registered")
        self.assertNotIn("register", self.check([], cabc.Sequence, True, "registered"))

    def test_stale_caches_are_replayed(self):
        class Late:
            pass

        class Early:
            __len__ = len

        isinstance(Late(), cabc.Sized), isinstance(Early(), cabc.Sized)
        Late.__len__ = len
        del Early.__len__
        self.check(Late(), cabc.Sized, False, "stale-cache")
        self.check(Early(), cabc.Sized, True, "stale-cache")

    def test_a_foreign_subclasshook(self):
        class Barker(abc.ABC):  # noqa: B024
            @classmethod
            def __subclasshook__(cls, other):
                return hasattr(other, "bark") or NotImplemented

        class Quiet(Barker):
            pass

        self.check(Dog(), Barker, True)
        self.check(1, (Barker, Quiet), False)
        Barker.register(str)
        self.check("", Barker, True)

    def test_a_subclasscheck_in_the_body_answers_isinstance(self):
        anything = abc.ABCMeta("Anything", (), {"__subclasscheck__": classmethod(lambda cls, other: True)})
        self.check(Dog(), anything, True)
        self.check(Dog, anything, False, "hook-on-class", subclass=True)
        self.check(Dog(), anything, False)

    def test_an_answer_cached_from_the_hook_of_a_registered_class(self):
        picky = abc.ABCMeta("Picky", (), {"__subclasshook__": lambda other: other.__name__ == "Pup"})
        parent = abc.ABCMeta("Parent", (), {})
        parent.register(picky)
        isinstance(1, parent)
        self.check(type("Pup", (), {"__class__": int})(), parent, True)

    def test_a_class_attribute_that_is_missing_or_no_class(self):
        anything = abc.ABCMeta("Anything", (), {"__subclasscheck__": classmethod(lambda cls, other: True)})
        for getter in None, lambda self: None:
            obj = type("Odd", (), {"__class__": property(getter)})()
            self.check(obj, anything, real_answer(obj, anything))

    def test_children_keep_their_order(self):
        parent = abc.ABCMeta("Parent", (), {})
        first = abc.ABCMeta("First", (parent,), {})
        first.register(Dog)
        never_reached = abc.ABCMeta("Second", (parent,), {"__subclasshook__": lambda other: 1 / 0})
        self.check(Dog, (parent, never_reached), True, subclass=True)

    def test_an_error_from_a_child(self):
        class Meta(abc.ABCMeta):
            def __subclasscheck__(cls, other):
                raise KeyError

        parent = abc.ABCMeta("Parent", (), {})
        child = Meta("Child", (parent,), {})
        self.assertIn(child.__name__, self.check(1, parent, "KeyError", "abc-child-raised"))


@typing.runtime_checkable
class Named(typing.Protocol):
    name: str


@typing.runtime_checkable
class Barks(typing.Protocol[T]):
    def bark(self) -> T: ...


def new_protocol():
    """For a test that gives it children, which would go on answering for it in later tests."""

    @typing.runtime_checkable
    class Titled(typing.Protocol):
        title: str

    return Titled


class Protocols(CaptureTest):
    def test_methods_and_data(self):
        class Unchecked(typing.Protocol):
            def bark(self): ...

        muted = Dog()
        muted.name = "Rex"
        self.check(Dog(), Barks, True, "structural")
        self.check(Animal(), Barks, False, "")
        self.check(muted, Named, True, "structural")
        self.check(types.SimpleNamespace(name=None), Named, True, "structural")
        self.check(types.SimpleNamespace(bark=None), Barks, False)
        self.check(pathlib.Path("a"), Named, True, "structural")
        self.check(Dog(), Named, False, "")
        self.check(Dog(), Unchecked, "TypeError", "protocol-rule")
        self.check(type("Fresh", (), {}), Named, "TypeError", "protocol-rule", subclass=True)
        self.check(1.5, typing.SupportsInt, True, "structural")

    def test_an_answer_that_the_check_itself_has_cached(self):
        child = type("Child", (new_protocol(),), {"__subclasscheck__": lambda self, other: True})
        anything = type("Meta", (type,), {"__instancecheck__": lambda cls, other: True})("Anything", (), {})
        self.check("", (child, anything), sys.version_info < (3, 12) or "TypeError")

    def test_an_answer_cached_through_a_link_that_decided_nothing(self):
        parent, unbound = abc.ABCMeta("Parent", (), {}), abc.ABCMeta("Unbound", (), {})
        parent.register(unbound)
        unbound.__subclasscheck__ = lambda self, other: True
        self.check(1, (parent, unbound), False)

    def test_a_cached_answer_outlasts_the_first_check_of_a_protocol(self):
        protocol = new_protocol()
        self.check(1, (protocol, type("Child", (protocol,), {"__subclasshook__": lambda other: False})), False)

    def test_a_class_that_was_taken_away_from_its_protocol(self):
        base = abc.ABCMeta("Base", (), {"__subclasshook__": lambda other: True})
        moved = type("Moved", (base, new_protocol()), {})
        moved.__bases__ = (base,)
        self.check(1, moved, False)

    def test_a_protocol_that_only_inherits_being_checkable(self):
        class Tagged(Barks, typing.Protocol):
            tag: str

        child = type("Child", (Tagged,), {})
        self.check(child, Tagged, real_answer(child, Tagged, True), subclass=True)

    def test_a_class_that_typing_never_saw(self):
        members = {"__subclasshook__": lambda other: True, "__init_subclass__": lambda cls: None}
        self.check(1, type("Unseen", (type("Base", (new_protocol(),), members),), {}), True)

    def test_getters_run_only_before_3_12(self):
        class Dynamic:
            def __getattr__(self, name):
                return name

        class Broken:
            name = property(lambda self: 1 / 0)

        is_static = sys.version_info >= (3, 12)
        self.check(Dynamic(), Named, not is_static)
        self.check(Broken(), Named, is_static or "ZeroDivisionError")
        self.check(mock.Mock(), Named, not is_static)


class Hints(CaptureTest):
    def test_tuples_and_unions(self):
        self.check(Dog(), (int, (str, (Animal,))), True, "")
        self.check(Dog(), (), False)
        self.check(Dog(), typing.Optional[Animal], sys.version_info >= (3, 10) or "TypeError")
        self.check([], typing.Sequence, True, "registered")
        self.check(type("Bag", (), {"__iter__": iter})(), typing.Iterable, True, "structural")
        self.check(contextlib.ExitStack(), typing.ContextManager, True, "")
        self.check(functools.lru_cache(len), typing.Callable, True, "structural")
        self.check(re.compile("a"), typing.Pattern, True, "")
        if sys.version_info >= (3, 10):
            self.check(None, Animal | int | None, True, "")
            self.check([], list[Dog], "TypeError", "not-a-class")

    def test_what_is_no_class(self):
        hints = typing.List[Dog], typing.Any, T, typing.Literal[1], typing.NewType("Id", int), typing.Callable[[int], T]
        for target in (*hints, [int, Dog], "Dog", None, sys, len, Dog()):
            with self.subTest(target):
                self.check(1, target, "TypeError", "not-a-class")

    def test_limits(self):
        deep = wide = (int,)
        for _ in range(60):
            deep = (deep,)
        for _ in range(40):
            wide = (wide, wide)
        for target in deep, wide:
            with self.assertRaisesRegex(ValueError, "50 levels and 10000 parts"):
                typelens.scenario(1, target)


class Modules(CaptureTest):
    def write_module(self, name, source):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(sys.modules.pop, name, None)
        sys.path.insert(0, folder.name)
        self.addCleanup(sys.path.remove, folder.name)
        path = pathlib.Path(folder.name, f"{name}.py")
        path.write_text(source)
        return path

    def test_reload(self):
        self.write_module("shop_models", "class User: ...")
        module = importlib.import_module("shop_models")
        old = module.User()
        importlib.reload(module)
        program = self.check(old, module.User, False, "same-name")
        self.assertIn("# This User is shop_models.User in shop_models.py.\n", program)
        self.assertIn("# This User is shop_models.User in shop_models.py, where the name now means", program)
        self.check(type(old), module.User, False, "same-name", subclass=True)

    def test_a_script_imported_a_second_time(self):
        source = "import typelens\nclass Job: ...\nif __name__ == '__main__':\n    import worker\n"
        path = self.write_module("worker", source + "    program = typelens.scenario(Job(), worker.Job)")
        script = runpy.run_path(str(path), run_name="__main__")
        self.assertIn("__main__.Job in worker.py, which was run as the main script", script["program"])
        self.check(script["Job"](), script["worker"].Job, False, "same-name")
