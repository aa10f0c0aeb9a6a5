# How do I check a value against a nested hint such as Dict[str, List[int]]?
import collections.abc
from typing import Any, Dict, List, Literal, Optional, Sequence, Tuple, Union, get_args, get_origin


def matches(value, hint):
    origin, args = get_origin(hint), get_args(hint)
    if hint is Any:
        return True
    if origin is Union:
        return any(matches(value, arg) for arg in args)
    if origin is Literal:
        return value in args
    if origin is None:
        return isinstance(value, hint)
    if not isinstance(value, origin):
        return False
    if origin is tuple:
        return len(value) == len(args) and all(map(matches, value, args))
    if issubclass(origin, collections.abc.Mapping):
        return all(matches(k, args[0]) and matches(v, args[1]) for k, v in value.items())
    return all(matches(item, args[0]) for item in value)


for hint in Dict[str, List[int]], Optional[Tuple[int, Any]], Sequence[Literal["a"]]:
    print(hint, [matches(v, hint) for v in ({"a": [1]}, {"a": ["b"]}, None, (1, 2), "aa")])
