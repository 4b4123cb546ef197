"""Troops that board, sail and land. The referee finds the transports."""

from itertools import permutations

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.events import Moved
from rules.campaign.hooks import CARRIES, LOADING, Path, Trip
from rules.campaign.marching import alter, go, in_combat_move, wake
from rules.campaign.position import lift
from rules.campaign.routes import Router
from rules.campaign.selecting import candidates, cargo_of, too_few, troops_of
from rules.campaign.targets import add_wave
from rules.combat.cargo import fits
from rules.errors import Ambiguous, Illegal
from rules.play import Play
from rules.state import State, Wave
from rules.stats import total
from rules.turn.movements import enter
from rules.units import ABOARD, MOVED, SEABORNE, TURN, Force, Group, merge, size, take, without
from rules.wording import describe, listed
from rules.zones import coast, hostile_sea

BOARDED = f"{TURN}boarded"
UNLOADS = f"{TURN}unloads:"  # the one territory that a ship unloads into


class Voyage(Struct, frozen=True):
    """One ship, and the way that it would go."""

    ship: Group
    path: Path


class Crossing(Struct, frozen=True):
    """`source` and `goal` are a territory, or the sea zone where the troops are or stay aboard."""

    power: str
    troops: Force
    source: str
    via: Path
    goal: str


def ferry(play: Play, crossing: Crossing) -> list[Voyage]:
    """Carry the troops over. Returns the ships used, as they were named."""
    state = play.state
    afloat, landing = state.zone(crossing.source).sea, not state.zone(crossing.goal).sea
    troops = crossing.troops if afloat else _muster(play, crossing)
    if landing:
        _check_beachhead(play, crossing)
    shore = coast(state, crossing.goal) if landing else [crossing.goal]
    beaches = [sea for sea in shore if sea in crossing.via[-1:]] or shore
    plans, refusal = {}, None
    for beach in beaches:
        try:
            plans[beach] = _plan(play, crossing, troops, beach)
        except Illegal as error:
            refusal = refusal if refusal and "No transport" in str(error) else error
    if not plans:
        raise refusal or Illegal(f"{crossing.goal} has no coast, so nothing can land there.")
    loads = plans[_beach(play, crossing, plans)]
    for voyage, load in loads:
        _carry(play, crossing, voyage, load)
    return [voyage for voyage, _ in loads]


def _muster(play: Play, crossing: Crossing) -> Force:
    """Boarding is a land unit's whole move."""
    state, combat = play.state, in_combat_move(play)
    found: list[Group] = []
    for name in crossing.troops:
        pool = tuple(g for g in candidates(state, name, crossing.source, combat) if g.moves is None)
        if size(pool) < name.count:
            raise too_few(state, name, crossing.source, pool, combat)
        found += take(pool, name.count)
    return tuple(found)


def _check_beachhead(play: Play, crossing: Crossing) -> None:
    for group in crossing.troops:
        trip = Trip(play.state, group.bare(), crossing.source, in_combat_move(play))
        if why := Router(trip).entry(crossing.goal).bar:
            raise Illegal(
                f"{describe(play.ruleset, [group])} cannot land in {crossing.goal}: {why}."
            )


def _beach(play: Play, crossing: Crossing, plans: dict[str, list[tuple[Voyage, Force]]]) -> str:
    """A beach with no sea battle, and then the shortest voyage. A tie is the player's to settle."""

    def cost(beach: str) -> tuple[bool, int]:
        sailed = sum(len(voyage.path) - 1 for voyage, _ in plans[beach])
        return hostile_sea(play.state, beach, crossing.power), sailed

    best = [beach for beach in plans if cost(beach) == min(map(cost, plans))]
    if len(best) > 1:
        raise Ambiguous(f"From which sea zone do they land? Add via: with {listed(best, 'or')}.")
    return best[0]


def _plan(play: Play, crossing: Crossing, troops: Force, beach: str) -> list[tuple[Voyage, Force]]:
    """The ships to use, each with its share of the troops."""
    state = play.state
    afloat = state.zone(crossing.source).sea
    voyages, refusal = _voyages(play, crossing, beach)
    loads, waiting = [], troops
    while waiting and voyages:
        shares = [
            (voyage, (_aboard if afloat else _room)(play, crossing, voyage, waiting))
            for voyage in voyages
        ]
        # The fullest load first, and of those the ship that would keep the least aboard.
        voyage, load = min(shares, key=lambda s: _rank(state, afloat, *s))
        if not load:
            break
        voyages.remove(voyage)
        loads.append((voyage, load))
        waiting = without(waiting, map(Group.bare, load) if afloat else load)
    if not waiting:
        return loads
    who = describe(state.ruleset, map(Group.bare, waiting))
    if refusal:
        raise refusal
    if afloat:
        raise Illegal(
            f"No transport in {crossing.source} that is free to go to {crossing.goal} carries "
            f"{who}. A ship unloads into one territory only, and not after a battle."
        )
    raise Illegal(
        f"No transport with room can take {who} from {crossing.source} to {crossing.goal}. A "
        "transport loads in a friendly sea zone, and unloads into one territory only."
    )


def _rank(state: State, afloat: bool, voyage: Voyage, load: Force) -> tuple[int, ...]:
    kept = size(troops_of(state, voyage.path[0], voyage.ship)) - size(load) * afloat
    in_use = any(mark.startswith(UNLOADS) for mark in voyage.ship.marks)
    warship = state.ruleset.has(voyage.ship, "surface")
    guest = not load or voyage.ship.owner != load[0].owner
    return (
        not load,
        not in_use,
        guest,
        warship,
        -size(load),
        len(voyage.path),
        kept * (afloat or -1),
    )


