"""Everything a game is played by, resolved once and frozen into it."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Set
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.hooks import RULES, Hook, Modifier, Rule, S, Setting, V
from rules.memo import cached_property, remembered
from rules.stats import STATS, covers, modify
from rules.units import Group, UnitType


class Power(Struct, frozen=True):
    id: str
    name: str
    side: str
    adjective: str = ""  # left out, the name serves, as in "1 UK fighter"
    patron: str = ""  # the power whose player is asked for it while it has none


class Facility(Struct, frozen=True):
    id: str
    name: str
    plural: str
    captured_as: str = ""
    cost: int = 0
    upgrade: int = 0  # the price of making one out of what it is captured as


class OwnRule(Struct, frozen=True):
    name: str
    text: str
    modifiers: tuple[Modifier, ...] = ()


class OwnPack(Struct, frozen=True):
    """A group's rules file, as read."""

    name: str
    rules: dict[str, OwnRule]
    units: dict[str, UnitType]
    uses: tuple[str, ...]  # our rules and their parameters, as a player would list them


class Ruleset(Struct, frozen=True, dict=True, omit_defaults=True):
    edition: str
    name: str
    powers: dict[str, Power]  # in turn order
    units: dict[str, UnitType]  # in the order reports list them
    facilities: dict[str, Facility]
    dice: Setting
    rules: tuple[Setting, ...]
    own: OwnPack | None = None
    displaced: dict[str, UnitType | None] = {}  # what each of its units stands in for, if anything

    def rule(self, id: str) -> Rule:
        """A rule's definition, in the file's words if it is the group's own."""
        rule = RULES[id]
        if own := self.own and self.own.rules.get(id):
            rule.name, rule.text, rule.modifiers = own.name, own.text, own.modifiers
        return rule

    @cached_property
    def printed_units(self) -> dict[str, UnitType]:
        """As the edition and the board have them, without a rules file."""
        units = ((id, self.displaced.get(id, unit)) for id, unit in self.units.items())
        return {id: unit for id, unit in units if unit}

    @cached_property
    def kin(self) -> dict[str, str]:
        """Each type of unit as itself, or as the printed one that it is like."""
        return {id: unit.like or id for id, unit in self.units.items()}

    @cached_property
    def unit_order(self) -> dict[str, int]:
        return {id: number for number, id in enumerate(self.units)}

    @cached_property
    def _effects(self) -> dict[Hook[Any, Any], list[tuple[str, Callable[[Any, Any], Any]]]]:
        found = []
        for setting in self.rules:
            effects = RULES[setting.id].effects + [
                (STATS, modifier.layer, partial(modify, modifier)) for modifier in setting.modifiers
            ]
            found += [
                (layer, setting.id, hook, partial(fn, setting)) for hook, layer, fn in effects
            ]
        by_hook: dict[Hook[Any, Any], list[Any]] = defaultdict(list)
        for _, id, hook, effect in sorted(found, key=lambda entry: entry[:2]):
            by_hook[hook].append((id, effect))
        return dict(by_hook)

    def apply(self, hook: Hook[S, V], subject: S, value: V) -> V:
        """The value, once every rule in play has had its say."""
        for _, effect in self._effects.get(hook, ()):
            value = effect(subject, value)
        return value

    def apply_without(self, rule: str, hook: Hook[S, V], subject: S, value: V) -> V:
        """The value as it would be but for one rule."""
        for id, effect in self._effects.get(hook, ()):
            value = value if id == rule else effect(subject, value)
        return value

    def effects(self, hook: Hook[S, V]) -> list[Callable[[S, V], V]]:
        return [effect for _, effect in self._effects.get(hook, ())]

    @remembered
    def without(self, ids: frozenset[str]) -> "Ruleset":
        return replace(self, rules=tuple(rule for rule in self.rules if rule.id not in ids))

    def wrapped(self, wrap: Callable[[Hook[Any, Any], str, Any], Any]) -> "Ruleset":
        """A copy in which `wrap`, given a hook, a rule's id and its effect, replaces each."""
        copy = replace(self)
        copy.__dict__["_effects"] = {
            hook: [(id, wrap(hook, id, effect)) for id, effect in effects]
            for hook, effects in self._effects.items()
        }
        return copy

    def blame(self, hook: Hook[S, V], subject: S, value: V) -> tuple[str, ...]:
        """The house rules that change the value, for a report to name."""
        found = []
        for id, effect in self._effects.get(hook, ()):
            before, value = value, effect(subject, value)
            found += [id] * (value != before and RULES[id].switch)
        return tuple(found)

    def allied(self, one: str, other: str) -> bool:
        """Whether two powers are on one side. A neutral or unknown owner is nobody's ally."""
        return other in self._allies.get(one, ())

    def allies(self, power: str) -> Set[str]:
        """The powers of its side, itself among them."""
        return self._allies.get(power, frozenset())

    @cached_property
    def _allies(self) -> dict[str, set[str]]:
        powers = self.powers.items()
        return {id: {ally for ally, p in powers if p.side == own.side} for id, own in powers}

    def side(self, power: str) -> str:
        return self.powers[power].side if power in self.powers else ""

    def hits(self, group: Group) -> int:
        """How many hits each of these units takes when whole."""
        hits = self.units[group.type].hits
        for modifier in self._toughening:
            hits = modifier.applied(hits) if covers(modifier, self, group) else hits
        return hits

    def most_hits(self, unit: str) -> int:
        return max(self.hits(Group(power, unit, 1)) for power in self.powers)

    @cached_property
    def _toughening(self) -> list[Modifier]:
        return [m for setting in self.rules for m in setting.modifiers if m.stat == "hits"]

    def enemies(self, power: str) -> list[str]:
        return [other for other in self.powers if not self.allied(power, other)]

    @cached_property
    def with_trait(self) -> Mapping[str, Set[str]]:
        """The types of unit that have each trait."""
        types = defaultdict(set)
        for unit in self.units.values():
            for trait in unit.traits:
                types[trait].add(unit.id)
        return types

    def has(self, group: Group, trait: str) -> bool:
        return trait in self.units[group.type].traits

    def domain(self, group: Group) -> str:
        return self.units[group.type].domain

    def adjective(self, power: str) -> str:
        known = self.powers.get(power)
        return known.adjective if known and known.adjective else self.power_name(power)

    def power_name(self, power: str) -> str:
        return self.powers[power].name if power in self.powers else power.capitalize()
