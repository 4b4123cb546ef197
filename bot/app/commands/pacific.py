"""The commands of the Pacific 1940 house rules."""

from bot.app.commands.turn import POWER, moving
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import lacks
from bot.app.seats import acting_power
from rules.house.pacific_1940.incomes import DeclareIncome


@command(
    "income",
    "Declare what you collect, for victory points or an economic victory (table style)",
    Option("ipcs", "all that you collect this turn, objectives included"),
    POWER,
)
def income(context: Context) -> None:
    game = context.playing
    if not lacks(context, "ipcs", also=("power",)):
        hints = (moving(game.state), list(game.state.played[-1:]))
        power = acting_power(game, context.player, context["power"], *hints)
        context.play(DeclareIncome(power, context["ipcs"]))
