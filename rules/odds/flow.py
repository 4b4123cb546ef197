"""The chance of each pair of states, one for each side, as it waits for each step of a round."""

from collections.abc import Iterator

import numpy as np

from rules.memo import cached_property
from rules.odds.arrays import MOST_CELLS, Floats, Ints, cells, grown
from rules.odds.budget import GiveUp, Timer
from rules.odds.crossfire import BLOCK, Crossfire, Exchange
from rules.odds.fates import SPECK, Ends, moved
from rules.odds.firing import Guns
from rules.odds.situations import QUIET, Situations
from rules.odds.trials import FIRING, STEPS, Step

CRUMB = 1e-12  # of chance, too small for a pair to fight on with
FEW_LEVELS, FEW_PAIRS = 32, 8_000  # that go together
BATCH = 1_600_000  # pairs of states times the states that they can lead to


class Flow:
    def __init__(self, guns: tuple[Guns, Guns], ends: Ends, timer: Timer) -> None:
        self._sides, self._ends, self._timer = ends.sides, ends, timer
        self._guns = guns
        self._chance = np.zeros((len(STEPS), 1, 1))
        self.stirred: set[int] = set()  # the steps that have any chance waiting

    @cached_property
    def _fire(self) -> Crossfire:
        """Most land battles never need it."""
        return Crossfire(self._guns)

    def waiting(self, step: int) -> Floats:
        """[attacker, defender], with a cell for every pair of states so far."""
        attacker, defender = self._sides
        if attacker.count * defender.count > MOST_CELLS // 3:
            raise GiveUp("too many states")
        self._chance = grown(self._chance, len(STEPS), attacker.count, defender.count)
        self.stirred.add(step % len(STEPS))
        waiting: Floats = self._chance[step % len(STEPS)]
        return waiting

    def add(self, step: int, attackers: Ints, defenders: Ints, chance: Floats) -> None:
        if len(chance):
            waiting = self.waiting(step)
            np.add.at(waiting.reshape(-1), attackers * waiting.shape[1] + defenders, chance)

    def take(self, step: Step) -> tuple[Ints, Ints, Floats]:
        waiting = self._chance[step, : self._sides[0].count, : self._sides[1].count]
        attackers, defenders = cells(waiting > 0)
        chance = waiting[attackers, defenders]
        waiting[attackers, defenders] = 0
        self.stirred.discard(step)
        kept = chance > SPECK
        return attackers[kept], defenders[kept], chance[kept]

    def sweep(self, now: Situations, step: Step) -> None:
        """Take all the chance that waits for a step through it."""
        if step not in self.stirred:
            return
        a, d, chance = self.take(step)
        results = now.of(step, a, d)
        quiet = results == QUIET
        self.add(step + 1, a[quiet], d[quiet], chance[quiet])
        busy = (~quiet).nonzero()[0]
        for some in self._batches(busy, a):
            pairs, p = (a[some], d[some], results[some]), chance[some]
            if step in FIRING:
                self._fire.exchange(now, step, *pairs, p).spread(p, self.waiting(step + 1))
            else:
                self._move(now, step, *pairs, p)

    def drain(self, now: Situations) -> None:
        """Fight to the end, strongest pairs first, so that chance need not come back to any.

        A level is the hits that a pair can take. The last few cost more in calls than in sums, so
        they go together, again and again.
        """
        if not self.stirred:
            return
        attacker, defender = self._sides
        level = self._top_level()
        while level >= 0:
            self.waiting(Step.OPEN)
            together = level <= FEW_LEVELS and attacker.count * defender.count <= FEW_PAIRS
            if together:
                a, d = cells(self._chance.sum(axis=0) > CRUMB)
                kept = np.arange(len(a))
            else:
                wanted = (level - defender.life).astype(np.int16)
                a, d = cells(attacker.life.astype(np.int16)[:, None] == wanted)
                kept = (self._of(a, d).sum(axis=0) > CRUMB).nonzero()[0]
            for some in self._batches(kept, a):
                self._go_round(now, a[some], d[some])
            if not together:
                level -= 1
            elif not len(a):
                break
        self.stirred.clear()

    def _top_level(self) -> int:
        a, d = cells(self._chance.sum(axis=0) > 0)
        return int((self._sides[0].life[a] + self._sides[1].life[d]).max(initial=-1))

    def _of(self, a: Ints, d: Ints) -> Floats:
        """[step, pair]"""
        return self._chance.reshape(len(STEPS), -1).take(a * self._chance.shape[2] + d, axis=1)

    def _batches(self, pairs: Ints, attackers: Ints) -> Iterator[Ints]:
        """In order of the attacker's strength, as like pairs lead to the same states."""
        size = max(200, BATCH // max(side.count for side in self._sides))
        if len(pairs) > BLOCK:
            pairs = pairs[self._sides[0].life[attackers[pairs]].argsort()]
        for n in range(0, len(pairs), size):
            self._timer.check()
            yield pairs[n : n + size]

    def _go_round(self, now: Situations, a: Ints, d: Ints) -> None:
        """Send on all the chance of these pairs, however many rounds leave them unchanged."""
        waiting = np.maximum(self._of(a, d), 0)
        total = waiting.sum(axis=0)
        results = np.full(waiting.shape, QUIET)
        results[0], results[-1] = now.of_each((STEPS[0], STEPS[-1]), a, d)
        # A pair that the round's opening changes is not fired on as it is.
        firing = (results[0] == QUIET) | waiting[1:-1].any(axis=0)
        results[1:-1, firing] = now.of_each(STEPS[1:-1], a[firing], d[firing])
        stays = (results == QUIET).astype(float)
        acts: list[tuple[Step, Ints, Exchange | None]] = []
        for step in STEPS:
            busy = (results[step] != QUIET).nonzero()[0]
            if len(busy) and step in FIRING:
                pairs = a[busy], d[busy]
                exchange = self._fire.exchange(now, step, *pairs, results[step][busy], total[busy])
                stays[step][busy] = exchange.stays(*pairs)
                acts.append((step, busy, exchange))
            elif len(busy):
                acts.append((step, busy, None))
        _circle(waiting, stays)
        self._chance[:, a, d] = 0
        for step, busy, fire in acts:
            pairs, chance = (a[busy], d[busy]), waiting[step][busy]
            if fire:
                fire.spread(chance, self.waiting(step + 1))
                # What the fire leaves as it was has been round already.
                self.add(step + 1, *pairs, -chance * stays[step][busy])
            else:
                self._move(now, step, *pairs, results[step][busy], chance)

    def _move(
        self, now: Situations, step: Step, a: Ints, d: Ints, results: Ints, chance: Floats
    ) -> None:
        for move, these in now.moves(results):
            if move.final:
                self._ends.add(a[these], d[these], move, chance[these])
            else:
                self.add(step + 1, *moved(self._sides, move, a[these], d[these]), chance[these])


def _circle(waiting: Floats, stays: Floats) -> None:
    """Turn the chance that waits for each step into all that will pass through it, round by round.

    `stays` is the chance that each step leaves the pair as it is.
    """
    around = stays.prod(axis=0)
    if around.max() > 1 - 1e-9:
        raise GiveUp("a battle would never end")
    back = waiting[1] * stays[1]
    for step in STEPS[2:]:
        back = (back + waiting[step]) * stays[step]
    waiting[0] = (waiting[0] + back) / (1 - around)
    for step in STEPS[1:]:
        waiting[step] += waiting[step - 1] * stays[step - 1]
