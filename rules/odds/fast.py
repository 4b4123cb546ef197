"""The fast path: the rounds of a battle as arrays, with every fact taken from the rules in play.

It keeps the chance of each pair of states, one for each side, before each step of a round.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from rules.combat.battle import End
from rules.combat.casualties import Remove
from rules.combat.scene import Scene
from rules.dice.modes import MODES
from rules.dice.volley import ROLES
from rules.odds.budget import GiveUp, Timer
from rules.odds.endings import Endings, Floats, Ints
from rules.odds.firing import Guns
from rules.odds.land import Land
from rules.odds.losses import MOST_CELLS, Losses
from rules.odds.sides import SPARE, Side, both_placed, grown, marked_for_the_round, own, roll_call
from rules.odds.situations import DESTROYED, FIRING, QUIET, STEPS, Fate, Move, Situations, Step
from rules.odds.watching import fire_is_unwatched, guarded
from rules.state import State
from rules.units import HIT, OFFSHORE

SPECK = 1e-14  # of chance, too small to follow
BATCH = 400_000  # pairs of states times the states that they can lead to

# What an exchange of fire leads to: the attacker's states, the defender's, and for each pair that
# fired, the chance of each.
Spread = list[tuple[Ints, Ints, Floats, Floats]]


def common_ground(state: State) -> Hashable | None:
    """What battles between rounds must share to be solved together; None if this cannot be."""
    scenes = [Scene(state, role) for role in ROLES]
    if (
        not MODES[state.ruleset.dice.id].memoryless
        or state.agenda[1:2] != (End(),)
        or any(scene.orders.withdrawals for scene in scenes)
        or any(marked_for_the_round(scene.force) for scene in scenes)
        or not all(fire_is_unwatched(state, role) for role in ROLES)
    ):
        return None
    return scenes[0].battle.zone, tuple(frozenset(roll_call(scene).items()) for scene in scenes)


class Solver:
    def __init__(self, starts: Sequence[tuple[State, float]], timer: Timer) -> None:
        states = [state for state, _ in starts]
        self._first, ruleset = states[0], guarded(states[0])
        attacker, defender = (Side(states, role, ruleset) for role in ROLES)
        self.sides = attacker, defender
        self._timer = timer
        self._guns = Guns(attacker), Guns(defender)
        self._losses = Losses(self._guns[0], defender), Losses(self._guns[1], attacker)
        self._land = Land(self._guns, timer)
        self._chance = np.zeros((len(STEPS), 1, 1))
        self._stirred: set[int] = set()  # the steps that have any chance waiting
        self._epochs: dict[tuple[bool, ...], Situations] = {}
        self._ends: list[tuple[Ints, Ints, Move, Floats]] = []
        self._last_round = Scene(states[0]).battle.last_round
        retreats = (side.orders.retreat for side in self.sides)
        self._deadlines = [r.after_round for r in retreats if r and r.after_round is not None]
        self._starts: dict[int, list[tuple[State, float]]] = defaultdict(list)
        for start in starts:
            self._starts[Scene(start[0]).battle.round + 1].append(start)

    def solve(self) -> "Solver":
        """Raises `GiveUp` if a rule does not allow it, or it is too large or too slow."""
        round = min(self._starts)
        while self._starts or self._stirred:
            self._enter(self._starts.pop(round, []))
            now = self._situations(round)
            timed = self._last_round is not None or any(round <= r for r in self._deadlines)
            if timed or self._any_fallen():
                self._climb_down(now, once=True)
                for step in Step:
                    self._sweep(now, step)
            elif not self._starts:
                self._climb_down(now, once=False)
                self._sweep(now, Step.CLOSE)
                self._sweep(now, Step.OPEN)
                self._drain(now)
            round += 1
        return self

    def _situations(self, round: int) -> Situations:
        over = self._last_round is not None and round > self._last_round
        epoch = (over, round == self._last_round, *(round >= r for r in self._deadlines))
        if epoch not in self._epochs:
            self._epochs[epoch] = Situations(self.sides, round, self._timer)
        return self._epochs[epoch]

    def _enter(self, starts: list[tuple[State, float]]) -> None:
        if starts:
            numbers = []
            for side in self.sides:
                scenes = [Scene(state, side.role) for state, _ in starts]
                rows = [side.row(s.force, own(s, s.battle.retreated)) for s in scenes]
                numbers.append(side.number(np.array(rows, np.int64)))
            self._add(Step.OPEN, numbers[0], numbers[1], np.array([p for _, p in starts]))

    def _any_fallen(self) -> bool:
        if not any(side.fallen for side in self.sides):
            return False
        pairs = (self._chance[Step.OPEN] > 0).nonzero()
        return any(side.has_fallen[s].any() for side, s in zip(self.sides, pairs, strict=True))

    def _room(self, step: int) -> Floats:
        """The chances that wait for a step, with a cell for every pair of states so far."""
        attacker, defender = self.sides
        if attacker.count * defender.count > MOST_CELLS // 3:
            raise GiveUp("too many states")
        self._chance = grown(self._chance, len(STEPS), attacker.count, defender.count)
        self._stirred.add(step % len(STEPS))
        waiting: Floats = self._chance[step % len(STEPS)]
        return waiting

    def _add(self, step: int, attackers: Ints, defenders: Ints, chance: Floats) -> None:
        np.add.at(self._room(step), (attackers, defenders), chance)

    def _take(self, step: Step) -> tuple[Ints, Ints, Floats]:
        waiting = self._chance[step, : self.sides[0].count, : self.sides[1].count]
        attackers, defenders = np.divmod(np.flatnonzero(waiting > 0), waiting.shape[1])
        chance = waiting[attackers, defenders]
        waiting[attackers, defenders] = 0
        self._stirred.discard(step)
        kept = chance > SPECK
        return attackers[kept], defenders[kept], chance[kept]

    def _climb_down(self, now: Situations, once: bool) -> None:
        """Give the ladders all that they can solve."""
        if self._land.applies and Step.OPEN in self._stirred:
            left, fought = self._land.fight(now, *self._take(Step.OPEN), once)
            for step, pairs in ((Step.OPEN, left), *((Step.CLOSE, part) for part in fought)):
                if len(pairs[2]):
                    self._add(step, *pairs)

    def _sweep(self, now: Situations, step: Step) -> None:
        """Take all the chance that waits for a step through it."""
        if step not in self._stirred:
            return
        attackers, defenders, chance = self._take(step)
        size = len(chance) if step not in FIRING else self._batch()
        for n in range(0, len(chance), size or 1):
            self._timer.check()
            a, d, p = attackers[n : n + size], defenders[n : n + size], chance[n : n + size]
            results = now.of(step, a, d)
            quiet = results == QUIET
            if quiet.any():
                self._add(step + 1, a[quiet], d[quiet], p[quiet])
            if not quiet.all():
                a, d, results, p = a[~quiet], d[~quiet], results[~quiet], p[~quiet]
                if step in FIRING:
                    self._scatter(step, self._exchange(now, step, a, d, results)[0], p)
                else:
                    self._move(now, step, a, d, results, p)

    def _batch(self) -> int:
        return max(200, BATCH // max(side.count for side in self.sides))

    def _drain(self, now: Situations) -> None:
        """Fight to the end, strongest pairs first: chance never comes back to one that is done."""
        if not self._stirred:
            return
        attacker, defender = self.sides
        self._room(Step.OPEN)
        pairs = np.nonzero(self._chance.any(axis=0))
        top = (attacker.life[pairs[0]] + defender.life[pairs[1]]).max(initial=-1)
        for level in range(top, -1, -1):
            self._room(Step.OPEN)
            equal = attacker.life.astype(np.int16)[:, None] == (level - defender.life).astype(
                np.int16
            )
            a, d = np.divmod(np.flatnonzero(equal), defender.count)
            waiting = self._chance[:, a, d]
            kept = (waiting.sum(axis=0) > SPECK).nonzero()[0]
            size = self._batch()
            for n in range(0, len(kept), size):
                self._timer.check()
                some = kept[n : n + size]
                self._go_round(now, a[some], d[some], waiting[:, some])
        self._stirred.clear()

    def _go_round(self, now: Situations, a: Ints, d: Ints, waiting: Floats) -> None:
        """Send on all the chance of these pairs, however many rounds leave them unchanged."""
        stays = np.ones((len(STEPS), len(a)))
        acts: list[tuple[Step, Ints, Spread]] = []
        results = np.full(stays.shape, QUIET)
        results[0], results[-1] = now.of_each((STEPS[0], STEPS[-1]), a, d)
        # A pair that the round's opening changes is not fired on as it is.
        firing = (results[0] == QUIET) | waiting[1:-1].any(axis=0)
        results[1:-1, firing] = now.of_each(STEPS[1:-1], a[firing], d[firing])
        for step in STEPS:
            busy = (results[step] != QUIET).nonzero()[0]
            if len(busy) and step in FIRING:
                spread, stays[step, busy] = self._exchange(
                    now, step, a[busy], d[busy], results[step][busy]
                )
                acts.append((step, busy, spread))
            elif len(busy):
                stays[step, busy] = 0
                acts.append((step, busy, []))
        around = stays.prod(axis=0)
        if around.max() > 1 - 1e-9:
            raise GiveUp("a battle would never end")
        back = np.zeros(len(a))
        for step in STEPS[1:]:
            back = (back + waiting[step]) * stays[step]
        waiting[0] = (waiting[0] + back) / (1 - around)
        for step in STEPS[1:]:
            waiting[step] += waiting[step - 1] * stays[step - 1]
        for step, busy, spread in acts:
            if spread:
                self._scatter(step, spread, waiting[step, busy])
            else:
                self._move(now, step, a[busy], d[busy], results[step][busy], waiting[step, busy])

    def _exchange(
        self, now: Situations, step: Step, a: Ints, d: Ints, results: Ints
    ) -> tuple[Spread, Floats]:
        """Both sides fire. Also gives the chance that each pair is left as it was."""
        layouts = np.zeros((2, len(now.results)), np.int64)
        for number in set(results.tolist()):
            result = now.results[number]
            assert isinstance(result, tuple)
            for role, losses in enumerate(self._losses):
                layouts[role, number] = losses.layout(result[role], step == Step.FIRE)
        at_defender, at_attacker = self._losses
        whose, scores, chances = at_defender.fire(a, layouts[0, results])
        left = at_defender.suffer(d, a, whose, scores)
        defenders, by_defender, d_stays = _gathered(d, whose, left, chances)
        whose, scores, chances = at_attacker.fire(d, layouts[1, results])
        left = at_attacker.suffer(a, d, whose, scores)
        attackers, by_attacker, a_stays = _gathered(a, whose, left, chances)
        # The attacker picks his losses after the defender, so he sees if any submarine is left.
        submarines = self.sides[1].has_submarines
        cleared = submarines[defenders] == 0
        if not (cleared.any() and submarines[d].any()):
            return [(attackers, defenders, by_attacker, by_defender)], a_stays * d_stays
        spread = [(attackers, defenders[~cleared], by_attacker, by_defender[:, ~cleared])]
        facing = np.full(len(a), defenders[cleared.argmax()])
        other = at_attacker.suffer(a, facing, whose, scores)
        if (other == left).all():
            return [(attackers, defenders, by_attacker, by_defender)], a_stays * d_stays
        attackers, by_attacker, _ = _gathered(a, whose, other, chances)
        spread.append((attackers, defenders[cleared], by_attacker, by_defender[:, cleared]))
        return spread, a_stays * d_stays

    def _scatter(self, step: Step, spread: Spread, chance: Floats) -> None:
        waiting = self._room(step + 1)
        for attackers, defenders, by_attacker, by_defender in spread:
            cells = attackers[:, None] * waiting.shape[1] + defenders
            waiting.reshape(-1)[cells] += (by_attacker.T * chance) @ by_defender

    def _move(
        self, now: Situations, step: Step, a: Ints, d: Ints, results: Ints, chance: Floats
    ) -> None:
        for number in set(results.tolist()):
            move, these = now.results[number], results == number
            assert isinstance(move, Move)
            if move.barred:
                if chance[these].max() > SPECK:
                    raise GiveUp(move.barred)
            elif move.outcome is not None:
                self._ends.append((a[these], d[these], move, chance[these]))
            else:
                self._add(step + 1, *self._moved(move, a[these], d[these]), chance[these])

    def _moved(self, move: Move, a: Ints, d: Ints) -> tuple[Ints, Ints]:
        return _met(self.sides[0], move.fates[0], a), _met(self.sides[1], move.fates[1], d)

    def endings(self) -> Endings:
        moved = [self._moved(move, a, d) for a, d, move, _ in self._ends]
        survivors, lost = [], []
        for side, states in zip(self.sides, zip(*moved, strict=True), strict=True):
            units = side.ruleset.units
            blocks = side.rows[: side.count].reshape(side.count, 4, side.width)
            left = blocks.sum(axis=1) - blocks[:, SPARE]
            costs = np.array([units[g.type].cost * (HIT not in g.marks) for g in side.groups], int)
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
        start = self._first
        last = replace(Scene(start).battle, round=self._last_round or 1)
        for attackers, defenders, _, chances in self._ends:
            for a, d, chance in zip(attackers.tolist(), defenders.tolist(), chances, strict=True):
                battle = both_placed(last, self.sides, (a, d))
                agenda = (Remove(), *start.agenda[1:])
                yield replace(start, battle=battle, agenda=agenda), float(chance)


def _gathered(
    before: Ints, whose: Ints, left: Ints, chances: Floats
) -> tuple[Ints, Floats, Floats]:
    """The states that are reached, each pair's chance of each, and its chance of no change."""
    reached = np.zeros(max(left.max(), before.max()) + 1, np.int64)
    reached[left] = reached[before] = 1
    states: Ints = reached.nonzero()[0]
    place = reached.cumsum() - 1
    cells = whose * len(states) + place[left]
    sums = np.bincount(cells, chances, len(before) * len(states))
    table = np.asarray(sums, float).reshape(len(before), -1)
    return states, table, table[np.arange(len(before)), place[before]]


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
