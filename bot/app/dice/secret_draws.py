"""Secret draws have a seed of their own: the dice chain's links are published."""

from secrets import token_hex

from bot.app.context import Context
from rules.house.pacific_variants.secret_variants import Draw, owed


def draw_variants(context: Context) -> None:
    game = context.live
    if game and game.status == "playing" and owed(game.state):
        context.play(Draw(token_hex(32)), react=False)
        context.undoable = False
