"""One exchange of fire, for many pairs of states at once."""

from typing import NamedTuple

import numpy as np

from rules.odds.arrays import Floats, Ints, grown, runs
from rules.odds.firing import Guns
from rules.odds.losses import Losses
from rules.odds.scores import Scores, grades
from rules.odds.situations import Situations
from rules.odds.trials import Step

BLOCK = 300  # cases to a matrix product: the fewer, the fewer states they reach between them
FEW = 30  # results of a case, which are quicker added up one by one


class Toll(NamedTuple):
    """The states that fire may leave one side in, listed case by case."""

    whose: Ints
    left: Ints
    share: Floats

    def unchanged(self, before: Ints) -> Floats:
        same = (self.left == before.take(self.whose)).nonzero()[0]
        return np.asarray(np.bincount(self.whose[same], self.share[same], len(before)), float)

    def table(self, first: int, cases: int) -> tuple[Ints, Floats]:
        """The states that these cases reach, and [case, state] the share of each."""
        part = slice(*self.whose.searchsorted((first, first + cases)))
        places = np.bincount(self.left[part])
        states: Ints = places.nonzero()[0]
        places[states] = np.arange(-first * len(states), (1 - first) * len(states))
        cells = places.take(self.left[part])
        cells += self.whose[part] * len(states)
        table = np.bincount(cells, self.share[part], cases * len(states))
        return states, np.asarray(table, float).reshape(cases, -1)


class Exchange(NamedTuple):
    """Within a case, what becomes of one side is independent of what becomes of the other."""

    pairs: Ints  # the pair that each case is of; the first cases are the pairs themselves
    attacker: Toll
    defender: Toll

    def stays(self, a: Ints, d: Ints) -> Floats:
        """The chance that each pair is left as it was."""
        both = self.attacker.unchanged(a[self.pairs]) * self.defender.unchanged(d[self.pairs])
        return both[: len(a)]

    def spread(self, chance: Floats, onto: Floats) -> None:
        """Add what becomes of each pair's chance to a table of [attacker, defender]."""
        pairs, attacker, defender = self
        chance, flat, width = chance[pairs], onto.reshape(-1), onto.shape[1]
        if len(attacker.left) * len(defender.left) < FEW * len(pairs) ** 2:
            counts = np.bincount(defender.whose, minlength=len(pairs))
            lengths, shares = counts[attacker.whose], attacker.share * chance[attacker.whose]
            at = runs((counts.cumsum() - counts)[attacker.whose], lengths)
            cells = (attacker.left * width).repeat(lengths) + defender.left[at]
            np.add.at(flat, cells, shares.repeat(lengths) * defender.share[at])
            return
        for first in range(0, len(pairs), BLOCK):
            cases = min(BLOCK, len(pairs) - first)
            a, by_attacker = attacker.table(first, cases)
            d, by_defender = defender.table(first, cases)
            by_attacker *= chance[first : first + cases, None]
            cells = a[:, None] * width + d
            np.add.at(flat, cells.reshape(-1), (by_attacker.T @ by_defender).reshape(-1))


class Crossfire:
    def __init__(self, guns: tuple[Guns, Guns]) -> None:
        self._sides = attacker, defender = guns[0].side, guns[1].side
        self._scores = Scores(guns[0], defender), Scores(guns[1], attacker)
        self._at_defender = Losses(self._scores[0], attacker, defender)
        self._at_attacker = Losses(self._scores[1], defender, attacker)
        self._layouts: dict[tuple[Situations, Step], Ints] = {}  # [result, role], plus 1

    def exchange(
        self, now: Situations, step: Step, a: Ints, d: Ints, results: Ints, chance: Floats
    ) -> Exchange:
        """The less `chance` a pair has, the fewer of its unlikely results are followed."""
        faintest = grades(chance)
        attack, defence = self._laid_out(now, step, results)
        whose, scores, shares = self._scores[0].of(a, attack, faintest)
        hunted = self._sides[0].has_submarines[a]
        defender = Toll(whose, self._at_defender.suffer(d, hunted, whose, scores), shares)
        pairs, hunted, defender = self._cases(a, d, defender)
        whose, scores, shares = self._scores[1].of(d[pairs], defence[pairs], faintest[pairs])
        left = self._at_attacker.suffer(a[pairs], hunted, whose, scores)
        return Exchange(pairs, Toll(whose, left, shares), defender)

    def _laid_out(self, now: Situations, step: Step, results: Ints) -> Ints:
        """[role, pair]: the numbers of the layouts."""
        table = self._layouts.get((now, step), np.zeros((0, 2), np.int64))
        table = self._layouts[now, step] = grown(table, len(now.results))
        for number in set(results[table[results, 0] == 0].tolist()):
            result = now.results[number]
            assert isinstance(result, tuple)
            sides = zip(self._scores, result, strict=True)
            table[number] = [1 + own.layout(pools, step == Step.FIRE) for own, pools in sides]
        return table.take(results, axis=0).T - 1

    def _cases(self, a: Ints, d: Ints, toll: Toll) -> tuple[Ints, Ints, Toll]:
        """The attacker picks his losses after the defender, so he sees if any submarine is left.

        Where that matters, a pair has a second case. Gives each case's pair, whether the
        attacker sees submarines in it, and the defender's toll by case.
        """
        submarines, pairs = self._sides[1].has_submarines, np.arange(len(a))
        heeded = submarines[d] & self._at_attacker.heeds(a)
        if not (heeded.any() and (cleared := heeded[toll.whose] > submarines[toll.left]).any()):
            return pairs, heeded, toll
        twice = np.bincount(toll.whose[cleared], minlength=len(a)) > 0
        whose = np.where(cleared, (len(a) - 1 + twice.cumsum())[toll.whose], toll.whose)
        pairs = np.concatenate((pairs, twice.nonzero()[0]))
        hunted = heeded[pairs]
        hunted[len(a) :] = 0
        order = cleared.argsort(kind="stable")
        return pairs, hunted, Toll(whose[order], toll.left[order], toll.share[order])
