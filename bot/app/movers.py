"""Which of the moving powers a player acts for, on a board that the referee holds."""

from bot.app.context import Context
from bot.app.seats import answerers, may_answer, not_yours, seated
from bot.render.cards import mention
from rules.errors import Ambiguous, Illegal
from rules.notation.names import read_power
from rules.wording import listed

RATHER = "rather"  # an option that only a turn form gives: the power meant where nothing else tells


def on_board(context: Context) -> bool:
    return context.playing.state.holds_board


def movers(context: Context, typed: str = "") -> list[str]:
    """All that he moves now, or the one he names. His side moves a power that has no player."""
    game = context.playing
    state, name = game.state, game.state.ruleset.power_name
    if state.turn is None:
        raise Illegal("The game is over. /game status shows how it ended.")
    named = [read_power(typed, state.ruleset)] if typed else state.turn.movers
    if mine := [power for power in named if may_answer(game, context.player, power)]:
        return mine
    if typed:
        raise not_yours(game, named[0])
    seated(game, context.player)
    players = dict.fromkeys(player for power in named for player in answerers(game, power))
    raise Illegal(
        f"It is the turn of {listed(map(name, named))}, played by "
        f"{listed(map(mention, players))}. If you are attacked, use your card or /answer."
    )


def mover(context: Context, *hints: list[str], typed: str | None = None) -> str:
    """Each hint narrows his powers down, unless it fits none."""
    mine = movers(context, context["power"] if typed is None else typed)
    for hint in (*hints, [context[RATHER]]):
        mine = [power for power in mine if power in hint] or mine
    if len(mine) > 1:
        names = listed(map(context.game.state.ruleset.power_name, mine), "or")
        raise Ambiguous(f"Which of your powers? Add power: with {names}.")
    return mine[0]
