# A list asks an iterable for its likely size before it is filled.
class Hinted:
    def __iter__(self):
        return iter([1, 2])

    def __length_hint__(self):
        print("hint")
        return 5


print(list(Hinted()), tuple(Hinted()), sorted(Hinted()))
