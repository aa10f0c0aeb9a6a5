# Why can I not check against a type statement?
type Num = int | float
type Pair[T] = tuple[T, T]
class Stack[T: (int, str), *Ts, **P](list[T]): pass
def first[T](x: list[T]) -> T: return x[0]
print(Num, type(Num), Num.__value__, Pair[int], Stack.__type_params__, Stack.__mro__, first.__type_params__)
print(isinstance(1, Num.__value__), Stack.__orig_bases__)
isinstance(1, Num)
