"""`/game settings`: deadlines and the game master, and before the start, what is played."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec.structs import replace

from bot.app import completions
from bot.app.by_post.status import timing_line
from bot.app.by_post.times import OFF, read_hours, write_hours
from bot.app.commands.history import LONGEST_DEADLINE
from bot.app.commands.rolling import DICE, RULES
from bot.app.commands.seating import reseat
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.seats import read_player
from bot.render.cards import Action, Button, Card, Field, FormCard, mention
from bot.render.rule_sheet import rules_line
from bot.store.records import Game
from rules import hooks
from rules.board.loading import OPEN, board_ids, load_board
from rules.catalogue import dice_modes
from rules.custom.playing import remembering
from rules.editions import editions
from rules.errors import Illegal, Malformed
from rules.game import new_game
from rules.notation.rules import write_setting
from rules.notation.text import fold
from rules.resolving import remarks
from rules.state import State
from rules.wording import listed

SET_UP = ("board", "edition", "style", "dice", "rules")
STYLES = {"table": "Table: we keep the board", "board": "Board: the referee keeps it"}
DEADLINES = (12, 24, 48, 72, 168, 0)
REMINDERS = (1, 2, 4, 8, 12, 0)


@command(
    "game settings",
    "Show the settings, or change them (game master)",
    Option("deadline", "how long a player has, as in 24 hours or 3 days, or off"),
    Option("reminder", "how long before the deadline, as in 4 hours, or off"),
    Option("master", "the new game master", kind="player"),
    Option("board", "the map and set-up, before the start", complete=completions.boards),
    Option("edition", "the rules for the board open", complete=completions.edition_ids),
    Option("style", "who keeps the board, before the start", complete=completions.styles),
    DICE,
    RULES,
)
def settings(context: Context) -> None:
    game = context.game
    set_up = any(context[name] for name in (*SET_UP, "clear"))
    if not (set_up or any(context[name] for name in ("deadline", "reminder", "master", "edit"))):
        context.reply.append(_card(context))
        context.data = _data(game)
        return
    if not _in_charge(context):
        raise Illegal(
            f"Only the game master, {mention(game.master)}, or an admin can change the settings."
        )
    if (set_up or context["edit"]) and game.status != "setup":
        raise Illegal(
            "The board and the style are fixed once a game starts. /rules on changes rules or "
            "dice, if the other side agrees."
        )
    if context["edit"]:
        hint = "ids with commas between; /rules list has them all"
        fields = (Field("rules", "House rules and packs", hint, _rules(game.state), long=True),)
        action = Action("game settings", {"game": str(game.id), "clear": "if-blank"})
        context.form = FormCard("House rules", action, fields, "/game settings rules:…")
        return
    lines = [*(_set_up(context) if set_up else ()), *_timing(context)]
    if context["master"]:
        # The old master may have been asked to confirm an ending, which is no longer his to do.
        context.update(master=read_player(context.call, context["master"]), ending="")
        lines.append(f"{mention(context.game.master)} is the game master.")
    lines.insert(0, f"{mention(context.player)} changes the settings.")
    context.announce("\n".join(lines), Card(lines=tuple(lines)))
    context.data = _data(context.game)


def _in_charge(context: Context) -> bool:
    return context.player == context.game.master or context.call.admin


def _data(game: Game) -> dict[str, object]:
    timing = game.timing
    return {"deadline": timing.deadline, "reminder": timing.reminder, "master": game.master}


def _timing(context: Context) -> Iterator[str]:
    old = timing = context.game.timing
    for name in (name for name in ("deadline", "reminder") if context[name]):
        hours = 0 if fold(context[name]) in OFF else read_hours(context[name])
        if hours is None or hours > LONGEST_DEADLINE:
            raise Malformed(
                f"{name}: takes whole hours or days, from 1 hour to "
                f"{write_hours(LONGEST_DEADLINE)}, or off."
            )
        timing = replace(timing, **{name: hours})
    if timing.reminder * 2 > timing.deadline > 0:
        if context["reminder"]:
            raise Illegal("A reminder comes in the second half of the time. Give a shorter one.")
        timing = replace(timing, reminder=timing.deadline // 2)
    if context["deadline"] or context["reminder"]:
        context.update(timing=timing)
        yield timing_line(timing)
    if 0 < timing.deadline < old.deadline and context.game.waits:
        yield "Clocks that are running keep their time."


def _afresh(state: State) -> State:
    return new_game(state.own_board or state.board_id, state.ruleset.edition, state.style)


def _rules(state: State, own: bool = True) -> str:
    """How a game's rules differ from those printed for its board, as a player would list them."""
    printed = _afresh(state).ruleset
    old, new = ({s.id: s for s in ruleset.rules} for ruleset in (printed, state.ruleset))
    on = [
        write_setting(setting, old.get(id))
        for id, setting in new.items()
        if (setting.params != old[id].params if id in old else hooks.RULES[id].switch)
        and (own or not id.startswith(hooks.OWN))
    ]
    replaced = {other for id in new for other in hooks.RULES[id].replaces}
    off = [f"-{id}" for id in old if id not in {*new, *replaced} and hooks.RULES[id].switch]
    return ", ".join(on + off)


