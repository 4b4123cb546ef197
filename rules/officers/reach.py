"""How far an officer's command goes."""

from rules.memo import remembered
from rules.officers.corps import Officer, corps
from rules.officers.definitions import OFFICERS, params
from rules.state import Attack, State
from rules.zones import hostile_sea, is_sea

CROSSINGS = {"army": 2, "navy": 1}  # zones of the other element that a path may cross


def in_reach(state: State, officer: Officer, start: str = "") -> set[str]:
    """The zones of his own element that he reaches, over the borders the referee knows."""
    return _reached(state, officer, start or officer.zone)


@remembered
def _reached(state: State, officer: Officer, start: str) -> set[str]:
    at_sea = officer.branch == "navy"
    bridged = params(state, OFFICERS)["enemy-zones-bridged"]
    seen = edge = {(start, 0, 0)}
    for _ in range(officer.reach):
        step = set()
        for zone, crossed, foreign in edge:
            if zone != start:
                crossed += is_sea(state, zone) != at_sea
                foreign += bridged != "unlimited" and _foreign(state, zone, officer.power)
            if crossed <= CROSSINGS[officer.branch] and not (foreign and foreign > bridged):
                step |= {(beside, crossed, foreign) for beside in state.neighbours(zone)}
        edge = step - seen
        seen = seen | step
    return {zone for zone, _, _ in seen if is_sea(state, zone) == at_sea}


def _foreign(state: State, zone: str, power: str) -> bool:
    if is_sea(state, zone):
        return hostile_sea(state, zone, power)
    return not state.ruleset.allied(state.owner(zone), power)


def reaches(state: State, officer: Officer, start: str, attack: Attack) -> bool | None:
    """Whether he reaches a battle from `start`. None if only his player can say."""
    if attack.sea != (officer.branch == "navy"):
        return False
    if start == attack.zone or not officer.starred:
        return start == attack.zone
    if attack.zone in in_reach(state, officer, start):
        return True
    if state.board.places:
        return False
    for told in corps(state).distances:
        if {told.start, told.end} == {start, attack.zone}:
            if told.within and told.reach <= officer.reach:
                return True
            if not told.within and told.reach >= officer.reach:
                return False
    return True if next_door(state, start, attack) else None


def next_door(state: State, zone: str, attack: Attack) -> bool:
    """With no map, a zone that slow units attack from must touch the battle."""
    if zone in state.neighbours(attack.zone):
        return True
    units = state.ruleset.units
    return not state.board.places and any(
        group.origin == zone and units[group.type].stats.get("move") == 1
        for wave in attack.waves
        for group in wave.units
    )
