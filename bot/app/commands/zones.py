"""Looking at a zone, and correcting it."""

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import lacks
from bot.app.seats import powers_of
from bot.render.cards import mention
from bot.render.position import zone_card, zone_data
from rules.engine import advance
from rules.errors import Illegal
from rules.game import new_game
from rules.turn.editing import Edit, losers
from rules.zones import read_place


@command(
    "zone", "Show a territory or sea zone", Option("name", "its name", True, completions.zones)
)
def zone(context: Context) -> None:
    view = context.view if context.latest else new_game()
    name = read_place(view, context["name"])
    context.reply.append(zone_card(view, name))
    context.data = zone_data(view, name)


@command(
    "edit",
    "Correct a zone, in public (game master, or the player whose loss it is)",
    Option("zone", "the zone to correct", complete=completions.zones),
    Option("owner", "who holds it, or nobody", complete=completions.powers),
    Option("units", "all the units there, or none", complete=completions.units),
    Option("facilities", "all its factories and bases, or none"),
    Option("neighbours", "all its neighbours, or changes as in +Poland, -Ukraine"),
    Option("damage", "on its factory or bases, as in 4, or air base 2"),
    Option("reason", "why, for the log"),
    Option("power", "the same as owner", complete=completions.powers),
)
def edit(context: Context) -> None:
    game = context.game
    if lacks(context, "zone", also=("owner", "units", "neighbours", "reason")):
        return
    correction = Edit(
        context["zone"],
        context["owner"] or context["power"],
        context["units"],
        context["facilities"],
        context["neighbours"],
        " ".join(context["reason"].split()),
        mention(context.player),
        context["damage"],
    )
    if context.player != game.master:
        losing = losers(game.state, advance(game.state, correction)[0])
        if not losing or not losing <= set(powers_of(game, context.player)):
            raise Illegal(
                f"Only the game master, {mention(game.master)}, or the player whose loss it is "
                "can make that correction. Ask one of them."
            )
    context.play(correction)
