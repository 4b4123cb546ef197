"""Looking at a zone, and correcting it."""

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.seats import powers_of
from bot.render.cards import Action, Field, FormCard, mention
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


EDITS = (
    Option("zone", "the zone to correct", complete=completions.zones),
    Option("owner", "who holds it, or nobody", complete=completions.powers),
    Option("units", "all the units there, or none", complete=completions.units),
    Option("facilities", "all its factories and bases, or none"),
    Option("neighbours", "all its neighbours, or changes as in +Poland, -Ukraine"),
    Option("reason", "why, for the log"),
)


@command(
    "edit",
    "Correct a zone, in public (game master, or the player whose loss it is)",
    *EDITS,
    Option("power", "the same as owner", complete=completions.powers),
)
def edit(context: Context) -> None:
    game = context.game
    if not context["zone"]:
        shown = (option for option in EDITS if option.name != "facilities")
        fields = tuple(
            Field(o.name, o.name.capitalize(), o.help, required=o.name == "zone") for o in shown
        )
        action = Action("edit", {"game": str(game.id)})
        context.form = FormCard("Correct a zone", action, fields, "/edit zone:… owner:… reason:…")
        return
    correction = Edit(
        context["zone"],
        context["owner"] or context["power"],
        context["units"],
        context["facilities"],
        context["neighbours"],
        " ".join(context["reason"].split()),
        mention(context.player),
    )
    if context.player != game.master:
        losing = losers(game.state, advance(game.state, correction)[0])
        if not losing or not losing <= set(powers_of(game, context.player)):
            raise Illegal(
                f"Only the game master, {mention(game.master)}, or the player whose loss it is "
                "can make that correction. Ask one of them."
            )
    context.play(correction)
