"""A defender's own word for his forces, at a table."""

import re

from msgspec.structs import replace

from rules.combat import forces
from rules.combat.battle import in_port
from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.stances import opening
from rules.play import Play
from rules.requests import Form
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.decisions import decide, decisions, is_decision
from rules.turn.zone_lists import by_zone
from rules.units import Force, without
from rules.wording import describe, listed

# A list that merely leaves out the ships in port keeps them, so it takes these words.
NO_SHIPS = re.compile(r",?\s*(?:and\s+)?\bno\s+ships\b[\s,.]*$|^no\s+ships\b[\s,]*", re.I)
EMPTY = ("mt", "empty", "none", "nothing")


def in_harbour(state: State, zone: str) -> Force:
    record = state.zone(zone)
    return tuple(group for group in record.units if in_port(state, record, group))


def _empty_port(play: Play, attack: Attack) -> Force:
    """Take a port's ships off the record, and give the defenders that are ashore."""
    record = play.state.zone(attack.zone)
    play.update_zone(attack.zone, units=without(record.units, in_harbour(play.state, attack.zone)))
    return tuple(group for group in attack.defenders if not in_port(play.state, record, group))


def undeclared(mine: list[Attack]) -> list[str]:
    """The zones whose defenders nobody has given."""
    return [attack.zone for attack in mine if attack.blank]


def forces_form(view: State, mine: list[Attack]) -> Form:
    listing = "\n".join(
        f"{a.zone}: {'' if a.blank else describe(view.ruleset, a.defenders, a.against)}"
        for a in (attack.at_least for attack in mine)
    )
    return Form("Your forces, a line for each zone", "Karelia: 3 inf, 1 art", listing)


def _clauses(play: Play, text: str) -> list[str]:
    zones = [a.zone for a in play.turn.targets] + [d.zone for d in decisions(play.state)]
    lines = re.split(r"[;\r\n]", text)
    return [clause for line in lines for clause in by_zone(play.state, line, zones)]


def correct(play: Play, powers: tuple[str, ...], text: str, mine: list[Attack]) -> None:
    if play.state.holds_board:
        raise Illegal("The referee holds the board, so the forces stand. /edit mends a fault.")
    asked = undeclared(mine)
    if text.casefold() in EMPTY and asked:
        text = "\n".join(f"{zone}: none" for zone in asked)
    clauses = _clauses(play, text)
    lists: dict[str, list[str]] = {}
    likely = asked or [a.zone for a in mine if not a.stated] or [a.zone for a in mine]
    zone = likely[0] if len(likely) == 1 else ""
    for line in (line for line in clauses if not is_decision(line)):
        if ":" in line:
            attack, line = attacks.find(play.state, line)
            zone = attack.zone
        if not zone:
            raise Ambiguous(f"Say which zone, as in {likely[0]}: 3 inf, 1 art.")
        lists.setdefault(zone, []).append(line)
    if not lists:
        raise Malformed(f"List the forces, as in {likely[0]}: 3 inf, 1 art.")
    before = {attack.zone: attack.at_least for attack in mine}
    for zone, lines in lists.items():
        if zone not in before:
            raise Malformed(f"{zone} is not on your card, which has {listed(before)}.")
        if not any(lines):
            raise Malformed(f"List the forces in {zone}, or write none.")
        old = before[zone]
        if not old.sea and any(map(NO_SHIPS.search, lines)):
            ashore = describe(play.ruleset, _empty_port(play, old), old.against)
            lines = list(filter(None, (NO_SHIPS.sub("", line) for line in lines))) or [ashore]
        told = forces.read(play.state, zone, "\n".join(lines), "")
        new = attacks.with_defenders(play.state, old, told.force, told.facilities)
        changed = describe(play.ruleset, new.defenders, powers[0]) != describe(
            play.ruleset, old.defenders, powers[0]
        )
        # If the units are all an ally's, the battle is his to answer.
        attacks.store(play, replace(new, accepted=new.against in powers, corrected=changed))
    if choices := list(filter(is_decision, clauses)):
        if len(lists) == 1:  # a retreat order is then for that zone; a stance is for all it fits
            choices = [c if ":" in c or opening(c) else f"{zone}: {c}" for c in choices]
        decide(play, powers, "\n".join(choices))
