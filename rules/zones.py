"""What a game knows about its zones, with a map or without one."""

from rules.hooks import Hook
from rules.notation.zones import looks_like_sea, read_zone
from rules.state import State

# Further lines that a rule has to say about a zone.
ZONE_REMARKS: Hook[tuple[State, str], tuple[str, ...]] = Hook("options", "zone-remarks")


def zone_remarks(state: State, name: str) -> tuple[str, ...]:
    return state.ruleset.apply(ZONE_REMARKS, (state, name), ())


def known_zones(state: State) -> list[str]:
    """The names this game has used, which on the open board are all there is."""
    names = list(state.zones)
    for attack in state.turn.attacks if state.turn else ():
        names.append(attack.zone)
        for wave in attack.waves:
            names += [wave.source, *wave.via]
    return [name for name in dict.fromkeys(names) if name]


def read_place(state: State, text: str) -> str:
    return read_zone(text, state.board, known_zones(state))


def is_known(state: State, name: str) -> bool:
    """Whether the board, the game or the name itself settles if this is land or sea."""
    declared = state.turn is not None and state.turn.attack(name) is not None
    return name in state.zones or name in state.board.places or declared or looks_like_sea(name)


def is_sea(state: State, name: str) -> bool:
    if name in state.zones or name in state.board.places:
        return state.zone(name).sea
    attack = state.turn.attack(name) if state.turn else None
    return attack.sea if attack else looks_like_sea(name)


def hostile_sea(state: State, name: str, power: str) -> bool:
    """Whether enemy surface warships are on record in a sea zone."""
    ruleset, units = state.ruleset, state.zone(name).units
    return any(ruleset.has(g, "surface") and not ruleset.allied(g.owner, power) for g in units)


def friendly(state: State, name: str, power: str) -> bool:
    """Whether units may fall back there, as far as the referee can see."""
    turn = state.turn
    if turn and turn.attack(name):
        return False
    if is_sea(state, name):
        # A battle there means that it began the turn hostile.
        return not (turn and name in turn.fought) and not hostile_sea(state, name, power)
    owner = state.owner(name)
    return state.ruleset.allied(owner, power) or not (owner or state.board.places)
