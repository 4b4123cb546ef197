"""Every rule and pack there is."""

import importlib
import pkgutil
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

import data
from rules.dice.modes import MODES
from rules.hooks import RULES, Modifier, Rule

# Each module in these defines its rules on import.
PACKAGES = ("rules.standard", "rules.officers", "rules.house")


class Pack(Struct, frozen=True):
    name: str
    rules: tuple[str, ...]
    variants: tuple[str, ...] = ()  # its own, but not switched on with it

    @property
    def members(self) -> tuple[str, ...]:
        return self.rules + self.variants


def _define_rules() -> None:
    for package in PACKAGES:
        path = importlib.import_module(package).__path__
        for module in pkgutil.walk_packages(path, f"{package}."):
            importlib.import_module(module.name)
    for file in data.names("rules"):
        for id, entry in data.read(f"rules/{file}").items():
            modifiers = msgspec.convert(entry.pop("modifiers"), tuple[Modifier, ...])
            fields: dict[str, Any] = {
                key: tuple(v) if isinstance(v, list) else v for key, v in entry.items()
            }
            Rule(id, modifiers=modifiers, **fields)


_define_rules()


@cache
def packs() -> dict[str, Pack]:
    return {id: msgspec.convert(data.read(f"packs/{id}"), Pack) for id in data.names("packs")}


def pack_of(id: str) -> str:
    return next((name for name, pack in packs().items() if id in pack.members), "")


def switches() -> dict[str, str]:
    """The ids and names of the rules and packs that a group can switch."""
    rules = {id: rule.name for id, rule in RULES.items() if rule.switch}
    return {id: pack.name for id, pack in packs().items()} | rules


def dice_modes() -> dict[str, str]:
    return {id: mode.rule.name for id, mode in MODES.items()}
