# Why does Annotated not work with isinstance?
from typing import Annotated, get_args, get_origin, get_type_hints, Literal, NewType, Final, Any, Type, Tuple
Age = Annotated[int, "positive"]
def f(a: Age, b: "list[int]" = None, c: Literal["a", 1] = 1) -> None: ...
print(Age, Age.__origin__, Age.__metadata__, get_origin(Age) is Annotated, get_args(Age), Age(3))
print(get_type_hints(f), get_type_hints(f, include_extras=True)["a"], f.__annotations__)
print(Type[int], type[int], Tuple[int, ...], tuple[()], Final[int], NewType("U", int).__supertype__, get_origin(Type[int]))
