"""Setting up a game."""

from rules.board.loading import DEFAULT_BOARD, OPEN, board_ids, load_board
from rules.editions import DEFAULT_EDITION
from rules.errors import Illegal
from rules.notation.names import read_choice
from rules.resolving import read_edition, resolve
from rules.state import State

STYLES = {"table": "table"}


def new_game(
    board: str = "", edition: str = "", style: str = "", dice: str = "", rules: str = ""
) -> State:
    """A game before its first turn. Each argument is as a player types it; empty is the default."""
    if style.strip().casefold() == "board":
        raise Illegal(
            "This referee cannot hold the whole board yet. Use style:table, with a board of your "
            "own or TripleA."
        )
    style = read_choice(style or "table", STYLES, "style")
    edition = read_edition(edition) if edition else ""
    if board:
        board = board if board in board_ids() else _read_board(board)
    else:
        board = DEFAULT_BOARD if not edition else OPEN
    printed = load_board(board)
    if edition and printed.edition not in ("", edition):
        raise Illegal(
            f"The board {board} is played by the {printed.edition} edition. Leave out edition:, "
            f"or use board:{OPEN}."
        )
    edition = printed.edition or edition or DEFAULT_EDITION
    return State(resolve(edition, dice, rules, game=True, powers=printed.powers), board, style)


def _read_board(text: str) -> str:
    return read_choice(text, {id: load_board(id).name for id in board_ids()}, "board")
