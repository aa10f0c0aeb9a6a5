"""The order in which an event loop runs its callbacks. Waiting moves the run's clock on at once."""

from __future__ import annotations

from _model import clock_elapsed, clock_sleep, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A real loop sleeps for whole milliseconds, so timers that were set together wake in the same turn.
_OVERSLEEP = 1_000_000


class Callback:
    def __init__(self, function: Any, arguments: tuple[Any, ...], due: int = 0) -> None:
        self.function = function
        self.arguments = arguments
        self.due = due
        self.is_cancelled = False

    def cancel(self) -> None:
        self.is_cancelled = True


class Schedule:
    def __init__(self) -> None:
        self.ready: list[Callback] = []
        self.timers: list[Callback] = []  # the soonest last
        self.tasks: dict[int, Any] = {}  # those not yet done, by id
        self.unheard_errors: set[int] = set()  # the ids of failed futures that nobody has asked for their result
        self.current_task: Any = None
        self.is_stopping = False

    def soon(self, function: Any, *arguments: Any) -> Callback:
        self.ready.append(Callback(function, arguments))
        return self.ready[-1]

    def later(self, seconds: Any, function: Any, *arguments: Any) -> Callback:
        if type(seconds) not in (int, float) or not -1e9 < seconds < 1e9:
            refuse("waiting for anything but a modest number of seconds")
        timer = Callback(function, arguments, clock_elapsed() + int(seconds * 10**9))
        low, high = 0, len(self.timers)
        while low < high:
            middle = (low + high) // 2
            if self.timers[middle].due > timer.due:
                low = middle + 1
            else:
                high = middle
        self.timers.insert(low, timer)
        return timer

    def _wait_for_timer(self) -> None:
        while self.timers and self.timers[-1].is_cancelled:
            self.timers.pop()
        if not self.timers:
            refuse("an event loop that waits for ever")
        delay = self.timers[-1].due - clock_elapsed()
        if delay > 0:
            clock_sleep(delay + _OVERSLEEP)

    def turn(self) -> None:
        """Runs what is ready now. What that makes ready waits for the next turn."""
        if not self.ready and not self.is_stopping:
            self._wait_for_timer()
        now = clock_elapsed()
        while self.timers and self.timers[-1].due <= now:
            self.ready.append(self.timers.pop())
        batch, self.ready = self.ready, []
        for callback in batch:
            if not callback.is_cancelled:
                try:
                    callback.function(*callback.arguments)
                except BaseException:
                    refuse("an exception that escapes into the event loop")
