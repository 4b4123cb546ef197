"""The fast path: the rounds of a battle as arrays, with every fact taken from the rules in play.

It keeps the chance of each pair of states, one for each side, before each step of a round.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence

import numpy as np

from rules.combat.battle import End
from rules.combat.retreat_orders import withdraws_parts
from rules.combat.scene import Scene
from rules.dice.modes import MODES
from rules.dice.volley import ROLES
from rules.odds.arrays import Floats, Ints, grown
from rules.odds.budget import GiveUp, Timer
from rules.odds.crossfire import Crossfire, Spread
from rules.odds.fates import Ends, moved
from rules.odds.firing import Guns
from rules.odds.land import Land
from rules.odds.losses import MOST_CELLS
from rules.odds.sides import Side, marked_for_the_round, own, roll_call
from rules.odds.situations import FIRING, QUIET, STEPS, Move, Situations, Step
from rules.odds.watching import fire_is_unwatched, guarded
from rules.state import State

SPECK = 1e-14  # of chance, too small to follow
CRUMB = 1e-12  # likewise for a pair that would have to fight on, of which there are far fewer
BATCH = 400_000  # pairs of states times the states that they can lead to


def common_ground(state: State) -> Hashable | None:
    """What battles between rounds must share to be solved together; None if this cannot be."""
    scenes = [Scene(state, role) for role in ROLES]
    if (
        not MODES[state.ruleset.dice.id].memoryless
        or state.agenda[1:2] != (End(),)
        or any(withdraws_parts(scene.orders) for scene in scenes)
        or any(marked_for_the_round(scene.force) for scene in scenes)
        or not all(fire_is_unwatched(state, role) for role in ROLES)
    ):
        return None
    return scenes[0].battle.zone, tuple(frozenset(roll_call(scene).items()) for scene in scenes)


class Solver:
    def __init__(self, starts: Sequence[tuple[State, float]], timer: Timer) -> None:
        states = [state for state, _ in starts]
        ruleset = guarded(states[0])
        attacker, defender = (Side(states, role, ruleset) for role in ROLES)
        self.sides = attacker, defender
        self._timer = timer
        guns = Guns(attacker), Guns(defender)
        self._fire, self._land = Crossfire(guns), Land(guns, timer)
        self._chance = np.zeros((len(STEPS), 1, 1))
        self._stirred: set[int] = set()  # the steps that have any chance waiting
        self._epochs: dict[tuple[bool, ...], Situations] = {}
        self._ends = Ends(self.sides, states[0])
        self._last_round = Scene(states[0]).battle.last_round
        retreats = (side.orders.retreat for side in self.sides)
        self._deadlines = [r.after_round for r in retreats if r and r.after_round is not None]
        self._starts: dict[int, list[tuple[State, float]]] = defaultdict(list)
        for start in starts:
            self._starts[Scene(start[0]).battle.round + 1].append(start)

    def solve(self) -> Ends:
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
        return self._ends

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
                    self._scatter(step, self._fire.exchange(now, step, a, d, results)[0], p)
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
            kept = (waiting.sum(axis=0) > CRUMB).nonzero()[0]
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
                spread, stays[step, busy] = self._fire.exchange(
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
                self._ends.add(a[these], d[these], move, chance[these])
            else:
                self._add(step + 1, *moved(self.sides, move, a[these], d[these]), chance[these])
