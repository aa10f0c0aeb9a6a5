"""What a mock's assertions look for, and what they say when they fail."""

from _methods import arguments_text
from _model import has, message, refuse, unworded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def short_name(mock: Any) -> str:
    """The name that the mock was given, or else the attribute of its parent that holds it."""
    return mock.__title or (mock.__link[1:] if mock.__link.startswith(".") else "mock")  # type: ignore[no-any-return]


def is_among(mock: Any, wanted: Any, calls: Any) -> bool:
    if not callable(mock.__spec):
        return any(each == wanted for each in calls)
    from _mock_spec import normalised

    try:
        return normalised(mock, wanted) in [normalised(mock, each) for each in calls]
    except TypeError:
        return refuse("an assertion about a call that the spec rejects")


def has_calls(made: Any, wanted: list[Any], any_order: bool) -> bool:
    if not any_order:
        return wanted in made
    left = list(made)
    for each in wanted:
        if each not in left:
            return False
        left.remove(each)
    return True


def call_text(mock: Any, call: Any) -> str:
    args, keywords = call
    if not has("MOCKS_KNOW_ASYNC"):
        keywords = dict(sorted(keywords.items()))
    return f"{short_name(mock)}({arguments_text(args, keywords)})"


def wrong_count(mock: Any, expectation: str) -> AssertionError:
    text = f"Expected '{short_name(mock)}' {expectation}. Called {mock.call_count} times."
    if mock.mock_calls and has("MOCKS_KNOW_ASYNC"):
        text += f"\nCalls: {mock.mock_calls!r}."
    return AssertionError(text)


def wrong_call(mock: Any, wanted: Any) -> BaseException:
    if not has("MOCKS_KNOW_ASYNC"):
        return unworded(AssertionError)
    actual = "not called." if mock.call_args is None else call_text(mock, mock.call_args)
    return AssertionError(message("MOCK_WRONG_CALL", call_text(mock, wanted), actual))
