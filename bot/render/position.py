"""The position in words and as data: a zone, the game's status, a rule."""

from collections.abc import Mapping
from typing import Any

from bot.render.cards import Card, mention
from rules.board.economy import income
from rules.engine import questions
from rules.requests import Question
from rules.state import State
from rules.turn.hooks import STATUS
from rules.units import tally
from rules.wording import counted, describe, heading, listed
from rules.zones import is_sea, zone_remarks

PHASES = {
    "combat_move": "declaring attacks",
    "combat": "in combat",
    "noncombat_move": "battles over; /done ends it",
}


def zone_data(view: State, name: str) -> dict[str, Any]:
    place = view.board.places.get(name)
    units = view.zone(name).units
    if view.battle and view.battle.zone == name:
        units += view.battle.attackers + view.battle.defenders
    owners = dict.fromkeys(group.owner for group in units)
    return {
        "name": name,
        "owner": view.owner(name) or None,
        "value": place.value if place else 0,
        "neighbours": list(view.neighbours(name)),
        "units": {o: dict(tally(g for g in units if g.owner == o)) for o in owners},
    }


def zone_card(view: State, name: str) -> Card:
    ruleset, zone, place = view.ruleset, view.zone(name), view.board.places.get(name)
    facts = [f"Held by {ruleset.power_name(zone.owner)}"] * bool(zone.owner)
    facts += ["Sea zone"] * is_sea(view, name)
    if place:
        facts += [counted(place.value, "IPC")] * bool(place.value)
        facts += ["impassable"] * place.impassable + ["island"] * place.island
        facts += [f"{place.neutral} neutral"] * bool(place.neutral and zone.owner == place.owner)
        facts += ["capital"] * bool(place.capital)
        facts += [f"victory city {place.victory_city}"] * bool(place.victory_city)
        facts += [f"convoy {place.convoy}"] * bool(place.convoy)
    facts += [ruleset.facilities[id].name for id in zone.facilities]
    lines = [" · ".join(facts)] if facts else []
    if neighbours := view.neighbours(name):
        lines.append(f"Borders {listed(neighbours)}.")
    lines += [
        f"{canal.name} joins {listed(canal.seas)} for the side that holds {listed(canal.land)}."
        for canal in view.board.canals
        if name in canal.seas + canal.land
    ]
    if view.turn and view.turn.target(name):
        lines.append(f"Under attack by {ruleset.power_name(view.turn.power)}.")
    if zone.units:
        lines.append(f"As last declared: {describe(ruleset, zone.units, zone.owner or ' ')}.")
    lines += zone_remarks(view, name)
    return Card(title=name, lines=tuple(lines or ["Nothing is known of it yet."]), power=zone.owner)


def awaited(view: State) -> list[Question]:
    return [question for question in questions(view) if not question.optional]


def status_data(view: State, status: str) -> dict[str, Any]:
    return {
        "round": view.round,
        "turn": view.turn.power if view.turn else None,
        "phase": view.turn.phase if view.turn and status == "playing" else status,
        "waiting": list(dict.fromkeys(power for q in awaited(view) for power in q.powers)),
        "ipcs": {},  # at a table the money is on the table
        "income": income(view.board, view.owner),
    }


def seat_lines(view: State, seats: Mapping[str, str]) -> list[str]:
    earned = income(view.board, view.owner)
    lines = []
    for side in dict.fromkeys(power.side for power in view.ruleset.powers.values()):
        lines.append(heading(side.capitalize()))
        for power in (p for p in view.ruleset.powers.values() if p.side == side):
            purses = [
                power.id,
                *(id for id, t in view.board.treasuries.items() if t.power == power.id),
            ]
            money = " + ".join(str(earned[purse]) for purse in purses if earned.get(purse))
            player = mention(seats[power.id]) if power.id in seats else "free"
            lines.append(f"{power.name}: {player}{f' · income {money}' if money else ''}")
    return lines


def turn_lines(view: State) -> list[str]:
    name = view.ruleset.power_name
    if view.turn is None:
        lines = [f"Round {view.round}. No turn is open: any power may /attack."]
    else:
        lines = [f"Round {view.round}. {name(view.turn.power)}'s turn: {PHASES[view.turn.phase]}."]
    return (
        lines
        + [
            f"Waiting for {listed(map(name, q.powers))}: {q.prompt(view).title}"
            for q in awaited(view)
        ]
        + list(view.ruleset.apply(STATUS, view, ()))
    )
