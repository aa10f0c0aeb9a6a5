# The iterators of itertools.
import itertools as it


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


show(lambda: (list(it.chain("ab", [1])), list(it.chain.from_iterable(["ab", "c"])), list(it.islice(it.count(5, 2), 1, 6, 2)), list(it.islice("abc", None))))
show(lambda: (it.count(), it.count(1, 2), it.count(0.5), it.repeat(1, 2), list(it.repeat(0, 2)), list(it.islice(it.cycle("ab"), 5)), list(it.cycle(""))))
show(lambda: (list(it.accumulate([1, 2, 3])), list(it.accumulate([1, 3, 2], max)), list(it.compress("abc", [1, 0, 1])), list(it.starmap(pow, [(2, 3)]))))
show(lambda: (list(it.takewhile(bool, [1, 0, 1])), list(it.dropwhile(bool, [1, 0, 1])), list(it.filterfalse(None, [1, 0]))))
show(lambda: (list(it.zip_longest("ab", [1], fillvalue=0)), [(key, list(group)) for key, group in it.groupby([1, 1, "a", 2], type)]))
show(lambda: [key for key, group in it.groupby("aabca")])
show(lambda: (list(it.product("ab", [1, 2])), list(it.product([0, 1], repeat=2)), list(it.product()), list(it.product("a", ""))))
show(lambda: (list(it.permutations("abc")), list(it.permutations("abc", 2)), list(it.permutations("a", 2))))
show(lambda: (list(it.combinations("abcd", 2)), list(it.combinations("a", 0)), list(it.combinations("a", 2)), list(it.combinations_with_replacement("ab", 2))))
show(lambda: ([list(branch) for branch in it.tee(iter("ab"))], type(it.tee("")[0]), type(it.chain()), isinstance(it.count(), it.count)))
show(lambda: list(it.pairwise("abc")))
show(lambda: list(it.batched("abc", 2)))
show(lambda: it.cycle(1))
show(lambda: list(it.chain(1)))
show(lambda: len(it.chain()))
source = iter(range(9))
show(lambda: (list(it.islice(source, 2)), next(source), list(it.islice(source, 2, 1)), next(source)))
