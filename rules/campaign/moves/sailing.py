"""Ships: those that sail by themselves, escort a landing, or bombard for it."""

from collections import Counter

from msgspec.structs import replace

from rules.campaign.hooks import Trip
from rules.campaign.moves import purposes
from rules.campaign.moves.marching import alter, go, in_combat_move
from rules.campaign.moves.routes import Router
from rules.campaign.moves.selecting import (
    EMPTY,
    Party,
    candidates,
    cargo_of,
    find_sources,
    send,
    too_few,
)
from rules.campaign.moves.targets import BOMBARDS, gunships
from rules.campaign.position import foes, own
from rules.errors import Ambiguous, Illegal
from rules.play import Play
from rules.state import Order, State
from rules.stats import total
from rules.units import ABOARD, Force, Group, merge, size, split, take, without
from rules.wording import describe, listed
from rules.zones import hostile_sea

# How to name a source for ships that go with a landing, whose `from:` is the troops'.
OWN_ORDER = "Give such ships an order of their own, from"


def sail(play: Play, order: Order) -> None:
    """Move an order's ships to a sea zone. Its other units only say which ships are meant."""
    state, combat = play.state, in_combat_move(play)
    ships, cargo = split(order.units, lambda group: state.ruleset.domain(group) == "sea")
    if not state.zone(order.source).sea:
        raise Illegal(f"Ships start in a sea zone, and not in {order.source}. Check from:.")
    if order.source == order.to and not order.via:
        purposes.stand_and_fight(play, order, ships)
        return
    parties = fleet(state, order, ships, cargo, combat)
    if not combat:
        for party in parties:
            go(play, party)
        return
    ferrying = total(state, (group for group, _ in parties), "troops") > 0
    excused = ferrying or purposes.fleeing(state, order) or purposes.supporting(state, order)
    chosen = bool(foes(state, order.power, order.to)) and (order.attack or not excused)
    battle = chosen or hostile_sea(state, order.to, order.power) or play.turn.attack(order.to)
    for group, path in parties:
        router = Router(Trip(state, group, order.source, combat))
        attacking = bool(battle) or router.entry(order.to).takes
        if not (attacking or excused or router.taken(path) or purposes.could_land(state, order)):
            raise purposes.not_combat(state, (group,), order.to)
        go(play, (group, path), attacking=attacking)


def fleet(state: State, order: Order, ships: Force, cargo: Force, combat: bool) -> list[Party]:
    parties: list[Party] = []
    for name, pool in _pools(state, order, ships, cargo, combat):
        parties += send(state, name, order.source, (*order.via, order.to), combat, (), pool)
    return parties


def _pools(
    state: State, order: Order, ships: Force, cargo: Force, combat: bool
) -> list[tuple[Group, Force]]:
    """For each type of ship, those that may be meant: first the ones with the cargo named."""
    zone, waiting, found = order.source, _manifest(cargo), []
    for name in merge(Group(g.owner, g.type, g.count, g.damage) for g in ships):
        whole = not name.damage and any(g.damage and g.type == name.type for g in ships)
        pool = [g for g in candidates(state, name, zone, combat) if not (whole and g.damage)]
        loads = {ship: _manifest(cargo_of(state, zone, ship)) for ship in pool}
        chosen: list[Group] = []
        while fitting := [s for s in pool if loads[s] & waiting and len(chosen) < name.count]:
            best = min(fitting, key=lambda s: ((loads[s] - waiting).total(), -loads[s].total()))
            pool.remove(best)
            chosen.append(best)
            waiting -= loads[best]
        # Ships that are named beside loaded ones of their type are the empty ones.
        if chosen or any(EMPTY in g.marks and g.type == name.type for g in ships):
            pool = [
                ship for ship in pool if not (ship.hold and size(pool) > name.count - len(chosen))
            ]
        elif not waiting:
            check_alike(state, name, zone, pool)
        found.append((name, (*chosen, *pool)))
    if waiting:
        lacking = (Group(*key, count) for key, count in waiting.items())
        raise Illegal(
            f"Those ships in {zone} do not carry {describe(state.ruleset, lacking, order.power)}. "
            "/zone shows their cargo. For troops ashore, put their territory in from:."
        )
    return found


