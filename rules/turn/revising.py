"""Changing a declared attack, or calling it off. What an ally has declared there stays."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from rules.errors import Malformed
from rules.events import Note
from rules.hooks import RULES
from rules.play import Play
from rules.requests import Form
from rules.standing import amend_orders
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.attacks import Declaration
from rules.turn.reading import wave_line
from rules.turn.sources import by_origin, write_guns
from rules.units import ABOARD, Force
from rules.wording import describe

BATTLE = "attack"  # the part of a declaration that is no mission


def log(play: Play, what: str, quiet: bool = True) -> None:
    play.emit(Note(f"{play.ruleset.power_name(play.turn.power)} {what}.", quiet=quiet))


def allied_part(state: State, attack: Attack, power: str) -> Attack:
    """What the others who share the turn have declared."""
    assert state.turn is not None
    allies = set(state.turn.movers) - {power}

    def theirs(force: Force) -> bool:
        return any(group.owner in allies and ABOARD not in group.marks for group in force)

    if not allies:  # never equal to the attack, even if it has no units
        return Attack(attack.zone, attack.sea, "")
    return replace(
        attack,
        waves=tuple(wave for wave in attack.waves if theirs(wave.units)),
        missions=tuple(mission for mission in attack.missions if theirs(mission.units)),
        bombard=tuple(ship for ship in attack.bombard if ship.owner in allies),
    )


def stands(attack: Attack, cancelled: Collection[str]) -> bool:
    return attack.zone not in cancelled or bool(attack.waves or attack.missions)


def parts(attack: Attack) -> dict[str, str]:
    """What can be called off in a zone and leave the rest, with its name."""
    missions = {mission.kind: RULES[mission.kind].name.lower() for mission in attack.missions}
    return ({BATTLE: BATTLE} if attack.waves else {}) | missions


def cancel_part(play: Play, attack: Attack, part: str) -> None:
    theirs = allied_part(play.state, attack, play.turn.power)
    kept = tuple(m for m in attack.missions if m.kind != part or m in theirs.missions)
    left = replace(attack, missions=kept)
    if part == BATTLE:
        left = replace(left, waves=theirs.waves, bombard=theirs.bombard)
        amend_orders(play, play.turn.power, attack.zone, retreat=None, withdrawals=None)
    attacks.store(play, replace(left, accepted=False))
    log(play, f"calls off the {parts(attack)[part]} on {attack.zone}", quiet=False)


def attack_form(view: State, attack: Attack, power: str) -> Form:
    theirs = allied_part(view, attack, power)
    lines = [wave_line(view, wave) for wave in attack.waves if wave not in theirs.waves]
    if ships := tuple(ship for ship in attack.bombard if ship not in theirs.bombard):
        lines.append(f"bombard: {write_guns(view, ships, power)}")
    if attack.stated:
        lines.append(f"defenders: {describe(view.ruleset, attack.defenders, attack.against)}")
    lines.append(f"against: {view.ruleset.power_name(attack.against)}")
    return Form("The attack, a line for each group", "3 inf from Poland", "\n".join(lines))


def read_changes(state: State, text: str) -> tuple[Attack, list[Declaration]]:
    """The attack that a form is about, and its lines."""
    old, text = attacks.find(state, text)
    waves, extras = [], {"against": old.against}
    for line in filter(None, map(str.strip, re.split(r"[;\r\n]", text))):
        if extra := re.fullmatch(r"(bombard|defenders|against)\s*:\s*(.*)", line, re.I):
            extras[extra[1].casefold()] = extra[2]
        else:
            waves += [with_route(Declaration(old.zone, ""), group) for group in by_origin(line)]
    if not waves:
        raise Malformed("List the attackers, as in: 3 inf from Poland. To call it off, cancel.")
    return old, [*waves[:-1], replace(waves[-1], **extras)]


def redeclare(play: Play, text: str) -> None:
    """Declare an attack afresh from the lines of its form."""
    old, waves = read_changes(play.state, text)
    theirs = allied_part(play.state, old, play.turn.power)
    kept = Attack(
        old.zone,
        old.sea,
        old.against,
        theirs.waves,
        old.missions,
        theirs.bombard,
        defenders=old.defenders,
        facilities=old.facilities,
        seen=old.seen,
    )
    attacks.store(play, kept)
    for wave in waves:
        attack = attacks.declare(play, wave)
    attacks.check(play, attack)
    log(play, f"changes the attack on {old.zone}")


def with_route(typed: Declaration, line: str) -> Declaration:
    """The declaration, for the group in a line such as `2 inf from Poland via sz5`."""
    line, via = _cut(line, "via")
    units, source = _cut(line, "from")
    return replace(typed, units=units, source=source, via=via)


def _cut(line: str, word: str) -> tuple[str, str]:
    found = re.search(rf"\s{word}[\s:]+", line, re.I)
    return (line[: found.start()], line[found.end() :]) if found else (line, "")
