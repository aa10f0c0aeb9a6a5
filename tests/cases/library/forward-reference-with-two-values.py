# Equal hints share their forward references, which before 3.14 remember their first value.
from typing import List, get_type_hints

def f(items: List["A"]): pass

print(get_type_hints(f, {"A": int}))
print(get_type_hints(f, {"A": str}))
