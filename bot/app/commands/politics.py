"""Declaring war."""

from bot.app import completions
from bot.app.commands.turn import POWER
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import form_button, lacks
from bot.app.movers import mover
from bot.render.cards import Button
from bot.render.phases import phase_offer
from rules.campaign.politics.war import DeclareWar, may_declare_on
from rules.campaign.position import turn_of
from rules.errors import Illegal
from rules.state import State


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


@phase_offer
def war_button(view: State) -> list[Button]:
    turn = turn_of(view)
    open = turn.phase == "combat_move" and any(may_declare_on(view, p) for p in turn.awaited)
    return [form_button("Declare war…", "war")] * open
