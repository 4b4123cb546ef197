"""One event in words."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.render.fire import fire_lines
from rules.events import (
    BattleEnded,
    Began,
    Bombed,
    Captured,
    Event,
    Fired,
    Lost,
    MissionBegan,
    MissionEnded,
    Note,
    Retreated,
    Submerged,
    TurnedBack,
    TurnEnded,
)
from rules.hooks import RULES
from rules.prices import cost_of
from rules.ruleset import Ruleset
from rules.units import OFFSHORE, SEABORNE, Force, Group, split
from rules.wording import describe, heading, listed


def event_lines(ruleset: Ruleset, event: Event, battle: Sequence[Event] = ()) -> list[str]:
    def force(units: Force, power: str) -> str:
        return describe(ruleset, units, power)

    name = ruleset.power_name
    match event:
        case Note():
            return event.text.split("\n")
        case Began():
            ships, attackers = split(event.attackers, lambda group: OFFSHORE in group.marks)
            lines = [
                f"{name(event.power)}: {force(attackers, event.power)}",
                *[f"Bombarding: {force(ships, event.power)}"] * bool(ships),
                f"{name(event.defender)}: {force(event.defenders, event.defender)}",
            ]
            return lines if event.attackers else []
        case Fired():
            under = next((e.rule for e in battle if isinstance(e, MissionBegan)), "")
            return fire_lines(ruleset, event, under)
        case Bombed():
            return _damage(ruleset, event, battle)
        case TurnedBack():
            return [f"{name(event.power)} has {force(event.units, event.power)} turned back."]
        case MissionEnded():
            return [
                *_balance(ruleset, event.power, event.attackers, event),
                *_balance(ruleset, event.defender, (), event),
            ]
        case Captured() if not any(isinstance(e, BattleEnded) for e in battle):
            return [f"{name(event.owner)} takes {event.zone}."]
        case Lost():
            return [_losses(ruleset, event)] * bool(event.units or event.damaged)
        case Submerged():
            return [f"{name(event.power)} submerges {force(event.units, event.power)}."]
        case Retreated():
            to = (
                f" {event.how or 'to'} {event.to}"
                if event.to
                else f" {event.how.rpartition(' ')[0]}".rstrip()
            )
            why = f" ({RULES[event.rule].name.lower()})" * RULES[event.rule].switch
            return [f"{name(event.power)} retreats{to}: {force(event.units, event.power)}{why}."]
        case BattleEnded():
            return _result(
                ruleset, event, next((e for e in battle if isinstance(e, Captured)), None)
            )
        case TurnEnded():
            taken = f" Taken: {listed(event.taken)}." if event.taken else ""
            if event.team:
                line = f"{listed(map(name, event.team))} end their turn in round {event.round}."
                return [line + taken] * (event.power == event.team[0])
            return [f"{name(event.power)} ends its turn in round {event.round}.{taken}"]
    return []


def _damage(ruleset: Ruleset, bombed: Bombed, battle: Sequence[Event]) -> list[str]:
    rolled = bombed.total - bombed.bonus
    terms = [*map(str, bombed.faces)] or [f"{rolled} by average dice"] * bool(rolled)
    terms += [f"{bombed.bonus} {'bonus' if terms else 'without a roll'}"] * bool(bombed.bonus)
    total = f" = {bombed.total}" * (len(terms) > 1)
    titled = any(isinstance(e, MissionBegan) and e.rule == bombed.rule for e in battle)
    why = f" ({RULES[bombed.rule].name.lower()})" * (not titled)
    first = next((e for e in battle if isinstance(e, Bombed)), bombed) is bombed
    line = f"{describe(ruleset, bombed.units, bombed.power)}{why}: {' + '.join(terms)}{total}"
    return ["", heading("Damage"), line] if first else [line]


def _losses(ruleset: Ruleset, lost: Lost) -> str:
    parts = [f"loses {describe(ruleset, lost.units, lost.power)}"] * bool(lost.units)
    parts += [f"has {describe(ruleset, lost.damaged, lost.power)}"] * bool(lost.damaged)
    why = f" ({RULES[lost.rule].name.lower()})" if lost.rule and not lost.by_fire else ""
    return f"{ruleset.power_name(lost.power)} {' and '.join(parts)}{why}."


def _result(ruleset: Ruleset, end: BattleEnded, capture: Captured | None) -> list[str]:
    attacker, defender = ruleset.power_name(end.power), ruleset.power_name(end.defender)
    verdict = {
        "taken": f"{attacker} takes {end.zone}",
        "cleared": f"{attacker} clears {end.zone}",
        "relieved": f"{attacker} drives the enemy from {end.zone}",
        "contested": f"The battle stops, and {end.zone} is contested",
        "held": f"{defender} holds {end.zone}",
        "retreated": f"{attacker} retreats from {end.zone}",
        "destroyed": "Both sides are destroyed",
        "stalemate": "Neither side can fight on",
    }[end.outcome]
    if end.cut_off:
        field = f"{defender} holds {end.zone}" if end.defenders else f"Nobody is left in {end.zone}"
        verdict = f"{field}; part of the attack got away"
    if capture and capture.power != end.power:
        verdict = f"{defender} is left to take {end.zone}"
    elif capture and capture.owner != end.power:
        verdict = f"{attacker} liberates {end.zone} for {ruleset.power_name(capture.owner)}"
    lines = [heading(verdict)]
    if not end.sea and end.outcome == "cleared":
        lines.append("Aircraft cannot capture, so it does not change hands.")
    if capture and capture.seized:
        lines.append(f"Captured: {describe(ruleset, capture.seized, capture.owner)}.")
    for power, left in ((end.power, end.attackers), (end.defender, end.defenders)):
        lines += _balance(ruleset, power, left, end)
    return lines


def _balance(
    ruleset: Ruleset, power: str, left: Force, end: BattleEnded | MissionEnded
) -> list[str]:
    lost = [group for group in end.lost if ruleset.allied(group.owner, power)]
    left = tuple(replace(group.unmarked(SEABORNE), moves=None) for group in left)
    parts = [f"has {describe(ruleset, left, power)} left"] * bool(left)
    if cost := cost_of(ruleset, lost, end.prices):
        parts.append(f"lost {describe(ruleset, map(Group.bare, lost), power)} ({cost:,} IPCs)")
    return [f"{ruleset.power_name(power)} {'; '.join(parts)}."] * bool(parts)
