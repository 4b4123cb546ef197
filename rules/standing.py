"""Keeping each power's standing orders."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.events import OrdersSet
from rules.notation.orders import read_orders
from rules.orders import Orders, RetreatOrder
from rules.play import Play
from rules.state import PowerOrders, State
from rules.zones import read_place


def book(state: State, power: str) -> PowerOrders:
    return state.orders.get(power, PowerOrders())


def update_book(play: Play, power: str, **changes: Any) -> None:
    play.update(orders={**play.state.orders, power: replace(book(play.state, power), **changes)})


def set_battle_orders(play: Play, power: str, zone: str, orders: Orders) -> None:
    battles = {**book(play.state, power).battles, zone: orders}
    update_book(play, power, battles={z: o for z, o in battles.items() if o != Orders()})


def amend_orders(play: Play, power: str, zone: str, **changes: Any) -> None:
    """Change part of a power's orders for one battle."""
    orders = book(play.state, power).battles.get(zone, Orders())
    set_battle_orders(play, power, zone, replace(orders, **changes))


def read_standing_orders(state: State, text: str) -> tuple[Orders, tuple[str, ...]]:
    """Orders with their zone names read against this game, and any warnings."""
    if not text:
        return Orders(), ()
    reading = read_orders(text, state.ruleset)
    orders = reading.orders

    def placed(order: RetreatOrder) -> RetreatOrder:
        return replace(order, to=order.to and read_place(state, order.to))

    return replace(
        orders,
        retreat=orders.retreat and placed(orders.retreat),
        withdrawals=orders.withdrawals and tuple(map(placed, orders.withdrawals)),
        commits=tuple(
            replace(c, source=c.source and read_place(state, c.source)) for c in orders.commits
        ),
    ), reading.warnings


class SetOrders(Struct, frozen=True):
    """Replace a power's orders, for all battles or for the next one in a zone."""

    power: str
    orders: Orders
    zone: str = ""

    def apply(self, play: Play) -> None:
        if self.zone:
            set_battle_orders(play, self.power, self.zone, self.orders)
        else:
            # The newer word wins over a choice remembered from an earlier attack.
            update_book(play, self.power, general=self.orders, attacking=Orders())
        play.emit(OrdersSet(self.power, self.zone, self.orders, audience=(self.power,)))
