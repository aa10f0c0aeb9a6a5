# Matching arguments to parameters before checking their types.
from inspect import signature


def plain(a, b=2): ...
def wide(a, b=2, *rest, key=None, **more): ...


for function in (plain, wide):
    for args, kwargs in [((), {}), ((1,), {}), ((1, 2, 3), {}), ((1,), {"a": 1}), ((), {"b": 1, "a": 2}),
                         ((1,), {"key": 1, "z": 2}), ((), {"b": 1}), ((1, 2, 3), {"a": 1})]:
        for bind in (signature(function).bind, signature(function).bind_partial):
            try:
                bound = bind(*args, **kwargs)
                print(bound, bound.arguments, bound.args, bound.kwargs)
                bound.apply_defaults()
                print(bound.arguments, bound.args, bound.kwargs)
            except TypeError as error:
                print(error)
