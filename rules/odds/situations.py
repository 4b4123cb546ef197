"""What each step of a round does to any pair of states, from one trial for each pair of signs.

Forces that have the same kinds of unit get the same treatment from every rule that the fast path
allows: the same submarines strike or dive, the same targets are legal, the same units may retreat.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

import msgspec
import numpy as np
from msgspec.structs import replace

from rules.memo import remembered
from rules.odds.arrays import Ints, grown
from rules.odds.budget import Timer
from rules.odds.sides import MOST_SIGNS, Side
from rules.odds.trials import STEPS, Move, Result, Signs, Step, Trials
from rules.odds.watching import STEADY
from rules.requests import Task
from rules.ruleset import Ruleset

QUIET = 1  # the number of a step that changes nothing; 0 is one not yet tried
MOST_LESSONS = 5_000  # in one setting: a fleet gives about 200, of half a kilobyte each

_pack = msgspec.msgpack.Encoder(enc_hook=int).encode


class Lessons:
    """The results of trials. They speak only of kinds of unit, so later battles can use them."""

    def __init__(self) -> None:
        self.results: dict[tuple[Step, Hashable, Hashable], Result] = {}
        self.closing: list[Task] = []


@lru_cache(64)
def kept(setting: Hashable) -> Lessons:
    return Lessons()


@remembered
def _packed(ruleset: Ruleset) -> bytes:
    return _pack(ruleset)


def _lessons(sides: tuple[Side, Side], round: int) -> Lessons:
    """Shared by battles whose games are equal in all but the units that fight."""
    if any(side.counted or side.held for side in sides):
        return Lessons()
    start = sides[0].start
    world = (
        _packed(sides[0].ruleset),
        _pack(replace(start, ruleset=None, battle=None, last_request=0)),
    )
    steady = tuple([getattr(start.battle, name) for name in STEADY if name != "power"])
    aside = [frozenset(g for n, g in enumerate(s.groups) if n not in s.active) for s in sides]
    lessons = kept((world, steady, round, *aside))
    if len(lessons.results) > MOST_LESSONS:
        kept.cache_clear()
    return lessons


class Situations:
    """The steps of a round, for all rounds that orders and limits treat like `round`."""

    def __init__(self, sides: tuple[Side, Side], round: int, timer: Timer) -> None:
        self.sides, self._timer = sides, timer
        self._lessons = _lessons(sides, round)
        self._trials = Trials(sides, round, self._lessons.closing)
        self._tables = np.zeros((len(STEPS), 16 * MOST_SIGNS), np.int16)  # [step, pair of signs]
        self._numbers: dict[Result, int] = {None: QUIET}
        self.results: list[Result] = [None, None]

    def result(self, step: Step, signs: Signs) -> Result:
        known = self._lessons.results
        key = step, self.sides[0].looks[signs[0]], self.sides[1].looks[signs[1]]
        if key in known:
            return known[key]
        if not len(known) % 16:  # reading the clock costs a tenth of a trial
            self._timer.check()
        result = self._trials.run(step, signs)
        if step != Step.CLOSE or self._lessons.closing:
            known[key] = result
        return result

    def of(self, step: Step, attackers: Ints, defenders: Ints) -> Ints:
        """The numbers in `results` of what this step does to these pairs of states."""
        return self.of_each((step,), attackers, defenders)[0]

    def of_each(self, steps: Sequence[Step], attackers: Ints, defenders: Ints) -> list[Ints]:
        pairs = self.sides[0].signs[attackers] * MOST_SIGNS + self.sides[1].signs[defenders]
        self._tables = grown(self._tables, len(STEPS), len(self.sides[0].looks) * MOST_SIGNS)
        results = []
        for step in steps:
            table = self._tables[step]
            found = table.take(pairs)
            if np.count_nonzero(found) < len(found):
                for pair in set(pairs[found == 0].tolist()):
                    table[pair] = self._number(self.result(step, divmod(pair, MOST_SIGNS)))
                found = table.take(pairs)
            results.append(found)
        return results

    def moves(self, results: Ints) -> Iterator[tuple[Move, Ints]]:
        """Each move among these results, and where it is."""
        for number in np.bincount(results).nonzero()[0].tolist():
            if isinstance(move := self.results[number], Move):
                yield move, (results == number).nonzero()[0]

    def _number(self, result: Result) -> int:
        number = self._numbers.setdefault(result, len(self.results))
        if number == len(self.results):
            self.results.append(result)
        return number
