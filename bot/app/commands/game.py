"""The channel's game, from opening it to ending it."""

from msgspec.structs import replace

from bot.app import completions
from bot.app.commands.rolling import DICE, RULES
from bot.app.context import Context
from bot.app.declarations import GROUPS, Option, command
from bot.app.forms import form_button
from bot.app.seats import answerers, not_yours, powers_of, seated
from bot.render.cards import Action, Button, Card, mention
from bot.render.position import seat_lines, status_data, turn_lines
from bot.render.questions import question_card
from bot.render.reports import dice_numbers, reports
from bot.render.rule_sheet import rules_line
from bot.store.records import Game
from rules.campaign.opening import Start
from rules.engine import questions
from rules.errors import Illegal, Malformed, Stale
from rules.game import new_game
from rules.notation.names import read_power
from rules.notation.text import fold
from rules.resolving import remarks
from rules.state import State
from rules.turn.defending import Seat
from rules.view import view, visible
from rules.wording import heading, listed

GROUPS["game"] = "This channel's game"

LOG_PAGE = 10  # commands
YES = ("yes", "y", "true", "end", "confirm", "default", "endthegame")
NO = ("no", "n", "false", "cancel", "keepplaying")
IN_PLAY = (
    form_button("Attack…", "attack"),
    Button("My orders", Action("orders")),
    Button("Log", Action("game log")),
)


@command(
    "game new",
    "Open a game in this channel, with you as its game master",
    Option("board", "the map and set-up; open takes any zone name", complete=completions.boards),
    Option("edition", "the rules for the board open", complete=completions.edition_ids),
    Option("style", "table: you keep the board, the referee rolls", complete=completions.styles),
    RULES,
    DICE,
)
def new(context: Context) -> None:
    state = new_game(*(context[o] for o in ("board", "edition", "style", "dice", "rules")))
    if context.live and context.live.ending != context.player:
        raise Illegal(
            "This channel already has a game. Use another channel or a thread, or /game end it."
        )
    if context.live:
        # Opening the next game is as clear a yes as any.
        _finish(context)
        context.store.save(context.any_game)
        context.events.clear()
    call = context.call
    context.latest = game = context.store.save(Game(call.channel, call.server, call.player, state))
    opens = f"{mention(call.player)} opens a game"
    lines = (
        rules_line(state),
        *remarks(state.ruleset, context["rules"]),
        "",
        "Take your powers, then start. Each side needs a player.",
    )
    card = Card(f"{opens}.", "New game", lines, buttons=_lobby(game))
    context.announce(f"{opens}: {rules_line(state)}.", card)


def _lobby(game: Game) -> tuple[Button, ...]:
    options = {"game": str(game.id)}
    powers = game.state.ruleset.powers.values()
    seats = {power.id: power.name for power in powers if power.id not in game.seats}
    seats |= {
        power.side: f"All the {power.side.capitalize()}" for power in powers if power.id in seats
    }
    join = [
        Button(name, Action("game join", {**options, "power": id}), menu="Take a power…")
        for id, name in seats.items()
    ]
    start = Button("Start", Action("game start", options), "/game join …, then /game start", "main")
    return (*join, start)


@command(
    "game join",
    "Take a power, or a whole side",
    Option("power", "a power, axis, allies or all", True, completions.seats),
)
def join(context: Context) -> None:
    game, player = context.game, context.player
    ruleset = game.state.ruleset
    wanted = []
    for name in filter(str.strip, context["power"].replace(" and ", ",").split(",")):
        group = [p.id for p in ruleset.powers.values() if fold(name) in ("all", p.side)]
        wanted += group or [read_power(name, ruleset)]
    if not wanted:
        raise Malformed("Name a power, or axis, allies or all.")
    free = [power for power in dict.fromkeys(wanted) if power not in game.seats]
    if not free:
        taken = [power for power in wanted if game.seats[power] != player]
        raise not_yours(game, taken[0]) if taken else Illegal("You have joined as that already.")
    mine = powers_of(game, player)
    for power in free if game.status == "playing" and mine else ():
        if not any(ruleset.allied(power, own) for own in mine) and answerers(game, power):
            raise Illegal(f"{ruleset.power_name(power)} is your enemy. Leave it to its own side.")
    seats = game.seats | dict.fromkeys(free, player)
    context.update(seats=seats, state=_without_orders(game.state, free))
    context.announce(f"{mention(player)} plays {listed(map(ruleset.power_name, free))}.")
    _reseat(context)
    posted = {card.footer for card in context.posts}
    context.reply += [card for card in _open_questions(context) if card.footer not in posted]


