"""Where hits leave a side: `combat.hits.place` for thousands of cases at once."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from rules.combat.loss_order import loss_order
from rules.combat.scene import Scene
from rules.odds.arrays import Floats, Ints, grown
from rules.odds.budget import GiveUp
from rules.odds.firing import Guns, Throw
from rules.odds.sides import SPARE, Side, both_placed
from rules.odds.situations import Layout

NEVER = 1e-13
MOST_POOLS = 3
MOST_CELLS = 12_000_000  # in any one table
PLENTY = 1 << 14  # more hits than any pool scores


def order_of_loss(side: Side, state: int, enemy: Side, facing: int) -> list[tuple[int, int]]:
    """The columns of a row that its hits come off, in turn, and how many from each."""
    battle = both_placed(Scene(side.start).battle, (side, enemy), (state, facing))
    order = loss_order(Scene(replace(side.start, battle=battle), side.role), side.orders)
    last, spare = side.ruleset.with_trait["lost-last"], SPARE * side.width
    order.sort(key=lambda wound: wound.group.type in last)
    return [(side.column_of(w.group) + (0 if w.fatal else spare), w.hits) for w in order]


@cache
def _supersets(pools: int) -> Ints:
    """[subset, payers]: 0 where the subset has all the payers, and so is drawn on."""
    sets = np.arange(1 << pools)
    return np.where(sets[:, None] & sets == sets, 0, PLENTY).astype(np.int16)


class Losses:
    """The fire of one side at the other. A score is a number of hits from each pool."""

    def __init__(self, guns: Guns, victim: Side) -> None:
        self._guns, self._firer, self._victim = guns, guns.side, victim
        self._layouts: dict[tuple[Layout, bool], int] = {}
        self._pools: list[tuple[list[list[int]], int, bool]] = []  # columns, aim, general
        self._aims: dict[tuple[frozenset[int], ...], int] = {}
        self._payers = np.zeros((4, 4 * victim.width), np.int64)  # [aim, column]: a bit a pool
        self._grids: list[Ints] = []  # by aim: each score's number
        self._scores = np.zeros((256, MOST_POOLS + 1), np.int16)  # hits, and then the aim
        self._scored = 1
        self._most_pools = 1
        # Each volley is a run of scores and their chances.
        self._volley_of = np.zeros((64, 8), np.int64)  # [firer's state, layout]
        self._volleys: dict[tuple[int, tuple[Throw, ...]], int] = {}
        self._runs = np.zeros((64, 2), np.int64)
        self._results, self._chances, self._used = np.zeros(4096, np.int64), np.zeros(4096), 0
        # A stance is a state of the victim, and whether it has a destroyer and submarines to face.
        self._orders = np.zeros((2, 8, 256), np.int16)  # [column or hits, turn, stance]
        self._ordered: set[int] = set()
        self._shapes: dict[tuple[int, ...], tuple[dict[int, int], list[tuple[int, int]]]] = {}
        self._next = np.zeros((128, 256), np.int32)  # [stance, score]: the state left, plus 1

    def layout(self, layout: Layout, general: bool) -> int:
        if (layout, general) not in self._layouts:
            if len(layout) > MOST_POOLS:
                raise GiveUp("too many pools")
            self._most_pools = max(self._most_pools, len(layout))
            self._layouts[layout, general] = len(self._pools)
            columns = [self._guns.columns(kinds) for kinds, _ in layout]
            self._pools.append((columns, self._aim(tuple(s for _, s in layout)), general))
        return self._layouts[layout, general]

    def _aim(self, spared: tuple[frozenset[int], ...]) -> int:
        victim = self._victim
        if spared not in self._aims:
            aim = self._aims[spared] = len(self._aims)
            self._payers = grown(self._payers, aim + 1)
            for n, kind in victim.kind.items():
                bits = sum(1 << pool for pool, kinds in enumerate(spared) if kind not in kinds)
                self._payers[aim, [n, SPARE * victim.width + n]] = bits
            self._grids.append(np.zeros((1,) * max(1, len(spared)), np.int64))
        return self._aims[spared]

    def fire(self, firers: Ints, layouts: Ints) -> tuple[Ints, Ints, Floats]:
        """Every score of each firer: whose it is, its number, and its chance."""
        self._volley_of = grown(self._volley_of, self._firer.count, len(self._pools))
        volleys = self._volley_of[firers, layouts]
        if np.count_nonzero(volleys) < len(volleys):
            new = volleys == 0
            for state, layout in set(zip(firers[new].tolist(), layouts[new].tolist(), strict=True)):
                self._volley_of[state, layout] = self._volley(state, layout)
            volleys = self._volley_of[firers, layouts]
        first, length = self._runs[volleys].T
        ends = length.cumsum()
        if ends[-1] > MOST_CELLS:
            raise GiveUp("too many scores")
        at = np.arange(ends[-1]) + (first - ends + length).repeat(length)
        return np.arange(len(firers)).repeat(length), self._results[at], self._chances[at]

    def _volley(self, state: int, layout: int) -> int:
        pools, aim, general = self._pools[layout]
        row = self._firer.rows[state].tolist()
        throws = tuple(self._guns.throw(row, columns, general) for columns in pools)
        if (aim, throws) not in self._volleys:
            chances, *others = map(self._guns.hits, throws or [((), 0)])
            for other in others:
                chances = chances[..., None] * other
            if chances.size > MOST_CELLS // 10:
                raise GiveUp("too many scores")
            hits = (chances > NEVER).nonzero()
            start, self._used = self._used, self._used + len(hits[0])
            self._results = grown(self._results, self._used)
            self._chances = grown(self._chances, self._used)
            self._results[start : self._used] = self._numbered(aim, chances.shape, hits)
            self._chances[start : self._used] = chances[hits]
            number = self._volleys[aim, throws] = len(self._volleys) + 1
            self._runs = grown(self._runs, number + 1)
            self._runs[number] = start, len(hits[0])
        return self._volleys[aim, throws]

    def _numbered(self, aim: int, shape: tuple[int, ...], hits: tuple[Ints, ...]) -> Ints:
        grid = self._grids[aim] = grown(self._grids[aim], *shape)
        numbers: Ints = grid[hits]
        if np.count_nonzero(numbers) < len(numbers):
            new = numbers == 0
            first, self._scored = self._scored, self._scored + int(new.sum())
            numbers[new] = np.arange(first, self._scored)
            grid[hits] = numbers
            self._scores = grown(self._scores, self._scored)
            self._scores[first : self._scored, -1] = aim
            for pool, scored in enumerate(hits):
                self._scores[first : self._scored, pool] = scored[new]
        return numbers

    def suffer(self, victims: Ints, facing: Ints, whose: Ints, scores: Ints) -> Ints:
        """The state that each score leaves its victim in. `facing` is what he sees of the firer."""
        stances = 2 * victims + (
            self._firer.has_submarines[facing] & self._victim.has_destroyers[victims]
        )
        if 2 * self._victim.count * self._scored > MOST_CELLS:
            raise GiveUp("too many states")
        self._next = grown(self._next, 2 * self._victim.count, self._scored)
        cells = (stances * self._next.shape[1])[whose] + scores
        flat = self._next.reshape(-1)
        left = flat[cells]
        if np.count_nonzero(left) < len(left):
            faced = dict(zip(stances.tolist(), facing.tolist(), strict=True))
            for stance in faced.keys() - self._ordered:
                self._learn_order(stance, faced[stance])
            new = cells[left == 0]
            flat[new] = self._place(*np.divmod(new, self._next.shape[1])) + 1
            left = flat[cells]
        states: Ints = np.subtract(left, 1, dtype=np.int64)
        return states

    def _learn_order(self, stance: int, facing: int) -> None:
        order = self._order(stance, facing)
        self._orders = grown(self._orders, 2, len(order), stance + 1)
        self._ordered.add(stance)
        if order:
            self._orders[:, : len(order), stance].T[:] = order

    def _order(self, stance: int, facing: int) -> list[tuple[int, int]]:
        """With no orders or cargo, numbers matter only as one or many, so like forces share one."""
        victim, state = self._victim, stance // 2
        if victim.held or victim.orders.lose or victim.orders.keep:
            return order_of_loss(victim, state, self._firer, facing)
        row = victim.rows[state].tolist()
        shape = stance % 2, *(count > 0 for count in row[: 2 * victim.width])
        # The last of a kind may be kept back, which an example with only one would not show.
        known = self._shapes.get(shape)
        if known is None or any(row[n] > 1 and count == 1 for n, count in known[0].items()):
            order = order_of_loss(victim, state, self._firer, facing)
            self._shapes[shape] = {column: row[column] for column, _ in order}, order
            return order
        more = {column: row[column] - count for column, count in known[0].items()}
        fitted = [(column, hits + more.pop(column, 0)) for column, hits in known[1]]
        if any(hits < 0 for _, hits in fitted):
            return order_of_loss(victim, state, self._firer, facing)
        return [(column, hits) for column, hits in fitted if hits]

    def _place(self, stances: Ints, scores: Ints) -> Ints:
        """Each wanted loss in turn, while Hall's condition says that it still fits."""
        victim, states, pools = self._victim, stances // 2, self._most_pools
        columns, taken = self._orders.take(stances, axis=2)
        turns = np.count_nonzero(taken.any(axis=1))
        columns, taken = columns[:turns], taken[:turns]
        scored = self._scores.take(scores, axis=0).T
        room = np.zeros((1 << pools, len(scores)), np.int16)
        for pool in range(pools):
            room[1 << pool : 2 << pool] = room[: 1 << pool] + scored[pool]
        payers = self._payers.take(scored[-1].astype(np.int64) * self._payers.shape[1] + columns)
        slack = _supersets(pools).take(payers, axis=1)
        drawn_on = slack == 0
        for turn in range(turns):
            hits = taken[turn]
            np.minimum(hits, np.minimum.reduce(room + slack[:, turn]), out=hits)
            room -= drawn_on[:, turn] * hits
        codes = victim.codes[states] - (victim.weights.take(columns) * taken).sum(axis=0)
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
