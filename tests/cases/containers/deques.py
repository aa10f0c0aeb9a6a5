# collections.deque.
from collections import deque
from collections.abc import MutableSequence


def show(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


queue = deque("abc")
show(lambda: (queue.appendleft(0), queue.append(1), queue.rotate(2), list(queue), queue.rotate(-1), queue.pop(), queue.popleft(), queue))
show(lambda: (queue[0], queue[-1], len(queue), "a" in queue, list(reversed(queue)), queue.index("b"), queue.count("a"), queue.maxlen))
show(lambda: queue[9])
show(lambda: queue[:])
show(lambda: queue.remove(9))
show(lambda: queue.index(9))
show(lambda: queue + [1])
show(lambda: deque().pop())
show(lambda: deque([], -1))
show(lambda: hash(queue))
show(lambda: (queue + queue, queue * 2, queue == deque(queue), queue == list(queue), deque([1]) < deque([2]), bool(deque())))
show(lambda: (queue.extendleft([1, 2]), queue.insert(1, "i"), queue.remove(1), queue.reverse(), queue.__delitem__(0), queue.copy()))
recent = deque(range(5), maxlen=3)
show(lambda: (recent.appendleft(9), recent, recent * 2, deque("ab", 0)))
show(lambda: recent.insert(0, 0))
show(lambda: [recent.append(item) for item in recent])
show(lambda: (isinstance(queue, MutableSequence), isinstance(queue, list), type(iter(queue)), type(reversed(queue))))
class Line(deque):
    pass
line = Line([1])
line.append(line)
print(line)
