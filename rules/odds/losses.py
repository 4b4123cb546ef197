"""Where hits leave a side: `combat.hits.place` for thousands of cases at once."""

import numpy as np
from msgspec.structs import replace

from rules.combat.loss_order import loss_order
from rules.combat.scene import Scene
from rules.odds.arrays import MOST_CELLS, Ints, grown
from rules.odds.budget import GiveUp
from rules.odds.roster import HERE, SPARE, both_placed
from rules.odds.scores import BITS, Scores
from rules.odds.sides import Side

PLENTY = np.int16(1 << BITS)  # more hits than any pool scores


def order_of_loss(side: Side, row: list[int], enemy: Side, facing: int) -> list[tuple[int, int]]:
    """The columns of a row that its hits come off, in turn, and how many from each."""
    battle = both_placed(
        Scene(side.start).battle, (side, enemy), (row, enemy.example(int(enemy.signs[facing])))
    )
    order = loss_order(Scene(replace(side.start, battle=battle), side.role), side.orders)
    last, spare = side.ruleset.with_trait["lost-last"], SPARE * side.width
    order.sort(key=lambda wound: wound.group.type in last)
    return [(side.column_of(w.group) + (0 if w.fatal else spare), w.hits) for w in order]


class Losses:
    """A stance is a state of the victim, and whether it has a destroyer and submarines to face."""

    def __init__(self, scores: Scores, firer: Side, victim: Side) -> None:
        self._scores, self._firer, self._victim = scores, firer, victim
        self._stances = np.zeros(128, np.int64)  # their numbers, by twice the state plus that bit
        self._states = np.zeros(1, np.int64)  # by stance; there is no stance 0
        self._orders = np.zeros((2, 8, 128), np.int16)  # [column or hits, turn, stance]
        self._next = np.zeros((128, 64), np.int32)  # [stance, score]: the state left, plus 1
        # An example's order: each column, its hits, and those that it takes later in the order.
        self._examples: dict[tuple[int, ...], int] = {}
        self._models = np.zeros((16, 8, 3), np.int64)
        hunters = [victim.ruleset.has(group, "anti-submarine") for group in victim.groups]
        self._never_kept = ~np.array(hunters, bool) & Scene(victim.start).battle.sea

    def suffer(self, victims: Ints, facing: Ints, whose: Ints, scores: Ints) -> Ints:
        """The state that each score leaves its victim in. `facing` is what he sees of the firer."""
        victim = self._victim
        keys = 2 * victims + (self._firer.has_submarines[facing] & victim.has_destroyers[victims])
        self._stances = grown(self._stances, 2 * victim.count)
        if len(new := (self._stances[keys] == 0).nonzero()[0]):
            self._learn(dict(zip(keys[new].tolist(), facing[new].tolist(), strict=True)))
        if len(self._states) * len(self._scores.table) > MOST_CELLS:
            raise GiveUp("too many states")
        self._next = grown(self._next, len(self._states), len(self._scores.table))
        cells = (self._stances[keys] * self._next.shape[1])[whose] + scores
        left = self._next.take(cells)
        if len(new := (left == 0).nonzero()[0]):
            cells = cells[new]
            left[new] = self._place(*np.divmod(cells, self._next.shape[1])) + 1
            self._next.reshape(-1)[cells] = left[new]
        states: Ints = np.subtract(left, 1, dtype=np.int64)
        return states

    def _learn(self, faced: dict[int, int]) -> None:
        """Each new stance takes its example's order, less the first losses of each group."""
        keys, first = np.array(list(faced)), len(self._states)
        rows = self._victim.rows[keys // 2]
        cases = zip(faced.items(), self._alike(rows).tolist(), strict=True)
        models = [self._model(row, key % 2, facing) for (key, facing), row in cases]
        columns, hits, later = self._models[models].T
        hits = np.minimum(hits, np.maximum(rows[np.arange(len(rows)), columns] - later, 0))
        self._states = np.concatenate((self._states, keys // 2))
        self._stances[keys] = np.arange(first, len(self._states))
        self._orders = grown(self._orders, 2, len(hits), len(self._states))
        self._orders[:, : len(hits), first : len(self._states)] = columns, hits

    def _alike(self, rows: Ints) -> Ints:
        """For each row, a force at least as large that ranks its losses in the same way.

        With no orders or cargo, numbers do not matter. Nor does it matter which groups are left,
        but to the cost of damage, and to which last unit is kept back.
        """
        victim = self._victim
        if victim.held or victim.orders.lose or victim.orders.keep:
            return rows
        has = (rows > 0).reshape(len(rows), 4, -1)
        has[:, HERE] |= self._never_kept > has[:, SPARE].any(axis=1, keepdims=True)
        has[:, SPARE + 1 :] = False
        return np.where(has, victim.began, 0).reshape(rows.shape)

    def _model(self, row: list[int], heeds: int, facing: int) -> int:
        if (key := (heeds, *row)) not in self._examples:
            number = self._examples[key] = len(self._examples)
            order, later = order_of_loss(self._victim, row, self._firer, facing), [0] * len(row)
            self._models = grown(self._models, number + 1, len(order))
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
        codes = victim.codes[states] - np.einsum("tc,tc->c", victim.weights[columns], taken)
        if victim.held or victim.fallen:  # what else goes depends on the state before
            codes += (states + 1) * victim.weights[-1] * victim.weights[-2]
        numbers = victim.known(codes)
        if len(new := (numbers < 0).nonzero()[0]):
            _, first, each = np.unique(codes[new], return_index=True, return_inverse=True)
            cases = new[first]
            before = victim.rows[states[cases]]
            rows = before.copy()
            np.subtract.at(rows, (np.arange(len(cases)), columns[:, cases]), taken[:, cases])
            rows[:, victim.fallen] = 0
            victim.sink_cargo(before, rows)
            numbers[new] = victim.number(rows)[each]
        return numbers
