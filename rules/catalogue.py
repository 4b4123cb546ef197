"""Every rule there is, and the resolving of a group's choices into a `Ruleset`."""

import importlib
import pkgutil
from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

import data
from rules.dice.modes import DEFAULT_MODE, MODES
from rules.editions import DEFAULT_EDITION, editions
from rules.errors import Illegal
from rules.hooks import RULES, Modifier, Rule, Setting
from rules.notation.names import read_choice
from rules.notation.rules import Pick, read_params, read_picks
from rules.notation.text import fold
from rules.ruleset import Ruleset

PACKAGES = ("rules.standard", "rules.officers")  # each module in these defines its rules on import
SHORT_NAMES = {"ll": "low-luck", "nl": "no-luck", "normal": "dice", "standard": "dice"}


class Pack(Struct, frozen=True):
    name: str
    rules: tuple[str, ...]


def _define_rules() -> None:
    for package in PACKAGES:
        for module in pkgutil.walk_packages(
            importlib.import_module(package).__path__, f"{package}."
        ):
            importlib.import_module(module.name)
    for file in data.names("rules"):
        for id, entry in data.read(f"rules/{file}").items():
            modifiers = msgspec.convert(entry.pop("modifiers"), tuple[Modifier, ...])
            Rule(id, modifiers=modifiers, **entry)


_define_rules()


@cache
def packs() -> dict[str, Pack]:
    return {id: msgspec.convert(data.read(f"packs/{id}"), Pack) for id in data.names("packs")}


def switches() -> dict[str, str]:
    """The ids and names of the rules and packs that a group can switch."""
    rules = {id: rule.name for id, rule in RULES.items() if rule.switch}
    return rules | {id: pack.name for id, pack in packs().items()}


def dice_modes() -> dict[str, str]:
    return {id: mode.rule.name for id, mode in MODES.items()}


def read_edition(text: str) -> str:
    return read_choice(text, {id: edition.name for id, edition in editions().items()}, "edition")


def resolve(
    edition: str = DEFAULT_EDITION,
    dice: str = "",
    rules: str = "",
    *,
    game: bool = False,
    powers: Iterable[str] = (),
) -> Ruleset:
    """The ruleset for an edition, a dice mode and a list of rules, each as a player types it.

    `game` adds the edition's rules that make sense only over whole turns. `powers` narrows the
    edition's powers to a board's. Raises a `Refusal` for unknown names and for conflicts.
    """
    sheet = editions()[read_edition(edition)]
    picks = read_picks(SHORT_NAMES.get(fold(dice), dice), dice_modes(), "dice mode")
    picks += read_picks(rules, switches() | dice_modes(), "rule")
    modes = [pick for pick in picks if pick.id in MODES] or [Pick(DEFAULT_MODE, True, {})]
    if len({pick.id for pick in modes}) > 1:
        raise Illegal(f"A game has one dice mode. Choose {modes[0].id} or {modes[-1].id}.")
    typed = {key: value for pick in modes for key, value in pick.params.items()}
    mode = _setting(modes[0].id, read_params(RULES[modes[0].id], typed))
    chosen = _choose(sheet.game_rules if game else (), [p for p in picks if p.id not in MODES])
    _check_conflicts([mode.id, *chosen])
    return Ruleset(
        edition=sheet.id,
        name=sheet.name,
        powers={id: sheet.powers[id] for id in tuple(powers) or sheet.powers},
        units=sheet.units,
        facilities=sheet.facilities,
        dice=mode,
        rules=tuple(_setting(id, params) for id, params in sorted((sheet.rules | chosen).items())),
    )


def _setting(id: str, params: dict[str, Any]) -> Setting:
    rule = RULES[id]
    defaults = {name: param.default for name, param in rule.params.items()}
    return Setting(id, defaults | params, rule.modifiers)


def _choose(defaults: Iterable[str], picks: list[Pick]) -> dict[str, dict[str, Any]]:
    chosen: dict[str, dict[str, Any]] = {id: {} for id in defaults}
    off = {id for pick in picks if not pick.on for id in _members(pick.id)}
    for pick in picks:
        if pick.on and pick.id in packs() and pick.params:
            raise Illegal(f"{pick.id} is a pack. Give parameters to one of its rules.")
        for id in _members(pick.id) if pick.on else ():
            chosen[id] = chosen.get(id, {}) | read_params(RULES[id], pick.params)
    wanted = [id for id in chosen if id not in off]
    for id in wanted:
        for needed in RULES[id].needs:
            if needed in off:
                raise Illegal(f"{id} needs {needed}. Switch both off, or neither.")
            if needed not in wanted:
                wanted.append(needed)
    return {id: chosen.get(id, {}) for id in wanted}


def _members(id: str) -> tuple[str, ...]:
    return packs()[id].rules if id in packs() else (id,)


def _check_conflicts(ids: list[str]) -> None:
    for id in ids:
        for rival in RULES[id].conflicts:
            if rival in ids:
                raise Illegal(f"{_named(id)} conflicts with {_named(rival)}. Leave one out.")


def pack_of(id: str) -> str:
    return next((name for name, pack in packs().items() if id in pack.rules), "")


def _named(id: str) -> str:
    return f"{id} (pack {pack_of(id)})" if pack_of(id) else id
