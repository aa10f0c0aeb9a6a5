"""The special methods that a mock can be given, and what a MagicMock's answer until they are configured."""

from _mock_calls import DEFAULT
from _model import allocate, has, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "unittest.mock"


def dunders(names: str) -> list[str]:
    return [f"__{name}__" for name in names.split()]


ARITHMETIC = "add sub mul matmul truediv floordiv mod lshift rshift and xor or pow"
if has("MOCKS_KNOW_OLD_DIVISION"):
    ARITHMETIC += " div"
PRESET = dunders(
    "lt gt le ge eq ne getitem setitem delitem len contains str sizeof enter exit divmod rdivmod neg pos abs invert "
    "complex int float index trunc floor ceil bool next hash iter"
)
if has("MOCKS_KNOW_ASYNC"):
    PRESET += dunders("round fspath aenter aexit aiter anext")
for operation in ARITHMETIC.split():
    PRESET += dunders(f"{operation} i{operation} r{operation}")
SETTABLE = PRESET + dunders("get set delete reversed missing reduce reduce_ex getstate setstate repr dir format")
FORBIDDEN = dunders("getattr setattr init new prepare instancecheck subclasscheck del")
ANSWERS: dict[str, Any] = {"__int__": 1, "__index__": 1, "__float__": 1.0, "__bool__": True, "__len__": 0}
ANSWERS.update(dict.fromkeys(dunders("contains exit"), False))
ANSWERS.update(dict.fromkeys(dunders("lt gt le ge"), NotImplemented))


def preset(owner: Any, name: str, method: Any) -> None:
    """Gives `method`, a new mock, the behaviour that the special method starts with."""
    record = method.__record

    def compare(other: Any) -> Any:
        if record.return_value is not DEFAULT:
            return record.return_value
        return name == "__eq__" if owner is other else NotImplemented

    if name in ANSWERS:
        record.return_value = ANSWERS[name]
    elif name in dunders("hash str"):
        record.return_value = getattr(object, name)(owner)
    elif name in dunders("eq ne"):
        record.side_effect = compare
    elif name == "__iter__":
        record.side_effect = lambda: iter([] if record.return_value is DEFAULT else record.return_value)
    elif name == "__complex__":
        record.return_value = 1j
    elif name in dunders("sizeof fspath aenter aexit aiter anext"):
        record.side_effect = lambda *args: refuse(f"a MagicMock's {name}")


class MagicProxy:
    """Stands in the mock's class until the special method is first used."""

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        mock, name = self.__place
        method = mock.__child("." + name)
        setattr(mock, name, method)
        preset(mock, name, method)
        return method


def install(mock: Any) -> None:
    """Special methods are sought on the type, which is why each mock has a class of its own."""
    cls = type(mock)
    for name in PRESET:
        if mock.__allows(name):
            proxy = allocate(MagicProxy)
            proxy.__place = mock, name
            setattr(cls, name, proxy)
