"""Laying a land battle's states out on ladders, for as long as its rounds are nothing but fire."""

import numpy as np

from rules.combat.scene import Scene
from rules.odds import ladder
from rules.odds.arrays import MOST_CELLS, Flags, Floats, Ints
from rules.odds.budget import GiveUp, Timer
from rules.odds.firing import Guns
from rules.odds.losses import order_of_loss
from rules.odds.situations import QUIET, Situations
from rules.odds.trials import Step

Pairs = tuple[Ints, Ints, Floats]  # the attacker's states, the defender's, and their chances


class Ladders:
    """One side's. A ladder lists the states that it passes through, from the last."""

    def __init__(self, guns: Guns, enemy: Guns, timer: Timer) -> None:
        self._guns, self._side, self._enemy, self._timer = guns, guns.side, enemy.side, timer
        self.ladders: list[Ints] = []
        self._places: dict[int, tuple[int, int]] = {}  # a state's ladder and rung
        self._hits: dict[int, Floats] = {}  # by the code of the units that fire
        self._columns = guns.columns(frozenset(guns.side.armed))

    def place(self, states: Ints, facing: int) -> tuple[Ints, Ints]:
        distinct, each = np.unique(states, return_inverse=True)
        for state in distinct[np.argsort(-self._side.life[distinct], kind="stable")].tolist():
            if state not in self._places:
                self._build(state, facing)
        places = np.array([self._places[state] for state in distinct.tolist()])[each]
        return places[:, 0], places[:, 1]

    def _build(self, top: int, facing: int) -> None:
        self._timer.check()
        side = self._side
        columns, hits = zip(
            *order_of_loss(side, side.rows[top].tolist(), self._enemy, facing), strict=True
        )
        taken = np.zeros((sum(hits) + 1, side.rows.shape[1]), np.int64)
        taken[np.arange(1, len(taken)), np.repeat(columns, hits)] = 1
        states = side.number((side.rows[top] - taken.cumsum(axis=0))[::-1])
        for rung, state in enumerate(states.tolist()):
            self._places.setdefault(state, (len(self.ladders), rung))
        self.ladders.append(states)

    def hits(self, states: Ints, width: int) -> Floats:
        """[state, hits], with all the hits past the last column counted in it."""
        guns, known, columns = self._guns, self._hits, self._columns
        rows = self._side.rows[states]
        # States that differ only in who has retreated fire alike.
        codes = rows[:, columns] @ self._side.weights[columns]
        codes, first, each = np.unique(codes, return_index=True, return_inverse=True)
        for n, (code, row) in enumerate(zip(codes.tolist(), rows[first].tolist(), strict=True)):
            if code not in known:
                known[code] = guns.hits(guns.throw(row, columns))
                if not n % 256:
                    self._timer.check()
        found = [known[code] for code in codes.tolist()]
        table = np.zeros((len(found), max(width, *map(len, found))))
        for n, chances in enumerate(found):
            table[n, : len(chances)] = chances
        table[:, width - 1] = table[:, width - 1 :].sum(axis=1)
        return table[each, :width]


class Land:
    def __init__(self, guns: tuple[Guns, Guns], timer: Timer) -> None:
        self._sides, self._timer = [each.side for each in guns], timer
        self._attack, self._defence = Ladders(*guns, timer), Ladders(guns[1], guns[0], timer)
        # With one `keep` at most, taking a casualty never reorders the rest of the list.
        self.applies = not Scene(self._sides[0].start).battle.sea and not any(
            any(side.tough) or side.held or len(side.orders.keep or ()) > 1 for side in self._sides
        )

    def fight(
        self, now: Situations, a: Ints, d: Ints, chance: Floats, once: bool
    ) -> tuple[Pairs, list[Pairs]]:
        """The pairs that are not for ladders, and where the others are after their last fire."""
        live = self._live(now, a, d, once)
        left, a, d, chance = (a[~live], d[~live], chance[~live]), a[live], d[live], chance[live]
        if not len(a):
            return left, []
        ladders, rungs = self._attack.place(a, int(d[0]))
        theirs, their_rungs = self._defence.place(d, int(a[0]))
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
        live = self._live_table(now, attackers.reshape(-1), defenders, once).reshape(start.shape)
        attack = self._attack.hits(attackers.reshape(-1), len(defenders))
        attack = np.ascontiguousarray(attack.T).reshape(start.shape)
        defence = self._defence.hits(defenders, height)
        after = ladder.descend(start, live, attack, defence, self._timer, once).reshape(-1)
        cells = np.flatnonzero(after > ladder.SPECK / 10)
        d, a = np.divmod(cells, attackers.size)
        return attackers.reshape(-1)[a], defenders[d], after[cells]

    def _live_table(self, now: Situations, a: Ints, d: Ints, once: bool) -> Flags:
        """[defender, attacker], by trying one pair for each pair of signs."""
        (_, first_a, each_a), (_, first_d, each_d) = (
            np.unique(side.signs[states], return_index=True, return_inverse=True)
            for side, states in zip(self._sides, (a, d), strict=True)
        )
        examples = np.tile(a[first_a], len(first_d)), d[first_d].repeat(len(first_a))
        # Nothing is live once a side has no unit left to hit.
        possible = (examples[0] != a[0]) & (examples[1] != d[0])
        live = np.zeros(len(possible), bool)
        live[possible] = self._live(now, examples[0][possible], examples[1][possible], once)
        table: Flags = live.reshape(len(first_d), -1)[:, each_a][each_d]
        return table

    def _live(self, now: Situations, a: Ints, d: Ints, once: bool) -> Flags:
        """Whether a round of these pairs is one pool of fire from each side, and nothing else."""
        attacker, defender = self._sides
        live: Flags = (attacker.has_fallen[a] | defender.has_fallen[d]) == 0
        for step in (Step.OPEN, Step.STRIKE, Step.MOP_UP, *[Step.CLOSE] * (not once)):
            live[live] = now.of(step, a[live], d[live]) == QUIET
        results = now.of(Step.FIRE, a[live], d[live])
        plain = [
            isinstance(layouts, tuple) and all(len(own) == 1 and not own[0][1] for own in layouts)
            for layouts in now.results
        ]
        live[live] = np.array(plain)[results]
        return live
