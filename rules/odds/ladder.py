"""The solver for land battles, where every hit takes the next unit of one list.

A side's state is then just its number of units, its rung on a ladder. Forces that AA fire has left
different have a ladder each, and all the attacker's are solved together.
"""

from collections.abc import Iterator

import numpy as np

from rules.odds.arrays import Flags, Floats
from rules.odds.budget import Timer

SPECK = 1e-13  # of chance, too small to follow
FEW_STATES = 250  # on one rung, which are quicker multiplied out than trimmed
TOGETHER = 8  # ladders to a product: the fewer, the closer it can be trimmed

# Of a product: the ladders, the attacker's rungs before and after, and the defender's after.
Bands = tuple[slice, slice, slice, slice]
ALL = slice(None)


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
    for rung in range(top, 0, -1):
        timer.check()
        here = chance[rung] * live[rung]
        if high := rungs if few else _band(here.sum(axis=0)).stop:
            shift = shifts[rung, :high, :high].copy()
            shift[:, 0] = wiped_out[rung, :high]
            if not once and (n := rungs if few else _band((here * hits[-1]).sum(axis=0)).stop):
                at = np.s_[:, :n]
                _linger(here[at], hits[-1][at], live[rung][at], shift[:n, :n], after[rung][at])
            scores = hits[: rung + once]
            for some, a, to, d in [(ALL,) * 4] if few else _bands(here, scores, shift):
                moving, target = (
                    scores[d, some, a] * here[some, a],
                    after[: rung + once][d, some, to],
                )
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


def _linger(here: Floats, misses: Floats, live: Flags, shift: Floats, reached: Floats) -> None:
    """Rounds in which the attacker hits nothing leave the defender on his rung.

    Turns `here` into the rounds to be expected in each live state, and adds to what each `reached`.
    """
    repeats = live / (1 - misses * shift[-1, -1] * live)
    weight, onward = repeats * misses, shift.copy()
    onward.reshape(-1)[:: len(shift) + 1] = 0
    arrived = wave = (here * weight).dot(onward)
    while np.vdot(wave, wave) > SPECK**2:
        for _ in range(3):
            wave = (wave * weight).dot(onward)
            arrived += wave
    reached += arrived
    here += arrived
    here *= repeats
