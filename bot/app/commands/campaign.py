"""The rest of a turn on the board: moving and placing."""

from contextlib import suppress

from msgspec.structs import replace

from bot.app import completions
from bot.app.commands.turn import POWER, board_mover, declaration
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import lacks
from bot.app.movers import mover, on_board
from bot.app.reactions import Played, after_play
from bot.app.seats import answerers
from bot.render.cards import Card
from bot.render.phases import GUIDE, advice_lines, phase_buttons, phase_card
from rules.campaign.events import Moved, Paid, PhaseOpened, Placed
from rules.campaign.goods import read_goods
from rules.campaign.moving import Move
from rules.campaign.placing import Place
from rules.errors import Illegal, Refusal
from rules.view import view
from rules.zones import coast, read_place


def _need_board(context: Context) -> None:
    if not on_board(context):
        raise Illegal(
            "In table style you do that on your own board. /turn puts it in the log, and "
            "/game new style:board has the referee hold everything."
        )


@command(
    "move",
    "Move units; in the combat move, into battle",
    Option("units", "your units, as in 3 inf 1 art, or all", complete=completions.units),
    Option("from", "where they are", complete=completions.zones),
    Option("to", "where they go", complete=completions.zones),
    Option("via", "the way, if it matters; a sea zone ships troops", complete=completions.zones),
    POWER,
)
def move(context: Context) -> None:
    _need_board(context)
    if not lacks(context, "units", "to", also=("from", "via")):
        typed = replace(declaration(context), zone=context["to"])
        context.play(Move(board_mover(context, typed), typed))


@command(
    "place",
    "Place units that you have bought",
    Option("units", "which, or all", complete=completions.units),
    Option("zone", "where", complete=completions.zones),
    POWER,
)
def place(context: Context) -> None:
    _need_board(context)
    if lacks(context, "units", "zone"):
        return
    state = context.game.state
    zone = read_place(state, context["zone"])
    near = coast(state, zone) if state.zone(zone).sea else [zone]
    hints = [[state.board.power(purse) for purse in state.reserve], [*map(state.owner, near)]]
    with suppress(Refusal):  # the core says what is wrong with them
        goods = read_goods(state, "", context["units"])
        hints.append([purse for purse, has in state.reserve.items() if goods.keys() <= has.keys()])
    context.play(Place(mover(context, *hints), context["units"], context["zone"]))


@after_play
def guide(context: Context, played: Played) -> None:
    """Say whose phase it is. After a step in it, say what is still open."""
    state, game = played.after, context.game
    if not (state.holds_board and state.turn and state.turn.phase in GUIDE) or state.agenda:
        return
    if any(request.blocking for request in state.requests) and state.turn.phase == "purchase":
        return
    seen, turn = view(state), state.turn
    if played.before.agenda or any(isinstance(event, PhaseOpened) for event in played.events):
        players = dict.fromkeys(p for power in turn.awaited for p in answerers(game, power))
        context.post(phase_card(seen, game.id, list(players), ping=True))
    elif any(isinstance(event, Moved | Paid | Placed) for event in played.events):
        last = context.posts.pop() if context.posts and not context.posts[-1].title else Card()
        lines = (*last.lines, *advice_lines(seen, [turn.power]))
        context.post(replace(last, lines=lines, buttons=phase_buttons(seen, game.id)))
