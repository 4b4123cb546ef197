"""How long each method may take. The clock comes from outside the core."""

from collections.abc import Callable

from msgspec import Struct

Clock = Callable[[], float]  # in seconds


class Budget(Struct, frozen=True):
    """Seconds for each method, in the order they are tried. 0 rules out either of the exact two."""

    clock: Clock
    fast: float = 5.0
    walk: float = 1.0
    sample: float = 2.0

    def shared(self, ways: int) -> "Budget":
        return Budget(self.clock, self.fast / ways, self.walk / ways, self.sample / ways)


class GiveUp(Exception):
    """This method cannot give the exact answer, or not in time. The next one is tried."""


class Timer:
    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock = clock
        self._until = clock() + seconds

    @property
    def left(self) -> float:
        return self._until - self._clock()

    def extend(self, seconds: float) -> None:
        self._until += seconds

    def check(self) -> None:
        if self.left <= 0:
            raise GiveUp("out of time")