def _voyages(play: Play, crossing: Crossing, beach: str) -> tuple[list[Voyage], Illegal | None]:
    """Every ship that could do it, and why the nearest of the others could not."""
    state, power = play.state, crossing.power
    afloat = state.zone(crossing.source).sea
    quays = [] if afloat else coast(state, crossing.source)
    found: list[Voyage] = []
    refusal = None
    for zone in (crossing.source,) if afloat else state.zones:
        for ship in state.zone(zone).units if state.zone(zone).sea else ():
            if not _available(state, crossing, ship):
                continue
            try:
                path = _course(play, crossing, Voyage(ship.times(1), (zone,)), quays, beach)
            except Illegal as error:
                if ship.owner == power and (afloat or zone in quays):
                    refusal = refusal or error
            else:
                found += [Voyage(ship.times(1), path)] * ship.count
    return found, refusal


def _available(state: State, crossing: Crossing, ship: Group) -> bool:
    if state.ruleset.domain(ship) != "sea" or not state.ruleset.allied(ship.owner, crossing.power):
        return False
    elsewhere = any(m.startswith(UNLOADS) and m != UNLOADS + crossing.goal for m in ship.marks)
    return not (elsewhere or MOVED in ship.marks) and total(state, [ship], "troops") > 0


def _course(play: Play, crossing: Crossing, start: Voyage, quays: list[str], beach: str) -> Path:
    state, power, ship, zone = play.state, crossing.power, start.ship, start.path[0]
    open = [
        sea
        for sea in quays
        if state.ruleset.apply(LOADING, (state, power, sea), not hostile_sea(state, sea, power))
    ]
    if quays and not open:
        raise Illegal(f"Nothing loads in {listed(quays)}, which the enemy holds.")
    loaded = not quays or any(sea in open for sea in wake(ship, zone))
    if ship.owner != power:
        # An ally's ship takes troops aboard in one turn of theirs, and lands them in another.
        landing = not state.zone(crossing.goal).sea
        if zone != beach or (quays and (landing or zone not in open)):
            raise Illegal("An ally's transport sails only in its own turn.")
        return (zone,)
    router = Router(Trip(state, ship, zone, in_combat_move(play)))
    seas = tuple(sea for sea in crossing.via if sea != beach)
    if loaded or any(sea in open for sea in seas):
        return router.route(*seas, beach, ask=False)
    paths, refusal = [], None
    for stops in (order for sea in open for order in permutations((sea, *seas))):
        try:
            paths.append(router.route(*stops, beach, ask=False))
        except Illegal as error:
            refusal = error
    if refusal and not paths:
        raise refusal
    return min(paths, key=len)


def _room(play: Play, crossing: Crossing, voyage: Voyage, waiting: Force) -> Force:
    """The troops that a ship has room for. Heavy units go first, so that infantry fill the gaps."""
    state, ship = play.state, voyage.ship
    load: Force = ()
    for group in sorted(waiting, key=lambda g: -sum(state.ruleset.units[g.type].load.values())):
        if state.ruleset.apply(CARRIES, (state, ship, group), True):
            for _ in range(group.count):
                cargo = (*troops_of(state, voyage.path[0], ship), *load, group.times(1))
                if not fits(state, cargo, [ship]):
                    break
                load = merge((*load, group.times(1)))
    return load


def _aboard(play: Play, crossing: Crossing, voyage: Voyage, waiting: Force) -> Force:
    """Those of the troops that a ship carries, and that are free to go."""
    own = voyage.ship.owner == crossing.power
    cargo = [
        g
        for g in troops_of(play.state, voyage.path[0], voyage.ship)
        if g.owner == crossing.power and not g.bound and (own or BOARDED not in g.marks)
    ]
    return tuple(
        g for name in waiting for g in take((c for c in cargo if c.type == name.type), name.count)
    )


def _carry(play: Play, crossing: Crossing, voyage: Voyage, load: Force) -> None:
    state, combat = play.state, in_combat_move(play)
    ship, zone, beach = voyage.ship, voyage.path[0], voyage.path[-1]
    cargo = cargo_of(state, zone, ship)
    if not state.zone(crossing.source).sea:
        lift(play, crossing.source, load)
        load = tuple(group.marked(BOARDED) for group in load)
        ship = alter(play, zone, ship, ship, merge((*map(_loose, cargo), *load)))
    if len(voyage.path) > 1:
        ship = go(play, (ship, voyage.path), attacking=hostile_sea(state, beach, crossing.power))
    if beach == crossing.goal:
        return
    load = tuple(map(_loose, load))
    staying = without(map(_loose, cargo_of(play.state, beach, ship)), load)
    done = replace(ship.marked(UNLOADS + crossing.goal), moves=0)
    if combat:
        bound = (replace(group.marked(MOVED), bound=crossing.goal) for group in load)
        alter(play, beach, ship, done, (*staying, *bound))
        landing = tuple(replace(g.bare().marked(SEABORNE), origin=beach) for g in load)
        via = (beach,) * (beach != crossing.source)
        add_wave(play, crossing.goal, Wave(landing, crossing.source, via))
    else:
        alter(play, beach, ship, done, staying)
        enter(play, crossing.goal, tuple(group.bare().marked(MOVED) for group in load))
        play.emit(Moved(crossing.power, load, (beach, crossing.goal)))


def _loose(group: Group) -> Group:
    return replace(group.unmarked(ABOARD), hold=0)
