"""The status card: the lobby before the start, and then who owes what and by when."""

from hashlib import sha256

from msgspec.structs import replace

from bot.app.by_post.awaited import duties
from bot.app.by_post.deadlines import absence_line
from bot.app.by_post.times import write_hours
from bot.app.context import Context
from bot.app.dice.audit import chain_line
from bot.app.forms import form_button
from bot.app.seats import answerers, played_by
from bot.render.cards import Action, Button, Card, countdown, mention
from bot.render.phases import GUIDE, phase_card
from bot.render.position import seat_lines, turn_lines
from bot.render.rule_sheet import rules_line
from bot.store.records import Game, Timing
from rules.state import State
from rules.stored import dumps
from rules.view import view
from rules.wording import listed

SETTINGS = Button("Settings", Action("game settings"))


def lobby(game: Game) -> tuple[Button, ...]:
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
    return (*join, start, SETTINGS, Button("Leave", Action("game leave", options)))


def in_play(state: State) -> tuple[Button, ...]:
    """On the board, each phase's card has the buttons to act in it."""
    return (
        Button("Turn…", Action("turn"), style="main"),
        Button("Map", Action("map")) if state.holds_board else form_button("Attack…", "attack"),
        Button("My orders", Action("orders")),
        Button("Status", Action("game status")),
        Button("Log", Action("game log")),
        Button("My hours", Action("me")),
        SETTINGS,
    )


def timing_line(timing: Timing) -> str:
    if not timing.deadline:
        return "No deadlines."
    before = write_hours(timing.reminder)
    reminder = f"a reminder {before} before" if timing.reminder else "no reminder"
    return f"Deadline: {write_hours(timing.deadline)}, with {reminder}."


def awaited_lines(game: Game) -> list[str]:
    lines = []
    for duty in duties(game):
        due = max((w.due for w in game.waits if w.duty == duty.key and w.due), default=None)
        who = listed(map(mention, duty.players), "or") if duty.players else "a new player"
        when = f" {'Orders answer' if duty.by_orders else 'Due'} {countdown(due)}." if due else ""
        powers = duty.question.powers if duty.question else ()
        who = f"{listed(map(game.state.ruleset.power_name, powers))} ({who})" if powers else who
        awaited = f"Waiting for {who} to {duty.what}.{when}"
        lines.append(awaited if duty.timed else f"{who} may still {duty.what}. Play goes on.")
    return lines


def status_card(game: Game, seen: State | None = None) -> Card:
    """`seen` is a player's view, if the card is for him alone."""
    seen = seen or view(game.state)
    title, footer, buttons = "Status", rules_line(seen), in_play(seen)
    if game.status == "setup":
        title, buttons = "New game", lobby(game)
        footer = chain_line(game.id, game.chain.end) if game.chain else ""
        lines = [rules_line(seen), timing_line(game.timing), ""]
        lines.append("Take your powers, then start. Each side needs a player.")
    elif game.status == "ended":
        lines, buttons = ["The game has ended."], (Button("Log", Action("game log")),)
    else:
        lines = turn_lines(seen)
        if awaited := awaited_lines(game):
            lines += ["", *awaited]
        if game.away:
            lines += ["", *(absence_line(*away) for away in game.away.items())]
    lines += ["", *seat_lines(seen, played_by(game)), "", f"Game master: {mention(game.master)}"]
    return Card(title=title, lines=tuple(lines), footer=footer, buttons=buttons)


def phase_cards(game: Game, player: str = "") -> list[Card]:
    """The open phase's card again: for the channel, or for one player if the phase is his."""
    state, turn = game.state, game.state.turn
    if not (state.holds_board and turn and turn.phase in GUIDE) or state.agenda or state.winner:
        return []
    players = list(dict.fromkeys(p for power in turn.awaited for p in answerers(game, power)))
    if game.status != "playing" or (player and player not in players):
        return []
    return [phase_card(view(state), game.id, players, ping=not player)]


def show_status(context: Context) -> None:
    """Have the channel's one status card edited, if it would now read otherwise."""
    game = context.any_game
    card = replace(status_card(game), pin=True, slot=f"status {game.id}")
    digest = sha256(dumps(card).encode()).hexdigest()[:16]
    if digest != game.shown:
        context.posts.append(card)
        context.latest = replace(game, shown=digest)
