def first[T, *Ts, **P](items: list[T], default=3) -> T:
    return items[0], T
class Box[T: int, U: (str, bytes)]:
    Inner = int
    def get[V](self, other: Inner) -> T:
        return T, V
type Pair[K] = tuple[K, Later]
type Plain = int
Later = str
print(first([1]), first.__type_params__, first.__annotations__, first.__qualname__, first.__defaults__)
print(Box.__type_params__[0].__bound__, Box.__type_params__[1].__constraints__, Box.__bases__, Box().get(1))
print(Box.get.__annotations__, Box.get.__qualname__, list(vars(Box)))
print(Pair, Pair.__value__, Pair[int], type(Plain), "T" in globals())
isinstance(1, Plain)
