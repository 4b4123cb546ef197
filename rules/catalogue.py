"""Every rule and pack there is."""

import importlib
import pkgutil
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

import data
from rules.dice.modes import MODES
from rules.hooks import RULES, Modifier, Rule

# Each module in these defines its rules on import.
PACKAGES = ("rules.standard", "rules.campaign", "rules.officers", "rules.house", "rules.technology")


class Pack(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    name: str
    rules: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()  # its own, but not switched on with it
    params: dict[str, dict[str, Any]] = {}  # by rule, where the pack's versions differ
    version_of: str = ""  # the pack whose rules it has, and which it conflicts with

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
    ids = sorted(data.names("packs"))
    found = {id: msgspec.convert(data.read(f"packs/{id}"), Pack) for id in ids}
    for id, pack in found.items():
        if home := found.get(pack.version_of):
            found[id] = replace(pack, rules=home.rules, variants=home.variants)
    return found


def home_packs() -> dict[str, Pack]:
    """The packs without their other versions, so that each rule is in one."""
    return {id: pack for id, pack in packs().items() if not pack.version_of}


def versions(id: str) -> list[str]:
    """A pack's other versions."""
    home = packs()[id].version_of or id
    return [name for name, p in packs().items() if name != id and home in (name, p.version_of)]


def pack_of(id: str) -> str:
    return _homes().get(id, "")


@cache
def _homes() -> dict[str, str]:
    return {id: name for name, pack in reversed(home_packs().items()) for id in pack.members}


def switches() -> dict[str, str]:
    """The ids and names of the rules and packs that a group can switch."""
    rules = {id: rule.name for id, rule in RULES.items() if rule.switch}
    return {id: pack.name for id, pack in packs().items()} | rules


def dice_modes() -> dict[str, str]:
    return {id: mode.rule.name for id, mode in MODES.items()}
