"""What losses are worth: what their owners would pay for them now, under the game's rules."""

from collections.abc import Iterable

from rules.campaign.hooks import PRICE, Sale
from rules.events import Repriced
from rules.ruleset import Ruleset
from rules.state import State
from rules.units import Group


def unit_price(state: State, group: Group) -> int:
    printed = state.ruleset.units[group.type].cost
    if not state.ruleset.effects(PRICE):
        return printed
    return state.ruleset.apply(PRICE, Sale(state, group.owner, group.owner, group.type), printed)


def worth(state: State, force: Iterable[Group]) -> int:
    return sum(unit_price(state, group) * group.count for group in force)


def repriced(state: State, force: Iterable[Group]) -> Repriced:
    """The prices that a rule has changed, for a report that has only the printed ones."""
    prices = {(group.owner, group.type): unit_price(state, group) for group in force}
    units = state.ruleset.units
    return tuple((*key, price) for key, price in prices.items() if price != units[key[1]].cost)


def cost_of(ruleset: Ruleset, lost: Iterable[Group], prices: Repriced) -> int:
    """What losses were worth when they fell."""
    changed = {(owner, unit): price for owner, unit, price in prices}
    return sum(changed.get((g.owner, g.type), ruleset.units[g.type].cost) * g.count for g in lost)
