# The streams are registered with io's abstract classes, and do not inherit from them.
import io
import sys

def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(type(error).__name__, error)

class Sink(io.TextIOBase):
    def write(self, text):
        return len(text)

with io.StringIO("a\nb\n") as text:
    print(list(text), text.tell(), isinstance(text, io.TextIOBase), io.TextIOBase in type(text).__mro__)
    print("c", file=text)
    print(repr(text.getvalue()))
data = io.BytesIO(b"ab")
print(data.read(1), data.write(b"xyz"), data.seek(0), data.read(), isinstance(data, io.RawIOBase))
print(type(sys.stdout), isinstance(sys.stdout, io.IOBase), Sink().write("ab"), Sink().closed, Sink.__mro__)
attempt(
    lambda: (text.flush(), sys.stdout.mode, io.open is open),
    lambda: text.read(),
    lambda: io.StringIO(b""),
    lambda: io.StringIO().write(1),
    lambda: data.write("a"),
    lambda: Sink().read(),
)
