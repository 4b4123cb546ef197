"""Declaring war."""

from bot.app import completions
from bot.app.commands.turn import POWER
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import lacks
from bot.app.movers import mover
from rules.campaign.war import DeclareWar
from rules.errors import Illegal


@command(
    "war",
    "Declare war, at the start of your combat move (1940, board style)",
    Option("against", "the powers, or all", complete=completions.powers),
    POWER,
)
def war(context: Context) -> None:
    if not context.playing.state.peace:
        raise Illegal("Nobody in this game is at peace with an enemy. Just /attack.")
    if not lacks(context, "against"):
        context.play(DeclareWar(mover(context), context["against"]))
