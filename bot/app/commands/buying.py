"""`/buy`."""

from bot.app import completions
from bot.app.commands.turn import moving
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import lacks
from bot.app.movers import mover, movers
from bot.app.seats import acting_power
from rules.campaign.economy.goods import read_goods
from rules.campaign.economy.purchasing import Buy, can_buy, costs_of
from rules.campaign.economy.table_purchases import RecordPurchase
from rules.campaign.economy.treasury import purses, read_purse
from rules.errors import Refusal
from rules.state import State


def _sold_to(state: State, power: str, units: str) -> bool:
    """Whether the power may buy such things at all. What it can afford is no guide to intent."""
    try:
        costs_of(state, power, read_goods(state, power, units))
    except Refusal:
        return False
    return True


@command(
    "buy",
    "Buy units, factories or bases; in table style, price and log them",
    Option("units", "as in 6 inf 2 tanks; none takes it all back", complete=completions.units),
    Option("power", "which power or treasury pays, as in uk_pacific", complete=completions.powers),
)
def buy(context: Context) -> None:
    game = context.playing
    if lacks(context, "units", also=("power",)):
        return
    state = game.state
    purse = read_purse(state, context["power"]) if context["power"] else ""
    named = purse and state.board.power(purse)
    if not state.holds_board:
        power = acting_power(game, context.player, named, moving(state))
        context.play(RecordPurchase(purse or power, context["units"]))
        return
    able = [power for power in movers(context) if can_buy(state, power)]
    spent = [p.purse for p in state.turn.purchases] if state.turn and not able else []
    sold = [power for power in able if _sold_to(state, power, context["units"])]
    power = mover(context, able or spent, sold, typed=named)
    # With one treasury in working order there is nothing to choose.
    working = [own for own in purses(state, power) if can_buy(state, own) or own in spent]
    context.play(Buy(purse or (working[0] if len(working) == 1 else power), context["units"]))
