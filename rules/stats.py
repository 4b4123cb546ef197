"""The `stats` hook: a unit's numbers, as the rules in play leave them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from rules.hooks import Hook, Modifier, Setting
from rules.units import Group

if TYPE_CHECKING:
    from rules.ruleset import Ruleset
    from rules.state import State


TERRAINS = {
    "land": "on land",
    "sea": "at sea",
    "island": "on an island",
    "capital": "in a capital",
    "victory-city": "in a victory city",
}


class Rating(Struct, frozen=True, gc=False):
    group: Group
    value: int
    rules: tuple[str, ...] = ()  # those that changed the printed number
    alone: bool = False  # no partner raises it

    def changed(self, value: int, rule: str) -> Rating:
        return (
            self if value == self.value else replace(self, value=value, rules=(*self.rules, rule))
        )


class Measure(Struct, frozen=True):
    state: State
    stat: str


# A whole force is rated at once, so that a rule can pair units off and split a group.
STATS: Hook[Measure, list[Rating]] = Hook("stats", "stats")


def rate(state: State, force: Iterable[Group], stat: str) -> list[Rating]:
    units = state.ruleset.units
    printed = [Rating(group, units[group.type].stats.get(stat, 0)) for group in force]
    return state.ruleset.apply(STATS, Measure(state, stat), printed)


def total(state: State, force: Iterable[Group], stat: str) -> int:
    return sum(rating.value * rating.group.count for rating in rate(state, force, stat))


def modify(
    modifier: Modifier, setting: Setting, measure: Measure, ratings: list[Rating]
) -> list[Rating]:
    """The effect of a modifier written in YAML."""
    if modifier.stat != measure.stat:
        return ratings
    if not (is_due(modifier, measure.state) and _fits_battle(modifier, measure.state)):
        return ratings
    return [
        replace(r.changed(modifier.applied(r.value), setting.id), alone=r.alone or modifier.alone)
        if covers(modifier, measure.state.ruleset, r.group)
        else r
        for r in ratings
    ]


def is_due(modifier: Modifier, state: State) -> bool:
    if modifier.rounds and not modifier.rounds[0] <= state.round <= modifier.rounds[1]:
        return False
    return not modifier.first_turn_of or state.first_turn_of(modifier.first_turn_of)


def _fits_battle(modifier: Modifier, state: State) -> bool:
    battle, span = state.battle, modifier.battle_rounds
    if battle is None:
        return not (modifier.zones or modifier.terrain or span)
    if modifier.zones and not _is_among(state, battle.zone, modifier.zones):
        return False
    if modifier.terrain and not _is_terrain(state, battle.zone, battle.sea, modifier.terrain):
        return False
    # What comes before round 1, such as AA fire, counts with it.
    return not span or ((span[0] == 1 or battle.round >= span[0]) and battle.round <= span[1])


def _is_terrain(state: State, zone: str, sea: bool, terrain: str) -> bool:
    if terrain in ("land", "sea"):
        return sea == (terrain == "sea")
    place = state.board.places.get(zone)
    return bool(place and getattr(place, terrain.replace("-", "_")))


def _is_among(state: State, zone: str, names: tuple[str, ...]) -> bool:
    """A city's name stands for its territory, on a board that has the city."""
    place = state.board.places.get(zone)
    known_as = (zone, place.victory_city) if place else (zone,)
    return any(name.casefold() == own.casefold() for name in names for own in known_as)


def covers(modifier: Modifier, ruleset: Ruleset, group: Group) -> bool:
    return (
        (not modifier.units or group.type in modifier.units)
        and (not modifier.powers or group.owner in modifier.powers)
        and group.owner not in modifier.except_powers
        and group.type not in modifier.except_units
        and (not modifier.side or ruleset.side(group.owner) == modifier.side)
        and (not modifier.mark or modifier.mark in group.marks)
    )
