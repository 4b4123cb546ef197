"""The solver for land battles, where every hit takes the next unit of one list.

A side's state is then just its number of units, its rung on a ladder. Forces that AA fire has left
different have a ladder each, and all the attacker's are solved together.
"""

import numpy as np

from rules.odds.arrays import Flags, Floats
from rules.odds.budget import Timer

SPECK = 1e-13  # of chance, too small to follow
NEVER = 1e-11  # of a number of hits


def descend(
    chance: Floats, live: Flags, attack: Floats, defence: Floats, timer: Timer, once: bool = False
) -> Floats:
    """Where the chance comes to rest, or where it is after one round.

    `chance` and `live` are [defender's rung, ladder, attacker's rung]; chance moves on only from
    where it is live. `attack` is [hits, ladder, rung], and `defence` is [rung, hits].

    All the states on one of the defender's rungs face the same dice. So they are one product with
    that rung's matrix of hits, cut down to the band where there is any chance.
    """
    rungs = chance.shape[2]
    after = np.where(live, 0, chance) if once else chance
    at_least = attack[::-1].cumsum(axis=0)[::-1]
    likely = attack.max(axis=1) > NEVER
    fewest = likely.argmax(axis=0).tolist()
    most = (len(attack) - likely[::-1].argmax(axis=0)).tolist()
    reach = (defence.shape[1] - 1 - (defence > NEVER)[:, ::-1].argmax(axis=1)).tolist()
    # shifts[rung][i, j] is the chance that the rung's dice take the attacker from i to j.
    padded = np.zeros((len(defence), 2 * rungs - 1))
    padded[:, :rungs] = defence[:, rungs - 1 :: -1]
    shifts = np.lib.stride_tricks.sliding_window_view(padded, rungs, axis=1)[:, ::-1]
    wiped_out = defence[:, ::-1].cumsum(axis=1)[:, ::-1]
    for rung in range(len(chance) - 1, 0, -1):
        timer.check()
        here = chance[rung] * live[rung]
        used = (here.max(axis=0) > SPECK).nonzero()[0]
        if not once:
            chance[rung] -= here
        if not len(used):
            continue
        low, high = int(used[0]), int(used[-1]) + 1
        shift = shifts[rung, :high, :high].copy()
        shift[:, 0] = wiped_out[rung, :high]
        here, misses = here[:, :high], attack[0, :, :high]
        if not once and (here * misses).max() > SPECK:
            here, stopped = _linger(here, misses, live[rung, :, :high], shift)
            after[rung, :, :high] += stopped
            low = int((here.max(axis=0) > SPECK).argmax())
        ladders = int((here.max(axis=1) > SPECK).nonzero()[0][-1]) + 1
        here, bottom = here[:ladders, low:], max(0, low - reach[rung])
        # More hits than the defender has units do what that many do.
        top = min(max(most[low:high]) - 1, rung)
        least = min(max(min(fewest[low:high]), 0 if once else 1), top)
        if top or once:
            moving = attack[least : top + 1, :ladders, low:high][::-1] * here
            moving[0] = at_least[top, :ladders, low:high] * here
            moved = moving.reshape(-1, high - low) @ shift[low:, bottom:]
            target = after[rung - top : rung - least + 1, :ladders, bottom:high]
            target += moved.reshape(target.shape)
    return after


def _linger(here: Floats, misses: Floats, live: Flags, shift: Floats) -> tuple[Floats, Floats]:
    """Rounds in which the attacker hits nothing leave the defender on his rung.

    Returns the rounds to be expected in each live state, and the chance that stops in the others.
    """
    size, still = len(shift), shift[-1, -1]
    repeats = live / (1 - misses * still * live)
    weight = repeats * misses
    onward = shift.copy()
    onward.reshape(-1)[:: size + 1] = 0
    arrived, wave = here.copy(), here
    while True:
        for _ in range(3):
            wave = (wave * weight) @ onward
            arrived += wave
        if wave.max() < SPECK:
            return arrived * repeats, arrived * ~live
