import collections
import enum
import io
import json

class Point:
    def __init__(self, x, y):
        self.x, self.y = x, y

class Encoder(json.JSONEncoder):
    def default(self, o):
        return {"point": vars(o)} if isinstance(o, Point) else super().default(o)

class Decoder(json.JSONDecoder):
    def __init__(self, **options):
        super().__init__(object_hook=self.hook, **options)
    def hook(self, found):
        return Point(**found["point"]) if "point" in found else found

class Level(enum.IntEnum):
    LOW = 1

class Name(str, enum.Enum):
    ANN = "ann"

text = json.dumps([Point(1, 2), {1: Level.LOW, None: Name.ANN, 2.5: collections.OrderedDict(a=())}], cls=Encoder)
print(text, vars(json.loads(text, cls=Decoder)[0]), json.dumps(Point(0, 0), default=vars, indent=1))
stream = io.StringIO()
json.dump({"a": 1}, stream)
print(json.load(io.StringIO(stream.getvalue()), object_pairs_hook=list, parse_int=float), json.loads(b"[1e2, NaN]"))
loop = []
loop.append(loop)
for attempt in (lambda: json.dumps(Point(1, 2)), lambda: Encoder().encode({1}), lambda: json.dumps(loop), lambda: json.loads(1)):
    try:
        attempt()
    except Exception as error:
        print(type(error), error)
print(Encoder.__mro__, json.JSONDecodeError.__mro__, vars(Encoder(indent=2)))
json.loads('{"a": 1,\n "b": }')
