"""On the board: sailing into port and out of it, which costs no movement."""

from msgspec.structs import replace

from rules.board.paths import distances
from rules.campaign.events import Moved
from rules.campaign.hooks import DETOURS, Trip
from rules.campaign.moves.confirming import show_reading
from rules.campaign.moves.decks import spare_decks
from rules.campaign.moves.executing import execute
from rules.campaign.moves.marching import go, in_combat_move
from rules.campaign.moves.missions import nearest_of
from rules.campaign.moves.moving import enter_move_phase
from rules.campaign.moves.orders import give
from rules.campaign.moves.routes import Router
from rules.campaign.moves.sailing import cargo_named, check_alike
from rules.campaign.moves.selecting import (
    EMPTY,
    candidates,
    cargo_of,
    free_to_move,
    too_few,
    troops_of,
)
from rules.campaign.moves.targets import add_wave
from rules.campaign.position import access, foes, lift, own
from rules.combat import forces
from rules.combat.cargo import fill
from rules.combat.forces import has_ships, has_troops
from rules.errors import Ambiguous, Illegal
from rules.hooks import Rule
from rules.missions.harbours import PortCall, is_port, moored
from rules.play import Play
from rules.state import Order, State, Wave
from rules.stats import total
from rules.turn.movements import enter
from rules.units import ABOARD, PATROL, Force, Group, merge, size, split, take, tally
from rules.wording import describe, listed
from rules.zones import coast, read_place

STAYING = "staying-aboard"  # on units in an order: enter the port, and unload nothing


def dockyard(rule: Rule) -> None:
    """Let `/move` and `/attack` name a port as where ships go, or where they come from."""
    rule.on(DETOURS)(lambda setting, state, steps: (*steps, _by_way_of_port))


def _by_way_of_port(play: Play, order: Order) -> Order:
    state = play.state
    ships, rest = split(order.units, lambda group: state.ruleset.domain(group) == "sea")
    cargo, others = split(rest, lambda group: ABOARD in group.marks)
    # Troops that are named with ships are to be carried, and the ferry finds its own way.
    ferrying = has_troops(state, others)
    staying = any(STAYING in group.marks for group in order.units)
    if staying and not ships:
        raise Illegal("Cargo enters port only with its ship. Name that too.")
    if not ships:
        return order
    if not state.zone(order.source).sea and is_port(state, order.source):
        for name in ships:
            _sail_out(play, order, name, cargo, ferrying)
        return order if ferrying else replace(order, units=others)
    if in_combat_move(play) or not (_open_port(state, order) and state.zone(order.source).sea):
        return order
    troops = any(state.ruleset.domain(group) == "land" for group in rest)
    if not staying and (troops or cargo_named(state, order, combat=False)):
        return order  # as anywhere else, a loaded transport that is sent to a territory unloads
    for name in ships:
        _sail_in(play, order, name, cargo)
    return replace(order, units=others)


def _open_port(state: State, order: Order) -> bool:
    return is_port(state, order.to) and access(state, order.power, order.to).kind == "friendly"


def _pool(play: Play, name: Group, zone: str, cargo: Force) -> Force:
    """The ships that a name may mean, the likeliest first. Troops named with it say which."""
    state = play.state
    pool = candidates(state, replace(name, hold=0), zone, in_combat_move(play))
    if size(pool) < name.count:
        raise too_few(state, name, zone, pool, in_combat_move(play))
    meant = tally(g for g in cargo if g.hold == name.hold and state.ruleset.domain(g) == "land")
    if not (meant or EMPTY in name.marks):
        check_alike(state, name, zone, list(pool))
        return pool

    def unlike(ship: Group) -> tuple[int, int]:
        load = tally(troops_of(state, zone, ship))
        return (load - meant).total(), -load.total()

    return tuple(sorted(pool, key=unlike))


def _sail_in(play: Play, order: Order, name: Group, cargo: Force) -> None:
    shore = coast(play.state, order.to)
    goals = [sea for sea in shore if sea in order.via[-1:]] or shore
    pool = _pool(play, name, order.source, cargo)
    flying = tuple(
        g.bare() for g in cargo if g.hold == name.hold and play.ruleset.domain(g) == "air"
    )
    for ship, path in nearest_of(play.state, name, order.source, order.via, goals, False, pool):
        sea = path[-1]
        if len(path) > 1:
            ship = go(play, (ship, path))
            if flying:
                execute(play, replace(order, units=flying, to=sea))
                flying = ()
        fleet: Force = (ship, *cargo_of(play.state, sea, ship))
        lift(play, sea, fleet)
        enter(play, order.to, tuple(replace(g, origin=sea) for g in _hangar(play, sea, fleet)))
        play.emit(Moved(order.power, fleet, (sea, order.to)))


def _hangar(play: Play, sea: str, fleet: Force) -> Force:
    """The ship and its cargo, with the aircraft aboard that it leaves without a deck."""
    ship, *aboard = fleet
    room = total(play.state, [ship], "deck") - size(aboard)
    for group in play.state.zone(sea).units:
        loose = "deck" in play.ruleset.units[group.type].load and not group.hold
        if loose and PATROL not in group.marks and play.ruleset.allied(group.owner, ship.owner):
            for taken in take([group], min(room, -spare_decks(play.state, group, sea))):
                lift(play, sea, (taken,))
                aboard.append(taken.marked(ABOARD))
                room -= taken.count
    return tuple(replace(group, hold=int(bool(aboard))) for group in (ship, *aboard))


