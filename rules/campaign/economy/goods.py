"""What can be bought and placed: units, facilities, and a factory's upgrade."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from rules.combat import forces
from rules.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.memo import remembered
from rules.notation.units import UPGRADES, besides_upgrades
from rules.ruleset import Ruleset
from rules.state import State
from rules.units import Group
from rules.wording import counted, describe

UPGRADE = "upgrade"


@remembered
def catalogue(ruleset: Ruleset) -> dict[str, int]:
    """The printed prices."""
    upgrade = max(facility.upgrade for facility in ruleset.facilities.values())
    return (
        {id: unit.cost for id, unit in ruleset.units.items() if not unit.retired}
        | {id: facility.cost for id, facility in ruleset.facilities.items()}
        | ({UPGRADE: upgrade} if upgrade else {})
    )


def read_goods(state: State, power: str, text: str) -> Counter[str]:
    goods: Counter[str] = Counter()
    for count in UPGRADES.findall(text):
        if UPGRADE not in catalogue(state.ruleset):
            raise Illegal("This edition has no factory upgrades. Leave that out.")
        goods[UPGRADE] += int(count or 1)
    if rest := besides_upgrades(text):
        reading = forces.read(state, "units", rest, power)
        if any(group.owner != power or group.damage for group in reading.force):
            raise Illegal("List only your own new units, as in: 3 inf, 1 tank.")
        goods.update(reading.facilities)
        for group in reading.force:
            goods[group.type] += group.count
    if not +goods:
        raise Malformed("Name the units, as in: 3 inf, 1 tank.")
    return +goods


def read_waiting(state: State, power: str, text: str) -> Counter[str]:
    """Goods to place. `ic` needs no more words when only one kind of factory is waiting."""
    try:
        return read_goods(state, power, text)
    except Ambiguous as doubt:
        own = (has for purse, has in state.reserve.items() if state.board.power(purse) == power)
        waiting = {item for has in own for item in has}
        kinds = {id: kind for id, kind in state.ruleset.facilities.items() if id in waiting}
        if kinds:
            with suppress(Refusal):
                narrowed = replace(state.ruleset, facilities=kinds)
                return read_goods(replace(state, ruleset=narrowed), power, text)
        raise doubt


def name_goods(ruleset: Ruleset, goods: Mapping[str, int]) -> str:
    units = [Group("", item, count) for item, count in goods.items() if item in ruleset.units]
    parts = [describe(ruleset, units)] * bool(units)
    for item, count in goods.items():
        if facility := ruleset.facilities.get(item):
            parts.append(counted(count, facility.name, facility.plural))
        elif item == UPGRADE:
            parts.append(counted(count, "factory upgrade"))
    return ", ".join(parts) or "nothing"
