"""Troops that board, sail and land."""

from msgspec.structs import replace

from rules.campaign.events import Moved
from rules.campaign.hooks import Trip
from rules.campaign.moves import movement
from rules.campaign.moves.marching import alter, go
from rules.campaign.moves.routes import Router
from rules.campaign.moves.selecting import candidates, cargo_of, loose, too_few
from rules.campaign.moves.targets import add_wave
from rules.campaign.moves.voyages import BOARDED, LANDED, UNLOADS, Crossing, Voyage, landed, plan
from rules.campaign.position import lift
from rules.errors import Illegal
from rules.events import Note
from rules.hooks import Setting
from rules.play import Play
from rules.state import Attack, State, Wave
from rules.turn.hooks import REMARKS
from rules.turn.movements import enter
from rules.turn.muster import declared
from rules.units import MOVED, SEABORNE, Force, Group, merge, size, take, without
from rules.wording import describe
from rules.zones import hostile_sea


def ferry(play: Play, crossing: Crossing) -> list[Voyage]:
    """Carry the troops over. Returns the ships used, as they were."""
    if not crossing.afloat:
        crossing = replace(crossing, troops=_ready(crossing))
    if crossing.landing:
        _check_beachhead(crossing)
    voyages = plan(crossing)
    for voyage in voyages:
        ship, load, beach = voyage.ship, voyage.load, voyage.path[-1]
        if not crossing.afloat:
            ship, load = _board(play, crossing, voyage)
        if not crossing.combat and play.ruleset.has(ship, "surface"):
            who = describe(play.ruleset, [ship.bare()], crossing.power)
            play.emit(Note(f"Used as a transport: {who} from {voyage.path[0]}."))
        if len(voyage.path) > 1:
            attacking = hostile_sea(play.state, beach, crossing.power)
            ship = go(play, (ship, voyage.path), attacking=attacking)
        if crossing.landing:
            _land(play, crossing, beach, ship, tuple(map(loose, load)))
    return voyages


@movement.rule.on(REMARKS)
def warships_used(
    _: Setting, about: tuple[State, Attack], lines: tuple[str, ...]
) -> tuple[str, ...]:
    """The referee may choose one, and it is then not free for another order."""
    state, attack = about
    seas = {group.origin for group in declared(attack) if SEABORNE in group.marks}
    used = (g for sea in seas for g in state.zone(sea).units if UNLOADS + attack.zone in g.marks)
    ships = [ship.bare() for ship in used if state.ruleset.has(ship, "surface")]
    return (*lines, f"Used as a transport: {describe(state.ruleset, ships)}.") if ships else lines


def _ready(crossing: Crossing) -> Force:
    """Boarding is a land unit's whole move."""
    state, source, combat = crossing.state, crossing.source, crossing.combat
    found: list[Group] = []
    for name in crossing.troops:
        pool = tuple(g for g in candidates(state, name, source, combat) if g.moves is None)
        if size(pool) < name.count:
            raise too_few(state, name, source, pool, combat)
        found += take(pool, name.count)
    return tuple(found)


def _check_beachhead(crossing: Crossing) -> None:
    for group in map(Group.bare, crossing.troops):
        trip = Trip(crossing.state, group, crossing.source, crossing.combat)
        entry = Router(trip).entry(crossing.goal)
        if why := entry.bar or entry.no_stay:
            who = describe(crossing.state.ruleset, [group])
            raise Illegal(f"{who} cannot land in {crossing.goal}: {why}.")


def _board(play: Play, crossing: Crossing, voyage: Voyage) -> tuple[Group, Force]:
    """Returns the ship and its new load, as they now are."""
    zone, load = voyage.path[0], tuple(group.marked(BOARDED) for group in voyage.load)
    lift(play, crossing.source, voyage.load)
    cargo = merge((*map(loose, cargo_of(play.state, zone, voyage.ship)), *load))
    if not crossing.combat:
        play.emit(Moved(crossing.power, voyage.load, (crossing.source, zone)))
    return alter(play, zone, voyage.ship, voyage.ship, cargo), load


def _land(play: Play, crossing: Crossing, beach: str, ship: Group, load: Force) -> None:
    """In an attack the troops stay aboard until their battle begins."""
    staying = without(map(loose, cargo_of(play.state, beach, ship)), load)
    done = replace(ship.marked(UNLOADS + crossing.goal), moves=0)
    if crossing.combat:
        bound = (replace(group.marked(MOVED), bound=crossing.goal) for group in load)
        alter(play, beach, ship, done, (*staying, *bound))
        landing = merge(replace(g.bare().marked(SEABORNE), origin=beach) for g in load)
        via = (beach,) * (beach != crossing.source)
        add_wave(play, crossing.goal, Wave(landing, crossing.source, via))
        return
    types = sorted([*landed(ship), *(group.type for group in load for _ in range(group.count))])
    done = done.unmarked(*(mark for mark in ship.marks if mark.startswith(LANDED)))
    alter(play, beach, ship, done.marked(LANDED + " ".join(types)), staying)
    enter(play, crossing.goal, tuple(group.bare().marked(MOVED) for group in load))
    play.emit(Moved(crossing.power, load, (beach, crossing.goal)))
