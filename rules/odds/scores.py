"""What any state of a side can score at the other. A score is a number of hits from each pool."""

from collections.abc import Callable
from itertools import islice

import numpy as np

from rules.odds.arrays import MOST_CELLS, Floats, Ints, grown, runs
from rules.odds.budget import GiveUp
from rules.odds.dice import Hits, Throw
from rules.odds.firing import Guns
from rules.odds.roster import SPARE
from rules.odds.sides import Kind, Side
from rules.odds.trials import Layout

NEVER = 1e-13  # of a score, or of a pair's chance and a score's together
GRADES = 14  # a score is of grade 3 if its chance is between 10^-3 and 10^-4
MOST_POOLS = 3
BITS = 14  # for each pool's hits in a score's code, which ends with its aim
_SHIFTS = BITS * np.arange(MOST_POOLS + 1)


def grades(chance: Floats) -> Ints:
    """The faintest grade of score that is worth following from pairs with these chances."""
    return np.log10(np.maximum(chance / NEVER, 1)).astype(np.int64)


class Scores:
    def __init__(self, guns: Guns, victim: Side) -> None:
        self._guns, self._victim, self._hits = guns, victim, Hits()
        self._layouts: dict[tuple[Layout, bool], int] = {}
        self._pools: list[tuple[list[Callable[[list[int]], Throw]], int]] = []  # and their aim
        self.most_pools = 1
        # An aim is the kinds that each pool cannot hit.
        self._aims: dict[tuple[frozenset[Kind], ...], int] = {}
        self.payers = np.zeros((4, 2 * victim.width), np.int16)  # [aim, column]: a bit a pool
        self._numbers = {0: 0}  # of scores, by code
        self.table = np.zeros((1, MOST_POOLS + 1), np.int16)  # [score]: its hits, and its aim
        # Each volley is a run of scores and their chances, by grade. There is no volley 0.
        self._volley_of = np.zeros((64, 16), np.int64)  # [firer's state, layout]
        self._volleys: dict[tuple[int, tuple[Throw, ...]], int] = {}
        self._scores, self._chances = np.zeros(1024, np.int64), np.zeros(1024)
        self._ends = np.zeros(GRADES, np.int64)  # of each grade of each volley

    def layout(self, layout: Layout, general: bool) -> int:
        if (layout, general) not in self._layouts:
            if len(layout) > MOST_POOLS:
                raise GiveUp("too many pools")
            self.most_pools = max(self.most_pools, len(layout))
            self._layouts[layout, general] = len(self._pools)
            pools = [self._guns.pool(kinds, general) for kinds, _ in layout]
            self._pools.append((pools, self._aim(tuple(spared for _, spared in layout))))
        return self._layouts[layout, general]

    def _aim(self, spared: tuple[frozenset[Kind], ...]) -> int:
        victim = self._victim
        if spared not in self._aims:
            aim = self._aims[spared] = len(self._aims)
            self.payers = grown(self.payers, aim + 1)
            for n, kind in victim.kind.items():
                bits = sum([1 << pool for pool, kinds in enumerate(spared) if kind not in kinds])
                self.payers[aim, n] = self.payers[aim, SPARE * victim.width + n] = bits
        return self._aims[spared]

    def of(self, firers: Ints, layouts: Ints, faintest: Ints) -> tuple[Ints, Ints, Floats]:
        """Each firer's scores down to a grade: whose it is, its number, and its chance."""
        self._volley_of = grown(self._volley_of, self._guns.side.count, len(self._pools))
        cells = firers * self._volley_of.shape[1] + layouts
        volleys = self._volley_of.take(cells)
        if np.count_nonzero(volleys) < len(volleys):
            self._learn(list(set(cells[volleys == 0].tolist())))
            volleys = self._volley_of.take(cells)
        volleys *= GRADES
        firsts = self._ends[volleys - 1]
        lengths = np.maximum(self._ends[volleys + faintest] - firsts, 1)
        if np.add.reduce(lengths) > MOST_CELLS:
            raise GiveUp("too many scores")
        at = runs(firsts, lengths)
        return np.arange(len(firers)).repeat(lengths), self._scores.take(at), self._chances.take(at)

    def _learn(self, cells: list[int]) -> None:
        guns, known, first = self._guns, self._volleys, len(self._volleys)
        states, layouts = np.divmod(cells, self._volley_of.shape[1])
        found = []
        for row, layout in zip(guns.side.rows[states].tolist(), layouts.tolist(), strict=True):
            pools, aim = self._pools[layout]
            throws = tuple([throw(row) for throw in pools])
            found.append(known.setdefault((aim, throws), len(known) + 1))
        self._volley_of[states, layouts] = found
        if len(known) > first:
            self._add([self._volley(*volley) for volley in list(known)[first:]])

    def _volley(self, aim: int, throws: tuple[Throw, ...]) -> tuple[Ints, Floats]:
        """The codes of all its scores, and their chances."""
        chances, *others = map(self._hits.of, throws or [()])
        codes = np.arange(first := aim << BITS * MOST_POOLS, first + len(chances))
        for pool, other in enumerate(others, 1):
            if len(chances) * len(other) > MOST_CELLS // 10:
                raise GiveUp("too many scores")
            step = 1 << BITS * pool
            chances = (chances[:, None] * other).ravel()
            codes = (codes[:, None] + np.arange(0, step * len(other), step)).ravel()
        kept = chances > NEVER
        return codes[kept], chances[kept]

    def _add(self, volleys: list[tuple[Ints, Floats]]) -> None:
        codes, chances = map(np.concatenate, zip(*volleys, strict=True))
        firsts = np.arange(0, len(volleys) * GRADES, GRADES)
        places = firsts.repeat([len(part) for part, _ in volleys]) - np.log10(chances).astype(int)
        order, known = places.argsort(kind="stable"), self._numbers
        numbers = [known.setdefault(code, len(known)) for code in codes[order].tolist()]
        if len(known) > len(self.table):
            new = np.array(list(islice(known, len(self.table), None)))
            parts = new[:, None] >> _SHIFTS & (1 << BITS) - 1
            self.table = np.concatenate((self.table, parts), dtype=np.int16)
        start = self._ends[-1]
        ends = start + np.bincount(places, minlength=len(volleys) * GRADES).cumsum()
        self._ends = np.concatenate((self._ends, ends))
        end = self._ends[-1]
        self._scores, self._chances = grown(self._scores, end), grown(self._chances, end)
        self._scores[start:end], self._chances[start:end] = numbers, chances[order]
