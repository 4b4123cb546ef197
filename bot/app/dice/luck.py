"""Hits against expectation."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import exp, lgamma, log

from rules.dice.modes import SIDES
from rules.events import Event, Fired

UNUSUAL, VERY_UNUSUAL, RAREST = 40, 1_000, 1_000_000  # each as one in so many


@dataclass
class Luck:
    dice: Counter[int] = field(default_factory=Counter)  # by the number that each needed
    hits: int = 0
    throws: list[tuple[int, int, int]] = field(default_factory=list)  # dice, number needed, hits

    @property
    def expected(self) -> float:
        return sum(at * count for at, count in self.dice.items()) / SIDES

    def chance(self) -> float:
        """Of straying at least this far from expectation, in the same direction."""
        import numpy as np  # only slow work gets here

        least, chances = 0, np.ones(1)
        for at, count in self.dice.items():
            if at >= SIDES:
                least += count
            elif at > 0:
                chances = np.convolve(chances, _binomial(count, at / SIDES))
        hits = self.hits - least
        tail = chances[hits:] if self.hits >= self.expected else chances[: hits + 1]
        return min(1.0, float(tail.sum()))

    def verdict(self) -> str:
        chance = self.chance()
        one_in = 1 / max(chance, 1 / RAREST)
        if one_in < 3:
            return "About average."
        lucky = self.hits > self.expected
        word, way = ("lucky", "well") if lucky else ("unlucky", "badly")
        how = f"Very unusually {word}" if one_in > VERY_UNUSUAL else f"Unusually {word}"
        how = how if one_in > UNUSUAL else f"{word.capitalize()}, but nothing unusual"
        odds = f"{'under ' * (chance < 1 / RAREST)}1 time in {one_in:,.0f}"
        return f"{how}: fair dice do this {way} {odds}."


def _binomial(count: int, p: float) -> list[float]:
    def ways(hits: int) -> float:
        return lgamma(count + 1) - lgamma(hits + 1) - lgamma(count - hits + 1)

    return [exp(ways(n) + n * log(p) + (count - n) * log(1 - p)) for n in range(count + 1)]


def tally(events: Iterable[Event], holders: dict[str, str]) -> dict[str, Luck]:
    """The luck of each holder. `holders` says whose each power's dice are.

    A neutral army holds its own.
    """
    found: dict[str, Luck] = {}
    for fired in (event for event in events if isinstance(event, Fired)):
        for pool in fired.pools:
            for number, line in enumerate(pool.dice):
                if rolled := len(line.faces) + sum(r.line == number for r in pool.rerolls):
                    holder = holders.get(line.power) or holders.get(fired.power, fired.power)
                    luck = found.setdefault(holder, Luck())
                    luck.dice[min(line.at, SIDES)] += rolled
                    luck.hits += pool.line_hits(number)
                    luck.throws.append((rolled, line.at, pool.line_hits(number)))
    return found
