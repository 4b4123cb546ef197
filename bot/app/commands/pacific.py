"""The commands of the Pacific 1940 house rules."""

from bot.app import completions
from bot.app.commands.turn import POWER, moving
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import ask, lacks
from bot.app.seats import acting_power, seated
from rules.errors import Malformed
from rules.house.pacific_1940.incomes import DeclareIncome
from rules.house.pacific_1940.joint_allied_turn import Agree
from rules.turn.turns import team_of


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


@command(
    "joint",
    "Choose who fires first and who captures when Allies attack together",
    Option("order", "the powers that fire first, as in us, uk; or default"),
    Option("capture", "who captures, if it has land units left", complete=completions.powers),
    Option("zone", "only there, this turn; left out, everywhere", complete=completions.zones),
)
def joint(context: Context) -> None:
    game = context.playing
    if not (context["order"] or context["capture"]):
        if context["filled"]:
            raise Malformed("Fill in the order, or who captures.")
        ask(context, ("order", "capture", "zone"))
        return
    power = max(seated(game, context.player), key=lambda own: len(team_of(game.state, own)))
    context.play(Agree(power, context["order"], context["capture"], context["zone"]))
