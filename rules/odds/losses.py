"""Where hits leave a side: `combat.hits.place` for thousands of cases at once."""

import numpy as np
from msgspec.structs import replace

from rules.combat.loss_order import loss_order
from rules.combat.scene import Scene
from rules.dice.volley import other
from rules.odds.arrays import MOST_CELLS, Flags, Ints, grown
from rules.odds.budget import GiveUp
from rules.odds.roster import HERE, SPARE
from rules.odds.scores import BITS, Scores
from rules.odds.sides import Side
from rules.orders import EVERY
from rules.units import Force

PLENTY = np.int16(1 << BITS)  # more hits than any pool scores


def order_of_loss(side: Side, row: list[int], enemy: Force = ()) -> list[tuple[int, int]]:
    """The columns of a row that its hits come off, in turn, and how many from each."""
    force, retreated, lost = side.forces(row)
    forces = {f"{side.role}s": force, f"{other(side.role)}s": enemy}
    battle = replace(Scene(side.start).battle, retreated=retreated, lost=lost, **forces)
    order = loss_order(Scene(replace(side.start, battle=battle), side.role), side.orders)
    last, spare = side.ruleset.with_trait["lost-last"], SPARE * side.width
    order.sort(key=lambda wound: wound.group.type in last)
    return [(side.column_of(w.group) + (0 if w.fatal else spare), w.hits) for w in order]


