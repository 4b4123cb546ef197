"""Checking that declared units make a legal force for a land or a sea battle."""

from rules.combat.cargo import fits, stow
from rules.errors import Ambiguous, Illegal, Refusal
from rules.hooks import Hook
from rules.limits import UNITS_A_SIDE
from rules.notation.units import Reading, read_units
from rules.state import State
from rules.stats import rate
from rules.units import ABOARD, OFFSHORE, SEABORNE, Force, Group, merge, size, split
from rules.wording import describe

# Reasons why a whole force may not attack, given whether it is to fight ships.
OBJECTIONS: Hook[tuple[State, Force, bool], tuple[str, ...]] = Hook("options", "objections")


def read(state: State, option: str, text: str, owner: str) -> Reading:
    """Read one of several unit lists, saying in a refusal which it was."""
    try:
        return read_units(text, state.ruleset, owner)
    except Refusal as refusal:
        raise type(refusal)(f"In {option}: {refusal}") from None


def has_ships(state: State, force: Force) -> bool:
    return any(state.ruleset.domain(group) == "sea" for group in force)


def has_aircraft(state: State, force: Force) -> bool:
    return any(state.ruleset.domain(group) == "air" for group in force)


def has_troops(state: State, force: Force) -> bool:
    """Whether any land unit is on its own feet."""
    return any(state.ruleset.domain(g) == "land" and ABOARD not in g.marks for g in force)


def check_size(force: Force) -> None:
    if size(force) > UNITS_A_SIDE:
        raise Illegal(f"A side is limited to {UNITS_A_SIDE:,} units; this has {size(force):,}.")


def afloat(state: State, force: Force) -> Force:
    """A force at sea. Land units can only be cargo there."""
    for hold in {group.hold for group in force if group.hold}:
        cargo, ships = split((g for g in force if g.hold == hold), lambda g: ABOARD in g.marks)
        if not fits(state, cargo, ships):
            raise Illegal(
                f"{describe(state.ruleset, ships)} cannot carry {describe(state.ruleset, cargo)}. "
                "Check the ships and their cargo."
            )
        if has_aircraft(state, cargo) and len({ship.damage for ship in ships}) > 1:
            raise Ambiguous("Say which aircraft are on the damaged ship: list it by itself.")
    troops, rest = split(force, lambda group: has_troops(state, (group,)))
    return stow(state, rest, tuple(group.unmarked(SEABORNE) for group in troops))


def attackers(state: State, power: str, force: Force, sea: bool) -> Force:
    ruleset = state.ruleset
    force = afloat(state, force) if sea else _landed(state, force)
    for group in force:
        cargo = ABOARD in group.marks
        if group.owner != power and not (cargo and ruleset.allied(group.owner, power)):
            raise Illegal(
                f"Only {ruleset.power_name(power)}'s units can join its attack; allies never "
                f"attack together. Leave out {describe(ruleset, [group], power)}."
            )
        if ruleset.has(group, "noncombat") and not cargo and SEABORNE not in group.marks:
            name = ruleset.units[group.type].plural
            raise Illegal(f"{name} move only in the non-combat move. Leave them out.")
    return force


def transports(state: State, force: Force) -> int:
    """How many ships a list shows as carrying troops."""
    holds = {g.hold for g in force if ABOARD in g.marks and state.ruleset.domain(g) == "land"}
    return size(g for g in force if g.hold in holds and ABOARD not in g.marks)


def _landed(state: State, force: Force) -> Force:
    """Attackers on land. Loaded transports stand for a landing by their cargo."""
    landed = []
    for group in force:
        if state.ruleset.domain(group) != "sea":
            ashore = ABOARD in group.marks and state.ruleset.domain(group) == "land"
            marks = group.marks - {ABOARD} | ({SEABORNE} if ashore else set())
            landed.append(
                Group(group.owner, group.type, group.count, moves=group.moves, marks=marks)
            )
        elif not group.hold:
            raise Illegal(
                f"Ships cannot fight on land: {describe(state.ruleset, [group])}. Put ships that "
                "support a landing in bombard:, and leave the others out."
            )
    afloat(state, tuple(group for group in force if group.hold))
    return merge(landed)


def defenders(state: State, attacker: str, force: Force, sea: bool, port: bool = False) -> Force:
    ruleset = state.ruleset
    if friends := [group for group in force if ruleset.allied(group.owner, attacker)]:
        raise Illegal(
            f"{describe(ruleset, friends, attacker)} cannot defend against its own side. "
            "Check the owners."
        )
    if not (sea or port) and has_ships(state, force):
        raise Illegal("Ships cannot defend on land. Declare the sea battle by itself.")
    check_size(force)
    force = tuple(group.unmarked(SEABORNE) for group in force)
    return afloat(state, force) if sea else force


def bombarding(state: State, power: str, ships: Force, sea: bool) -> Force:
    if ships and sea:
        raise Illegal("Ships bombard only in a landing. At sea, list them with the attackers.")
    for rating in rate(state, ships, "bombard"):
        if not rating.value or rating.group.owner != power:
            able = rate(state, (Group(power, unit, 1) for unit in state.ruleset.units), "bombard")
            names = ", ".join(state.ruleset.units[r.group.type].plural for r in able if r.value)
            raise Illegal(
                f"{describe(state.ruleset, [rating.group], power)} cannot bombard here. "
                f"Only the attacker's own {names} can."
            )
    return tuple(group.marked(OFFSHORE) for group in ships)


def check_attack(state: State, force: Force, sea: bool) -> None:
    """Check an attacking force once all of it is known."""
    check_size(force)
    ships, rest = split(force, lambda group: OFFSHORE in group.marks)
    if all(state.ruleset.has(group, "noncombat") for group in rest):
        raise Illegal("An attack needs at least one unit that can fight, as in: 3 inf, 1 tank.")
    if ships and not any(SEABORNE in group.marks for group in rest):
        raise Illegal(
            "Ships bombard only for a landing, and no land unit here comes by sea. Name the sea "
            "zone in via:, or list them as seaborne."
        )
    if objections := state.ruleset.apply(OBJECTIONS, (state, rest, sea), ()):
        raise Illegal(" ".join(objections))
