"""Placing hits so that as many land as legally can.

The sets of hits that can land together form a matroid, so taking each wanted loss in turn, while
it still fits, both follows the owner's order and places the most. Hall's condition says what fits.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.volley import Pool
from rules.ruleset import Ruleset
from rules.units import Force, Group


class Wound(Struct, frozen=True):
    """Hits on one group: either those that only damage, or those that destroy."""

    group: Group
    fatal: bool
    hits: int


def _spare(ruleset: Ruleset, group: Group) -> int:
    """Hits that would only damage. Damage can outlast the rule that allowed it."""
    return max(0, ruleset.hits(group) - group.damage - 1)


def wounds(ruleset: Ruleset, force: Force) -> list[Wound]:
    """Every hit that a force could take."""
    found = []
    for group in force:
        if spare := _spare(ruleset, group):
            found.append(Wound(group, False, spare * group.count))
        found.append(Wound(group, True, group.count))
    return found


def place(ruleset: Ruleset, pools: Sequence[Pool], wanted: Iterable[Wound]) -> list[Wound]:
    """Take the wanted wounds in order, as far as the pools' hits can pay for them."""
    scoring = [(frozenset(pool.targets), hits) for pool in pools if (hits := pool.hits)]
    if not (pools and (pools[0].terms.firer_chooses or pools[0].terms.unscreened)):
        last = ruleset.with_trait["lost-last"]
        wanted = sorted(wanted, key=lambda wound: wound.group.type in last)
    if len(scoring) == 1:
        return _place_one_pool(*scoring[0], wanted)
    subsets = [
        frozenset(subset)
        for length in range(len(scoring) + 1)
        for subset in combinations(range(len(scoring)), length)
    ]
    room = {subset: sum(scoring[i][1] for i in subset) for subset in subsets}
    placed = []
    for wound in wanted:
        payers = {i for i, (targets, _) in enumerate(scoring) if wound.group.type in targets}
        drawn_on = [subset for subset in subsets if payers <= subset]
        if hits := min(wound.hits, *(room[subset] for subset in drawn_on)):
            for subset in drawn_on:
                room[subset] -= hits
            placed.append(replace(wound, hits=hits))
    return placed


def _place_one_pool(targets: frozenset[str], hits: int, wanted: Iterable[Wound]) -> list[Wound]:
    placed = []
    for wound in wanted:
        if wound.group.type in targets and (taken := min(wound.hits, hits)):
            hits -= taken
            placed.append(Wound(wound.group, wound.fatal, taken))
    return placed


def count(placed: Iterable[Wound]) -> int:
    return sum(wound.hits for wound in placed)


def outcome(ruleset: Ruleset, placed: Iterable[Wound]) -> tuple[Force, Force, Force]:
    """The units struck, as they were; those destroyed; and those damaged, as they now are."""
    fatal: dict[Group, int] = {}
    light: dict[Group, int] = {}
    for wound in placed:
        hits_on = fatal if wound.fatal else light
        hits_on[wound.group] = hits_on.get(wound.group, 0) + wound.hits
    struck, destroyed, damaged = [], [], []
    for group in {**light, **fatal}:
        dead = fatal.get(group, 0)
        if dead:
            destroyed.append(group.times(dead))
        hurt = 0
        if group in light and (hits := light[group] - dead * _spare(ruleset, group)) > 0:
            each, extra = divmod(hits, group.count - dead)
            for units, damage in ((extra, each + 1), (group.count - dead - extra, each)):
                if units and damage:
                    damaged.append(replace(group, count=units, damage=group.damage + damage))
                    hurt += units
        struck.append(group.times(dead + hurt))
    return tuple(struck), tuple(destroyed), tuple(damaged)
