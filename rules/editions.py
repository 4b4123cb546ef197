"""The editions in `data/editions`: their powers, units and printed rules."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

import data
from rules.ruleset import Facility, Power
from rules.units import UnitType

DEFAULT_EDITION = "aa50"


class Edition(Struct, frozen=True):
    id: str
    name: str
    powers: dict[str, Power]
    units: dict[str, UnitType]
    facilities: dict[str, Facility]
    rules: dict[str, dict[str, Any]]
    game_rules: dict[str, dict[str, Any]]
    board_rules: dict[str, dict[str, Any]]
    options: dict[str, dict[str, Any]]  # its parameters for switches that are off by default
    features: tuple[str, ...]  # what a rule can require, besides units, powers and facilities


@cache
def editions() -> dict[str, Edition]:
    units, powers, facilities = map(data.read, ("units", "powers", "facilities"))
    found = {}
    for edition in data.names("editions"):
        sheet = data.read(f"editions/{edition}")
        found[edition] = Edition(
            id=edition,
            name=sheet["name"],
            powers={id: Power(id, **powers[id]) for id in sheet["powers"]},
            units={
                id: _unit(id, units[id], sheet["units"][id]) for id in units if id in sheet["units"]
            },
            facilities={id: Facility(id, **facilities[id]) for id in sheet["facilities"]},
            rules=sheet["rules"],
            game_rules=sheet["game-rules"],
            board_rules=sheet["board-rules"],
            options=sheet.get("options", {}),
            features=tuple(sheet.get("features", ())),
        )
    return found


def _unit(id: str, common: dict[str, Any], own: dict[str, Any]) -> UnitType:
    both = common | own
    stats = {key: value for key, value in both.items() if isinstance(value, int)}
    rest = {key: value for key, value in both.items() if key not in stats}
    return msgspec.convert({"id": id, **rest, "stats": stats}, UnitType)
