"""The commands of the Pacific variants: secret draws, and loans to China."""

from bot.app.commands.turn import POWER, moving
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.dice.secret_draws import draw_variants
from bot.app.forms import lacks
from bot.app.movers import mover, on_board
from bot.app.reactions import Played, after_play
from bot.app.seats import acting_power, seated
from rules.errors import Illegal, Malformed
from rules.hooks import RULES
from rules.house.pacific_variants import secret_variants as variants
from rules.house.pacific_variants.china_loans import BRITAIN, US, Lend, may_lend
from rules.house.pacific_variants.playing import PlayVariant
from rules.notation.text import fold


@after_play
def draw(context: Context, played: Played) -> None:
    draw_variants(context)


@command(
    "variant",
    "Your side's secret variant, for your eyes only",
    Option("play", "yes uses one that waits for your word, such as panama-canal"),
    secret=True,
)
def variant(context: Context) -> None:
    game = context.playing
    mine = seated(game, context.player)
    if context["play"]:
        if fold(context["play"]) not in ("yes", "y", "true", *map(fold, RULES)):
            raise Malformed("play: takes yes. Leave it out to look at your variant.")
        hints = (moving(game.state), [p for p in mine if game.state.ruleset.side(p) == "axis"])
        context.play(PlayVariant(acting_power(game, context.player, "", *hints, mine[:1])))
        return
    seen = context.view
    lines: list[str] = []
    for side in variants.VARIANTS:
        lines += map(variants.secret_line, (variants.hand(seen, side) or variants.Hand()).cards)
        lines += [
            f"Revealed, for the {side.capitalize()}: {id}." for id in variants.revealed(seen, side)
        ]
    if not lines:
        raise Illegal("Your side has no secret variant. The rule secret-variants draws them.")
    context.say(*lines)


@command(
    "loan",
    "Lend China money, under china-loans",
    Option("ipcs", "how many: up to 10 from the US, or 5 over the Hump"),
    POWER,
)
def loan(context: Context) -> None:
    game = context.playing
    if lacks(context, "ipcs"):
        return
    if on_board(context):
        power = mover(
            context, [p for p in moving(game.state) if may_lend(game.state, p)], [US, *BRITAIN[:1]]
        )
    else:
        hints = (moving(game.state), [US, *BRITAIN])
        power = acting_power(game, context.player, context["power"], *hints)
    context.play(Lend(power, context["ipcs"]))
