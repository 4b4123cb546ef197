"""How declared attackers came: by land or by sea, and across which border."""

from msgspec.structs import replace

from rules.errors import Ambiguous, Illegal
from rules.state import State, Wave
from rules.units import ABOARD, SEABORNE, Force, Group
from rules.wording import describe, listed
from rules.zones import is_known, is_sea


def arrive(state: State, zone: str, sea: bool, wave: Wave) -> Force:
    """The wave's units, each with the zone it entered from where that can be told."""
    return tuple(_arrival(state, zone, sea, wave, group) for group in wave.units)


def _arrival(state: State, zone: str, sea: bool, wave: Wave, group: Group) -> Group:
    if ABOARD in group.marks:
        return group
    if state.ruleset.domain(group) == "air":
        return replace(group, origin=wave.source)
    path = [name for name in (wave.source, *wave.via) if name]
    if path == [zone] and state.zone(zone).contested:
        return group  # with no border of entry, any friendly neighbour is a way back
    if sea:
        return replace(group, origin=_border(state, zone, path, sea=True))
    seas = [name for name in path if is_sea(state, name)]
    place = state.board.places.get(zone)
    island = place is not None and all(is_sea(state, name) for name in state.neighbours(zone))
    if seas or island or SEABORNE in group.marks:
        return replace(group.marked(SEABORNE), origin=_beach(state, zone, seas))
    if place and path and not _near(state, zone, path[-1], group):
        raise Ambiguous(
            f"{describe(state.ruleset, [group])} cannot reach {zone} from {path[-1]} by land. "
            "For a landing, name the sea zone in via:. If the border is missing, /edit it."
        )
    return replace(group, origin=_border(state, zone, path, sea=False))


def _near(state: State, zone: str, start: str, group: Group) -> bool:
    if start == zone or start in state.neighbours(zone):
        return True
    fast = state.ruleset.units[group.type].stats.get("move", 0) > 1
    return fast and bool(_between(state, zone, start, sea=False))


def _between(state: State, zone: str, start: str, sea: bool) -> list[str]:
    beside = state.neighbours(start)
    return [n for n in state.neighbours(zone) if n in beside and is_sea(state, n) == sea]


def _border(state: State, zone: str, path: list[str], sea: bool) -> str:
    if not path:
        return ""
    last = path[-1]
    if not (state.board.places or is_known(state, last)):
        return last
    if is_sea(state, last) != sea:
        return ""
    if last == zone or last in state.neighbours(zone) or not state.board.places:
        return last
    between = _between(state, zone, last, sea)
    return between[0] if len(between) == 1 else ""


def _beach(state: State, zone: str, seas: list[str]) -> str:
    """The sea zone that a landing unloads from."""
    if not state.board.places:
        return seas[-1] if seas else ""
    coast = [name for name in state.neighbours(zone) if is_sea(state, name)]
    if not coast:
        raise Illegal(f"{zone} has no coast, so nothing can land there. Check from: and via:.")
    if seas and seas[-1] in coast:
        return seas[-1]
    if len(coast) == 1:
        return coast[0]
    if seas:
        raise Ambiguous(
            f"{seas[-1]} does not touch {zone}. Name the zone the transports unload from in "
            f"via: {listed(coast, 'or')}."
        )
    return ""
