"""What a game knows about its zones, with a map or without one."""

from collections.abc import Iterable

from rapidfuzz.distance import OSA

from rules.hooks import Hook
from rules.notation.text import fold
from rules.notation.zones import looks_like_sea, read_zone
from rules.state import State
from rules.units import Group

BATTLEFIELD = "the battlefield"  # of a single battle
OUT_OF_ORDER = 3  # damage at which a base stops working

# The most damage that a facility in a zone can hold, if that is known.
MOST_DAMAGE: Hook[tuple[State, str, str], int | None] = Hook("amount", "most-damage")
# Whether ships can lie in port in a territory.
HARBOUR: Hook[tuple[State, str], bool] = Hook("options", "harbour")
# Whether a unit makes its sea zone hostile.
BLOCKS: Hook[tuple[State, str, Group], bool] = Hook("options", "blocks")
# Whether a territory is friendly to a power.
FRIENDLY: Hook[tuple[State, str, str], bool] = Hook("options", "friendly")
# Further lines that a rule has to say about a zone.
ZONE_REMARKS: Hook[tuple[State, str], tuple[str, ...]] = Hook("options", "zone-remarks")


def zone_remarks(state: State, name: str) -> tuple[str, ...]:
    return state.ruleset.apply(ZONE_REMARKS, (state, name), ())


def known_zones(state: State) -> list[str]:
    """The names this game has used, which on the open board are all there is."""
    names = list(state.zones)
    for attack in state.turn.targets if state.turn else ():
        names.append(attack.zone)
        for wave in attack.waves:
            names += [wave.source, *wave.via]
        for mission in attack.missions:
            names += [mission.source, *mission.via]
    return [name for name in dict.fromkeys(names) if name]


def read_place(state: State, text: str) -> str:
    return read_zone(text, state.board, () if state.board.places else known_zones(state))


def new_name(name: str, known: Iterable[str]) -> str:
    """A warning, if a new name on the open board is the start of a known one or a slip from it."""
    key = fold(name)
    if not key or any(map(str.isdigit, key)):
        return ""
    for other in known:
        if other[:1].casefold() != name[:1].casefold():
            continue
        if fold(other).startswith(key) or OSA.distance(key, fold(other)) <= 1 + len(key) // 10:
            return f"{name} is taken as a new zone. Did you mean {other}?"
    return ""


def is_known(state: State, name: str) -> bool:
    """Whether the board, the game or the name itself settles if this is land or sea."""
    declared = state.turn is not None and state.turn.target(name) is not None
    return name in state.zones or name in state.board.places or declared or looks_like_sea(name)


def is_sea(state: State, name: str) -> bool:
    if known := state.zones.get(name) or state.board.places.get(name):
        return known.sea
    attack = state.turn.target(name) if state.turn else None
    return attack.sea if attack else looks_like_sea(name)


def coast(state: State, name: str) -> list[str]:
    """A territory's sea zones, or a sea zone's territories."""
    sea = is_sea(state, name)
    return [n for n in state.neighbours(name) if is_sea(state, n) != sea]


def within(state: State, start: str, steps: int) -> list[str]:
    """The zones that an aircraft could fly to, the nearest first."""
    found = [start]
    for _ in range(steps):
        beyond = (n for zone in found for n in state.neighbours(zone))
        open = [
            n for n in beyond if n not in state.board.places or not state.board.places[n].impassable
        ]
        found = list(dict.fromkeys([*found, *open]))
    return found[1:]


def facilities(state: State, name: str) -> tuple[str, ...]:
    """Those on record, or else those that a declaration has named."""
    target = state.turn.target(name) if state.turn else None
    return (target.facilities if target else ()) or state.zone(name).facilities


def works(state: State, name: str, facility: str) -> bool:
    damage = state.zone(name).damage.get(facility, 0)
    return facility in facilities(state, name) and damage < OUT_OF_ORDER


def hostile_sea(state: State, name: str, power: str) -> bool:
    """Whether enemies that block a sea zone, such as surface warships, are on record there."""
    ruleset, zone = state.ruleset, state.zone(name)
    return bool(zone.units) and any(
        ruleset.apply(BLOCKS, (state, name, group), ruleset.has(group, "surface"))
        for group in (zone.units if is_sea(state, name) else ())
        if state.at_war(group.owner, power)
    )


def friendly(state: State, name: str, power: str) -> bool:
    """Whether units may fall back there, as far as the referee can see."""
    turn = state.turn
    if turn and turn.attack(name):
        return False
    if is_sea(state, name):
        # A battle there means that it began the turn hostile.
        return not (turn and name in turn.fought) and not hostile_sea(state, name, power)
    owner = state.owner(name)
    ours = state.ruleset.allied(owner, power) or not (owner or state.board.places)
    return state.ruleset.apply(FRIENDLY, (state, power, name), ours)
