"""`/research`."""

from bot.app import completions
from bot.app.commands.turn import moving
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import form_button, lacks
from bot.app.movers import mover
from bot.app.seats import acting_power, check_master
from bot.render.cards import Button
from bot.render.phases import phase_offer
from bot.store.records import Game
from rules.campaign.economy.treasury import read_purse
from rules.campaign.position import turn_of
from rules.state import State
from rules.technology.researching import Research, SetAdvances, can_research


def _charts(game: Game | None, typed: str) -> list[str]:
    return completions.matching(typed, ["1", "2"])


@command(
    "research",
    "Buy research dice and roll them (the rule technology)",
    Option("dice", "how many to buy, at 5 IPCs each; 0 rolls only those you have kept"),
    Option(
        "chart", "1 (land, industry) or 2 (air, sea); left out, a success asks", complete=_charts
    ),
    Option("power", "which power or treasury pays, as in uk_pacific", complete=completions.powers),
    Option("advances", "game master: set a power's advances instead, or none"),
)
def research(context: Context) -> None:
    game = context.playing
    state = game.state
    purse = read_purse(state, context["power"]) if context["power"] else ""
    named = purse and state.board.power(purse)
    if context["advances"]:
        check_master(game, context.player, "set advances")
        if not lacks(context, "power", "advances"):
            context.play(SetAdvances(named, context["advances"]))
    elif not lacks(context, "dice", also=("chart", "power")):
        if state.holds_board:
            power = mover(
                context, [p for p in moving(state) if can_research(state, p)], typed=named
            )
        else:
            power = acting_power(game, context.player, named, moving(state))
        context.play(Research(purse or power, context["dice"], context["chart"]))


@phase_offer
def research_button(view: State) -> list[Button]:
    turn = turn_of(view)
    open = turn.phase == "purchase" and any(can_research(view, power) for power in turn.awaited)
    return [form_button("Research…", "research")] * open
