"""Who leaves a battle by which way, given the units and the place that a player names."""

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.battle import decided
from rules.combat.cargo import fill
from rules.combat.picking import pick
from rules.combat.retreat import (
    RETREATS,
    UNNAMED,
    Way,
    in_the_air,
    leads_to,
    usual_place,
    ways_out,
    withdraw,
)
from rules.combat.scene import Scene
from rules.dice.volley import Role
from rules.errors import Ambiguous, Illegal
from rules.play import Play
from rules.units import Force, Group, merge, size, split, take, without
from rules.wording import describe, listed

Ways = tuple[Way, ...]


class Departure(Struct, frozen=True):
    way: Way
    units: Force
    place: str


def won(scene: Scene) -> bool:
    return bool(scene.battle.round and scene.fighting) and not scene.enemy.fighting


def open_ways(scene: Scene) -> Ways:
    # Before the battle, its defenders may not have been declared yet.
    if not (scene.battle.round and decided(scene.state)):
        return ways_out(scene)
    return tuple(way for way in ways_out(scene) if way.after_winning and won(scene))


def main_ways(scene: Scene, ways: Ways) -> Ways:
    """The ways that a named place is about: aircraft's only if nothing else can go."""
    return tuple(way for way in ways if not in_the_air(scene, way.units)) or ways


def places(scene: Scene, ways: Ways) -> list[str]:
    return list(dict.fromkeys(place for way in main_ways(scene, ways) for place in way.places))


def beyond(force: Force, other: Force) -> Force:
    """The units of a force that another lacks."""
    return tuple(group for group in without(force, other) if group.count > 0)


def movable(ways: Ways) -> Force:
    """The units that have some way out, each counted once."""
    units: Force = ()
    for way in ways:
        units = merge((*units, *beyond(way.units, units)))
    return units


def spare(scene: Scene, units: Force) -> Force:
    """These units, less the cheapest if a winner would otherwise leave nobody to capture."""
    ruleset = scene.ruleset

    def captures(group: Group) -> bool:
        return ruleset.domain(group) == "land" and not ruleset.has(group, "noncombat")

    if not won(scene) or any(map(captures, beyond(scene.fighting, units))):
        return units
    troops = sorted(filter(captures, units), key=lambda group: ruleset.units[group.type].cost)
    return without(units, take(troops, 1))


def free_to_go(scene: Scene) -> bool:
    """Whether there is a choice to make. A winner's aircraft fly home in any case."""
    units = spare(scene, movable(open_ways(scene)))
    return bool(units) and not (won(scene) and in_the_air(scene, units))


def route(scene: Scene, ways: Ways, units: Force, place: str) -> list[Departure]:
    """Units go to the place if a way of theirs leads there, and else to their usual one."""
    found = []
    left = units
    for way in sorted(ways, key=lambda way: not leads_to(scene, way, place)):
        if not way.partial and beyond(way.units, units):
            continue
        named = leads_to(scene, way, place)
        bound: dict[str, Force] = {}
        for group in without(left, beyond(left, way.units)):
            to = place if named else usual_place(scene, way, group)
            bound[to] = (*bound.get(to, ()), group)
        for to, groups in bound.items():
            if going := _with_deck_room(scene, way, groups, to):
                found.append(Departure(way, going, to))
                left = without(left, going)
    return found


def _with_deck_room(scene: Scene, way: Way, units: Force, place: str) -> Force:
    """Aircraft that would land with a fleet need a carrier that goes too, or has gone before."""
    if not way.lands or in_the_air(scene, way.units):
        return units
    state = scene.state
    there = (g for g in state.zone(place).units if state.ruleset.allied(g.owner, scene.power))
    parked, waiting = split(there, lambda group: in_the_air(scene, [group]))
    aircraft, ships = split(units, lambda group: in_the_air(scene, [group]))
    room = size(fill(state, parked + aircraft, waiting + ships)) - size(parked)
    return ships + take(fill(state, aircraft, waiting + ships), room)


