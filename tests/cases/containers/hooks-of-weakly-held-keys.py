import weakref

log = []


class Key:
    def __hash__(self): log.append("hash"); return 1
    def __eq__(self, other): log.append("eq"); return True


key, twin, value = Key(), Key(), Key()
by_key, by_value, members = weakref.WeakKeyDictionary(), weakref.WeakValueDictionary(), weakref.WeakSet()
for statement in [
    "by_key[key] = 1", "by_key[key]", "by_key[twin] = 2", "twin in by_key", "by_key.get(key)", "by_key.setdefault(key)",
    "by_key.pop(key)", "by_key.pop(key, 0)", "by_key.setdefault(key)", "del by_key[key]",
    "by_value[key] = value", "by_value[key]", "by_value[twin]", "key in by_value", "by_value.pop(twin)",
    "by_value.setdefault(key, value)", "members.add(key)", "key in members", "members.add(twin)", "members.remove(key)",
    "hash(weakref.ref(key)), hash(weakref.ref(key))", "held = weakref.ref(key); hash(held), hash(held)",
]:
    exec(statement)
    print(statement, log)
    log.clear()
