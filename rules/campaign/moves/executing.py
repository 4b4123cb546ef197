"""Carrying out one order: finding its units, and sending each kind its own way."""

from contextlib import suppress

from msgspec.structs import replace

from rules.campaign.hooks import DETOURS, Trip
from rules.campaign.moves import purposes
from rules.campaign.moves.airfields import check_landings, stranded
from rules.campaign.moves.bombarding import add_guns, join_landing, named_once
from rules.campaign.moves.decks import fits_deck, spare_decks
from rules.campaign.moves.ferrying import ferry
from rules.campaign.moves.marching import go, in_combat_move
from rules.campaign.moves.routes import NoWay, Router
from rules.campaign.moves.sailing import bombard, cargo_named, escort, sail
from rules.campaign.moves.selecting import candidates, find_sources, loose, send
from rules.campaign.moves.voyages import FURTHEST, Crossing, NoShip, Voyage
from rules.campaign.position import access, foes, held, lift, turn_of
from rules.errors import Ambiguous, Illegal
from rules.play import Play
from rules.state import Order, State
from rules.stats import total
from rules.turn.movements import enter
from rules.units import ABOARD, Force, Group, merge, size, take, tally, without
from rules.wording import describe, listed
from rules.zones import coast, hostile_sea, within


def execute(play: Play, order: Order) -> list[Order]:
    """Returns the order as it was understood: a part for each source, with any way by sea."""
    order = named_once(play.state, order)
    company = _of(play.state, order.units, "land")
    parts = [order] if order.source else _by_source(play.state, order, company)
    done = [_from_one_zone(play, part, company) for part in parts]
    add_guns(play, order)
    return done


def _of(state: State, force: Force, domain: str) -> Force:
    return tuple(group for group in force if state.ruleset.domain(group) == domain)


def _by_source(state: State, order: Order, company: Force) -> list[Order]:
    """With no `from`, each type comes from the only place that it can."""
    ships = _of(state, order.units, "sea")
    if ships and ships != order.units and (source := _common_source(state, order)):
        return [replace(order, source=source)]
    names = merge(loose(group) for group in order.units if group.owner == order.power)
    if company:  # the referee finds the transports
        names = tuple(g for g in names if not _transport(state, g))
    parts: dict[str, Force] = {}
    trial, near = Play(state), {order.to, *within(state, order.to, FURTHEST + 1)}

    def able(some: Group, zone: str) -> None:
        if zone == order.to and not (order.attack or state.zone(zone).contested):
            raise Illegal("They are there already.")
        if zone == order.to and _just_arrived(state, some, zone):
            raise Illegal("They are in the attack already.")
        if zone not in near and state.ruleset.domain(some) != "air":
            raise Illegal(f"{describe(state.ruleset, [some])} in {zone} cannot reach {order.to}.")
        attempt = Play(trial.state)
        _from_one_zone(attempt, replace(order, units=(some,), source=zone), company)
        if not total(state, ships, "deck") and state.ruleset.domain(some) == "air":
            check_landings(trial.state, attempt.state, order.power)

    # Troops first: ships may be their escorts.
    for name in sorted(names, key=lambda group: state.ruleset.domain(group) != "land"):
        for zone, count in find_sources(state, name, able, order.to).items():
            parts[zone] = (*parts.get(zone, ()), name.times(count))
            if state.ruleset.domain(name) == "land":
                part = replace(order, units=(name.times(count),), source=zone)
                _from_one_zone(trial, part, company)
    return [replace(order, units=units, source=zone) for zone, units in parts.items()]


def _just_arrived(state: State, name: Group, zone: str) -> bool:
    was = turn_of(state).before.get(zone, state.zone(zone)).units
    return tally(group for group in was if group.owner == name.owner)[name.type] < name.count


def _transport(state: State, group: Group) -> bool:
    return total(state, [group], "troops") > 0 and not state.ruleset.has(group, "surface")


def _common_source(state: State, order: Order) -> str:
    """Ships that are named with troops or aircraft start with them, if they can."""
    first = (_of(state, order.units, "land") or _of(state, order.units, "air"))[0]
    found = []
    for zone, record in state.zones.items():
        there = any((g.owner, g.type) == (first.owner, first.type) for g in record.units)
        if there and not (zone == order.to and _just_arrived(state, first, zone)):
            with suppress(Illegal):
                with suppress(Ambiguous):
                    _from_one_zone(Play(state), replace(order, source=zone))
                found.append(zone)
    if ABOARD in first.marks:
        found = [zone for zone in found if state.zone(zone).sea] or found
    if len(found) > 1:
        raise Ambiguous(f"Where do they come from? Add from: with {listed(found, 'or')}.")
    return "".join(found)


def _from_one_zone(play: Play, order: Order, company: Force = ()) -> Order:
    whole = order
    for detour in play.ruleset.apply(DETOURS, play.state, ()):
        order = detour(play, order)
    state = play.state
    ships, mine = (
        _of(state, order.units, "sea"),
        tuple(g for g in order.units if g.owner == order.power),
    )
    troops, aircraft = (merge(map(loose, _of(state, mine, domain))) for domain in ("land", "air"))
    from_sea, to_sea = state.zone(order.source).sea, state.zone(order.to).sea
    if ships and from_sea and not (to_sea or troops):
        troops = merge(map(loose, cargo_named(state, order, in_combat_move(play))))
    # In a mixed order, `via` is the way of those that cannot fly.
    flight = replace(order, via=order.via * (not (troops or ships)))
    if ships and to_sea and (from_sea or not troops):
        sail(play, replace(order, units=without(order.units, _of(state, mine, "air"))))
    elif troops:
        order = _send_troops(play, order, troops, ships, company or troops)
    elif ships:
        join_landing(play, order, ships)
    for name in aircraft:
        _fly(play, flight, name)
    return replace(order, units=whole.units, source=whole.source, to=whole.to)


