import array
import collections
import html
import os.path
import pprint
import reprlib
import string
import uuid
from os.path import join

print(string.punctuation, repr(string.printable), string.hexdigits, string.capwords(" two  words"), html.escape("<a href='&'>\""))
template = string.Template("$who owes $$${amount}0 to $other$")
print(template.safe_substitute({"who": "Ann"}, amount=1), type(string.Template), string.Template("$a").substitute(a=1))
for path in ("", "/", "//a//b/", "a/.b", "a.b/c.tar.gz", "/../a/./b/..", "../../a/..", "..a.", "a/b//"):
    print(os.path.split(path), os.path.splitext(path), os.path.normpath(path), join("x", path, "y"), os.path.isabs(path))

identifier = uuid.UUID("{12345678-1234-4678-9234-56781234ABCD}")
fresh = uuid.uuid4()
print(identifier, repr(identifier), hash(identifier), identifier.hex, fresh.version, len(str(fresh)), fresh != uuid.uuid4())
print(uuid.UUID(str(fresh)) == fresh, fresh == str(fresh), isinstance(fresh, uuid.UUID))

class Node:
    @reprlib.recursive_repr()
    def __repr__(self):
        return f"Node({self.next!r})"

class Brief(reprlib.Repr):
    def repr_Node(self, node, level):
        return "a node"

node = Node()
node.next = node
print(node, Node.__repr__.__qualname__, hasattr(Node.__repr__, "__wrapped__"), Brief().repr([node]), vars(Brief()))
print(reprlib.repr(array.array("d", range(9))), reprlib.repr(collections.deque(range(9))), reprlib.repr(10**18), reprlib.repr(Brief))
pprint.pprint(type(vars(Node))({"first": list(range(5)), "second": node}), width=30)
pprint.PrettyPrinter(indent=2, width=20).pprint([Node, {"b": 1, "a": "x" * 20}])

import dataclasses

@dataclasses.dataclass
class Order:
    items: list
    note: str = dataclasses.field(repr=False, default="")

pprint.pprint([Order(["first item", "second item", "third item"])], width=40)
