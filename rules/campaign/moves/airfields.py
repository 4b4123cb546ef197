"""Where the moving power's aircraft can still come down, and which carriers must meet them."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.hooks import Path, Trip
from rules.campaign.moves.decks import (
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
from rules.campaign.moves.routes import Router
from rules.campaign.position import everywhere, held, turn_of, value
from rules.errors import Illegal
from rules.memo import remembered
from rules.state import State
from rules.units import DECKBORNE, OFFING, Group, size
from rules.wording import describe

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


def stranded(state: State, power: str) -> list[Flight]:
    """Those with nowhere to land, however the rest do. Before the battles, if all are won."""
    needy = _needy(state, power)
    return _at_sea(_all_won(state), power, needy)[0].lost if needy else []


def check_landings(before: State, after: State, power: str) -> None:
    """No move may leave more aircraft with nowhere to land than there were."""
    lost = stranded(after, power)
    if not lost or len(lost) <= len(doomed := stranded(before, power)):
        return
    zone = next((flight for flight in lost if flight not in doomed), lost[0]).zone
    who = describe(after.ruleset, (flight.aircraft for flight in lost if flight.zone == zone))
    raise Illegal(
        f"That would leave {who} in {zone} with nowhere to land. Aircraft need ground that has "
        "been friendly since the turn began, or a carrier, within their range. A carrier that they "
        "count on must meet them."
    )


def homecoming(state: State, power: str) -> Homecoming:
    """The plan that saves the most aircraft."""
    if not _aloft(state, power):
        return Homecoming((), ())
    future, needy = _all_won(state), _needy(state, power)
    plan, decks, chosen = _at_sea(future, power, needy)
    # The rest could reach land. Those over a deck stay, and then those that began on one find one.
    rest = [key for key in _aloft(state, power) if key not in needy]
    decks = decks or (open_decks(future, power, roaming=False) if rest else [])
    reach = cache(lambda zone, aircraft: dict(_outwards(future, zone, aircraft)))
    flights = list(plan.flights)
    for stays in (True, False):
        for zone, aircraft in [key for key in rest if stays or _of_a_carrier(key[1])]:
            near: dict[str, Path] = {zone: (zone,)} if stays else reach(zone, aircraft)
            if pick := _waiting_deck(decks, chosen, chances(state, decks, aircraft, near)):
                chosen.append(pick)
                flights.append(Flight(aircraft, zone, near[pick[1]]))
                rest.remove((zone, aircraft))
    danger = cache(partial(_danger, state, power))
    for (zone, aircraft), count in Counter(rest).items():
        ways = reach(zone, aircraft)
        safest = min((field for field in ways if _airfield(state, power, field)), key=danger)
        flights += [Flight(aircraft, zone, ways[safest])] * count
    return replace(plan, flights=tuple(flights))


def _of_a_carrier(aircraft: Group) -> bool:
    return aircraft.moves is None or DECKBORNE in aircraft.marks


def _needy(state: State, power: str) -> list[Aloft]:
    """Those that can reach no friendly ground, the dearest first."""
    aloft = _aloft(state, power)
    safe = {
        key: any(_airfield(state, power, zone) for zone, _ in _outwards(state, *key))
        for key in set(aloft)
    }
    needy = (key for key in aloft if not safe[key])
    return sorted(needy, key=lambda key: -state.ruleset.units[key[1].type].cost)


def _at_sea(
    state: State, power: str, needy: list[Aloft]
) -> tuple[Homecoming, list[Deck], list[Pick | None]]:
    """The plan for those, with the decks that it chose from, and its choices."""
    decks = open_decks(state, power, roaming=True) if needy else []
    reach = {key: dict(_outwards(state, *key)) for key in set(needy)}
    chosen = match(decks, [chances(state, decks, key[1], reach[key]) for key in needy])
    flights = tuple(
        Flight(key[1], key[0], reach[key][pick[1]] if pick else ())
        for key, pick in zip(needy, chosen, strict=True)
    )
    meetings = tuple((decks[i], zone) for i, zone in dict.fromkeys(filter(None, chosen)))
    return Homecoming(flights, meetings), decks, chosen


def _outwards(state: State, zone: str, aircraft: Group) -> Iterator[tuple[str, Path]]:
    if turn_of(state).phase == "mobilize":
        return iter([(zone, (zone,))])
    return Router(Trip(state, aircraft, zone, False)).outwards()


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


@remembered
def _aloft(state: State, power: str) -> list[Aloft]:
    away = [
        (group.origin if OFFING in group.marks else attack.zone, group)
        for attack in turn_of(state).targets
        for mission in attack.missions
        for group in mission.units + mission.escorts
        if group.owner == power
    ]
    found = []
    for zone, group in (*everywhere(state, power), *away):
        if flying(state, group) and not _airfield(state, power, zone):
            based = group.moves is None and state.zone(zone).contested and not state.zone(zone).sea
            found += [] if based else [(zone, group.times(1))] * group.count
    return found


def _airfield(state: State, power: str, zone: str) -> bool:
    return held(state, power, zone) and not state.zone(zone).contested


def _all_won(state: State) -> State:
    turn = turn_of(state)
    cleared = {
        a.zone: replace(
            state.zone(a.zone),
            units=tuple(
                g
                for g in state.zone(a.zone).units
                if not state.at_war(state.attacker(a.zone), g.owner)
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


def _danger(state: State, power: str, zone: str) -> tuple[int, ...]:
    """Least behind the front, and otherwise with the strongest garrison. Then its own land."""
    threat = size(
        group
        for beside in state.neighbours(zone)
        for group in state.zone(beside).units
        if state.ruleset.domain(group) == "land" and state.at_war(power, group.owner)
        if group.owner in state.board.powers  # a neutral's army never marches
    )
    garrison = size(g for g in state.zone(zone).units if state.ruleset.domain(g) == "land")
    worth = min(garrison + value(state, zone), 3)
    return max(0, 2 * threat - garrison), -worth, state.owner(zone) != power


def refuges(state: State, group: Group, zone: str) -> list[str]:
    """Where a defender's aircraft that has lost its base can come down, the likeliest first."""
    power, steps = group.owner, group.moves or 1
    reach = Router(Trip(state, replace(group, moves=steps), zone, False)).reach()
    near = [name for name, path in reach.items() if 0 < len(path) - 1 <= steps]
    fields = [name for name in near if _airfield(state, power, name)]
    fields.sort(key=partial(_danger, state, power))
    decks = [n for n in near if fits_deck(state, group) and spare_decks(state, group, n) > 0]
    return fields + decks
