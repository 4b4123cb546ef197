"""`/buy` and `/repair` on the board. Money leaves the treasury at once."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from msgspec import Struct

from rules.campaign.economy.goods import catalogue, name_goods, read_goods
from rules.campaign.economy.treasury import has_capital, pay, purse_name, stock
from rules.campaign.hooks import BILL, FUNDS, PRICE, REPAIR_COST, UNSOLD, Sale
from rules.campaign.position import act
from rules.errors import Illegal
from rules.events import Note
from rules.memo import remembered
from rules.missions.damage import Repair, damage_line
from rules.notation.text import fold
from rules.play import Play
from rules.state import Purchase, State
from rules.wording import counted
from rules.zones import read_place

CANCEL = ("none", "nothing", "cancel", "reset", "clear", "0")


def sale(state: State, purse: str, item: str) -> Sale:
    return Sale(state, state.board.power(purse), purse, item)


@remembered
def price(state: State, purse: str, item: str) -> int:
    return state.ruleset.apply(PRICE, sale(state, purse, item), catalogue(state.ruleset)[item])


def bill(state: State, purse: str, item: str, count: int) -> int:
    """What so many cost, all bought in one turn."""
    subject = (sale(state, purse, item), count)
    return state.ruleset.apply(BILL, subject, count * price(state, purse, item))


@remembered
def bought(state: State, purse: str) -> Counter[str]:
    purchases = state.turn.purchases if state.turn else ()
    return sum((Counter(p.goods) for p in purchases if p.purse == purse), Counter())


@remembered
def funds(state: State, purse: str, item: str) -> tuple[str, ...]:
    power = state.board.power(purse)
    shared = (id for id, fund in state.board.funds.items() if power in fund.powers)
    return state.ruleset.apply(FUNDS, sale(state, purse, item), (purse, *shared))


def costs_of(state: State, purse: str, goods: Mapping[str, int]) -> dict[str, int]:
    """What each kind adds to the turn's purchases. Raises `Illegal` if one is not for sale."""
    had = bought(state, purse)
    costs = {}
    for item, count in goods.items():
        if bars := state.ruleset.apply(UNSOLD, sale(state, purse, item), ()):
            raise Illegal(" ".join(bars))
        costs[item] = bill(state, purse, item, had[item] + count) - bill(
            state, purse, item, had[item]
        )
    return costs


def buys_nothing(state: State, purse: str) -> str:
    name, seat = purse_name(state, purse), state.board.places[state.board.capital(purse)]
    return f"{name} buys nothing while its capital, {seat.victory_city or seat.name}, is lost."


def quote(state: State, purse: str, goods: Mapping[str, int]) -> dict[str, int]:
    """What each treasury would pay. Raises `Illegal` if the goods cannot be had."""
    if not has_capital(state, purse):
        raise Illegal(buys_nothing(state, purse))
    costs, paid = costs_of(state, purse, goods), defaultdict[str, int](int)
    sources = {item: funds(state, purse, item) for item in goods}
    # What few treasuries may pay for goes first.
    for item in sorted(goods, key=lambda item: len(sources[item])):
        owed = costs[item]
        for fund in sources[item]:
            part = min(owed, state.ipcs.get(fund, 0) - paid[fund])
            paid[fund] += part
            owed -= part
        if owed:
            payers = {fund for own in sources.values() for fund in own}
            have = sum(state.ipcs.get(fund, 0) for fund in payers)
            limited = " for that" * (have >= sum(costs.values()))
            barred = ", as its own money does not buy that" * (purse not in payers)
            had = name_goods(state.ruleset, bought(state, purse)) if bought(state, purse) else ""
            raise Illegal(
                f"That costs {counted(sum(costs.values()), 'IPC')}, and {purse_name(state, purse)} "
                f"has {sum(paid.values()) if limited else have}{limited}{barred}"
                + (
                    f" left after {had}. Buy less, or start again with /buy none."
                    if had
                    else ". Buy less."
                )
            )
    return {fund: amount for fund, amount in paid.items() if amount > 0}


@remembered
def can_buy(state: State, purse: str) -> bool:
    return any(_within_means(state, purse, item) for item in catalogue(state.ruleset))


def _within_means(state: State, purse: str, item: str) -> bool:
    try:
        quote(state, purse, {item: 1})
    except Illegal:
        return False
    return True


def affordable(state: State, purse: str) -> list[str]:
    return [item for item in catalogue(state.ruleset) if _within_means(state, purse, item)]


