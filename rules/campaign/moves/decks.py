"""Carriers: the room on them, where they could be, and which aircraft get which."""

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.economy.placing import sites
from rules.campaign.economy.treasury import purses
from rules.campaign.hooks import CARRIES, Path, Trip
from rules.campaign.moves.routes import Router
from rules.campaign.moves.selecting import cargo_of, free_to_move
from rules.campaign.position import turn_of
from rules.state import State
from rules.stats import total
from rules.units import ABOARD, PATROL, Group, size

MOST_TRIES = 2_000  # past these, the best plan so far will do

Pick = tuple[int, str]  # a deck, by its place in the list, and a zone


class Deck(Struct, frozen=True):
    """One carrier, with each zone where it could be at the end of the turn and its way there."""

    ship: Group
    room: int
    berths: dict[str, Path]
    purse: str = ""  # of one that has yet to be placed


def flying(state: State, group: Group) -> bool:
    """Whether they are aircraft that need a place of their own."""
    return state.ruleset.domain(group) == "air" and group.marks.isdisjoint({ABOARD, PATROL})


def fits_deck(state: State, group: Group) -> bool:
    return "deck" in state.ruleset.units[group.type].load


def open_decks(state: State, power: str, roaming: bool) -> list[Deck]:
    """Those that a moving power's aircraft could use. Unless `roaming`, only where they lie."""
    seas = (name for name, zone in state.zones.items() if zone.sea and zone.units)
    decks = [deck for sea in seas for deck in _in_zone(state, power, sea) if deck.room > 0]
    if not roaming:
        return decks
    roamed = (replace(d, berths=_berths(state, power, d.ship, *d.berths)) for d in decks)
    return [*roamed, *_on_the_slips(state, power)]


def _in_zone(state: State, power: str, zone: str) -> list[Deck]:
    """Allies' aircraft fill allies' decks first."""
    friends = [g for g in state.zone(zone).units if state.ruleset.allied(g.owner, power)]
    guests = size(
        g for g in friends if g.owner != power and flying(state, g) and fits_deck(state, g)
    )
    decks = []
    for group in sorted(friends, key=lambda g: g.owner == power):
        if room := total(state, [ship := group.times(1)], "deck"):
            room -= size(g for g in cargo_of(state, zone, ship) if fits_deck(state, g))
            for _ in range(group.count):
                taken = min(room, guests)
                guests -= taken
                decks.append(Deck(ship, room - taken, {zone: (zone,)}))
    return decks


def _berths(state: State, power: str, ship: Group, zone: str) -> dict[str, Path]:
    """An ally's carrier stays where it is, as does one that is to fight or has made its move."""
    turn = turn_of(state)
    busy = turn.phase != "noncombat_move" and (ship.moves is not None or turn.attack(zone))
    if (
        turn.phase == "mobilize"
        or busy
        or ship.owner != power
        or not free_to_move(state, ship, False)
    ):
        return {zone: (zone,)}
    return Router(Trip(state, ship, zone, False)).reach()


def _on_the_slips(state: State, power: str) -> list[Deck]:
    """Carriers that have been bought, with each sea zone where they could be placed."""
    decks: list[Deck] = []
    for purse in purses(state, power):
        for item, count in state.reserve.get(purse, {}).items():
            ship = Group(power, item, 1)
            if item in state.ruleset.units and (room := total(state, [ship], "deck")):
                seas = (zone for zone in sites(state, purse, item) if state.zone(zone).sea)
                decks += [Deck(ship, room, {zone: (zone,) for zone in seas}, purse)] * count
    return decks


def chances(state: State, decks: list[Deck], aircraft: Group, reach: dict[str, Path]) -> list[Pick]:
    """Those that trouble a carrier least come first.

    Aircraft that wait with no deck free take a new one, before any carrier sails or is emptied.
    """
    waits = aircraft.moves == 0 and any(spare_decks(state, aircraft, zone) < 0 for zone in reach)
    picks = [
        (index, zone)
        for index, deck in enumerate(decks if fits_deck(state, aircraft) else ())
        if state.ruleset.apply(CARRIES, (state, deck.ship, aircraft), True)
        for zone in deck.berths
        if zone in reach
    ]
    return sorted(
        picks,
        key=lambda p: (
            bool(decks[p[0]].purse) != waits,
            len(decks[p[0]].berths[p[1]]),
            len(reach[p[1]]),
        ),
    )


def has_room(decks: list[Deck], chosen: list[Pick | None], pick: Pick) -> bool:
    """Each carrier is in one zone only."""
    aboard = [other for other in chosen if other and other[0] == pick[0]]
    return len(aboard) < decks[pick[0]].room and aboard[:1] in ([], [pick])


def match(decks: list[Deck], options: list[list[Pick]]) -> list[Pick | None]:
    """A deck for as many aircraft as can have one, the first listed first."""
    best: list[Pick | None] = [None] * len(options)
    room = sum(decks[index].room for index in {pick[0] for picks in options for pick in picks})
    least_lost = max(sum(not picks for picks in options), len(options) - room)
    tries = 0

    def extend(chosen: list[Pick | None]) -> bool:
        """Whether to stop looking."""
        nonlocal best, tries
        tries += 1
        if chosen.count(None) >= best.count(None):
            return tries > MOST_TRIES
        if len(chosen) == len(options):
            best = chosen
            return best.count(None) == least_lost
        free = (pick for pick in options[len(chosen)] if has_room(decks, chosen, pick))
        return any(extend([*chosen, pick]) for pick in (*free, None))

    extend([])
    return best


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
        if fits_deck(state, g)
        and g.owner in (*owners, aircraft.owner)
        and PATROL not in g.marks
        and g.hold not in trapped
    )
