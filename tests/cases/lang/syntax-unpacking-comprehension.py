print([*x for x in ("ab", "c")], {**d for d in ({1: 2}, {3: 4})})
