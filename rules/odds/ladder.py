"""The solver for land battles, where every hit takes the next unit of one list.

A side's state is then just its number of units, its rung on a ladder. Forces that AA fire has left
different have a ladder each, and all the attacker's are solved together.
"""

from collections.abc import Iterator

import numpy as np

from rules.odds.arrays import Flags, Floats
from rules.odds.budget import Timer

SPECK = 1e-13  # of chance, too small to follow
LAST_WAVE = 1e-11  # of chance, after which the waves that would follow are specks
FEW_STATES = 250  # on one rung, which are quicker multiplied out than trimmed
TOGETHER = 8  # ladders to a product: the fewer, the closer it can be trimmed

# Of a product: the ladders, the attacker's rungs before and after, and the defender's after.
Bands = tuple[slice, slice, slice, slice]


def descend(
    chance: Floats, live: Flags, attack: Floats, defence: Floats, timer: Timer, once: bool = False
) -> Floats:
    """Where the chance comes to rest, or where it is after one round.

    `chance` and `live` are [defender's rung, ladder, attacker's rung]; chance moves on only from
    where it is live. `attack` is [hits, ladder, rung], and `defence` is [rung, hits].

    All the states on one of the defender's rungs face the same dice. So they are one product with
    that rung's matrix of hits, cut down to the bands where there is any chance.
    """
    top, rungs, few = len(chance) - 1, chance.shape[2], chance[0].size <= FEW_STATES
    after = chance * ~live if once else chance
    hits = attack[::-1].copy()  # the most first, which take the defender to his lowest rung
    # shifts[rung][i, j] is the chance that the rung's dice take the attacker from i to j.
    padded = np.zeros((top + 1, 2 * rungs - 1))
    padded[:, :rungs] = defence[:, ::-1]
    row, cell = padded.strides
    shifts = np.ndarray(
        (top + 1, rungs, rungs), float, padded, (rungs - 1) * cell, (row, -cell, cell)
    )
    wiped_out = padded[:, :rungs].cumsum(axis=1)[:, ::-1]
    # The rounds that a state fights before any hit is scored, for each time that it is reached.
    misses = attack[0].copy()
    rounds = live if once else live / (1 - misses * defence[:, :1, None] * live)
    for rung in range(top, 0, -1):
        timer.check()
        reached = chance[rung]
        if high := rungs if few else _band((reached * live[rung]).sum(axis=0)).stop:
            shift = shifts[rung, :high, :high].copy()
            shift[:, 0] = wiped_out[rung, :high]
            if not once:
                weight = rounds[rung] * misses
                if few:
                    _linger(reached, weight, shift)
                elif n := min(high, _band((reached * weight).sum(axis=0)).stop):
                    _linger(reached[:, :n], weight[:, :n], shift[:n, :n])
            here, scores, below = reached * rounds[rung], hits[: rung + once], after[: rung + once]
            if few:
                below += (scores * here).reshape(-1, rungs).dot(shift).reshape(below.shape)
            for some, a, to, d in () if few else _bands(here, scores, shift):
                moving, target = scores[d, some, a] * here[some, a], below[d, some, to]
                target += (moving.reshape(-1, moving.shape[2]) @ shift[a, to]).reshape(target.shape)
        hits[1] += hits[0]  # more hits than the defender has units do what that many do
        hits = hits[1:]
    if not once:
        after[live] = 0
    return after


def _band(chances: Floats) -> slice:
    """All but the specks at either end."""
    kept = (chances > SPECK).nonzero()[0]
    return slice(int(kept[0]), int(kept[-1]) + 1) if len(kept) else slice(0, 0)


def _bands(here: Floats, scores: Floats, shift: Floats) -> Iterator[Bands]:
    last = _band(here.sum(axis=1)).stop
    for first in range(0, last, TOGETHER):
        some = slice(first, min(first + TOGETHER, last))
        mass = here[some, : len(shift)].sum(axis=0)
        a, to = _band(mass), _band(mass @ shift)
        d = _band(scores[:, some].reshape(len(scores), -1) @ here[some].reshape(-1))
        if a.stop and to.stop and d.stop:
            yield some, a, to, d


def _linger(reached: Floats, weight: Floats, shift: Floats) -> None:
    """Rounds in which the attacker hits nothing leave the defender on his rung.

    Adds to the chance that each state is `reached`. `weight` is how many such rounds it fights.
    """
    onward, wave = shift.copy(), reached
    onward.reshape(-1)[:: len(shift) + 1] = 0
    while wave is reached or np.vdot(wave, wave) > LAST_WAVE**2:
        for _ in range(4):
            wave = (wave * weight).dot(onward)
            reached += wave
