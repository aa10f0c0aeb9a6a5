"""Rules about names that several of the library's modules share."""

from _model import has, unworded

KEYWORDS = (
    "False None True and as assert break class continue def del elif else except finally for from global if import in "
    "is lambda nonlocal not or pass raise return try while with yield"
).split()
if has("ASYNC_IS_KEYWORD"):
    KEYWORDS += ["async", "await"]


def unexpected_keyword(function: str, name: str) -> BaseException:
    """The error for an option that the function does not have, or not yet. Later releases may add a guess to it."""
    if has("KEYWORDS_SUGGESTED"):
        return unworded(TypeError)
    return TypeError(f"{function}() got an unexpected keyword argument {name!r}")
