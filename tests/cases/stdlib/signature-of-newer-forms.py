# Dataclasses, positional-only parameters and get_annotations.
import inspect
from dataclasses import dataclass, field


@dataclass
class Order:
    item: str
    count: "int" = 1
    tags: list = field(default_factory=list)


print(inspect.signature(Order))
exec("def f(a: list[int], b=1, /, c: int | None = None, *, d): ...")
print(inspect.signature(f), inspect.signature(f).bind(1, d=2))
class Rush(Order): ...
for each in (Order, Rush, f, len):
    print(inspect.get_annotations(each), inspect.get_annotations(each, eval_str=True))
inspect.get_annotations(Order("tea"))
