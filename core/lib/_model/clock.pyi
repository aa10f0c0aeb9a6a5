"""The run's clock, which starts at the request's `now`; see builtins/model/clock.c."""


def clock_now() -> int:
    """Nanoseconds since 1970."""


def clock_elapsed() -> int:
    """Nanoseconds since the run started, as a monotonic clock counts them."""


def clock_worked() -> int:
    """The same without the time that it slept, as a processor's clock counts them."""


def clock_utc_offset() -> int:
    """Seconds by which local time is ahead of UTC. The local zone has no summer time."""


def clock_sleep(nanoseconds: int, /) -> None:
    """Moves the clock on at once. The count must not be negative."""
