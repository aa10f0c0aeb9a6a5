import copy
from array import array


def show(compute):
    try:
        print(compute())
    except (TypeError, ValueError, IndexError) as error:
        print(type(error).__name__, error)


def show_kind(compute):
    try:
        print(compute())
    except (TypeError, ValueError, OverflowError) as error:
        print(type(error).__name__)


point = array("d", (3, -4.5))
octets = b"d" + bytes(point)
view = memoryview(octets[1:]).cast("d")
print(octets, *view, view.format, view.itemsize, view.nbytes, view.shape, view.strides, view.readonly, view == point)
print(array("d", view), array("d", octets[1:]), array("f", [1.1, 1 / 3]), bytes(array("f", [1.1])).hex())
for code in "bBhHiIlLqQ":
    numbers = array(code, [0, 1, 127] if code.isupper() else [0, 1, -128])
    print(code, numbers.tobytes(), array(code, numbers.tobytes()) == numbers, memoryview(numbers).tolist())

shorts = array("h", [-2, -1, 0, 1, 2])
with memoryview(shorts) as whole, whole.cast("B") as raw:
    raw[5] = 4
    whole[0] = 300
    print(raw.tolist(), shorts, whole.obj is shorts, len(raw), raw.ndim)
    show(lambda: whole.cast("i"))
    show(lambda: whole.__setitem__(0, 70000))
    show(lambda: whole.__setitem__(0, "a"))
    show(lambda: whole[5])
    show(lambda: hash(raw))
show(lambda: len(raw))
shorts.append(9)
shorts.extend(range(2))
shorts.insert(0, 7)
del shorts[1:3]
shorts += shorts[:2]
print(shorts.pop(), shorts, shorts[::-3], shorts[:1] * 2 + shorts[:1], copy.deepcopy(shorts) == shorts)
for wrong in (lambda: array("b", [128])), (lambda: array("B", [-1])), (lambda: array("h", b"a")), (lambda: shorts + point):
    show_kind(wrong)

data = bytearray(b"abcdef")
letters = memoryview(data)
letters[1:3] = b"XY"
letters[::2] = letters[1::2]
print(data, bytes(letters[::-2]), letters[2:].tobytes(), letters[::2].contiguous, letters[4:2].tolist(), letters[1:3].hex())
print(letters[:2] == b"XX", letters != b"", letters == "a", hash(memoryview(b"abc")[1:]) == hash(b"bc"), b"-" + letters[:1])
show(lambda: letters.__setitem__(slice(2), b"a"))
show(lambda: letters.cast("i"))
show(lambda: letters[::2].cast("b"))
show(lambda: memoryview(b"a").__setitem__(0, 1))
show(lambda: memoryview("a"))


class Packet:
    def __bytes__(self): return b"\xff"
    def __repr__(self): return "é"


print(b"%s %5b|%-3d|%.2f %x %r 100%%" % (b"a", Packet(), 7, 1.5, 255, Packet()), bytearray(b"%s") % b"a")
