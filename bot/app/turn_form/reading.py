"""The private card that shows a player how his form was read."""

import re
from collections.abc import Iterator, Mapping

from bot.app.turn_form.deeds import Deed
from bot.app.turn_form.rehearsing import Rehearsal
from bot.render.reports import reports
from rules.campaign.advice import warnings, yet_to_buy
from rules.engine import questions
from rules.errors import Refusal
from rules.hooks import RULES
from rules.notation.orders import write_orders
from rules.notation.text import quoted
from rules.notation.units import read_units
from rules.standing import book
from rules.state import State
from rules.turn.cautions import readings
from rules.turn.declaring import Confirm
from rules.view import view, visible
from rules.wording import counted, describe, heading, listed
from rules.zones import known_zones, new_name

MOST_QUOTED = 3  # of the lines passed over; a pasted summary has dozens
_NO_NEWS = re.compile(r"^#|\b(?:nothing|none|n/?a)\W*$", re.I)


def marked_lines(rehearsal: Rehearsal, errors: Mapping[int, str]) -> list[str]:
    """The lines at fault, each with its reason."""
    lines: list[str] = []
    written = rehearsal.plan.sheet.lines
    typed = [line.number for line in written if not line.skipped]
    one_line = len(typed) > 1 and typed[0] == typed[-1]
    for at, error in sorted(errors.items()):
        where = f"Line {written[at].number}: " * (not one_line)
        lines += ["", heading(f"✗ {where}{written[at].text[:120]}"), error]
    return lines[1:]


def foreseen_lines(rehearsal: Rehearsal) -> list[str]:
    """A warning only, since dice, allies or further attacks may yet change the position."""
    faults = marked_lines(rehearsal, rehearsal.foreseen())
    return ["⚠ As things stand, this will be refused:", *faults] * bool(faults)


def reading_lines(rehearsal: Rehearsal) -> list[str]:
    plan, scratch, state = rehearsal.plan, rehearsal.scratch, rehearsal.state
    ruleset = state.ruleset
    told = reports(ruleset, visible(scratch.events)) + scratch.reply
    parts = [[line for card in told for line in card.lines]]
    for question in questions(state):
        if isinstance(question, Confirm) and question.id > plan.state.last_request:
            parts.append(list(question.prompt(view(state)).lines))
    private = [
        f"{deed['zone']}: {write_orders(orders, ruleset)}"
        for deed in rehearsal.done
        if deed.command == "orders"
        and (orders := book(state, deed["power"]).battles.get(deed["zone"]))
    ]
    parts.append([heading("Your orders (private)"), *private] * bool(private))
    if any(not isinstance(request, Confirm) and request.blocking for request in state.requests):
        rest = ", and the rest after that" * bool(rehearsal.waiting)
        parts.append([f"Dice or a question come next{rest}."] * bool(rehearsal.done))
    later = "After the battles" if state.turn and state.turn.targets else "Later"
    waiting = [_deed_line(state, plan.power, deed) for deed in rehearsal.waiting]
    parts.append([heading(later if rehearsal.in_turn else "Your orders"), *waiting] * bool(waiting))
    parts.append(foreseen_lines(rehearsal))
    doubts = [line for line in _new_names(rehearsal) if not any(line in part for part in parts)]
    parts.append([*doubts, *_omissions(rehearsal), *_passed_over(rehearsal)])
    return [line for part in parts if part for line in ("", *part)][1:]


def unseen_cautions(rehearsal: Rehearsal, fight: bool) -> list[str]:
    """For a form that is declared unread. If it is also fought, no card has its warnings."""
    told = readings(view(rehearsal.state)) if fight else {}
    doubts = [f"{zone}: {line}" for zone, lines in told.items() for line in lines if "⚠" in line]
    return doubts + _passed_over(rehearsal)


def _deed_line(state: State, power: str, deed: Deed) -> str:
    try:
        told = read_units(deed["units"], state.ruleset, power)
        built = [state.ruleset.facilities[id].name for id in told.facilities]
        units = ", ".join([describe(state.ruleset, told.force, power)] * bool(told.force) + built)
    except Refusal:
        units = deed["units"] or deed["officer"] or deed["text"] or deed["dice"] or deed["against"]
    route = [f"{word} {deed[word]}" for word in ("from", "via") if deed[word]]
    if deed.command == "attack":
        return " ".join([f"Attack {deed['zone']} with {units}", *route])
    if deed.command == "orders":
        return f"Your orders for {deed['zone']}: {deed['text']}"
    verb = {"done": "end the turn", "officer move": "move", "officer assign": "assign"}
    verb["war"] = "declare war on"
    units = state.ruleset.power_name(units) if units in state.ruleset.powers else units
    what = RULES[deed["kind"]].name if deed["kind"] in RULES else verb.get(deed.command)
    words = ["Land" if deed.survivors else (what or deed.command).capitalize(), units, *route]
    joint = "to" if deed.command in ("move", "mission", "officer move", "officer assign") else "in"
    words += [f"{joint} {zone}" for zone in (deed["to"], deed["zone"]) if zone]
    return " ".join(filter(None, words)) + ", if they survive" * deed.survivors


def _new_names(rehearsal: Rehearsal) -> Iterator[str]:
    """With no map, a slip of the finger makes a new zone."""
    state = rehearsal.plan.state
    known = dict.fromkeys(known_zones(state))
    orders = (line.order for line in rehearsal.plan.sheet.lines if line.order)
    for name in (n for order in orders for n in (order.source, *order.via, order.to)):
        if not state.board.places and name not in known:
            if doubt := new_name(name, known):
                yield f"⚠ {doubt}"
            known[name] = None


def _omissions(rehearsal: Rehearsal) -> list[str]:
    """A form passes the phase cards, which would have warned of these."""
    plan, state = rehearsal.plan, rehearsal.state
    before, now = plan.state.turn, state.turn
    if not (state.holds_board and before and rehearsal.done) or rehearsal.errors:
        return []
    lines = list(dict.fromkeys(rehearsal.advice))
    passed = rehearsal.ended or (now and now.phase != before.phase)
    buys = any(deed.command == "buy" for deed in plan.deeds)
    if before.phase == "purchase" and passed and not buys and yet_to_buy(plan.state):
        lines.append("⚠ This buys nothing, and ends the purchase phase.")
    if now and now.phase == "mobilize" and not rehearsal.ended:
        lines += warnings(state, rehearsal.powers)
    return lines


def _passed_over(rehearsal: Rehearsal) -> list[str]:
    lines = rehearsal.plan.sheet.lines
    skipped = [line.text for line in lines if line.skipped and not _NO_NEWS.search(line.text)]
    few = len(skipped) <= MOST_QUOTED
    what = listed(map(quoted, skipped)) if few else counted(len(skipped), "line")
    return [f"Passed over as results, not orders: {what}. Only the referee rolls."] * bool(skipped)
