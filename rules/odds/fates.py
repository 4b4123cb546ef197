"""Steps that need no dice: units dive, retreat or are mopped up, and the battle ends."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from rules.combat.casualties import Remove
from rules.combat.scene import Scene
from rules.odds.arrays import Floats, Ints
from rules.odds.budget import GiveUp
from rules.odds.endings import Endings
from rules.odds.roster import SPARE, both_placed
from rules.odds.sides import Side
from rules.odds.trials import DESTROYED, Fate, Move
from rules.prices import unit_price
from rules.state import State
from rules.units import HIT, OFFSHORE

SPECK = 1e-14  # of chance, too small to follow


def moved(sides: tuple[Side, Side], move: Move, a: Ints, d: Ints) -> tuple[Ints, Ints]:
    return _met(sides[0], move.fates[0], a), _met(sides[1], move.fates[1], d)


def _met(side: Side, fates: tuple[Fate, ...], states: Ints) -> Ints:
    """The states that these are left in by their fates."""
    if not fates:
        return states
    distinct, each = np.unique(states, return_inverse=True)
    before = side.rows[distinct]
    rows = before.copy()
    for kind, where, count in fates:
        room = np.full(len(rows), count)
        for n in (n for n in side.active if side.kind[n] == kind):
            going = np.minimum(rows[:, n], room)
            room -= going
            rows[:, n] -= going
            spare = rows[:, SPARE * side.width + n]
            np.minimum(spare, rows[:, n], out=spare)
            if where != DESTROYED:
                rows[:, where * side.width + n] += going
    side.sink_cargo(before, rows)
    numbers: Ints = side.number(rows)[each]
    return numbers


class Ends:
    """The pairs of states in which the battle was over, and how each ended."""

    def __init__(self, sides: tuple[Side, Side], start: State) -> None:
        self.sides, self._start = sides, start
        self._ends: list[tuple[Ints, Ints, Move, Floats]] = []

    def add(self, attackers: Ints, defenders: Ints, move: Move, chance: Floats) -> None:
        if not move.barred:
            self._ends.append((attackers, defenders, move, chance))
        elif chance.max() > SPECK:
            raise GiveUp(move.barred)

    def endings(self) -> Endings:
        final = [moved(self.sides, move, a, d) for a, d, move, _ in self._ends]
        survivors, lost = [], []
        for side, states in zip(self.sides, zip(*final, strict=True), strict=True):
            units = side.ruleset.units
            blocks = side.rows[: side.count].reshape(side.count, 4, side.width)
            left = blocks.sum(axis=1) - blocks[:, SPARE]
            prices = [unit_price(self._start, g) * (HIT not in g.marks) for g in side.groups]
            costs = np.array(prices, int)
            types = [
                [g.type == id and OFFSHORE not in g.marks for id in units] for g in side.groups
            ]
            by_type = left @ np.array(types, float).reshape(side.width, len(units))
            each = np.concatenate(states)
            survivors.append(by_type.astype(np.int16)[each])
            lost.append(((np.array(side.began, int) - left) @ costs)[each])
        chance = np.concatenate([p for *_, p in self._ends])
        outcome = np.concatenate([np.full(len(p), move.outcome) for _, _, move, p in self._ends])
        nothing = np.zeros(len(chance), np.int64)
        return Endings(chance, outcome, np.stack(survivors, 1), np.stack(lost, 1), nothing)

    def last_states(self) -> Iterator[tuple[State, float]]:
        """Each ending as the engine would have it, with only the battle's end left to play."""
        start = self._start
        last = replace(Scene(start).battle, round=Scene(start).battle.last_round or 1)
        for attackers, defenders, _, chances in self._ends:
            rows = self.sides[0].rows[attackers].tolist(), self.sides[1].rows[defenders].tolist()
            for a, d, chance in zip(*rows, chances, strict=True):
                battle = both_placed(last, self.sides, (a, d))
                agenda = (Remove(), *start.agenda[1:])
                yield replace(start, battle=battle, agenda=agenda), float(chance)
