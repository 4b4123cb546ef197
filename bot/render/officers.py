"""The roster, a service record and the camps, in words and as data."""

from typing import Any

from bot.render.cards import Card
from rules.officers.corps import Officer, corps, named, ranks
from rules.state import State
from rules.wording import counted, heading


def points_left(view: State, officer: Officer) -> int:
    """Points are back as soon as their battle is over."""
    zone = view.battle.zone if view.battle else None
    spent = (a.spent for a in corps(view).allotments if (a.officer, a.zone) == (officer.id, zone))
    return officer.points - sum(spent)


def officer_data(view: State, officer: Officer) -> dict[str, Any]:
    return {
        "id": officer.id,
        "name": officer.name or None,
        "power": officer.power,
        "branch": officer.branch,
        "rank": officer.rank,
        "zone": officer.zone,
        "points": points_left(view, officer),
        "captor": officer.captor or None,
    }


def _state(view: State, officer: Officer) -> str:
    if officer.captor:
        return f"held by {view.ruleset.power_name(officer.captor)} in {officer.zone}"
    if officer.astray:
        return f"on his way from {officer.zone}"
    reach = f"reach {officer.reach}" if officer.starred else "own zone"
    return f"{officer.zone}: {counted(points_left(view, officer), 'point')}, {reach}"


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def roster_card(view: State) -> Card:
    lines = []
    for power in view.ruleset.powers.values():
        officers = [officer for officer in corps(view).officers if officer.power == power.id]
        lines += ["", heading(power.name)] * bool(officers)
        for officer in sorted(officers, key=lambda officer: -officer.rank):
            navy = " (navy)" if officer.branch == "navy" and "Admiral" not in officer.title else ""
            name = f"#{officer.id} {officer.title}{navy} {officer.name}".strip()
            lines += [name, f"· {_state(view, officer)}"]
    return Card(title="Officers", lines=tuple(lines[1:]) or ("None yet. Battles earn them.",))


def record_card(view: State, officer: Officer) -> Card:
    serving = corps(view).officer(officer.id) is not None
    lines = (
        f"#{officer.id} · {officer.branch}, rank {officer.rank} · {ranks()[officer.rank].insignia}",
        _sentence(_state(view, officer)) if serving else "Out of the game",
        "",
        heading("Service record"),
        *officer.record,
    )
    return Card(title=named(view, officer), lines=lines, power=officer.power)


def camps_data(view: State) -> list[dict[str, Any]]:
    book = corps(view)
    return [
        {"power": camp.power, "zone": camp.zone, "prisoners": len(book.prisoners(camp))}
        for camp in book.camps
    ]


def camps_card(view: State) -> Card:
    book = corps(view)
    lines = []
    for camp in book.camps:
        lines.append(heading(f"{view.ruleset.power_name(camp.power)}'s camp in {camp.zone}"))
        for officer in book.prisoners(camp):
            lines.append(named(view, officer) + (f" (#{officer.id})" if officer.name else ""))
    for officer in book.officers:
        if officer.captor and not any(officer in book.prisoners(camp) for camp in book.camps):
            captor = view.ruleset.power_name(officer.captor)
            lines += [heading(f"Held by {captor}, with no camp yet"), named(view, officer)]
    return Card(title="POW camps", lines=tuple(lines) or ("There are none.",))
