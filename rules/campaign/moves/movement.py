"""The printed rules of movement: what stops a unit, and what lets it through."""

from msgspec.structs import replace

from rules.campaign.hooks import ENTRY, LOT, Entry, Lot, Trip
from rules.campaign.position import access, foes
from rules.hooks import Layer, Param, Rule, Setting
from rules.state import State
from rules.stats import STATS, Measure, Rating, rate
from rules.turn.missions import NO_CROSSING
from rules.units import PATROL, Group
from rules.zones import BLOCKS, FRIENDLY, hostile_sea

rule = Rule(
    "movement",
    "Movement",
    "Land units and surface ships stop on entering a hostile zone, which they may do only in the "
    "combat move. A sea zone is hostile if it holds enemy surface warships. Submarines pass under "
    "those, and stop only for a destroyer. A tank may blitz through an empty enemy territory, "
    "taking it; in 1940 it may bring one mechanized infantry. AA guns move only in non-combat. A "
    "canal needs its banks held since the turn began. Aircraft cross hostile zones freely. In "
    "Pacific (2001) every enemy ship blocks a sea zone, and so does a patrol.",
    rulings=(
        "A mechanized infantry and the tank that it blitzes with move in one order.",
        "In Pacific (2001), submarines are blocked as other ships are, but not by a patrol. Those "
        "that submerged block nothing for the rest of the turn.",
        "Ships that start among enemy surface warships fight unless they leave in the combat move. "
        "Submarines that stay there alone, with no enemy destroyer and no order to attack, are "
        "taken to submerge: no battle is held, and they make no non-combat move. In Pacific (2001) "
        "submarines may always lie low, and move later.",
        "A land unit's or an aircraft's combat move is one order. Cancel it to change it.",
        "A ship may load in any friendly sea zone that it has been in this turn, so the orders "
        "for two stops can come in either order. Ships that have fought neither load nor unload.",
        "Powers that move together may use each other's transports as their own.",
        "Aircraft may make a combat move to a landing's sea zone, in case defenders come out.",
        "Aircraft do not sail with their own carrier. Any left in the air land when the move ends.",
    ),
    params={
        "blockers": Param("warships", "which enemies make a sea zone hostile"),
        "blitz-partners": Param({}, "the units that blitz along with others, one for one"),
    },
)


@rule.on(ENTRY)
def entry(setting: Setting, step: tuple[Trip, str], _: Entry) -> Entry:
    trip, zone = step
    if trip.domain == "air":
        return _fly_over(trip, zone)
    return _sail_into(setting, trip, zone) if trip.domain == "sea" else _march_into(trip, zone)


def _march_into(trip: Trip, zone: str) -> Entry:
    state, power = trip.state, trip.group.owner
    there = access(state, power, zone)
    pieces = bool(foes(state, power, zone) or state.zone(zone).facilities)
    if there.kind == "closed":
        return Entry(there.why)
    if there.kind == "claimable":
        if trip.combat or state.ruleset.has(trip.group, "noncombat"):
            return Entry("a friendly neutral is claimed in non-combat, and not by an AA gun")
        return Entry(stop="claiming a neutral ends the move", takes=True)
    if there.kind == "friendly" and not state.zone(zone).contested:
        return Entry()
    if not trip.combat:
        return Entry("it is hostile, and this is the non-combat move")
    if there.why or pieces:
        return Entry(
            stop=there.why or "any enemy piece, even a factory or an AA gun, stops a blitz"
        )
    ratings = rate(state, trip.company or [trip.group], "blitz")
    if all(rating.value for rating in ratings if rating.group.type == trip.group.type):
        return Entry(takes=True)
    return Entry(stop="it is hostile, and only tanks, with any partners, blitz")


def _sail_into(setting: Setting, trip: Trip, zone: str) -> Entry:
    state, power = trip.state, trip.group.owner
    enemies = foes(state, power, zone)
    if state.ruleset.has(trip.group, "submarine"):
        if setting.params["blockers"] == "warships":
            hunted = _hunted(state, power, zone)
            return Entry(stop="an enemy destroyer stops submarines" * hunted, hazard=bool(enemies))
        if all(PATROL in group.marks for group in enemies):
            return Entry()
    if not hostile_sea(state, zone, power):
        return Entry(hazard=bool(enemies))
    if trip.combat:
        return Entry(stop="the enemy holds it, and ships stop in a hostile sea zone")
    return Entry("the enemy holds it, and this is the non-combat move")


def _hunted(state: State, power: str, sea: str) -> bool:
    return any(state.ruleset.has(group, "anti-submarine") for group in foes(state, power, sea))


@rule.on(LOT)
def staying(setting: Setting, about: tuple[State, str, Group], lot: Lot) -> Lot:
    state, sea, submarine = about
    if setting.params["blockers"] != "warships" or not hostile_sea(state, sea, submarine.owner):
        return lot
    return "fights" if _hunted(state, submarine.owner, sea) else "submerges"


def _fly_over(trip: Trip, zone: str) -> Entry:
    state = trip.state
    if state.board.places[zone].sea:
        return Entry()
    there = access(state, trip.group.owner, zone)
    if there.kind in ("closed", "claimable"):
        return Entry(there.why or "it is neutral")
    if there.kind == "friendly":
        return Entry()
    bars = state.ruleset.apply(NO_CROSSING, (state, zone), ())
    if bars and trip.fresh and not trip.combat:
        return Entry(" ".join(bars).rstrip("."))
    return Entry(stop=there.why, hazard=1 + 10 * bool(bars))


@rule.on(FRIENDLY)
def open_to_retreat(setting: Setting, about: tuple[State, str, str], _: bool) -> bool:
    return access(*about).kind == "friendly"


@rule.on(BLOCKS)
def blocks(setting: Setting, about: tuple[State, str, Group], blocking: bool) -> bool:
    state, zone, group = about
    if setting.params["blockers"] == "warships":
        return blocking
    if state.ruleset.has(group, "submarine"):
        return not (state.turn and zone in state.turn.fought)
    return state.ruleset.domain(group) == "sea" or PATROL in group.marks


@rule.on(STATS, Layer.CAP)
def tow(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    if measure.stat != "blitz":
        return ratings
    for unit, partner in setting.params["blitz-partners"].items():
        counts = [sum(r.group.count for r in ratings if r.group.type == t) for t in (unit, partner)]
        if counts[0] <= counts[1]:
            ratings = [replace(r, value=1) if r.group.type == unit else r for r in ratings]
    return ratings
