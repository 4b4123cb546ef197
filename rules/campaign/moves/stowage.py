"""Who is aboard what. Between turns each loaded ship has its own hold, and aircraft are loose."""

from msgspec.structs import replace

from rules.combat.cargo import fill
from rules.play import Play
from rules.state import State, Zone
from rules.stats import total
from rules.units import ABOARD, PATROL, UNMARKED, Force, Group, join, merge, split, take, without


def rest(play: Play) -> None:
    """Forget all that units did this turn."""
    state = play.state
    zones = {name: _at_rest(state, zone) for name, zone in state.zones.items()}
    play.update(zones=zones)


def _at_rest(state: State, zone: Zone) -> Zone:
    if not any(g.marks or g.moves is not None or g.origin or g.bound for g in zone.units):
        return zone
    closed = {g.hold for g in zone.units if g.hold and g.damage and not total(state, [g], "deck")}
    units = []
    for group in zone.units:
        domain, marks = state.ruleset.domain(group), group.marks & {ABOARD, PATROL}
        berthed = not zone.sea and (domain == "sea" or ABOARD in marks)
        origin = group.origin * (berthed or PATROL in marks)
        group = replace(group, moves=None, bound="", origin=origin, marks=marks or UNMARKED)
        if zone.sea and domain == "air" and group.hold not in closed:
            group = replace(group.unmarked(ABOARD), hold=0)
        units.append(group)
    return replace(zone, units=join(units, ()))


def stow_all(play: Play, movers: tuple[str, ...]) -> None:
    """Allies' aircraft that depend on the movers' carriers are cargo for the turn."""
    for name, zone in play.state.zones.items():
        units = _one_hold_each(play.state, zone.units)
        if zone.sea and any(group.owner in movers for group in units):
            units = _take_guests(play.state, units, movers)
        if units != zone.units:
            play.update_zone(name, units=units)


def _one_hold_each(state: State, units: Force) -> Force:
    for hold in {group.hold for group in units if group.hold}:
        cargo, ships = split((g for g in units if g.hold == hold), lambda g: ABOARD in g.marks)
        if sum(ship.count for ship in ships) > 1:
            units = without(units, cargo + ships)
            for ship in (one for group in ships for one in [group.times(1)] * group.count):
                load = fill(state, cargo, (replace(ship, damage=0),))
                cargo = without(cargo, load)
                units = join(units, (replace(g, hold=1) for g in (ship, *load)))
    return units


def _take_guests(state: State, units: Force, movers: tuple[str, ...]) -> Force:
    ruleset = state.ruleset
    friends = [g for g in units if ruleset.allied(g.owner, movers[0]) and not g.hold]
    hosts, others = split(friends, lambda group: group.owner in movers)
    flying = tuple(g for g in others if ruleset.domain(g) == "air" and PATROL not in g.marks)
    guests = without(flying, fill(state, flying, others))
    for ship in (one for group in hosts for one in [group.times(1)] * group.count):
        if load := take(guests, total(state, [ship], "deck")):
            guests = without(guests, load)
            aboard: list[Group] = [ship, *(group.marked(ABOARD) for group in load)]
            units = join(without(units, (ship, *load)), (replace(g, hold=1) for g in aboard))
    return merge(units)