def _set_up(context: Context) -> Iterator[str]:
    game = context.game
    old = game.state
    board, edition, style, dice, rules = (context[name] for name in SET_UP)
    stays = not (board or edition)
    # A rules file was read against the old board's zones, powers and units.
    own = old.ruleset.own if stays else None
    if not (rules or context["clear"]):
        rules = _rules(old, stays)
    rules = "" if fold(rules) in OFF else rules
    dice = dice or write_setting(old.ruleset.dice)
    where = (old.own_board or old.board_id, old.ruleset.edition) if stays else (board, edition)
    state = new_game(*where, style or old.style, dice, rules, own)
    if old.ruleset.own and not own:
        yield "The rules file does not follow to another board. Give it to /rules upload again."
    kind = attrgetter("board_id", "style", "ruleset.edition")
    # Rules may change how a board is set up, but at a table they change nothing else.
    if kind(state) == kind(old) and not old.holds_board:
        state = replace(state, ruleset=remembering(state.ruleset, old.ruleset))
        state = replace(old, ruleset=state.ruleset)
    elif old.orders or old.zones != _afresh(old).zones:
        yield "Edits and standing orders start afresh."
    seats = {power: who for power, who in game.seats.items() if power in state.ruleset.powers}
    context.update(state=state, seats=seats)
    reseat(context)
    yield f"{rules_line(state)}."
    yield from remarks(state.ruleset, rules if context["rules"] else "", state.board)
    if lost := [old.ruleset.power_name(power) for power in game.seats if power not in seats]:
        yield f"This board has no {listed(lost, 'or')}."


def _card(context: Context) -> Card:
    game = context.game
    menus = {
        "deadline": {str(n): write_hours(n) if n else "No deadlines" for n in DEADLINES},
        "reminder": {str(n): f"{write_hours(n)} before" if n else "None" for n in REMINDERS},
    }
    options = {"game": str(game.id)}
    buttons = []
    if game.status == "setup":
        # A message has five rows, and the buttons take one.
        del menus["reminder"]
        menus["board"] = {id: load_board(id).name for id in board_ids() if id != OPEN}
        menus["style"] = STYLES
        menus["dice"] = {id: hooks.RULES[id].name for id in dice_modes()}
        buttons = [Button("House rules…", Action("game settings", {**options, "edit": "rules"}))]
        buttons.append(Button("List the rules", Action("rules list")))
    buttons += [
        Button(label, Action("game settings", {**options, name: id}), menu=f"{name.capitalize()}…")
        for name, choices in menus.items()
        for id, label in choices.items()
    ]
    buttons += [
        Button(
            f"No map: {edition.name}",
            Action("game settings", {**options, "board": OPEN, "edition": id}),
            menu="Board…",
        )
        for id, edition in (editions().items() if game.status == "setup" else ())
    ]
    return Card(
        title="Settings",
        lines=(
            rules_line(game.state),
            timing_line(game.timing),
            f"Game master: {mention(game.master)}",
        ),
        footer="Your own time zone and quiet hours are under /me",
        buttons=tuple(buttons) if _in_charge(context) else (),
    )