def depart(play: Play, role: Role, departures: list[Departure]) -> None:
    plain = _plain_way(Scene(play.state, role), departures)
    for one in departures:
        way = replace(one.way, rule=plain.rule) if plain else one.way
        withdraw(play, Scene(play.state, role), way, one.units, one.place)


def _plain_way(scene: Scene, departures: list[Departure]) -> Way | None:
    """The way that allows this very retreat without the rule that offered it, if one does."""
    if not departures or won(scene) or not all(d.way.partial and not d.way.how for d in departures):
        return None
    units = merge(group for one in departures for group in one.units)
    bound = {one.place for one in departures if not in_the_air(scene, one.units)}
    for way in scene.ruleset.apply_without(departures[0].way.rule, RETREATS, scene, ()):
        everyone = not (way.partial or beyond(way.units, units) or beyond(units, way.units))
        if everyone and len(bound) <= 1 and all(leads_to(scene, way, to) for to in bound if to):
            return way
    return None


def select(scene: Scene, ways: Ways, named: Force, place: str) -> Force:
    """The units that a player means: if he has them, those that can go where he says."""
    ruleset, free = scene.ruleset, movable(ways)
    for among in (movable(tuple(way for way in ways if leads_to(scene, way, place))), free):
        try:
            return pick(ruleset, among, named, scene.power)
        except Illegal:
            continue
    raise Illegal(
        f"{describe(ruleset, named, scene.power)} cannot retreat. "
        f"Choose from: {describe(ruleset, free, scene.power)}."
    )


def checked(scene: Scene, ways: Ways, units: Force, place: str, whole: bool) -> list[Departure]:
    """A retreat that a player asks for. Raises a `Refusal` unless all of it is legal."""
    departures = route(scene, ways, units, place)
    if size(units) > sum(size(one.units) for one in departures):
        if together := [way for way in ways if not way.partial]:
            raise Illegal(
                "All that can retreat must go together: "
                f"{describe(scene.ruleset, together[0].units, scene.power)}. Leave out units:."
            )
        raise Illegal("Those aircraft can leave only with a carrier. Name it too.")
    # Aircraft that leave with others find their own way, and so does the rest of a whole force.
    led = [one for one in departures if not in_the_air(scene, one.units)] or departures
    astray = [one for one in led if one.place != place]
    if place and astray and not (whole and len(astray) < len(led)):
        lost = astray[0].units
        theirs = tuple(way for way in ways if beyond(lost, way.units) != lost)
        theirs = theirs if in_the_air(scene, lost) else main_ways(scene, theirs)
        open = dict.fromkeys(p for way in theirs for p in way.places if p and p != place)
        raise Illegal(
            f"{place} is not open to this retreat, which must go to a friendly zone"
            f"{': ' + listed(open, 'or') if open else ' next to the battle'}."
        )
    return departures


def retreat_now(play: Play, role: Role, named: Force, place: str) -> None:
    """With no units named, all go that can."""
    scene = Scene(play.state, role)
    ways = open_ways(scene)
    if not ways:
        raise Illegal("No way back is open any more. Fight on.")
    units = select(scene, ways, named, place) if named else spare(scene, movable(ways))
    if size(spare(scene, units)) < size(units):
        raise Illegal("One land unit must stay to capture. Name the others in units:.")
    whole = not (named and beyond(movable(ways), units))
    depart(play, role, checked(scene, ways, units, place, whole))


def check_destination(scene: Scene, ways: Ways, named: Force) -> None:
    """Raise `Ambiguous` if a player who names no place could mean several."""
    units = select(scene, ways, named, "") if named and ways else movable(ways)
    used = tuple(one.way for one in route(scene, ways, units, ""))
    for way in main_ways(scene, used):
        if len(way.places) > 1 and UNNAMED not in way.places:
            options = way.places if named else places(scene, ways)
            raise Ambiguous(f"Say where to: {listed(options, 'or')}.")