def _manifest(cargo: Force) -> Counter[tuple[str, str]]:
    return Counter({(g.owner, g.type): g.count for g in merge(map(Group.bare, cargo))})


def check_alike(state: State, name: Group, zone: str, pool: list[Group]) -> None:
    """Among ships with different loads, the referee does not guess."""
    loads = {
        describe(state.ruleset, (ship, *cargo_of(state, zone, ship)), name.owner)
        if ship.hold
        else f"1 empty {state.ruleset.units[ship.type].name}"
        for ship in pool
    }
    if len(loads) > 1 and name.count < size(pool):
        raise Ambiguous(f"Which from {zone}? Name the cargo: {listed(sorted(loads), 'or')}.")


def cargo_named(state: State, order: Order, combat: bool) -> Force:
    """Transports that are sent to a territory land what they carry."""
    ships = tuple(g for g in order.units if state.ruleset.domain(g) == "sea")
    pools = _pools(state, order, ships, (), combat)
    return tuple(
        g.bare().marked(ABOARD)
        for name, pool in pools
        for ship in take(pool, name.count)
        for g in cargo_of(state, order.source, ship)
        if g.owner == order.power and state.ruleset.domain(g) == "land" and not g.bound
    )


def escort(
    play: Play, power: str, ships: Force, start: str, beach: str, how: str = OWN_ORDER
) -> None:
    """Bring ships to a beach: those at `start`, then those that are there, then any that can."""
    for name in merge(map(Group.bare, ships)):
        order = Order(power, (), start, (), beach)
        state, combat = play.state, in_combat_move(play)
        ready = size(candidates(state, name, start, combat)) if start not in ("", beach) else 0
        there = size(g for g in _untold(own(state, power, beach)) if g.type == name.type)
        sources = {start: min(ready, name.count)} if ready else {}
        if (missing := name.count - ready - there) > 0:

            def able(some: Group, zone: str, order: Order = order, state: State = state) -> None:
                if zone in (beach, start):
                    raise Illegal("They are counted already.")
                sail(Play(state), replace(order, units=(some,), source=zone))

            sources |= find_sources(state, name.times(missing), able, beach, how)
        for zone, count in sources.items():
            sail(play, replace(order, units=(name.times(count),), source=zone))


def bombard(play: Play, power: str, ships: Force, beach: str, goal: str) -> Force:
    """Have ships at a beach fire at a territory. Returns those that have no guns for it."""
    guns = tuple(g for g in gunships(play.state, beach) if g.owner == power)
    # Those that have just sailed in are meant, unless the order says that they lie there.
    lying = any(ship.origin == beach for ship in ships)
    idle = sorted(_untold(guns), key=lambda group: (group.moves is None) != lying)
    for name in merge(map(Group.bare, ships)):
        for ship in take((g for g in idle if g.type == name.type), name.count):
            told = replace(ship.marked(BOMBARDS + goal), moves=0)
            alter(play, beach, ship, told, cargo_of(play.state, beach, ship))
    return without(ships, (g for g in ships if any(gun.type == g.type for gun in guns)))


def bring(play: Play, power: str, ships: Force, source: str, beach: str) -> None:
    """Bring ships to a beach from this zone and no other."""
    if source != beach:
        sail(play, Order(power, tuple(replace(g, origin="") for g in ships), source, (), beach))
        return
    for name in merge(map(Group.bare, ships)):
        free = _untold(tuple(g for g in own(play.state, power, beach) if g.type == name.type))
        if size(free) < name.count:
            raise too_few(play.state, name, beach, free, combat=True)


def _untold(ships: Force) -> Force:
    return tuple(g for g in ships if not any(mark.startswith(BOMBARDS) for mark in g.marks))
