"""A game's record: reading its log, and taking it elsewhere."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial

from msgspec.structs import replace

from bot.app.by_post.clock import zone_of
from bot.app.by_post.undoing import resume
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.dice.audit import Audit, chain_line
from bot.app.exports import Export, is_packed, read_export, write_export
from bot.app.later import Result
from bot.app.seats import is_player, seated
from bot.app.vetting import vet
from bot.render.cards import Action, Button, Card, File, mention, plain
from bot.render.reports import dice_numbers, reports
from bot.render.rule_sheet import rules_line
from bot.store.history import Row
from bot.store.records import ChainBegun, Entry, Game, LinkSpent, Timing
from rules.engine import advance
from rules.errors import Illegal, Malformed
from rules.turn.defending import DealAgain
from rules.view import visible
from rules.wording import counted, heading

LOG_PAGE = 10  # commands
LONGEST_DEADLINE = 14 * 24


@command(
    "game log",
    "What has happened, with every die",
    Option("page", "1 is the newest; all attaches the whole log as text"),
)
def log(context: Context) -> None:
    game, history = context.any_game, context.store.history
    if context["page"].casefold() == "all":
        context.later(partial(_whole_log, game, history.log(game.id)))
        return
    pages = -(-history.length(game.id) // LOG_PAGE)
    if (context["page"] or "1") not in map(str, range(1, pages + 1)):
        raise Malformed(f"The log has pages 1 (the newest) to {pages}. Give one of those, or all.")
    page = int(context["page"] or 1)
    zone = zone_of(context.store.people.profile(context.player))
    entries = [row.entry() for row in history.log(game.id, (page - 1) * LOG_PAGE, LOG_PAGE)]
    lines = _lines(game, ((entry.at.astimezone(zone).date(), entry) for entry in entries))
    buttons = tuple(
        Button(label, Action("game log", {"page": str(to)}), f"/game log page:{to}")
        for label, to in (("Older", page + 1), ("Newer", page - 1), ("All as a file", "all"))
        if to not in (0, pages + 1)
    )
    context.reply.append(
        Card(title=f"Log, page {page} of {pages}", lines=tuple(lines), buttons=buttons)
    )


def _lines(game: Game, entries: Iterable[tuple[date, Entry]], links: bool = False) -> Iterator[str]:
    today = None
    for day, entry in entries:
        if day != today:
            yield from [""] * bool(today) + [heading(f"{day.day} {day:%B %Y}")]
            today = day
        events = visible(entry.events)
        lines = []
        for card in reports(game.state.ruleset, events, log=True):
            lines += [*(["", heading(card.title)] if card.title else []), *card.lines]
        spent = [f"link {e.number}: {e.link}" for e in events if isinstance(e, LinkSpent) and links]
        lines += [f"({', '.join([dice, *spent])})"] if (dice := dice_numbers(events)) else []
        lines += [chain_line(e.game, e.end) for e in events if isinstance(e, ChainBegun)]
        yield from (
            f"(undone) {_unheaded(line)}" if entry.undone and line else line for line in lines
        )


def _unheaded(line: str) -> str:
    return line.removeprefix(heading(""))


def _whole_log(game: Game, rows: list[Row]) -> Result:
    name = game.state.ruleset.power_name
    lines = [f"Axis & Allies: {rules_line(game.state)}"]
    lines += [f"{name(power)}: {mention(player)}" for power, player in game.seats.items()]
    lines += ["Hits are in (parentheses). Days are in UTC.", ""]
    entries = (row.entry() for row in rows)
    lines += _lines(game, ((entry.at.date(), entry) for entry in entries), links=True)
    # A forum would take square brackets for its own markup.
    text = "\n".join(plain(line, game.names, "({})".format) for line in lines) + "\n"
    file = File(f"game-{game.id}-log.txt", text.encode("utf-8-sig"))
    return Result((Card(notice="The whole log, as plain text.", files=(file,)),))


@command(
    "game export",
    "Post the game as a file, to check its dice or move it. Secrets stay behind",
    Option("file", "what to call the file"),
)
def export(context: Context) -> None:
    game, player = context.any_game, context.player
    if player != game.master and not context.call.admin:
        seated(game, player)
    rows = context.store.history.log(game.id)
    name = context["file"] or f"game-{game.id}-round-{game.state.round}.json"
    context.later(partial(_export, game, rows, name, player))


def _export(game: Game, rows: list[Row], name: str, player: str) -> Result:
    content, fingerprint = write_export(game, (row.entry() for row in rows))
    file = File(name + ".gz" * (is_packed(content) and not name.endswith(".gz")), content)
    lines = [
        "/game import opens it in another channel, and referee verify checks its dice.",
        "Standing orders and sealed choices are not in it.",
    ]
    if game.state.turn and game.state.turn.rolling:
        lines.append("Battles are under way, and a copy would lose what is sealed for them.")
    card = Card(
        f"{mention(player)} exports the game.",
        lines=tuple(lines),
        footer=f"Fingerprint: {fingerprint}",
        files=(file,),
    )
    return Result(posts=(card,), data={"file": file.name, "fingerprint": fingerprint})


@command(
    "game import",
    "Carry on an exported game in this channel, with you as its game master",
    Option("file", "the file from /game export", True, kind="file"),
)
def import_(context: Context) -> None:
    _check_room(context)
    context.later(partial(_read, context.call.upload))


def _read(content: bytes) -> Result:
    export, found = read_export(content)
    if found.problems:
        raise Illegal(f"That export fails its check. {found.problems[0]} Use an unchanged one.")
    vet(export)
    rows = [Row.of(entry) for entry in export.log]
    return Result(then=partial(_open, export, found, rows))


def _check_room(context: Context) -> None:
    if context.live:
        raise Illegal(
            "This channel already has a game. Use another channel or a thread, or /game end it."
        )


def _open(export: Export, found: Audit, rows: list[Row], context: Context) -> None:
    _check_room(context)
    call = context.call
    seats = {power: who for power, who in export.seats.items() if is_player(call, who)}
    hours = (export.timing.deadline, export.timing.reminder)
    context.latest = game = context.store.save(
        Game(
            call.channel,
            call.server,
            call.player,
            export.state,
            "setup" if export.status == "setup" else "playing",
            seats,
            export.names,
            dice_rolled=export.dice,
            timing=Timing(*(min(max(0, each), LONGEST_DEADLINE) for each in hours)),
        )
    )
    context.store.history.adopt(game.id, call.channel, rows)
    checked = f"Its {counted(found.dice, 'die', 'dice')} can be recomputed, and all agree."
    if found.unchecked:
        checked = f"{found.unchecked:,} of its dice came from no chain, and cannot be checked."
    lines = [
        f"{mention(call.player)} imports a game, in round {export.state.round}.",
        *[checked] * bool(found.dice),
        f"Compare its fingerprint with the export's: {export.fingerprint}",
        "Standing orders stayed behind, so set your /orders again.",
    ]
    lines += ["Its players are not here: /game join takes a seat."] * (seats != export.seats)
    footer = context.begin_chain()
    context.announce("\n".join(lines), Card(title="Imported", lines=tuple(lines), footer=footer))
    if export.status == "ended":
        context.update(status="ended")
    else:
        resume(context, advance(replace(export.state, orders={}), DealAgain())[0])
