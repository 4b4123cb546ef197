"""Which of the units on the board a player means."""

from collections.abc import Callable
from copy import copy

from msgspec.structs import replace

from rules.campaign.hooks import Path, Trip
from rules.campaign.moves.routes import Router
from rules.campaign.position import own
from rules.errors import Ambiguous, Illegal, Refusal
from rules.state import State
from rules.units import ABOARD, MOVED, PATROL, Force, Group, size, tally
from rules.wording import describe, listed

Party = tuple[Group, Path]  # units as they stand on the board, and the way they go
EMPTY = "empty"  # on ships in an order: the player means those with no cargo


def loose(group: Group) -> Group:
    """Cargo, apart from its ship."""
    return replace(group.unmarked(ABOARD), hold=0)


def free_to_move(state: State, group: Group, combat: bool) -> bool:
    if PATROL in group.marks or (combat and state.ruleset.has(group, "noncombat")):
        return False
    return MOVED not in group.marks or (not combat and state.ruleset.domain(group) == "air")


def cargo_of(state: State, zone: str, ship: Group) -> Force:
    units = state.zone(zone).units
    return tuple(g for g in units if ship.hold and g.hold == ship.hold and ABOARD in g.marks)


def troops_of(state: State, zone: str, ship: Group) -> Force:
    return tuple(g for g in cargo_of(state, zone, ship) if state.ruleset.domain(g) == "land")


def too_few(state: State, name: Group, zone: str, free: Force, combat: bool) -> Illegal:
    ruleset, wanted = state.ruleset, describe(state.ruleset, [name.bare()])
    if combat and ruleset.has(name, "noncombat"):
        return Illegal(f"{ruleset.units[name.type].plural} move only in the non-combat move.")
    there = [group for group in own(state, name.owner, zone) if group.type == name.type]
    spent = " The rest have moved or fought this turn." * (size(there) > size(free))
    if spent and combat and ruleset.domain(name) != "sea":
        spent += " A combat move is one order, with via: for the way; cancel it to change it."
    have = describe(ruleset, map(Group.bare, free)) if free else "none"
    return Illegal(
        f"{ruleset.power_name(name.owner)} cannot move {wanted} from {zone}, where it has {have} "
        f"free to move.{spent} /zone shows what is there."
    )


def candidates(state: State, name: Group, zone: str, combat: bool) -> Force:
    """Those that fit a name, the ones with the least left to give first."""
    found = [
        g
        for g in own(state, name.owner, zone)
        if g.type == name.type
        and name.damage in (0, g.damage)
        and name.moves in (None, g.moves)
        and free_to_move(state, g, combat)
    ]
    return tuple(sorted(found, key=lambda g: (g.hold > 0, g.damage, g.moves is None, g.moves)))


def send(
    state: State, name: Group, source: str, stops: Path, combat: bool, company: Force, pool: Force
) -> list[Party]:
    """As many of the pool as are named, among those that can make the trip."""
    if size(pool) < name.count:
        raise too_few(state, name, source, pool, combat)
    parties: list[Party] = []
    wanted, refusal = name.count, None
    for group in pool:
        if wanted:
            going = group.times(min(wanted, group.count))
            try:
                parties.append(
                    (going, Router(Trip(state, going, source, combat, company)).route(*stops))
                )
            except Illegal as error:
                refusal = copy(error)  # or it and this frame would hold each other
            else:
                wanted -= going.count
    if wanted and refusal:
        raise copy(refusal)
    return parties


def find_sources(
    state: State,
    name: Group,
    able: Callable[[Group, str], object],
    goal: str,
    how: str = "Add from: with",
) -> dict[str, int]:
    """Where named units start, if the position leaves no doubt.

    `able` refuses what cannot go. `how` tells the player the way to name a zone for these units.
    """
    found: dict[str, int] = {}
    holding = []
    for zone, record in state.zones.items():
        there = tally(group for group in record.units if group.owner == name.owner)[name.type]
        most = min(there, name.count + 1)
        holding += [zone] * bool(there)
        # Most zones are out of reach, which one unit is enough to show.
        if most and can(able, name.times(1), zone):
            counts = (n for n in range(most, 1, -1) if can(able, name.times(n), zone))
            found[zone] = next(counts, 1)
    who = describe(state.ruleset, [name.bare()])
    if sum(found.values()) < name.count:
        if len(holding) == 1:
            able(name, holding[0])  # which says what stops them
        raise Illegal(
            f"{state.ruleset.power_name(name.owner)} does not have {who} that can reach {goal}. "
            f"{how} a zone, and the referee says what stops them."
        )
    if len(found) > 1 and sum(found.values()) > name.count:
        does = "does" if name.count == 1 else "do"
        raise Ambiguous(f"Where {does} {who} come from? {how} {listed(found, 'or')}.")
    return {zone: min(count, name.count) for zone, count in found.items()}


def can(able: Callable[[Group, str], object], units: Group, zone: str) -> bool:
    try:
        able(units, zone)
    except Refusal as refusal:
        return isinstance(refusal, Ambiguous)
    return True
