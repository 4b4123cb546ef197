from msgspec.structs import replace

from rules.campaign.hooks import ADVICE, ENTRY, RANGE, Entry, Path, Trip
from rules.campaign.position import turn_of
from rules.hooks import Layer, Rule, Setting
from rules.reminders import Occasion, remind
from rules.state import State

rule = Rule(
    "strategic-movement",
    "Strategic movement",
    "A land unit that first moves in non-combat goes one territory further through originally "
    "held territory.",
    rulings=(
        "The whole path, from its first territory to its last, must be territory that its side "
        "held at set-up and holds now.",
        "The longer move is one order.",
    ),
    table="A reminder at the start of each turn.",
    switch=True,
    sees=(),
)


def _at_home(trip: Trip, zone: str) -> bool:
    state, power = trip.state, trip.group.owner
    place, allied = state.board.places[zone], state.ruleset.allied
    return not place.sea and allied(place.owner, power) and allied(state.owner(zone), power)


def _eligible(trip: Trip) -> bool:
    return not trip.combat and trip.fresh and trip.domain == "land"


@rule.on(RANGE, Layer.ADD)
def further(setting: Setting, way: tuple[Trip, Path], moves: int) -> int:
    """Only a real path earns it, or the spare move could be spent abroad in a second order."""
    trip, path = way
    return moves + (_eligible(trip) and len(path) > 1 and all(_at_home(trip, z) for z in path))


@rule.on(ENTRY, Layer.ADD)
def keep_home(setting: Setting, step: tuple[Trip, str], entry: Entry) -> Entry:
    """Of two ways of one length, the one at home must be found."""
    trip, zone = step
    abroad = _eligible(trip) and not _at_home(trip, zone)
    return replace(entry, hazard=entry.hazard + 1) if abroad else entry


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    if turn_of(state).phase != "noncombat_move" or power not in turn_of(state).awaited[:1]:
        return lines
    return (*lines, "In one order, land units go one further within your side's original land.")


def _once(now: Occasion) -> str:
    text = "land units that first move in non-combat go one further in their side's original land."
    return text * (now.power == turn_of(now.state).power)


remind(rule, "turn-start", _once)
