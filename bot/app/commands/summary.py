"""Every turn ends with a summary, whichever command ends it."""

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.reactions import Played, after_play
from bot.render.event_lines import event_lines
from bot.render.summary import summary_cards
from rules.events import TurnEnded
from rules.turn.ledger import Ledger, entered, ledger, with_ledger
from rules.view import view


@after_play
def sum_up(context: Context, played: Played) -> None:
    game, events = context.any_game, played.events
    if game.status == "setup" or not events:
        return
    ends = [at for at, event in enumerate(events) if isinstance(event, TurnEnded)]
    cut = ends[-1] + 1 if ends else len(events)
    book = entered(ledger(game.state), played.before, played.after, events[:cut])
    if ends:
        ended = events[ends[0]]
        assert isinstance(ended, TurnEnded)
        (line,) = event_lines(game.state.ruleset, ended)
        movers = played.before.turn.movers if played.before.turn else ()
        movers = movers if ended.power in movers else (ended.power,)
        cards = summary_cards(view(played.after), book, ended, movers)
        at = max(n for n, card in enumerate(context.posts) if line in card.lines)
        last = context.posts[at]
        listed = {told for card in cards for told in card.lines}
        rest = tuple(told for told in last.lines if told not in listed)
        context.posts[at : at + 1] = [*cards, replace(last, lines=rest)]
        # On the board the next turn opens at once. At a table, what follows closes this one.
        opening = events[cut:] if game.state.holds_board else ()
        book = entered(Ledger(), played.after, played.after, opening)
    if book != ledger(game.state):
        context.latest = replace(game, state=with_ledger(game.state, book))
