log = []


class Key:
    def __init__(self, value, code=1):
        self.value, self.code = value, code

    def __hash__(self):
        log.append("h")
        return self.code

    def __eq__(self, other):
        log.append(f"{self.value}{other.value}")
        return self.value == other.value


def show(label, result=None):
    print(label, *log)
    log.clear()


table = dict.fromkeys(map(Key, range(3)))
items = set(map(Key, range(1, 5)))
show("made")
show("unpacked", {**table})
show("keys", table.keys() - [Key(1)])
show("difference", items.difference(table))
show("subset", items.issubset([Key(1), Key(7)]))
show("toggled", items.symmetric_difference_update(table))
show("default", table.setdefault(Key(5)))
show("large hash", {Key(n, 42): n for n in range(3)})

pair = (Key(1), 2)
show("tuple", [hash(pair), hash(pair), hash(pair + (3,))])
before = hash(pair)
pair[0].code = 2
print(hash(pair) == before)
