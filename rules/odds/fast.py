"""The fast path: the rounds of a battle as arrays, with every fact taken from the rules in play."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

import numpy as np

from rules.combat.battle import End
from rules.combat.retreat_orders import withdraws_parts
from rules.combat.scene import Scene
from rules.dice.modes import MODES
from rules.dice.volley import ROLES
from rules.odds.arrays import cells
from rules.odds.budget import Timer
from rules.odds.fates import Ends
from rules.odds.firing import Guns
from rules.odds.flow import Flow
from rules.odds.land import Land
from rules.odds.roster import marked_for_the_round, own, roll_call
from rules.odds.sides import Side
from rules.odds.situations import Situations
from rules.odds.trials import Step
from rules.odds.watching import guarded
from rules.state import State


def common_ground(state: State) -> Hashable | None:
    """What battles between rounds must share to be solved together; None if this cannot be."""
    scenes = [Scene(state, role) for role in ROLES]
    if (
        not MODES[state.ruleset.dice.id].memoryless
        or state.agenda[1:2] != (End(),)
        or any(withdraws_parts(scene.orders) for scene in scenes)
        or any(marked_for_the_round(scene.force) for scene in scenes)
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
        self._epochs: dict[tuple[bool, ...], Situations] = {}
        self._ends = Ends(self.sides, states[0])
        self._flow, self._land = Flow(guns, self._ends, timer), Land(guns, timer)
        self._last_round = Scene(states[0]).battle.last_round
        retreats = (side.orders.retreat for side in self.sides)
        self._deadlines = [r.after_round for r in retreats if r and r.after_round is not None]
        self._starts: dict[int, list[tuple[State, float]]] = defaultdict(list)
        for start in starts:
            self._starts[Scene(start[0]).battle.round + 1].append(start)

    def solve(self) -> Ends:
        """Raises `GiveUp` if a rule does not allow it, or it is too large or too slow."""
        round = min(self._starts)
        while self._starts or self._flow.stirred:
            self._enter(self._starts.pop(round, []))
            now = self._situations(round)
            timed = self._last_round is not None or any(round <= r for r in self._deadlines)
            if timed or self._any_fallen():
                self._climb_down(now, once=True)
                for step in Step:
                    self._flow.sweep(now, step)
            elif not self._starts:
                self._climb_down(now, once=False)
                self._flow.sweep(now, Step.CLOSE)
                self._flow.sweep(now, Step.OPEN)
                self._flow.drain(now)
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
            self._flow.add(Step.OPEN, numbers[0], numbers[1], np.array([p for _, p in starts]))

    def _any_fallen(self) -> bool:
        if not any(side.fallen for side in self.sides):
            return False
        pairs = cells(self._flow.waiting(Step.OPEN) > 0)
        return any(side.has_fallen[s].any() for side, s in zip(self.sides, pairs, strict=True))

    def _climb_down(self, now: Situations, once: bool) -> None:
        """Give the ladders all that they can solve."""
        if self._land.applies and Step.OPEN in self._flow.stirred:
            left, fought = self._land.fight(now, *self._flow.take(Step.OPEN), once)
            for step, pairs in ((Step.OPEN, left), *((Step.CLOSE, part) for part in fought)):
                self._flow.add(step, *pairs)
