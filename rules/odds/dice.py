"""The chance of each number of hits that some dice can score."""

from functools import lru_cache

import numpy as np

from rules.dice.modes import SIDES
from rules.dice.volley import Second
from rules.odds.arrays import Floats

Line = tuple[int, int, Second | None]  # so many dice, at a number, with any second die
Throw = tuple[Line, ...]  # all that one pool rolls


def _chance(at: int) -> float:
    return min(max(at, 0), SIDES) / SIDES


@lru_cache(4096)
def line_hits(count: int, at: int, second: Second | None = None) -> Floats:
    if count == 0:
        return np.ones(1)
    if count > 1:
        half = count // 2
        return np.convolve(line_hits(half, at, second), line_hits(count - half, at, second))
    hit = _chance(at)
    if second is None:
        return np.array([1 - hit, hit])
    again = _chance(second.at)
    if second.after == "hit":
        return np.array([1 - hit, hit * (1 - again), hit * again])
    return np.array([(1 - hit) * (1 - again), hit + (1 - hit) * again])


class Hits:
    """Forces that differ by a casualty or two share most of their lines, so sums are kept."""

    def __init__(self) -> None:
        self._known: dict[Throw, Floats] = {(): np.ones(1)}

    def of(self, lines: Throw) -> Floats:
        found = self._known.get(lines)
        if found is None:
            # Correlating with a reversed array is np.convolve without its checks.
            found = np.correlate(self.of(lines[1:]), line_hits(*lines[0])[::-1], "full")
            self._known[lines] = found
        return found
