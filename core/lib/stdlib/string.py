"""string: the alphabets, `capwords`, and templates with the usual `$`."""

from __future__ import annotations

from _model import has, has_type, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = ascii_lowercase.upper()
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
octdigits = digits[:8]
hexdigits = digits + "abcdefABCDEF"
whitespace = " \t\n\r\v\f"
punctuation = "".join([chr(code) for code in range(33, 127) if not chr(code).isalnum()])
printable = digits + ascii_letters + punctuation + whitespace

_NAME_CHARACTERS = ascii_letters + digits + "_"


def capwords(s: str, sep: Any = None) -> str:
    if not has_type(s, str):
        refuse("string.capwords of anything but text")
    return str(sep or " ").join([word.capitalize() for word in s.split(sep)])


def _field_at(text: str) -> tuple[str, int]:
    """The name at the start of what follows a `$`, and how many characters it takes. Empty if there is none."""
    is_braced = text.startswith("{")
    inside = text[is_braced:]
    name = inside[: len(inside) - len(inside.lstrip(_NAME_CHARACTERS))]
    if not name or name[0] in digits or (is_braced and not inside[len(name) :].startswith("}")):
        return "", 0
    return name, len(name) + 2 * is_braced


def _filled(template: Any, mappings: tuple[Any, ...], keywords: dict[str, Any], is_lenient: bool) -> str:
    if len(mappings) > 1 or template.delimiter != "$":
        refuse("this use of a string.Template")
    pieces, rest = [], template.template
    while "$" in rest:
        before, _, rest = rest.partition("$")
        name, size = _field_at(rest)
        replacement = "$"
        if rest.startswith("$"):
            size = 1
        elif name:
            try:
                replacement = str(keywords[name] if name in keywords or not mappings else mappings[0][name])
            except KeyError:
                if not is_lenient:
                    raise
                size = 0
        elif not is_lenient:
            raise unworded(ValueError)
        pieces += [before, replacement]
        rest = rest[size:]
    return "".join([*pieces, rest])


class _TemplateMetaclass(type):
    def __init__(cls, name: str, bases: Any, namespace: Any) -> None:
        """CPython compiles the class's pattern here."""


_METACLASS: Any = _TemplateMetaclass if has("TEMPLATES_HAVE_METACLASS") else type


class Template(metaclass=_METACLASS):
    delimiter = "$"

    def __init__(self, template: str) -> None:
        if type(self) is not Template:
            refuse("a subclass of string.Template")
        self.template = template

    def substitute(self, /, *mappings: Any, **keywords: Any) -> str:
        return _filled(self, mappings, keywords, False)

    def safe_substitute(self, /, *mappings: Any, **keywords: Any) -> str:
        return _filled(self, mappings, keywords, True)