class Losses:
    """A stance is a state of the victim with its order of loss, which submarines may change."""

    def __init__(self, scores: Scores, firer: Side, victim: Side) -> None:
        self._scores, self._victim = scores, victim
        afloat = (firer.groups[n].times(1) for n in firer.active if n not in firer.fallen)
        self._submarines = tuple(g for g in afloat if firer.ruleset.has(g, "submarine"))
        self._stances = np.zeros((128, 2), np.int64)  # [state, whether it faces submarines]
        self._states = np.zeros(1, np.int64)  # by stance; there is no stance 0
        self._orders = np.zeros((2, 8, 128), np.int16)  # [column or hits, turn, stance]
        self._next = np.zeros((128, 64), np.int32)  # [stance, score]: the state left, plus 1
        # An example's order: each column, its hits, and those that it takes later in the order.
        self._examples: dict[tuple[int, ...], int] = {}
        self._numbers: dict[tuple[tuple[int, int], ...], int] = {}
        self._models = np.zeros((16, 8, 3), np.int64)
        lose, keep = victim.orders.lose or (), victim.orders.keep
        self._counts_losses = bool(keep) or any(each.count != EVERY or each.leave for each in lose)
        hunters = [victim.ruleset.has(group, "anti-submarine") for group in victim.groups]
        self._never_kept = ~np.array(hunters, bool) & Scene(victim.start).battle.sea

    def heeds(self, victims: Ints) -> Flags:
        """Whether it matters to these states that they face submarines."""
        stances = self._of(victims)
        return np.not_equal(stances[:, 0], stances[:, 1])

    def suffer(self, victims: Ints, hunted: Ints, whose: Ints, scores: Ints) -> Ints:
        """The state that each score leaves its victim in. He is `hunted` if he sees submarines."""
        stances = self._of(victims).take(2 * np.arange(len(victims)) + hunted)
        if len(self._states) * len(self._scores.table) > MOST_CELLS:
            raise GiveUp("too many states")
        self._next = grown(self._next, len(self._states), len(self._scores.table))
        cells = (stances * self._next.shape[1]).take(whose) + scores
        left = self._next.take(cells)
        if np.count_nonzero(left) < len(left):
            table = self._next.reshape(-1)
            new = cells[left == 0]
            table[new] = turns = np.arange(len(new))  # one of each cell's mentions stays
            new = new[table[new] == turns]
            table[new] = self._place(*np.divmod(new, self._next.shape[1])) + 1
            left = table.take(cells)
        states: Ints = np.subtract(left, 1, dtype=np.int64)
        return states

    def _of(self, victims: Ints) -> Ints:
        self._stances = grown(self._stances, self._victim.count)
        stances = self._stances.take(victims, axis=0)
        if np.count_nonzero(stances) < stances.size:
            self._learn(np.bincount(victims[stances[:, 0] == 0]).nonzero()[0])
            stances = self._stances.take(victims, axis=0)
        return stances

    def _learn(self, new: Ints) -> None:
        """Each new stance takes its example's order, less the first losses of each group."""
        victim, first = self._victim, len(self._states)
        wary = victim.has_destroyers[new] * bool(self._submarines)
        stances: dict[tuple[int, int], int] = {}  # by state and model
        numbers = [
            stances.setdefault((state, self._model(row, hunted)), first + len(stances))
            for state, row, heeds in zip(
                new.tolist(), self._alike(victim.rows[new]).tolist(), wary.tolist(), strict=True
            )
            for hunted in (0, heeds)
        ]
        self._stances[new] = np.array(numbers).reshape(-1, 2)
        states, models = np.array(list(stances)).T
        columns, hits, later = self._models[models].T
        hits = np.minimum(hits, np.maximum(victim.rows[states, columns] - later, 0))
        self._states = np.concatenate((self._states, states))
        self._orders = grown(self._orders, 2, len(hits), len(self._states))
        self._orders[:, : len(hits), first : len(self._states)] = columns, hits

    def _alike(self, rows: Ints) -> Ints:
        """For each row, a force at least as large that ranks its losses in the same way.

        With no cargo, and no count in the orders, numbers do not matter. Nor does it matter which
        groups are left, but to the cost of damage, and to which last unit is kept back.
        """
        victim = self._victim
        if victim.held or self._counts_losses:
            return rows
        has = (rows > 0).reshape(len(rows), 4, -1)
        has[:, HERE] |= self._never_kept > has[:, SPARE].any(axis=1, keepdims=True)
        has[:, SPARE + 1 :] = False
        return np.where(has, victim.began, 0).reshape(rows.shape)

    def _model(self, row: list[int], hunted: int) -> int:
        if (key := (hunted, *row)) not in self._examples:
            order = order_of_loss(self._victim, row, self._submarines if hunted else ())
            number = self._examples[key] = self._numbers.setdefault(
                tuple(order), len(self._numbers)
            )
            self._models, later = grown(self._models, number + 1, len(order)), [0] * len(row)
            for turn, (column, hits) in reversed(list(enumerate(order))):
                self._models[number, turn] = column, hits, later[column]
                later[column] += hits
        return self._examples[key]

    def _place(self, stances: Ints, scores: Ints) -> Ints:
        """Each wanted loss in turn, while Hall's condition says that it still fits."""
        victim, states, pools = self._victim, self._states[stances], self._scores.most_pools
        orders = self._orders.take(stances, axis=2)
        columns, taken = orders.compress(orders[1].any(axis=1), axis=1)
        scored, payers = self._scores.table.take(scores, axis=0).T, self._scores.payers
        room = np.zeros((1 << pools, len(scores)), np.int16)
        for pool in range(pools):
            room[1 << pool : 2 << pool] = room[: 1 << pool] + scored[pool]
        payers = payers.take(scored[-1].astype(np.int64) * payers.shape[1] + columns)
        # [turn, subset of pools, case]: a subset is drawn on if it has all of a loss's payers.
        spared = payers[:, None] & ~np.arange(1 << pools, dtype=np.int16)[:, None] != 0
        for hits, slack, drawn_on in zip(taken, spared * PLENTY, ~spared, strict=True):
            np.minimum(hits, np.minimum.reduce(room + slack), out=hits)
            room -= drawn_on * hits
        codes = victim.codes[states] - np.add.reduce(victim.weights.take(columns) * taken)
        if victim.held or victim.fallen:  # what else goes depends on the state before
            codes += (states + 1) * victim.weights[-1] * victim.weights[-2]
        numbers = victim.known(codes)
        if len(new := (numbers < 0).nonzero()[0]):
            one_each = dict(zip(codes[new].tolist(), new.tolist(), strict=True))
            cases = np.array(list(one_each.values()))
            before = victim.rows[states[cases]]
            rows = before.copy()
            np.subtract.at(rows, (np.arange(len(cases)), columns[:, cases]), taken[:, cases])
            rows[:, victim.fallen] = 0
            victim.sink_cargo(before, rows)
            numbers[cases] = victim.number(rows)
            numbers[new] = numbers[[one_each[code] for code in codes[new].tolist()]]
        return numbers