def balance(state: State, purse: str) -> str:
    others = {f for item in catalogue(state.ruleset) for f in funds(state, purse, item)} - {purse}
    more = (
        f"{state.ipcs[f]} of {purse_name(state, f)}" for f in sorted(others) if state.ipcs.get(f)
    )
    return " and ".join((counted(state.ipcs.get(purse, 0), "IPC"), *more))


class Buy(Struct, frozen=True):
    """`units` is as typed. `none` takes back the turn's purchases."""

    purse: str
    units: str

    def apply(self, play: Play) -> None:
        power = play.state.board.power(self.purse)
        if not has_capital(play.state, self.purse):  # which is why its purchase phase has passed
            raise Illegal(buys_nothing(play.state, self.purse))
        act(play, power, "purchase")
        if fold(self.units) in CANCEL:
            if so_far := bought(play.state, self.purse):
                refund(play, self.purse, so_far, "takes back")
            else:
                play.emit(Note(f"{purse_name(play.state, self.purse)} buys nothing."))
            return
        goods = read_goods(play.state, power, self.units)
        paid = quote(play.state, self.purse, goods)
        stock(play, self.purse, goods)
        play.update_turn(purchases=(*play.turn.purchases, Purchase(self.purse, dict(goods), paid)))
        text = (
            f"{purse_name(play.state, self.purse)} buys {name_goods(play.ruleset, goods)} for "
            f"{counted(sum(paid.values()), 'IPC')}."
        )
        pay(play, {fund: -amount for fund, amount in paid.items()}, text)


def refund(play: Play, purse: str, goods: Mapping[str, int], verb: str, rule: str = "") -> None:
    """Undo some of this turn's purchases, as if only the rest had been bought."""
    state, turn = play.state, play.turn
    mine = [purchase for purchase in turn.purchases if purchase.purse == purse]
    paid = sum((Counter(purchase.paid) for purchase in mine), Counter[str]())
    had = bought(state, purse)
    kept = had - Counter(goods)
    owed = sum(bill(state, purse, i, had[i]) - bill(state, purse, i, kept[i]) for i in goods)
    owed = min(owed, paid.total()) if kept else paid.total()
    back = _unspent(state, purse, paid, kept, owed)
    stock(play, purse, {item: -count for item, count in goods.items()})
    rest = [Purchase(purse, dict(kept), dict(paid - back))] * bool(kept)
    play.update_turn(purchases=(*(p for p in turn.purchases if p.purse != purse), *rest))
    text = (
        f"{purse_name(state, purse)} {verb} {name_goods(play.ruleset, goods)}, and gets "
        f"{counted(back.total(), 'IPC')} back."
    )
    pay(play, +back, text, rule)


def _unspent(
    state: State, purse: str, paid: Counter[str], kept: Mapping[str, int], owed: int
) -> Counter[str]:
    """Who gets `owed` back. What is kept stays charged to the treasuries that may pay for it."""
    spare, back = paid.copy(), Counter[str]()
    for item in sorted(kept, key=lambda item: len(funds(state, purse, item))):
        cost = bill(state, purse, item, kept[item])
        for fund in funds(state, purse, item):
            part = min(cost, spare[fund])
            spare[fund] -= part
            cost -= part
    for most in (spare, paid):  # prices may have changed since
        for fund in reversed(paid):
            back[fund] += min(most[fund] - back[fund], owed - back.total())
    return back


class PayForRepair(Repair, frozen=True):
    def apply(self, play: Play) -> None:
        purse = play.state.board.treasury(read_place(play.state, self.zone), self.power)
        name = purse_name(play.state, purse)
        if not has_capital(play.state, purse):
            raise Illegal(f"{name} repairs nothing while its capital is lost.")
        act(play, self.power, "purchase")
        zone, facility, points = self.read(play.state)
        state = play.state
        cost = play.ruleset.apply(REPAIR_COST, (state, self.power, points), points)
        if cost > state.ipcs.get(purse, 0):
            raise Illegal(
                f"That costs {counted(cost, 'IPC')}, and {name} has {state.ipcs.get(purse, 0)}. "
                "Repair less, with points:."
            )
        self.mend(play, zone, facility, points)
        text = f"{name} repairs {points}, for {counted(cost, 'IPC')}."
        pay(play, {purse: -cost}, f"{text} {damage_line(play.state, zone, facility)}.")