def _sail_out(play: Play, order: Order, name: Group, cargo: Force, ferrying: bool) -> None:
    """Each ship leaves by its own sea zone, and a new one by whichever is nearest its goal."""
    port = order.source
    if order.to == port:
        raise Illegal(f"They are in port at {port} already. Name a sea zone.")
    carried = tuple(group for group in cargo if group.hold == name.hold)
    far = distances(play.state.board, (*order.via, order.to)[0], len(play.state.board.places))
    for left in range(name.count, 0, -1):
        ways = (
            (ship.times(1), sea)
            for ship in _pool(play, name.times(left), port, cargo)
            for sea in sorted(_exits(play.state, port, ship), key=far.__getitem__)
        )
        refusal = Illegal(f"{port} has no coast.")
        for ship, sea in ways:
            trial = Play(play.state)
            try:
                _cast_off(trial, order, ship, sea, carried, ferrying)
            except Illegal as error:
                refusal = error
            else:
                _cast_off(play, order, ship, sea, carried, ferrying)
                break
        else:
            raise refusal


def _exits(state: State, port: str, ship: Group) -> list[str]:
    return coast(state, port) if ship.origin in ("", port) else [ship.origin]


def _cast_off(play: Play, order: Order, ship: Group, sea: str, named: Force, stay: bool) -> None:
    state, combat, port = play.state, in_combat_move(play), order.source
    entry = Router(Trip(state, ship, sea, combat)).entry(sea)
    onward = not stay and any(zone != sea for zone in (*order.via, order.to))
    who = describe(play.ruleset, [ship.bare()])
    if why := entry.bar or (entry.stop if onward else entry.no_stay):
        further = "" if entry.bar or not onward else " and go on"
        raise Illegal(f"{who} cannot leave {port} into {sea}{further}: {why}.")
    cargo = cargo_of(state, port, ship)
    lift(play, port, (ship, *cargo))
    enemy = foes(state, order.power, sea)
    fights = combat and not onward and bool(enemy and (entry.stop or order.attack))
    ship = replace(ship, origin="", moves=0 if fights or entry.stop else ship.moves)
    # Its own aircraft are free to fly, unless the deck is closed.
    flying, cargo = split(
        (replace(group, origin="") for group in cargo),
        lambda g: (
            g.owner in play.turn.movers
            and bool(fill(state, (g,), (ship,)))
            and play.ruleset.domain(g) == "air"
        ),
    )
    flying = tuple(replace(group.unmarked(ABOARD), hold=0) for group in flying)
    # Like ships that lie outside stand aside, so that the order is sure to move this one.
    alike = [g for g in own(state, order.power, sea) if onward and g.type == ship.type]
    outside = (*alike, *(group for other in alike for group in cargo_of(state, sea, other)))
    lift(play, sea, outside)
    enter(play, sea, (*(replace(g, hold=int(bool(cargo))) for g in (ship, *cargo)), *flying))
    if fights:
        add_wave(play, sea, Wave((replace(ship, hold=0),), port))
    if not combat:
        play.emit(Moved(order.power, (ship, *cargo, *flying), (port, sea)))
    if onward:
        along = (
            g.bare() for g in (*cargo, *flying) if g.owner == order.power and g.type in tally(named)
        )
        via = tuple(zone for zone in order.via if zone != sea)
        execute(play, replace(order, units=(ship.bare(), *along), source=sea, via=via, bombard=()))
    enter(play, sea, outside)


class Dock(PortCall, frozen=True):
    """`/port` on the board, which is a move like any other."""

    def apply(self, play: Play) -> None:
        port = read_place(play.state, self.zone)
        enter_move_phase(play, self.power, False if self.entering else None)
        state = play.state
        sea = read_place(state, self.sea) if self.sea else ""
        named = forces.read(state, "units", self.units, self.power).force if self.units else ()
        if any(group.owner != self.power and ABOARD not in group.marks for group in named):
            raise Illegal("Each power moves its own ships. List only yours in units:.")
        if self.entering:
            order = Order(self.power, named, sea, (), port)
            if not _open_port(state, order):
                raise Illegal(f"{port} is no friendly port. /zone says where there is one.")
            if not has_ships(state, named) or has_troops(state, named):
                raise Illegal("List your own ships in units:, as in 2 dd, 1 trn (2 inf).")
            give(play, replace(order, units=tuple(group.marked(STAYING) for group in named)))
        else:
            for order in self._sailings(play, port, sea, named):
                give(play, order)
        show_reading(play)

    def _sailings(self, play: Play, port: str, sea: str, named: Force) -> list[Order]:
        state = play.state
        lying = tuple(
            g
            for g in moored(state, port)
            if g.owner == self.power
            and ABOARD not in g.marks
            and free_to_move(state, g, in_combat_move(play))
            and (not sea or sea in _exits(state, port, g))
            and (not named or g.type in tally(named))
        )
        if not lying:
            where = f" into {sea}" * bool(sea)
            raise Illegal(f"You have no such ship in {port} that can sail{where} now. See /zone.")
        exits = dict.fromkeys(zone for ship in lying for zone in _exits(state, port, ship))
        free = any(len(_exits(state, port, ship)) > 1 for ship in lying)
        if sea or len(exits) == 1:
            units = named or merge(map(Group.bare, lying))
            return [Order(self.power, units, port, (), sea or next(iter(exits)))]
        if named or free:
            raise Ambiguous(f"Say which sea zone they leave into, with to: {listed(exits, 'or')}.")
        return [
            Order(self.power, merge(g.bare() for g in lying if g.origin == zone), port, (), zone)
            for zone in exits
        ]
