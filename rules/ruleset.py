"""Everything a game is played by, resolved once and frozen into it."""

from msgspec import Struct

from rules.hooks import Setting
from rules.units import Group, UnitType


class Power(Struct, frozen=True):
    id: str
    name: str
    side: str


class Facility(Struct, frozen=True):
    id: str
    name: str
    plural: str


class Ruleset(Struct, frozen=True, dict=True):
    edition: str
    name: str
    powers: dict[str, Power]  # in turn order
    units: dict[str, UnitType]  # in the order reports list them
    facilities: dict[str, Facility]
    dice: Setting
    rules: tuple[Setting, ...]

    def allied(self, one: str, other: str) -> bool:
        """Whether two powers are on one side. A neutral or unknown owner is nobody's ally."""
        powers = self.powers
        return one in powers and other in powers and powers[one].side == powers[other].side

    def enemies(self, power: str) -> list[str]:
        return [other for other in self.powers if not self.allied(power, other)]

    def has(self, group: Group, trait: str) -> bool:
        return trait in self.units[group.type].traits

    def domain(self, group: Group) -> str:
        return self.units[group.type].domain

    def power_name(self, power: str) -> str:
        return self.powers[power].name if power in self.powers else power.capitalize()
