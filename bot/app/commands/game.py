"""The channel's game, from opening it to ending it."""

from functools import partial

from msgspec.structs import replace

from bot.app import completions
from bot.app.by_post.status import in_play, phase_cards, show_status, status_card, timing_line
from bot.app.commands.rolling import DICE, RULES
from bot.app.commands.seating import open_questions
from bot.app.commands.undo import is_asked, proposal_card
from bot.app.context import Context
from bot.app.declarations import GROUPS, Option, command
from bot.app.dice.audit import chain_line
from bot.app.forms import NO, YES
from bot.app.later import Result
from bot.app.seats import played_by, seated
from bot.app.uploads import attached, game_from
from bot.render.cards import Action, Button, Card, mention
from bot.render.position import seat_lines, status_data
from bot.render.rule_sheet import rules_line
from bot.store.records import Game
from rules.campaign.opening import Start
from rules.errors import Illegal, Malformed, Stale
from rules.events import Note
from rules.notation.text import fold
from rules.resolving import unset_thresholds
from rules.state import State

GROUPS["game"] = "This channel's game"

ENDS = (*YES, "end", "endthegame")
GOES_ON = (*NO, "keepplaying")


@command(
    "game new",
    "Open a game in this channel, with you as its game master",
    Option("board", "the map and set-up; open takes any zone name", complete=completions.boards),
    Option("edition", "the rules for the board open", complete=completions.edition_ids),
    Option("style", "table: you keep the board, the referee rolls", complete=completions.styles),
    RULES,
    DICE,
    Option("file", "your own board or rules in YAML, or a TripleA map", kind="file"),
)
def new(context: Context) -> None:
    if not context["file"]:
        _open(*game_from(b"", context.call.options), context)
        return
    _check_room(context)
    context.later(partial(_read, attached(context), context.call.options))


def _read(content: bytes, options: dict[str, str]) -> Result:
    return Result(then=partial(_open, *game_from(content, options)))


def _check_room(context: Context) -> None:
    if context.live and context.live.ending != context.player:
        raise Illegal(
            "This channel already has a game. Use another channel or a thread, or /game end it."
        )


def _open(state: State, notes: Card, context: Context) -> None:
    _check_room(context)
    if context.live:
        # Opening the next game is as clear a yes as any.
        _finish(context)
        show_status(context)
        context.store.save(context.any_game)
        context.events.clear()
    call = context.call
    context.latest = context.store.save(Game(call.channel, call.server, call.player, state))
    context.events.append(Note(f"{mention(call.player)} opens a game: {rules_line(state)}."))
    context.begin_chain()
    show_status(context)
    if notes.lines:
        context.posts.append(notes)


@command("game start", "Start play, once each side has a player")
def start(context: Context) -> None:
    game = context.game
    if game.status != "setup":
        raise Stale("The game has started already. /game status shows where it stands.")
    if context.player != game.master:
        seated(game, context.player)
    powers = game.state.ruleset.powers.values()
    for side in dict.fromkeys(power.side for power in powers):
        if not any(power.id in game.seats for power in powers if power.side == side):
            raise Illegal(f"The {side.capitalize()} have no player. Someone must /game join them.")
    context.update(status="playing")
    lines = [rules_line(game.state), "", *seat_lines(game.state, played_by(game)), ""]
    board = "Follow each phase's card, or write a whole turn with /turn."
    how = board if game.state.holds_board else "Declare with /attack."
    lines.append(f"{how} Private /orders choose your casualties and retreats.")
    lines += [f"⚠ {line}" for line in unset_thresholds(game.state.ruleset)]
    lines.append(f"{timing_line(game.timing)} /me sets your quiet hours.")
    footer = chain_line(game.id, game.chain.end) if game.chain else ""
    buttons = in_play(game.state)
    card = Card(title="The game starts", lines=tuple(lines), footer=footer, buttons=buttons)
    context.announce("The game starts.", card)
    context.play(Start())
    context.spent = True


@command("game status", "Who plays what, whose turn it is, and who is awaited")
def status(context: Context) -> None:
    game = context.any_game
    card = status_card(game, context.view)
    buttons = (button for button in card.buttons if button.action.command != "game status")
    phase = phase_cards(game, context.player)
    lines = (line for line in card.lines if not any(line in own.lines for own in phase))
    card = replace(card, lines=tuple(lines), buttons=tuple(buttons))
    context.reply += [card, *open_questions(context), *phase]
    if game.proposal and is_asked(game, context.player):
        context.reply.append(proposal_card(game, game.proposal))
    context.data = status_data(context.view, game.status)


@command(
    "game end",
    "End the game. Its log is kept (game master)",
    Option("confirm", "yes ends it without asking"),
)
def end(context: Context) -> None:
    game = context.game
    if context.player != game.master and not context.call.admin:
        raise Illegal(
            f"Only the game master, {mention(game.master)}, or an admin can end the game."
        )
    if context["confirm"] or game.ending == context.player:
        if not settle_ending(context, context["confirm"] or "yes"):
            raise Malformed("confirm: takes yes or no.")
        return
    context.update(ending=context.player)
    yes, no = (Action("game end", {"game": str(game.id), "confirm": w}) for w in ("yes", "no"))
    buttons = (
        Button("End the game", yes, "/answer yes", "danger"),
        Button("Keep playing", no, "/answer no"),
    )
    context.reply.append(Card(lines=("End this game for good? Its log is kept.",), buttons=buttons))


def settle_ending(context: Context, answer: str) -> bool:
    """Act on a yes or a no to ending the game. False if the answer is neither."""
    if fold(answer) in ENDS:
        _finish(context)
    elif fold(answer) in GOES_ON:
        context.update(ending="")
        context.say("The game goes on.")
    else:
        return False
    context.spent = True
    return True


def _finish(context: Context) -> None:
    state = replace(context.game.state, requests=(), agenda=())
    context.announce(f"{mention(context.player)} ends the game.")
    context.update(status="ended", ending="", state=state, waits=(), proposal=None)


@command(
    "game erase",
    "Erase this channel's latest game and its log, for good (admin)",
    Option("confirm", "yes erases it without asking"),
)
def erase(context: Context) -> None:
    game = context.any_game
    if not context.call.admin:
        raise Illegal(
            "Only an admin, who may manage this server, can erase a game. /game end keeps its log."
        )
    answer = fold(context["confirm"])
    if not answer:
        yes = Action("game erase", {"game": str(game.id), "confirm": "yes"})
        warning = (
            "Erase this game for good, with its log, dice and orders? Messages in the channel "
            "stay. /game export keeps a copy."
        )
        button = Button("Erase it", yes, "/game erase confirm:yes", "danger")
        context.reply.append(Card(lines=(warning,), buttons=(button,)))
    elif answer in NO:
        context.say("Nothing is erased.")
    elif answer in YES:
        context.store.erase(game.id, game.channel)
        context.found = context.latest = None
        context.announce(f"{mention(context.player)} erases the game and its log.")
        context.spent = True
    else:
        raise Malformed("confirm: takes yes or no.")