def _send_troops(play: Play, order: Order, troops: Force, ships: Force, company: Force) -> Order:
    """March them if they can march, and otherwise ship them."""
    state = play.state
    if not (ships or any(state.zone(z).sea for z in (order.source, *order.via, order.to))):
        try:
            _march(play, order, troops, company)
        except Illegal as by_land:
            coastal = coast(state, order.source) and coast(state, order.to)
            if order.via or not coastal or order.to in state.neighbours(order.source):
                raise
            try:
                return _ship(play, order, troops, ())
            except Illegal as by_sea:
                raise _neither_way(by_land, by_sea) from None
        return order
    if not all(state.zone(zone).sea for zone in order.via):
        raise Illegal(
            "Boarding or landing is a land unit's whole move. List only sea zones in via:."
        )
    return _ship(play, order, troops, ships)


def _neither_way(by_land: Illegal, by_sea: Illegal) -> Illegal:
    if isinstance(by_land, NoWay) or str(by_sea) == str(by_land):
        return by_sea
    if isinstance(by_sea, NoShip):
        return Illegal(
            f"{by_land} To go by sea, they need a free transport: each takes one load a turn."
        )
    return Illegal(f"{by_land} Nor can they go by sea. {by_sea}")


def _march(play: Play, order: Order, troops: Force, company: Force) -> None:
    state, combat, source = play.state, in_combat_move(play), order.source
    if source == order.to and not order.via:
        purposes.stand_and_fight(play, order, troops)
        return
    parties = []
    pools = [(name, candidates(state, name, source, combat)) for name in troops]
    # Units that are not there are the first thing to mend, whatever the way.
    for name, pool in sorted(pools, key=lambda pair: size(pair[1]) >= pair[0].count):
        parties += send(state, name, source, (*order.via, order.to), combat, company, pool)
    for group, path in parties if combat else ():
        if not Router(Trip(state, group, source, combat, company)).taken(path):
            purposes.check_hostile(state, order, (group,))
    for party in parties:
        go(play, party, company, combat and purposes.hostile_land(state, order.power, order.to))


def _ship(play: Play, order: Order, troops: Force, ships: Force) -> Order:
    """Named ships that carry nothing go along as an escort."""
    crossing = Crossing(play.state, order.power, troops, order.source, order.via, order.to, ships)
    if order.source == order.to and crossing.afloat:
        purposes.stand_and_fight(play, order, ())
        return order
    if crossing.combat and crossing.landing:
        purposes.check_hostile(play.state, order, troops)
    voyages = ferry(play, crossing)
    path = max((voyage.path for voyage in voyages), key=len)
    if rest := _unused(ships, voyages):
        escort(play, order.power, rest, path[0], path[-1])
        if crossing.combat and crossing.landing:
            bombard(play, order.power, rest, path[-1], order.to)
    return replace(order, via=tuple(sea for sea in path if sea not in (order.source, order.to)))


def _unused(ships: Force, voyages: list[Voyage]) -> Force:
    ships = merge(map(Group.bare, ships))
    for voyage in voyages:
        ships = without(ships, take((g for g in ships if g.type == voyage.ship.type), 1))
    return ships


def _fly(play: Play, order: Order, name: Group) -> None:
    state, combat = play.state, in_combat_move(play)
    pool = candidates(state, name, order.source, combat)
    if order.source == order.to:
        staying = take(pool, name.count) if state.zone(order.to).sea and not combat else ()
        if not staying:
            purposes.stand_and_fight(play, order, (name,))
        elif not all(_await_deck(play, order.to, group) for group in staying):
            raise Illegal(
                f"No carrier can take {describe(state.ruleset, [name.bare()])} in {order.to}. "
                "Name another place to land."
            )
        return
    parties = send(state, name, order.source, (*order.via, order.to), combat, (), pool)
    attacking = combat and _air_attack(play, order, name)
    if not (attacking or state.zone(order.to).sea or held(state, order.power, order.to)):
        kind = access(state, order.power, order.to).kind
        raise Illegal(
            f"{describe(state.ruleset, [name.bare()])} cannot land in {order.to}: it "
            f"{'was taken this turn' if kind == 'friendly' else 'is not friendly'}, and aircraft "
            "land only where their side has been since the turn began."
        )
    for party in parties:
        arrived = go(play, party, attacking=attacking)
        if not combat and state.zone(order.to).sea:
            _await_deck(play, order.to, arrived)


def _await_deck(play: Play, sea: str, aircraft: Group) -> bool:
    """Whether they have a deck. If it has yet to come, or be placed, they fly no further."""
    if spare_decks(play.state, aircraft, sea) >= 0:
        return fits_deck(play.state, aircraft)
    trial, power = Play(play.state), aircraft.owner
    lift(trial, sea, (aircraft,))
    enter(trial, sea, (replace(aircraft, moves=0),))
    if len(stranded(trial.state, power)) > len(stranded(play.state, power)):
        return False
    play.state = trial.state
    return True


def _air_attack(play: Play, order: Order, name: Group) -> bool:
    """Whether aircraft attack in this combat move. If not, they flee, or cover a landing."""
    state = play.state
    excused = purposes.fleeing(state, order)
    if state.zone(order.to).sea:
        excused = excused or purposes.supporting(state, order)
        enemy = bool(foes(state, order.power, order.to))
        attacking = enemy and (
            order.attack or not excused or hostile_sea(state, order.to, order.power)
        )
    else:
        attacking = purposes.hostile_land(state, order.power, order.to)
    if not (attacking or excused or play.turn.attack(order.to)):
        raise purposes.not_combat(state, (name,), order.to)
    return attacking or bool(play.turn.attack(order.to))
