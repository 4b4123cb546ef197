"""One exchange of fire, for many pairs of states at once."""

import numpy as np

from rules.odds.arrays import Floats, Ints
from rules.odds.firing import Guns
from rules.odds.losses import Losses
from rules.odds.situations import Situations, Step

# What an exchange of fire leads to: the attacker's states, the defender's, and for each pair that
# fired, the chance of each.
Spread = list[tuple[Ints, Ints, Floats, Floats]]


class Crossfire:
    def __init__(self, guns: tuple[Guns, Guns]) -> None:
        self._defender = guns[1].side
        self._losses = Losses(guns[0], guns[1].side), Losses(guns[1], guns[0].side)

    def exchange(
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
        submarines = self._defender.has_submarines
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
