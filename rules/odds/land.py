"""Laying a land battle's states out on ladders, for as long as its rounds are nothing but fire."""

from itertools import accumulate, pairwise, product

import numpy as np

from rules.combat.scene import Scene
from rules.odds import ladder
from rules.odds.arrays import MOST_CELLS, Flags, Floats, Ints
from rules.odds.budget import GiveUp, Timer
from rules.odds.dice import Hits
from rules.odds.firing import Guns
from rules.odds.losses import order_of_loss
from rules.odds.situations import Situations
from rules.odds.trials import Signs, Step

Pairs = tuple[Ints, Ints, Floats]  # the attacker's states, the defender's, and their chances


class Ladders:
    """One side's. A ladder lists the states that it passes through, from the last."""

    def __init__(self, guns: Guns, timer: Timer) -> None:
        self._guns, self._side, self._timer, self._hits = guns, guns.side, timer, Hits()
        self._steps = -np.eye(4 * self._side.width, dtype=np.int64)  # a hit on each column
        self.ladders: list[Ints] = []
        self._places: dict[int, tuple[int, int]] = {}  # a state's ladder and rung, by its code

    def place(self, states: Ints) -> tuple[Ints, Ints]:
        side, built = self._side, list[Ints]()
        distinct = np.bincount(states).nonzero()[0]
        distinct = distinct[(-side.life[distinct]).argsort(kind="stable")]
        codes = side.codes[distinct].tolist()
        for state, code in zip(distinct.tolist(), codes, strict=True):
            if code not in self._places:
                built.append(self._build(side.rows[state], len(self.ladders) + len(built)))
        if built:
            numbers = side.number(np.concatenate(built))
            ends = accumulate(map(len, built), initial=0)
            self.ladders += [numbers[first:end] for first, end in pairwise(ends)]
        places = np.empty((side.count, 2), np.int64)
        places[distinct] = [self._places[code] for code in codes]
        return places[states, 0], places[states, 1]

    def _build(self, top: Ints, number: int) -> Ints:
        """The rows of a new ladder."""
        self._timer.check()
        order = order_of_loss(self._side, top.tolist())
        columns = [column for column, hits in order for _ in range(hits)]
        steps = self._steps.take([0, *columns], axis=0)
        steps[0] = top
        rows: Ints = np.add.accumulate(steps)[::-1]
        for rung, code in enumerate(rows.dot(self._side.weights).tolist()):
            self._places.setdefault(code, (number, rung))
        return rows

    def hits(self, states: Ints, width: int) -> Floats:
        """[state, hits], with all the hits past the last column counted in it."""
        throw, table = self._guns.pool(frozenset(self._side.armed)), np.zeros((len(states), width))
        for n, row in enumerate(self._side.rows[states].tolist()):
            chances = self._hits.of(throw(row))
            if len(chances) > width:
                chances = chances[:width]
            table[n, : len(chances)] = chances
            if not n % 256:
                self._timer.check()
        table[:, -1] = np.maximum(1 - table[:, :-1].sum(axis=1), 0)
        return table


class Land:
    def __init__(self, guns: tuple[Guns, Guns], timer: Timer) -> None:
        self._sides, self._timer = [each.side for each in guns], timer
        self._attack, self._defence = (Ladders(each, timer) for each in guns)
        # With one `keep` at most, taking a casualty never reorders the rest of the list.
        self.applies = not Scene(self._sides[0].start).battle.sea and not any(
            any(side.tough) or side.held or len(side.orders.keep or ()) > 1 for side in self._sides
        )

    def fight(
        self, now: Situations, a: Ints, d: Ints, chance: Floats, once: bool
    ) -> tuple[Pairs, list[Pairs]]:
        """The pairs that are not for ladders, and where the others are after their last fire."""
        live = self._live(now, a, d, once)[self._sides[1].signs[d], self._sides[0].signs[a]]
        left, a, d, chance = (a[~live], d[~live], chance[~live]), a[live], d[live], chance[live]
        if not len(a):
            return left, []
        ladders, rungs = self._attack.place(a)
        theirs, their_rungs = self._defence.place(d)
        fought = []
        for number in set(theirs.tolist()):
            these = theirs == number
            defenders = self._defence.ladders[number][: their_rungs[these].max() + 1]
            # The likeliest first, as the solver leaves off those at the end that have no chance.
            weights = np.bincount(ladders[these], chance[these])
            used = np.argsort(-weights)[: np.count_nonzero(weights)]
            if len(defenders) * len(used) * rungs.max() > MOST_CELLS:
                raise GiveUp("too many states")
            place = np.zeros(len(weights), np.int64)
            place[used] = np.arange(len(used))
            start = np.zeros((len(defenders), len(used), rungs[these].max() + 1))
            start[their_rungs[these], place[ladders[these]], rungs[these]] = chance[these]
            fought.append(self._solve(now, start, used, defenders, once))
        return left, fought

    def _solve(
        self, now: Situations, start: Floats, used: Ints, defenders: Ints, once: bool
    ) -> Pairs:
        height = start.shape[2]
        attackers = np.empty(start.shape[1:], np.int64)
        for row, number in zip(attackers, used.tolist(), strict=True):
            states = self._attack.ladders[number][:height]
            row[: len(states)], row[len(states) :] = states, states[-1]  # no chance is up there
        live = self._live(now, attackers.reshape(-1), defenders, once)
        live = live[:, self._sides[0].signs[attackers]][self._sides[1].signs[defenders]]
        attack = self._attack.hits(attackers.reshape(-1), len(defenders))
        attack = attack.T.reshape(start.shape)
        defence = self._defence.hits(defenders, height)
        after = ladder.descend(start, live, attack, defence, self._timer, once).reshape(-1)
        cells = np.flatnonzero(after > ladder.SPECK / 10)
        d, a = np.divmod(cells, attackers.size)
        return attackers.reshape(-1)[a], defenders[d], after[cells]

    def _live(self, now: Situations, a: Ints, d: Ints, once: bool) -> Flags:
        """[defender's sign, attacker's sign], for the signs of these states."""
        attackers, defenders = (
            set(side.signs[states[side.has_fallen[states] == 0]].tolist())
            for side, states in zip(self._sides, (a, d), strict=True)
        )
        live = np.zeros([len(side.looks) for side in self._sides], bool)
        for signs in product(attackers, defenders):
            live[signs] = _only_fire(now, signs, once)
        return live.T


def _only_fire(now: Situations, signs: Signs, once: bool) -> bool:
    """Whether a round is one pool of fire from each side, and nothing else."""
    others = (Step.OPEN, Step.STRIKE, Step.MOP_UP, *[Step.CLOSE] * (not once))
    if any(now.result(step, signs) for step in others):
        return False
    layouts = now.result(Step.FIRE, signs)
    return isinstance(layouts, tuple) and all(len(own) == 1 and not own[0][1] for own in layouts)
