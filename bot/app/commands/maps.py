"""`/import-map`: a TripleA map as a board file, to keep and edit."""

from functools import partial

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.later import Result
from bot.app.uploads import attached
from bot.imports.converting import convert
from bot.imports.sources import from_upload
from bot.render.boards import board_facts, board_lines
from bot.render.cards import Card, File
from rules.custom.spellings import slug


@command(
    "import-map",
    "Turn a TripleA map into a board file, to edit and play",
    Option("file", "a TripleA game's .xml, or its map's .zip", True, kind="file"),
    Option("scenario", "which game, if the zip has several"),
    Option("edition", "the rules to play it by", complete=completions.edition_ids),
)
def import_map(context: Context) -> None:
    context.later(partial(_converted, attached(context), context["scenario"], context["edition"]))


def _converted(content: bytes, scenario: str, edition: str) -> Result:
    imported = convert(from_upload(content, scenario), edition)
    board = imported.own.board
    file = File(f"{slug(board.name) or 'board'}.yaml", imported.content)
    notice = "Here is the board. To play it, give this file to /game new."
    card = Card(notice, lines=tuple(board_lines(board)), files=(file,))
    return Result((card,), data={"file": file.name, **board_facts(board)})
