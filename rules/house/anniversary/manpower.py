from itertools import pairwise

from rules.campaign.economy.purchasing import affordable, bill, bought
from rules.campaign.economy.treasury import purses
from rules.campaign.hooks import ADVICE, BILL, Sale
from rules.campaign.position import turn_of
from rules.hooks import Layer, Rule, Setting
from rules.state import State

rule = Rule(
    "manpower",
    "Manpower",
    "In one turn a power's first 4 infantry cost 3 each, the 5th and 6th cost 4, and the rest cost "
    "5. The Soviet Union's first 5 cost 3, and the rest 4.",
    rulings=("The two British treasuries count as one power.", "Free infantry does not count."),
    requires=("infantry",),
    table="/buy gives the price, counting all of the turn's purchases.",
    switch=True,
    sees=(),
)

INFANTRY = "infantry"
# Past each of these numbers, infantry costs 1 more.
STEPS, SOVIET_STEPS = (4, 6), (5,)


def _surcharge(power: str, count: int) -> int:
    return sum(max(0, count - step) for step in (SOVIET_STEPS if power == "ussr" else STEPS))


@rule.on(BILL, Layer.ADD)
def dearer(setting: Setting, order: tuple[Sale, int], total: int) -> int:
    sale, count = order
    if sale.item != INFANTRY:
        return total
    others = (purse for purse in purses(sale.state, sale.power) if purse != sale.purse)
    before = sum(bought(sale.state, purse)[INFANTRY] for purse in others)
    return total + _surcharge(sale.power, before + count) - _surcharge(sale.power, before)


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    if turn_of(state).phase != "purchase" or INFANTRY not in affordable(state, power):
        return lines
    had = bought(state, power)[INFANTRY]
    bills = [bill(state, power, INFANTRY, had + n) for n in range(max(STEPS) + 2)]
    prices = [str(after - before) for before, after in pairwise(bills)]
    early = prices[: prices.index(prices[-1])]
    rest = f"{', '.join(early)}, then " * bool(early) + f"{prices[-1]} each"
    return (*lines, f"Manpower: the next infantry cost {rest}.")
