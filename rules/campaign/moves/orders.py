"""The orders of a move phase.

A combat move can be taken back until the dice are rolled, so the turn keeps its orders, and the
zones as they were. Changing one order replays the others.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import inf

from msgspec.structs import replace

from rules.campaign.moves.airfields import check_landings
from rules.campaign.moves.executing import execute
from rules.campaign.moves.missions import fly_noncombat, launch
from rules.campaign.moves.naming import order_line
from rules.campaign.moves.targets import beaches, survey
from rules.campaign.moves.voyages import UNLOADS, NoShip
from rules.campaign.position import turn_of
from rules.combat.forces import check_size
from rules.errors import Illegal, Refusal
from rules.events import Note
from rules.play import Play
from rules.state import Order, State
from rules.turn.declaring import reopen
from rules.turn.muster import declared
from rules.units import size
from rules.wording import describe


def give(play: Play, order: Order) -> None:
    """Carry out an order, in whichever move phase it is."""
    state, name = play.state, play.ruleset.power_name(order.power)
    if play.turn.phase != "noncombat_move":
        reopen(play)
        _add(play, order)
        if attack := play.turn.attack(order.to):
            check_size(declared(attack))
        what = f"a {order.mission.kind} on" if order.mission else "a combat move to"
        play.emit(Note(f"{name} orders {what} {order.to}: {order_line(state, order)}.", quiet=True))
        return
    if order.mission:
        fly_noncombat(play, order)
    else:
        for part in execute(play, order):
            play.emit(Note(f"{name} {_deed(state, play.state, part)}."))
    check_landings(state, play.state, order.power)


def _deed(state: State, after: State, order: Order) -> str:
    if order.source == order.to and all(state.ruleset.domain(g) == "air" for g in order.units):
        aircraft = describe(state.ruleset, order.units, order.power)
        return f"keeps {aircraft} in {order.to}, to land on a carrier there"
    had, has = (
        size(g for g in each.zone(order.to).units if state.ruleset.domain(g) == "sea")
        for each in (state, after)
    )
    docks = has > had and not state.zone(order.to).sea
    return f"moves {order_line(state, order)} to {'port in ' * docks}{order.to}"


def _add(play: Play, order: Order) -> None:
    """Earlier landings give up a transport that it needs, if another would serve them."""
    state = play.state
    try:
        replay(play, _with_order(state, order))
    except NoShip as refusal:
        play.state = state
        try:
            replay(play, (order, *turn_of(state).orders))
        except Refusal:
            raise refusal from None


def _with_order(state: State, order: Order) -> tuple[Order, ...]:
    """An order goes last, unless a landing needs fewer transports if its troops board first."""
    orders, attack = turn_of(state).orders, turn_of(state).attack(order.to)
    last = (*orders, order)
    troops = any(state.ruleset.domain(group) == "land" for group in order.units)
    if order.mission or not (troops and attack and beaches(attack)):
        return last
    at = next((n for n, earlier in enumerate(orders) if earlier.to == order.to), len(orders))
    first = (*orders[:at], order, *orders[at:])
    return min(last, first, key=lambda orders: _transports_used(state, orders, order.to))


def _transports_used(state: State, orders: tuple[Order, ...], beach: str) -> float:
    trial = Play(state)
    try:
        replay(trial, orders)
    except Refusal:
        return inf
    units = (group for zone in trial.state.zones.values() for group in zone.units)
    return size(group for group in units if UNLOADS + beach in group.marks)


def opening(state: State) -> State:
    """The position before the combat move. Orders move only units, so all else stays as it is."""
    turn = turn_of(state)
    zones = {name: replace(state.zone(name), units=was.units) for name, was in turn.before.items()}
    blank = replace(turn, orders=(), before={}, targets=(), ordered=())
    return replace(state, zones=state.zones | zones, turn=blank)


def replay(play: Play, orders: Iterable[Order]) -> None:
    """Make the combat move consist of these orders. Those already carried out are not redone."""
    turn, orders, start = play.turn, tuple(orders), opening(play.state)
    if orders[: len(turn.orders)] != turn.orders:
        play.state = start
    for order in orders[len(play.turn.orders) :]:
        try:
            carry_out(play, order)
        except Refusal as refusal:
            if len(orders) > len(turn.orders) or order not in turn.orders:
                raise
            raise Illegal(
                f"The move to {order.to} depends on that. Cancel it first. {refusal}"
            ) from None
    play.update_turn(targets=play.turn.ordered)
    survey(play)
    for power in dict.fromkeys(order.power for order in orders):
        check_landings(start, play.state, power)


def carry_out(play: Play, order: Order) -> None:
    """Add one order to the combat move. What a survey added to the attacks may no longer hold."""
    state, turn = play.state, play.turn
    others = tuple(power for power in turn.movers if power != order.power)
    play.update_turn(targets=turn.ordered, power=order.power, partners=others)
    if order.mission:
        launch(play, order)
    else:
        execute(play, order)
    zones = play.state.zones.items()
    changed = {name: state.zone(name) for name, now in zones if now is not state.zones.get(name)}
    play.update_turn(
        power=turn.power,
        partners=turn.partners,
        orders=(*turn.orders, order),
        before=changed | turn.before,
        ordered=play.turn.targets,
    )


@contextmanager
def beneath_orders(play: Play) -> Iterator[None]:
    """Change the position for good during a combat move: cancelling an order will not undo it."""
    orders = play.turn.orders
    replay(play, ())
    yield
    replay(play, orders)
