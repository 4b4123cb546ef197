"""Where the moving power's aircraft can still come down, and which carriers must meet them."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.hooks import CARRIES, Path, Trip
from rules.campaign.placing import sites
from rules.campaign.position import everywhere, held, turn_of, value
from rules.campaign.routes import Router
from rules.campaign.selecting import cargo_of, free_to_move
from rules.campaign.treasury import purses
from rules.state import State
from rules.stats import total
from rules.units import ABOARD, OFFING, PATROL, Group, size

MOST_TRIES = 2_000  # past these, the best plan so far will do


class Flight(Struct, frozen=True):
    """One aircraft. An empty path means that it has nowhere to go."""

    aircraft: Group
    zone: str
    path: Path = ()


class Deck(Struct, frozen=True):
    """One carrier, with each zone where it could be at the end of the turn and its way there."""

    ship: Group
    room: int
    berths: dict[str, Path]
    purse: str = ""  # of one that has yet to be placed


class Homecoming(Struct, frozen=True):
    flights: tuple[Flight, ...]
    meetings: tuple[tuple[Deck, str], ...]  # carriers that are counted on, and where

    @property
    def lost(self) -> list[Flight]:
        return [flight for flight in self.flights if not flight.path]


def homecoming(state: State, power: str) -> Homecoming:
    """The plan that saves the most aircraft. Before the battles it supposes that all are won."""
    aloft = list(_aloft(state, power))
    if not aloft:
        return Homecoming((), ())
    future = _all_won(state)
    reach: dict[tuple[str, Group], dict[str, Path]] = {
        key: Router(Trip(future, key[1], key[0], False)).reach()
        if turn_of(state).phase != "mobilize"
        else {key[0]: (key[0],)}
        for key in dict.fromkeys(aloft)
    }
    fields = {key: [z for z in zones if _airfield(state, power, z)] for key, zones in reach.items()}
    decks = (
        _decks(future, power)
        if any(state.zone(z).sea or not fields[z, g] for z, g in aloft)
        else []
    )
    needy = sorted(
        (key for key in aloft if not fields[key]),
        key=lambda key: -state.ruleset.units[key[1].type].cost,
    )
    options = [_chances(state, decks, key, reach[key]) for key in needy]
    chosen = _match(decks, options)
    flights = [
        Flight(group, zone, reach[zone, group][pick[1]] if pick else ())
        for (zone, group), pick in zip(needy, chosen, strict=True)
    ]
    meetings = dict(pick for pick in chosen if pick)
    used = Counter(pick[0] for pick in chosen if pick)
    for zone, group in (key for key in aloft if fields[key]):
        path = reach[zone, group][_safest(state, power, fields[zone, group])]
        # An aircraft that is over a deck with room stays there.
        for index, _ in _chances(state, decks, (zone, group), {zone: (zone,)}):
            deck = decks[index]
            here = meetings.get(index, next(iter(deck.berths))) == zone
            if here and not deck.purse and used[index] < deck.room:
                used[index] += 1
                path = (zone,)
                break
        flights.append(Flight(group, zone, path))
    return Homecoming(tuple(flights), tuple((decks[i], zone) for i, zone in meetings.items()))


def _aloft(state: State, power: str) -> Iterator[tuple[str, Group]]:
    away = [
        (group.origin if OFFING in group.marks else attack.zone, group)
        for attack in turn_of(state).targets
        for mission in attack.missions
        for group in mission.units + mission.escorts
        if group.owner == power
    ]
    for zone, group in (*everywhere(state, power), *away):
        flying = state.ruleset.domain(group) == "air" and group.marks.isdisjoint({ABOARD, PATROL})
        based = group.moves is None and state.zone(zone).contested and not state.zone(zone).sea
        if flying and not (based or _airfield(state, power, zone)):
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


def _decks(state: State, power: str) -> list[Deck]:
    ruleset, turn = state.ruleset, turn_of(state)
    decks = []
    for name, zone in state.zones.items():
        friends = [g for g in zone.units if zone.sea and ruleset.allied(g.owner, power)]
        guests = size(
            g
            for g in friends
            if g.owner != power and "deck" in ruleset.units[g.type].load
            and g.marks.isdisjoint({ABOARD, PATROL})
        )  # fmt: skip
        for ship in sorted(friends, key=lambda g: g.owner == power):
            if not (room := total(state, [ship.times(1)], "deck")):
                continue
            room -= size(g for g in cargo_of(state, name, ship) if ruleset.domain(g) == "air")
            berths: dict[str, Path] = {name: (name,)}
            committed = turn.phase != "noncombat_move" and (
                ship.moves is not None or turn.attack(name)
            )
            if (
                ship.owner == power
                and turn.phase != "mobilize"
                and not committed
                and free_to_move(state, ship, False)
            ):
                berths |= Router(Trip(state, ship.times(1), name, False)).reach()
            for _ in range(ship.count):
                taken = min(room, guests)
                guests -= taken
                decks.append(Deck(ship.times(1), room - taken, berths))
    return [deck for deck in decks + _on_the_slips(state, power) if deck.room > 0 and deck.berths]


def _on_the_slips(state: State, power: str) -> list[Deck]:
    """Carriers that have been bought, with each sea zone where they could be placed."""
    decks: list[Deck] = []
    for purse in purses(state, power):
        for item, count in state.reserve.get(purse, {}).items():
            ship = Group(power, item, 1)
            if item in state.ruleset.units and (room := total(state, [ship], "deck")):
                berths: dict[str, Path] = {zone: (zone,) for zone in sites(state, purse, item)}
                decks += [Deck(ship, room, berths, purse)] * count
    return decks


Pick = tuple[int, str]  # a deck, by its place in the list, and a zone


def _chances(
    state: State, decks: list[Deck], key: tuple[str, Group], reach: dict[str, Path]
) -> list[Pick]:
    """Those that trouble a carrier least come first."""
    aircraft = key[1]
    if "deck" not in state.ruleset.units[aircraft.type].load:
        return []
    picks = [
        (index, zone)
        for index, deck in enumerate(decks)
        if state.ruleset.apply(CARRIES, (state, deck.ship, aircraft), True)
        for zone in deck.berths
        if zone in reach
    ]
    return sorted(
        picks,
        key=lambda p: (bool(decks[p[0]].purse), len(decks[p[0]].berths[p[1]]), len(reach[p[1]])),
    )


def _match(decks: list[Deck], options: list[list[Pick]]) -> list[Pick | None]:
    """A deck for as many aircraft as can have one, each carrier being in one zone only."""
    best: list[Pick | None] = [None] * len(options)
    hopeless = sum(not picks for picks in options)
    tries = 0

    def extend(chosen: list[Pick | None]) -> bool:
        nonlocal best, tries
        tries += 1
        if len(chosen) == len(options):
            best = chosen if chosen.count(None) < best.count(None) else best
            return best.count(None) == hopeless or tries > MOST_TRIES
        if chosen.count(None) >= best.count(None):
            return False
        for pick in options[len(chosen)]:
            aboard = [other for other in chosen if other and other[0] == pick[0]]
            free = len(aboard) < decks[pick[0]].room and aboard[:1] in ([], [pick])
            if free and extend([*chosen, pick]):
                return True
        return extend([*chosen, None])

    extend([])
    return best


def _safest(state: State, power: str, fields: list[str]) -> str:
    """Behind the front if possible, and otherwise with the strongest garrison."""

    def danger(zone: str) -> tuple[int, int]:
        threat = sum(
            group.count
            for beside in state.neighbours(zone)
            for group in state.zone(beside).units
            if state.at_war(power, group.owner) and state.ruleset.domain(group) == "land"
        )
        garrison = size(g for g in state.zone(zone).units if state.ruleset.domain(g) == "land")
        return max(0, 2 * threat - garrison), -min(garrison + value(state, zone), 3)

    return min(fields, key=danger)


def refuge(state: State, group: Group, zone: str, steps: int) -> str:
    """Where a defender's aircraft that has lost its base comes down, or "" if it cannot."""
    power, ruleset = group.owner, state.ruleset
    reach = Router(Trip(state, replace(group, moves=steps), zone, False)).reach()
    near = [name for name, path in reach.items() if len(path) - 1 <= steps]
    if fields := [name for name in near if _airfield(state, power, name)]:
        return _safest(state, power, fields)
    if "deck" not in ruleset.units[group.type].load:
        return ""
    return next((name for name in near if name != zone and spare_decks(state, group, name) > 0), "")


def spare_decks(state: State, aircraft: Group, zone: str, own: bool = False) -> int:
    """Room left for such aircraft on the friendly carriers in a zone; below zero if too many."""
    ruleset, record = state.ruleset, state.zone(zone)
    friends = [g for g in record.units if record.sea and ruleset.allied(g.owner, aircraft.owner)]
    friends = [group for group in friends if not own or group.owner == aircraft.owner]
    ships = [
        g
        for g in friends
        if ruleset.domain(g) == "sea" and ruleset.apply(CARRIES, (state, g, aircraft), True)
    ]
    owners = {
        g.owner for g in friends if any(ruleset.apply(CARRIES, (state, s, g), True) for s in ships)
    }
    trapped = {ship.hold for ship in friends if ship.hold and ship.damage}
    return total(state, ships, "deck") - size(
        g
        for g in friends
        if ruleset.domain(g) == "air"
        and g.owner in (*owners, aircraft.owner)
        and PATROL not in g.marks
        and g.hold not in trapped
    )