def _without_orders(state: State, powers: list[str]) -> State:
    """Whoever acts for a power next must not inherit a private word."""
    return replace(state, orders={p: book for p, book in state.orders.items() if p not in powers})


def _reseat(context: Context) -> None:
    players = dict.fromkeys(context.game.seats.values())
    context.play(Seat(tuple(tuple(powers_of(context.game, player)) for player in players)))


@command(
    "game leave",
    "Give up your powers, so that someone else can take them",
    Option("power", "only this one", complete=completions.powers),
)
def leave(context: Context) -> None:
    game = context.game
    powers = seated(game, context.player, context["power"])
    seats = {power: player for power, player in game.seats.items() if power not in powers}
    context.update(seats=seats, state=_without_orders(game.state, powers))
    names = listed(map(game.state.ruleset.power_name, powers))
    context.announce(f"{mention(context.player)} gives up {names}. /game join takes the seat.")
    _reseat(context)
    # His side answers for him now, and would not know that the game waits for it.
    now = context.game
    for question in questions(now.state):
        if question.power in powers and question.blocking and question in game.state.requests:
            players = answerers(now, question.power)
            context.post(question_card(view(now.state), question, now.id, players))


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
    lines = [rules_line(game.state), "", *seat_lines(game.state, game.seats), ""]
    lines.append("Declare with /attack. Private /orders choose your casualties and retreats.")
    card = Card(title="The game starts", lines=tuple(lines), buttons=IN_PLAY)
    context.announce("The game starts.", card)
    context.play(Start())
    context.spent = True


@command("game status", "Who plays what, whose turn it is, and who is awaited")
def status(context: Context) -> None:
    game, seen = context.any_game, context.view
    now = {
        "setup": ["Not started. Each side needs a player."],
        "playing": turn_lines(seen),
        "ended": ["The game has ended."],
    }[game.status]
    lines = (*now, "", *seat_lines(seen, game.seats), "", f"Game master: {mention(game.master)}")
    buttons = _lobby(game) if game.status == "setup" else IN_PLAY if context.live else ()
    context.reply.append(
        Card(title="Status", lines=lines, footer=rules_line(seen), buttons=buttons)
    )
    context.reply += _open_questions(context)
    context.data = status_data(seen, game.status)


def _open_questions(context: Context) -> list[Card]:
    """The caller's own cards again, as the first ones may be far up the channel."""
    game = context.any_game
    return [
        question_card(context.view, question, game.id, [context.player])
        for question in questions(game.state)
        if game.status == "playing" and context.player in answerers(game, question.power)
    ]


@command("game log", "What has happened, with every die", Option("page", "1 is the newest"))
def log(context: Context) -> None:
    game = context.any_game
    pages = -(-context.store.log_length(game.id) // LOG_PAGE)
    if (context["page"] or "1") not in map(str, range(1, pages + 1)):
        raise Malformed(f"The log has pages 1 (the newest) to {pages}. Give one of those.")
    page = int(context["page"] or 1)
    lines: list[str] = []
    day = None
    for entry in context.store.log(game.id, (page - 1) * LOG_PAGE, LOG_PAGE):
        if entry.at.date() != day:
            day = entry.at.date()
            lines.append(heading(f"{day.day} {day:%B %Y}"))
        events = visible(entry.events)
        for card in reports(game.state.ruleset, events, log=True):
            lines += [*(["", heading(card.title)] if card.title else []), *card.lines]
        lines += [f"({dice})"] if (dice := dice_numbers(events)) else []
    buttons = tuple(
        Button(label, Action("game log", {"page": str(to)}), f"/game log page:{to}")
        for label, to in (("Older", page + 1), ("Newer", page - 1))
        if 1 <= to <= pages
    )
    context.reply.append(
        Card(title=f"Log, page {page} of {pages}", lines=tuple(lines), buttons=buttons)
    )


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
    if fold(answer) in YES:
        _finish(context)
    elif fold(answer) in NO:
        context.update(ending="")
        context.say("The game goes on.")
    else:
        return False
    context.spent = True
    return True


def _finish(context: Context) -> None:
    state = replace(context.game.state, requests=(), agenda=())
    context.announce(f"{mention(context.player)} ends the game.")
    context.update(status="ended", ending="", state=state)
