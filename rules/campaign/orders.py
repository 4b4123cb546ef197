"""The orders of a move phase.

A combat move can be taken back until the dice are rolled, so the turn keeps its orders, and the
zones as they were. Changing one order replays the others.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.campaign.airfields import homecoming
from rules.campaign.executing import execute
from rules.campaign.missions import fly_noncombat, launch
from rules.campaign.targets import survey
from rules.combat import forces
from rules.errors import Illegal, Malformed, Refusal
from rules.events import Note
from rules.play import Play
from rules.state import Order, State
from rules.turn.attacks import Declaration, read_route
from rules.turn.declaring import reopen
from rules.units import ABOARD, Force, Group
from rules.wording import describe
from rules.zones import read_place


def read_order(state: State, power: str, typed: Declaration, attack: bool) -> Order:
    units, bombard = (
        _read_own(state, power, option, text)
        for option, text in (("units", typed.units), ("bombard", typed.bombard))
    )
    if not units:
        raise Malformed("Name the units that move, as in: 3 inf, 1 tank.")
    source, via = read_route(state, typed)
    return Order(power, units, source, via, read_place(state, typed.zone), attack, bombard)


def _read_own(state: State, power: str, option: str, text: str) -> Force:
    units = forces.read(state, option, text, power).force if text else ()
    if others := [g for g in units if g.owner != power and ABOARD not in g.marks]:
        raise Illegal(
            f"{describe(state.ruleset, others, power)} cannot move with "
            f"{state.ruleset.power_name(power)}'s units. Each power gives its own orders."
        )
    return tuple(replace(group, marks=group.marks & {ABOARD}) for group in units)


def order_line(state: State, order: Order) -> str:
    line = describe(state.ruleset, order.units, order.power)
    line += f" from {order.source}" * bool(order.source)
    return line + f" via {', '.join(order.via)}" * bool(order.via)


def give(play: Play, order: Order) -> None:
    """Carry out an order, in whichever move phase it is."""
    if play.turn.phase == "noncombat_move":
        _noncombat(play, order)
        return
    reopen(play)
    replay(play, (*play.turn.orders, order))
    kind = order.mission.kind if order.mission else ""
    what = f"a {kind} on" if kind else "a combat move to"
    name = play.ruleset.power_name(order.power)
    play.emit(
        Note(f"{name} orders {what} {order.to}: {order_line(play.state, order)}.", quiet=True)
    )


def _noncombat(play: Play, order: Order) -> None:
    before = play.state
    if order.mission:
        fly_noncombat(play, order)
    else:
        execute(play, order)
        name = play.ruleset.power_name(order.power)
        play.emit(Note(f"{name} moves {order_line(before, order)} to {order.to}."))
    lost = homecoming(play.state, order.power).lost
    if lost and len(lost) > len(homecoming(before, order.power).lost):
        raise _stranded(before, [(flight.zone, flight.aircraft) for flight in lost])


def _stranded(state: State, lost: list[tuple[str, Group]]) -> Illegal:
    zone = lost[-1][0]
    who = describe(state.ruleset, (group for at, group in lost if at == zone))
    return Illegal(
        f"That would leave {who} in {zone} with nowhere to land. Aircraft need friendly ground or "
        "a carrier within range, and a carrier that they count on must meet them."
    )


def replay(play: Play, orders: Iterable[Order]) -> None:
    """Make the combat move consist of these orders. Those already carried out are not redone."""
    turn, orders = play.turn, tuple(orders)
    done = len(turn.orders) if orders[: len(turn.orders)] == turn.orders else 0
    opening = play.state.zones | turn.before
    if not done:
        play.update(zones=opening)
    # What a survey added may no longer hold.
    targets = turn.ordered if done else ()
    play.update_turn(targets=targets)
    for number, order in enumerate(orders[done:], done):
        act_as(play, order.power)
        try:
            (launch if order.mission else execute)(play, order)
        except Refusal as refusal:
            if order not in turn.orders or number >= len(turn.orders):
                raise
            raise Illegal(
                f"The move to {order.to} depends on that. Cancel it first. {refusal}"
            ) from None
    act_as(play, turn.power)
    changed = (name for name, zone in play.state.zones.items() if opening.get(name) != zone)
    blank = replace(play.state, zones={})
    before = {name: opening.get(name) or blank.zone(name) for name in changed}
    play.update_turn(orders=orders, before=before, ordered=play.turn.targets)
    survey(play)
    for power in dict.fromkeys(order.power for order in orders):
        lost = [f for f in homecoming(play.state, power).lost if f.aircraft.moves is not None]
        if lost:
            raise _stranded(play.state, [(flight.zone, flight.aircraft) for flight in lost])


def act_as(play: Play, power: str) -> None:
    play.update_turn(power=power, partners=tuple(p for p in play.turn.movers if p != power))
