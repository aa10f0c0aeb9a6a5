# Some builtins ask an iterable for its length, some ask its iterator for a hint, and some ask neither.
log = []


class Settings:
    def keys(self): return Keys()
    def __getitem__(self, key): return 1


class Keys:
    def __iter__(self): log.append("iter"); return Cursor()
    def __len__(self): log.append("len"); return 1


class Cursor:
    is_done = False
    def __iter__(self): log.append("iter of the iterator"); return self
    def __length_hint__(self): log.append("hint"); return 1

    def __next__(self):
        if self.is_done: raise StopIteration
        self.is_done = True
        return "a"


def f(*args, **keywords): pass


for statement in [
    "dict(Settings())", "{**Settings()}", "f(**Settings())", "list(Keys())", "tuple(Keys())", "[*Keys()]", "f(*Keys())",
    "f(1, *Keys())", "sorted(Keys())", "''.join(Keys())", "[].extend(Keys())", "set(Keys())", "x, *y = Keys()",
    "x, y, *z = Keys()", "*y, = Keys()", "x, = Keys()", "l = []; l[:] = Keys()", "dict([Keys()])", "bytes(Keys())",
    "bytearray(Keys())", "b''.join(Keys())", "bytearray().extend(Keys())", "[y for x in Keys() for y in Keys()]",
    "g = (x for x in Keys()); log.append('made'); list(g)",
]:
    try:
        exec(statement)
    except (TypeError, ValueError) as error:
        log.append(type(error).__name__)
    print(statement, log)
    log.clear()
