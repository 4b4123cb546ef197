"""The position in words and as data: a zone, the game's status, a rule."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.render.cards import Card, mention
from bot.render.phases import GUIDE, advice_lines
from rules.board.economy import income
from rules.campaign.economy.income import collects
from rules.campaign.economy.treasury import has_capital, purses
from rules.campaign.hooks import VALUE
from rules.campaign.position import PHASES as BOARD_PHASES
from rules.campaign.position import value
from rules.engine import questions
from rules.memo import remembered
from rules.requests import Question
from rules.state import State
from rules.turn.hooks import STATUS
from rules.units import ABOARD, OFFSHORE, PASSING, Force, Group, tally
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
    units = tuple(group for group in units if group.marks.isdisjoint({OFFSHORE, PASSING}))
    owners = dict.fromkeys(group.owner for group in units)
    return {
        "name": name,
        "owner": view.owner(name) or None,
        "value": value(view, name) if place else 0,
        "neighbours": list(view.neighbours(name)),
        "units": {o: dict(tally(g for g in units if g.owner == o)) for o in owners},
    }


def zone_card(view: State, name: str) -> Card:
    ruleset, zone, place = view.ruleset, view.zone(name), view.board.places.get(name)
    facts = [f"Held by {ruleset.power_name(zone.owner)}"] * bool(zone.owner)
    facts += ["Sea zone"] * is_sea(view, name)
    if place:
        facts += [counted(worth, "IPC")] if (worth := value(view, name)) else []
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
    if zone.units and view.holds_board:
        lines += _garrisons(view, zone.units)
    elif zone.units:
        label = "As last declared" if zone.declared else "At least"
        lines.append(f"{label}: {describe(ruleset, zone.units, zone.owner or ' ')}.")
    lines += zone_remarks(view, name)
    return Card(title=name, lines=tuple(lines or ["Nothing is known of it yet."]), power=zone.owner)


def _garrisons(view: State, units: Force) -> list[str]:
    """A line for each power. Cargo goes with its ship."""
    shipper = {g.hold: g.owner for g in units if g.hold and ABOARD not in g.marks}
    by_power: dict[str, list[Group]] = {}
    for group in units:
        by_power.setdefault(shipper.get(group.hold, group.owner), []).append(group)
    name = view.ruleset.power_name
    return [f"{name(p)}: {describe(view.ruleset, force, p)}." for p, force in by_power.items()]


def awaited(view: State) -> list[Question]:
    return [question for question in questions(view) if not question.optional]


def status_data(view: State, status: str) -> dict[str, Any]:
    waiting = [power for question in awaited(view) for power in question.powers]
    if view.holds_board and view.turn and view.turn.phase in GUIDE and not waiting:
        waiting = list(view.turn.awaited)
    return {
        "round": view.round,
        "turn": view.turn.power if view.turn else None,
        "phase": view.turn.phase if view.turn and status == "playing" else status,
        "waiting": list(dict.fromkeys(waiting)),
        "ipcs": view.ipcs,  # at a table the money is on the table
        "income": dict(_income(view)),
    }


@remembered
def _income(view: State) -> dict[str, int]:
    unpaid = tuple(purse for purse in view.board.unpaid if not collects(view, purse))
    board = replace(view.board, powers=tuple(view.ruleset.powers), unpaid=unpaid)
    revalued = view.ruleset.effects(VALUE)
    return income(board, view.owner, partial(value, view) if revalued else None)


def seat_lines(view: State, seats: Mapping[str, str]) -> list[str]:
    earned = _income(view)
    lines = []
    for side in dict.fromkeys(power.side for power in view.ruleset.powers.values()):
        held = (p for p in view.board.cities if view.ruleset.side(view.owner(p.name)) == side)
        cities = [place.victory_city for place in held] if view.holds_board else []
        lines.append(heading(side.capitalize()))
        for power in (p for p in view.ruleset.powers.values() if p.side == side):
            own = purses(view, power.id)
            money = " + ".join(str(earned[purse]) for purse in own if earned.get(purse))
            cash = " + ".join(str(view.ipcs[purse]) for purse in own if purse in view.ipcs)
            cash *= power.id not in view.board.unpaid or bool(money or view.ipcs.get(power.id))
            player = mention(seats[power.id]) if power.id in seats else "free"
            ipcs = "1 IPC" if cash == "1" else f"{cash} IPCs"
            facts = [player, *[ipcs] * bool(cash), *[f"income {money}"] * bool(money)]
            lost = [view.board.capital(purse) for purse in own if not has_capital(view, purse)]
            facts += [f"capital lost ({listed(lost)})"] * bool(lost)
            lines.append(f"{power.name}: {' · '.join(facts)}")
        lines += [
            f"{fund.name}: {view.ipcs[id]} IPCs"
            for id, fund in view.board.funds.items()
            if id in view.ipcs and view.ruleset.side(fund.powers[0]) == side
        ]
        if cities:
            lines.append(
                f"{counted(len(cities), 'victory city', 'victory cities')}: {listed(cities)}"
            )
    return lines


def turn_lines(view: State) -> list[str]:
    name = view.ruleset.power_name
    if view.holds_board and view.turn:
        turn = view.turn
        lines = [
            f"Round {view.round}. {listed(map(name, turn.movers))}: {BOARD_PHASES[turn.phase]}."
        ]
        lines += advice_lines(view, turn.awaited) if turn.phase in GUIDE else []
    elif view.winner:
        lines = [f"The {view.winner.capitalize()} won, in round {view.round}."]
    elif view.turn is None:
        lines = [f"Round {view.round}. No turn is open: any power may /attack."]
    else:
        whose = listed(map(name, view.turn.movers))
        lines = [f"Round {view.round}. {whose}'s turn: {PHASES[view.turn.phase]}."]
    return [*lines, *view.ruleset.apply(STATUS, view, ())]
