"""`/done`."""

from bot.app.commands.turn import POWER, moving
from bot.app.commands.turn_form import holds_up
from bot.app.context import Context
from bot.app.declarations import command
from bot.app.movers import movers
from bot.app.seats import acting_power, answerers, played_by, seated
from bot.render.phases import moment
from rules.campaign.finishing import EndPhase
from rules.errors import Stale
from rules.state import State
from rules.turn.turns import EndTurn, next_up, team_of
from rules.wording import listed


@command("done", "End your phase; in table style, your turn", POWER)
def done(context: Context) -> None:
    state = context.playing.state
    powers = _on_board(context) if state.holds_board else _at_table(context)
    if holds_up(context, powers):
        return
    first, *also = powers
    context.play(EndPhase(tuple(powers)) if state.holds_board else EndTurn(first, tuple(also)))
    if context.live and not (after := context.game.state).turn:
        _say_if_next(context, after)
    # A partner may still need the button.
    turn = state.turn if state.holds_board else context.any_game.state.turn
    context.spent = not (turn and turn.partners)


def _say_if_next(context: Context, state: State) -> None:
    """Any other player is pinged."""
    game = context.game
    due = [p for p in next_up(state, played_by(game)) if context.player in answerers(game, p)]
    if due:
        context.say(f"The next turn is yours too: {listed(map(state.ruleset.power_name, due))}.")


def _on_board(context: Context) -> list[str]:
    state = context.game.state
    if context["at"] and (state.turn is None or context["at"] != moment(state)):
        raise Stale("That phase is over already. /game status shows this one.")
    return movers(context, context["power"])


def _at_table(context: Context) -> list[str]:
    game = context.game
    state = game.state
    shared = bool(state.turn and state.turn.partners)
    meant = (str(state.round), [""] if shared else moving(state))
    if context["round"] and (context["round"], [context["power"]]) != meant:
        raise Stale("That turn is over already.")
    mine = seated(game, context.player, context["power"])
    if shared or (not state.turn and {*mine} <= {*team_of(state, mine[0])}):
        return [own for own in mine if own in moving(state)] or mine
    first = seated(game, context.player)[:1] if state.turn else []
    return [acting_power(game, context.player, context["power"], moving(state), first)]
