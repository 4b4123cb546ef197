"""The `stats` hook: a unit's numbers, as the rules in play leave them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.hooks import Hook, Modifier, Setting
from rules.units import Group

if TYPE_CHECKING:
    from rules.state import State


class Rating(Struct, frozen=True):
    group: Group
    value: int
    rules: tuple[str, ...] = ()  # those that changed the printed number

    def changed(self, value: int, rule: str) -> Rating:
        return self if value == self.value else Rating(self.group, value, (*self.rules, rule))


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
    if modifier.first_turn_of and not measure.state.first_turn_of(modifier.first_turn_of):
        return ratings
    return [
        r.changed(modifier.applied(r.value), setting.id) if _covers(modifier, r.group) else r
        for r in ratings
    ]


def _covers(modifier: Modifier, group: Group) -> bool:
    return (
        (not modifier.units or group.type in modifier.units)
        and (not modifier.powers or group.owner in modifier.powers)
        and group.owner not in modifier.except_powers
        and (not modifier.mark or modifier.mark in group.marks)
    )
