"""The results of a roll that play can tell apart, each with its chance and faces that give it."""

from collections.abc import Sequence
from functools import reduce, singledispatch
from itertools import product
from math import prod

import numpy as np

from rules.combat.fire import RollToHit
from rules.combat.hits import count, wounds
from rules.combat.scene import AFTER_ROLL, Scene
from rules.combat.second_dice import RollSeconds, due
from rules.dice.modes import SIDES
from rules.dice.volley import Pool
from rules.missions.damage import DamageRoll
from rules.odds.arrays import Floats
from rules.odds.budget import GiveUp
from rules.odds.dice import Hits, line_hits
from rules.odds.watching import blind, fire_is_unwatched, is_idle_effect, nothing_reacts
from rules.officers.rerolls import RollAgain, plan, points_left
from rules.requests import Roll
from rules.state import State

Case = tuple[float, tuple[int, ...]]
MOST_CASES = 10_000  # of one roll: more could not be played in any budget
NEVER = 1e-15


@singledispatch
def cases(roll: Roll, state: State) -> list[Case]:
    """Nothing is assumed of a roll that is not known here: every face of every die is tried."""
    faces: list[Case] = [(1 / roll.sides, (face,)) for face in range(1, roll.sides + 1)]
    return _together([faces] * roll.count)


@cases.register
def _to_hit(roll: RollToHit, state: State) -> list[Case]:
    battle = Scene(state).battle
    lines = [line for pool in battle.pools for line in pool.dice]
    plain = not any(line.second or not 0 < line.at < SIDES for line in lines)
    if plain and fire_is_unwatched(state, battle.firing):
        most = count(wounds(state.ruleset, Scene(state, battle.firing).enemy.exposed))
        sums = (Hits().of(tuple((d.count, d.at, None) for d in p.dice)) for p in battle.pools)
        return _together([_scores(chances, max(most, 1)) for chances in sums])
    if plain and len({line.power for line in lines}) == 1 and _only_officers_watch(state):
        return _together([_best_misses(pool, points_left(state)) for pool in battle.pools])
    return _together([_scores(line_hits(line.count, line.at)) for line in lines])


def _only_officers_watch(state: State) -> bool:
    hidden = blind(state, firing=Scene(state).battle.firing)
    others = (e for e in state.ruleset.effects(AFTER_ROLL) if getattr(e, "func", None) is not plan)
    return all(is_idle_effect(effect, hidden) for effect in others) and nothing_reacts(state)


def _best_misses(pool: Pool, points: int) -> list[Case]:
    """Command points go to the best misses, so results with the same hits and those are alike."""
    found: dict[tuple[int, tuple[int, ...]], Case] = {(0, ()): (1.0, ())}
    for line in pool.dice:
        before, found = found, {}
        scores = _scores(line_hits(line.count, line.at))
        for ((hits, best), (chance, faces)), (share, more) in product(before.items(), scores):
            missed = more.count(SIDES)
            misses = sorted((*best, *[line.at] * min(missed, points)), reverse=True)
            key = hits + line.count - missed, tuple(misses[:points])
            so_far, example = found.get(key, (0.0, faces + more))
            found[key] = so_far + chance * share, example
        if len(found) > MOST_CASES // 10:
            raise GiveUp("a roll has too many results")
    return list(found.values())


@cases.register
def _seconds(roll: RollSeconds, state: State) -> list[Case]:
    return _together(
        [
            _scores(line_hits(due(pool, index), line.second.at))
            for pool in Scene(state).battle.pools
            for index, line in enumerate(pool.dice)
            if line.second
        ]
    )


@cases.register
def _again(roll: RollAgain, state: State) -> list[Case]:
    return _scores(line_hits(1, roll.miss.at))


@cases.register
def _damage(roll: DamageRoll, state: State) -> list[Case]:
    most = roll.sides - 1
    sums = reduce(np.convolve, [np.full(roll.sides, 1 / roll.sides)] * roll.count)
    return [
        (chance, tuple(1 + min(max(extra - die * most, 0), most) for die in range(roll.count)))
        for extra, chance in enumerate(sums.tolist())
        if chance > NEVER
    ]


def _scores(chances: Floats, most: int | None = None) -> list[Case]:
    """A case for each number of hits. Those past `most` are as good as `most`."""
    dice, listed = len(chances) - 1, chances.tolist()
    if most is not None and most < dice:
        listed[most:] = [sum(listed[most:])]
    return [(p, (1,) * n + (SIDES,) * (dice - n)) for n, p in enumerate(listed) if p > NEVER]


def _together(parts: Sequence[list[Case]]) -> list[Case]:
    if prod(map(len, parts)) > MOST_CASES:
        raise GiveUp("a roll has too many results")
    return [
        (prod(chance for chance, _ in picks), sum((faces for _, faces in picks), ()))
        for picks in product(*parts)
    ]
