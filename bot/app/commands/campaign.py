"""Moving and placing. At a table they go on record as the player's word."""

from contextlib import suppress

from msgspec.structs import replace

from bot.app import completions
from bot.app.commands.turn import POWER, board_mover, declarations, moving
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import lacks
from bot.app.movers import RATHER, mover, movers
from bot.app.origins import from_several
from bot.app.reactions import Played, after_play
from bot.app.seats import acting_power, answerers
from bot.app.turn_form.scratch import Batch
from bot.render.cards import Action, Button, Card
from bot.render.phases import GUIDE, phase_buttons, phase_card, phase_offer, reminders
from rules.campaign.economy.goods import read_goods
from rules.campaign.economy.placing import EVERYTHING, Place, any_places, only_places
from rules.campaign.events import Moved, Paid, PhaseOpened, Placed
from rules.campaign.moves.moving import Move
from rules.campaign.position import turn_of
from rules.engine import Input
from rules.errors import Illegal, Refusal
from rules.notation.text import fold
from rules.state import State, Zone
from rules.turn.attacks import Declaration, read_route
from rules.turn.recording import RecordMove, RecordPlacement
from rules.view import view
from rules.wording import listed
from rules.zones import coast, read_place


def _at_table(context: Context, zone: str) -> str:
    """The power that puts a step on record: the one moving, or else the one that is there."""
    state = context.game.state
    there = state.zone(read_place(state, zone)) if zone else Zone()
    hints = (moving(state), [group.owner for group in there.units], [there.owner])
    return acting_power(context.game, context.player, context["power"], *hints)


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
    if context.playing and not lacks(context, "units", "to", also=("from", "via")):
        _move(context)


@from_several
def _move(context: Context, earlier: list[str]) -> list[Input]:
    state = context.playing.state

    def order(typed: Declaration) -> Input:
        if state.holds_board:
            return Move(board_mover(context, typed), typed)
        source, via = read_route(state, typed)
        power, to = _at_table(context, typed.source), read_place(state, typed.zone)
        return RecordMove(power, typed.units, source, to, via)

    return [order(replace(typed, zone=context["to"])) for typed in declarations(context, earlier)]


@command(
    "place",
    "Place units that you have bought",
    Option("units", "which, or all", complete=completions.units),
    Option("zone", "where; left out, the only place that takes them", complete=completions.zones),
    POWER,
)
def place(context: Context) -> None:
    state, units, where = context.playing.state, context["units"], "where they go"
    if units and not context["zone"] and state.holds_board:
        powers = _placers(context)
        if not _placing(state) or all(only_places(state, power, units) for power in powers):
            context.play(Batch(tuple(Place(power, units, "") for power in powers)))
            return
        zones = (zone for power in powers for zone in any_places(state, power, units))
        if not (where := listed(dict.fromkeys(zones), "or")):
            what = "Nothing" if fold(units) in EVERYTHING else "None of that"
            raise Illegal(f"{what} is left that can be placed. /game status shows what is waiting.")
    if lacks(context, "units", "zone", hints={"zone": where}):
        return
    zone = read_place(state, context["zone"])
    if state.holds_board:
        near = coast(state, zone) if state.zone(zone).sea else [zone]
        context.play(Place(_placer(context, [*map(state.owner, near)]), units, context["zone"]))
    else:
        context.play(RecordPlacement(_at_table(context, zone), units, zone))


def _placers(context: Context) -> list[str]:
    """`all`, with no zone and no power, is for each of his powers that has something to place."""
    state = context.game.state
    if fold(context["units"]) in EVERYTHING and not context[RATHER]:
        mine = movers(context, context["power"])
        if able := [power for power in mine if any_places(state, power, "all")]:
            return able
    return [_placer(context, [])]


def _placer(context: Context, owners: list[str]) -> str:
    state = context.game.state
    hints = [[state.board.power(purse) for purse in state.reserve], owners]
    with suppress(Refusal):  # the core says what is wrong with them
        goods = read_goods(state, "", context["units"])
        hints.append([purse for purse, has in state.reserve.items() if goods.keys() <= has.keys()])
    return mover(context, *hints)


def _placing(state: State) -> bool:
    return bool(state.holds_board and state.turn and state.turn.phase == "mobilize")


@phase_offer
def place_all(view: State) -> list[Button]:
    obvious = _placing(view) and all(only_places(view, p) for p in turn_of(view).awaited)
    return [Button("Place all", Action("place", {"units": "all"}), "/place all", "main")] * obvious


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
        still = reminders(played.before, seen, turn.power) if turn.power in turn.awaited else []
        lines = (*last.lines, *still)
        context.post(replace(last, lines=lines, buttons=phase_buttons(seen, game.id)))
