"""Units that move under their own power."""

from msgspec.structs import replace

from rules.campaign.events import Moved
from rules.campaign.hooks import Path, Trip
from rules.campaign.moves.routes import Router
from rules.campaign.moves.selecting import Party, cargo_of
from rules.campaign.moves.targets import add_wave
from rules.campaign.position import lift
from rules.play import Play
from rules.state import Wave
from rules.turn.movements import enter
from rules.units import ABOARD, DECKBORNE, MOVED, PASSING, TURN, Force, Group

WAKE = f"{TURN}wake:"  # a sea zone that a ship has been in, where it could have stopped to load


def in_combat_move(play: Play) -> bool:
    return play.turn.phase == "combat_move"


def after(play: Play, party: Party, company: Force = ()) -> Group:
    """The units as they arrive."""
    group, path = party
    state, combat = play.state, in_combat_move(play)
    router = Router(Trip(state, group, path[0], combat, company))
    left, domain = router.left(path), router.trip.domain
    if domain == "air":
        landed = not (combat or state.zone(path[-1]).sea)
        group = group.marked(DECKBORNE) if combat and state.zone(path[0]).sea else group
        return replace(group.marked(MOVED), moves=0 if landed else left, origin=path[0] * combat)
    stopped = len(path) > 1 and bool(router.entry(path[-1]).stop)
    came_from = path[-2] if len(path) > 1 else group.origin
    group = replace(group, moves=0 if stopped else left, origin=came_from * combat)
    if domain == "sea":
        return group.marked(*(WAKE + zone for zone in path[:-1]))
    return group.marked(MOVED) if combat else group


def go(play: Play, party: Party, company: Force = (), attacking: bool = False) -> Group:
    """Move units, and any cargo, along their path. Returns them as they now are."""
    group, path = party
    state, combat = play.state, in_combat_move(play)
    moved, cargo = after(play, party, company), cargo_of(state, path[0], group)
    if attacking and play.ruleset.domain(group) == "sea":
        moved = replace(moved, moves=0)
    lift(play, path[0], (group, *cargo))
    enter(play, path[-1], tuple(replace(g, hold=int(bool(cargo))) for g in (moved, *cargo)))
    if not combat:
        play.emit(Moved(group.owner, (group, *cargo), path))
    else:
        router = Router(Trip(state, group, path[0], combat, company))
        for zone in router.taken(path):
            at = path.index(zone)
            passing = replace(group.bare().marked(PASSING), origin=path[at - 1])
            add_wave(play, zone, Wave((passing,), path[0], path[1:at]))
        if attacking and len(path) > 1:
            add_wave(play, path[-1], Wave((replace(moved, hold=0),), path[0], path[1:-1]))
    hold = max(g.hold for g in play.state.zone(path[-1]).units) if cargo else 0
    return replace(moved, hold=hold)


def alter(play: Play, zone: str, ship: Group, changed: Group, cargo: Force) -> Group:
    """Put a ship back in its zone changed, with this cargo. Returns it as it now is."""
    lift(play, zone, (ship, *cargo_of(play.state, zone, ship)))
    aboard = (replace(group.marked(ABOARD), hold=1) for group in cargo)
    enter(play, zone, (replace(changed, hold=int(bool(cargo))), *aboard))
    hold = max(g.hold for g in play.state.zone(zone).units) if cargo else 0
    return replace(changed, hold=hold)


def wake(ship: Group, zone: str) -> Path:
    return (zone, *(mark.removeprefix(WAKE) for mark in ship.marks if mark.startswith(WAKE)))
