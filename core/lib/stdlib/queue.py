"""queue: the three queues for threads. There is only one thread, so a wait either runs out of time or never ends."""

from __future__ import annotations

from _deque import deque
from _methods import class_getitem
from _model import clock_sleep, has, refuse, unmodelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Empty(Exception):
    if has("QUEUE_HAS_C_MODULE"):
        __module__ = "_queue"


class Full(Exception):
    pass


def _wait_in_vain(block: Any, timeout: Any) -> None:
    if not block:
        return
    if timeout is None:
        refuse("waiting for ever on a queue")
    clock_sleep(int(timeout * 10**9))


def _check_timeout(block: Any, timeout: Any) -> None:
    if block and timeout is not None and timeout < 0:
        raise ValueError("'timeout' must be a non-negative number")


class Queue:
    __class_getitem__ = class_getitem

    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self._init(maxsize)
        for name in ("mutex", "not_empty", "not_full", "all_tasks_done"):
            vars(self)[name] = unmodelled("the locks of a queue")
        self.unfinished_tasks = 0
        if has("QUEUES_SHUT_DOWN"):
            self.is_shutdown = False

    def qsize(self) -> int:
        return self._qsize()

    def empty(self) -> bool:
        return not self._qsize()

    def full(self) -> bool:
        return self.maxsize > 0 and self._qsize() >= self.maxsize

    def put(self, item: Any, block: bool = True, timeout: Any = None) -> None:
        if self.maxsize > 0:
            _check_timeout(block, timeout)
        if Queue.full(self):
            _wait_in_vain(block, timeout)
            raise Full
        self._put(item)
        self.unfinished_tasks += 1

    def get(self, block: bool = True, timeout: Any = None) -> Any:
        _check_timeout(block, timeout)
        if Queue.empty(self):
            _wait_in_vain(block, timeout)
            raise Empty
        return self._get()

    def put_nowait(self, item: Any) -> None:
        return self.put(item, block=False)

    def get_nowait(self) -> Any:
        return self.get(block=False)

    def task_done(self) -> None:
        if self.unfinished_tasks < 1:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    def join(self) -> None:
        if self.unfinished_tasks:
            _wait_in_vain(True, None)

    # A subclass chooses the order of its items by overriding these four.

    def _init(self, maxsize: int) -> None:
        self.queue: Any = deque()

    def _qsize(self) -> int:
        return len(self.queue)

    def _put(self, item: Any) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()


def _start_list(self: Any, maxsize: int) -> None:
    self.queue = []


class LifoQueue(Queue):
    _init = _start_list
    _qsize = Queue._qsize
    _put = Queue._put

    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    _init = _start_list
    _qsize = Queue._qsize

    def _put(self, item: Any) -> None:
        from heapq import heappush

        heappush(self.queue, item)

    def _get(self) -> Any:
        from heapq import heappop

        return heappop(self.queue)
