"""Where the moving power's aircraft can still come down, and which carriers must meet them."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.decks import (
    Deck,
    Pick,
    chances,
    fits_deck,
    flying,
    has_room,
    match,
    open_decks,
    spare_decks,
)
from rules.campaign.hooks import Path, Trip
from rules.campaign.position import everywhere, held, turn_of, value
from rules.campaign.routes import Router
from rules.state import State
from rules.units import OFFING, Group, size

Aloft = tuple[str, Group]  # one aircraft, and where it is


class Flight(Struct, frozen=True):
    """One aircraft. An empty path means that it has nowhere to go."""

    aircraft: Group
    zone: str
    path: Path = ()


class Homecoming(Struct, frozen=True):
    flights: tuple[Flight, ...]
    meetings: tuple[tuple[Deck, str], ...]  # carriers that are counted on, and where

    @property
    def lost(self) -> list[Flight]:
        return [flight for flight in self.flights if not flight.path]


def homecoming(state: State, power: str) -> Homecoming:
    """The plan that saves the most aircraft. Before the battles it supposes that all are won."""
    if not (aloft := list(_aloft(state, power))):
        return Homecoming((), ())
    future = _all_won(state)
    reach = {key: _reach(future, *key) for key in dict.fromkeys(aloft)}
    fields = {key: [z for z in zones if _airfield(state, power, z)] for key, zones in reach.items()}
    at_sea = any(state.zone(key[0]).sea or not fields[key] for key in reach)
    decks = open_decks(future, power) if at_sea else []
    needy = [key for key in aloft if not fields[key]]
    needy.sort(key=lambda key: -state.ruleset.units[key[1].type].cost)
    chosen = match(decks, [chances(state, decks, key[1], reach[key]) for key in needy])
    meetings = dict(pick for pick in chosen if pick)
    goals = [(key, pick[1] if pick else "") for key, pick in zip(needy, chosen, strict=True)]
    # The rest could reach land. Those over a deck stay, and then those left behind follow one.
    rest = [key for key in aloft if fields[key]]
    for stays in (True, False):
        for key in [key for key in rest if stays or key[1].moves is None]:
            near = {zone: way for zone, way in reach[key].items() if zone == key[0] or not stays}
            if pick := _waiting_deck(decks, chosen, chances(state, decks, key[1], near)):
                chosen.append(pick)
                goals.append((key, pick[1]))
                rest.remove(key)
    safest = {key: min(fields[key], key=partial(_danger, state, power)) for key in set(rest)}
    goals += [(key, safest[key]) for key in rest]
    flights = tuple(Flight(key[1], key[0], reach[key].get(goal, ())) for key, goal in goals)
    return Homecoming(flights, tuple((decks[index], zone) for index, zone in meetings.items()))


def _reach(state: State, zone: str, aircraft: Group) -> dict[str, Path]:
    if turn_of(state).phase == "mobilize":
        return {zone: (zone,)}
    return Router(Trip(state, aircraft, zone, False)).reach()


def _waiting_deck(decks: list[Deck], chosen: list[Pick | None], picks: list[Pick]) -> Pick | None:
    """One with room that will be there anyway. A carrier that has sailed is likelier their own."""
    found = [
        (index, zone)
        for index, zone in picks
        if not decks[index].purse
        and ((index, zone) in chosen or len(decks[index].berths[zone]) == 1)
        and has_room(decks, chosen, (index, zone))
    ]
    return min(found, key=lambda pick: decks[pick[0]].ship.moves is None, default=None)


def _aloft(state: State, power: str) -> Iterator[Aloft]:
    away = [
        (group.origin if OFFING in group.marks else attack.zone, group)
        for attack in turn_of(state).targets
        for mission in attack.missions
        for group in mission.units + mission.escorts
        if group.owner == power
    ]
    for zone, group in (*everywhere(state, power), *away):
        based = group.moves is None and state.zone(zone).contested and not state.zone(zone).sea
        if flying(state, group) and not (based or _airfield(state, power, zone)):
            yield from [(zone, group.times(1))] * group.count


def _airfield(state: State, power: str, zone: str) -> bool:
    return held(state, power, zone) and not state.zone(zone).contested


def _all_won(state: State) -> State:
    turn = turn_of(state)
    cleared = {
        a.zone: replace(
            state.zone(a.zone),
            units=tuple(
                g for g in state.zone(a.zone).units if not state.at_war(turn.power, g.owner)
            ),
        )
        for a in turn.attacks
        if a.sea
    }
    for ship in (g for a in turn.targets for m in a.missions for g in m.units):
        if OFFING in ship.marks and state.ruleset.domain(ship) == "sea" and not ship.hold:
            sea = cleared.get(ship.origin, state.zone(ship.origin))
            cleared[ship.origin] = replace(sea, units=(*sea.units, ship))
    return replace(state, zones=state.zones | cleared) if cleared else state


def _danger(state: State, power: str, zone: str) -> tuple[int, int]:
    """Least behind the front, and otherwise with the strongest garrison."""
    threat = size(
        group
        for beside in state.neighbours(zone)
        for group in state.zone(beside).units
        if state.ruleset.domain(group) == "land" and state.at_war(power, group.owner)
    )
    garrison = size(g for g in state.zone(zone).units if state.ruleset.domain(g) == "land")
    return max(0, 2 * threat - garrison), -min(garrison + value(state, zone), 3)


def refuges(state: State, group: Group, zone: str) -> list[str]:
    """Where a defender's aircraft that has lost its base can come down, the likeliest first."""
    power, steps = group.owner, group.moves or 1
    reach = Router(Trip(state, replace(group, moves=steps), zone, False)).reach()
    near = [name for name, path in reach.items() if 0 < len(path) - 1 <= steps]
    fields = [name for name in near if _airfield(state, power, name)]
    fields.sort(key=partial(_danger, state, power))
    decks = [n for n in near if fits_deck(state, group) and spare_decks(state, group, n) > 0]
    return fields + decks
