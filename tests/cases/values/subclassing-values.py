# Operations on a subclass of a builtin give the builtin back.
def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

class Age(int):
    def __repr__(self):
        return "Age(%d)" % self

class Metres(float):
    def __init__(self, value, unit="m"):
        self.unit = unit

class Name(str):
    def __new__(cls, text):
        return super().__new__(cls, text.title())

    def __str__(self):
        return "<name>"

class Blob(bytes):
    pass

class Point(complex):
    pass

def kinds(*values):
    return [type(value).__name__ for value in values]

age, name = Age("7"), Name("ada lovelace")
print(repr(age), str(age), f"{age:3}", name, repr(name), f"{name}", f"{name:.3}", "%s" % name)
print(kinds(age, age + 1, +age, age.real, int(age), Age.from_bytes(b"a", "big"), Metres(1), -Metres(1)))
print(kinds(name + "", name[:], name.strip(), name * 1, name.split()[0], name.partition("?")[0], str(name)))
print(kinds(Blob(b"a"), Blob(b"a")[:], bytes(Blob(2)), Point(1, 2), Point(1, 2) + 1, Blob.fromhex("00")))
attempt(
    lambda: "a-b".partition(Name("-")),
    lambda: Metres(1.5).unit,
    lambda: Metres(1.5, "km"),
    lambda: {name: 1}["Ada Lovelace"],
    lambda: int.__new__(bool, 1),
)
