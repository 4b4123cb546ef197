"""A power's units, a line for each zone, as a form shows them and a player types them."""

import re
from collections.abc import Mapping

from rules.combat import forces
from rules.errors import Illegal, Malformed
from rules.state import State
from rules.units import Force, Group, merge
from rules.wording import describe
from rules.zones import read_place


def write_garrisons(state: State, garrisons: Mapping[str, Force]) -> list[str]:
    return [
        f"{zone}: {describe(state.ruleset, map(Group.bare, force))}"
        for zone, force in garrisons.items()
    ]


def read_garrisons(state: State, power: str, text: str, example: str) -> dict[str, Force]:
    found: dict[str, Force] = {}
    for line in filter(None, map(str.strip, re.split(r"[;\r\n]", text))):
        name, _, units = line.partition(":")
        if not (name.strip() and units.strip()):
            raise Malformed(f"Give a line for each zone, as in {example}.")
        zone = read_place(state, name)
        force = forces.read(state, zone, units, power).force
        if any(group.owner != power for group in force):
            raise Illegal(f"In {zone}: list only units of {state.ruleset.power_name(power)}.")
        found[zone] = merge((*found.get(zone, ()), *map(Group.bare, force)))
        forces.check_size(tuple(group for each in found.values() for group in each))
    return {zone: force for zone, force in found.items() if force}
