"""A new game, perhaps from a file: our YAML for a board or for rules, or a TripleA map."""

from collections.abc import Mapping

from bot.app.context import Context
from bot.imports.converting import convert
from bot.imports.sources import from_upload, is_triplea
from bot.render.boards import board_lines
from bot.render.cards import Card
from bot.render.rule_sheet import own_pack_lines
from rules.custom.boards import is_board, read_board
from rules.custom.nodes import read_yaml
from rules.custom.packs import read_pack
from rules.errors import Malformed
from rules.game import new_game
from rules.hooks import OWN_PACK
from rules.resolving import remarks
from rules.state import State


def attached(context: Context) -> bytes:
    if not context.call.upload:
        raise Malformed(f"That file is empty, or not attached. Give it to /{context.call.command}.")
    return context.call.upload


def game_from(content: bytes, options: Mapping[str, str]) -> tuple[State, Card]:
    """The game, and a card of what its players should know. With a file, it may be slow."""
    board, edition, style, dice, rules = (
        options.get(name, "") for name in ("board", "edition", "style", "dice", "rules")
    )
    if not content:
        state = new_game(board, edition, style, dice, rules)
        return state, Card(lines=tuple(remarks(state.ruleset, rules, state.board)))
    if is_triplea(content):
        own = convert(from_upload(content, board), edition).own
    elif is_board(root := read_yaml(content)):
        if board:
            raise Malformed("That file is a board itself. Leave out board:.")
        own = read_board(root, edition)
    else:
        printed = new_game(board, edition, style)
        pack = read_pack(root, printed.ruleset, printed.board)
        state = new_game(board, edition, style, dice, f"{OWN_PACK}, {rules}", pack)
        lines = [
            *own_pack_lines(pack, state.ruleset),
            *remarks(state.ruleset, OWN_PACK, state.board),
        ]
        return state, Card(lines=tuple(lines))
    state = new_game(own, edition, style, dice, rules)
    lines = [*board_lines(own.board), *remarks(state.ruleset, rules, state.board)]
    return state, Card(title="Your board", lines=tuple(lines))
