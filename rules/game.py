"""Setting up a game."""

from rules.board.loading import DEFAULT_BOARD, OPEN, board_ids, load_board
from rules.board.own import OwnBoard
from rules.campaign.opening import set_up
from rules.editions import DEFAULT_EDITION
from rules.errors import Illegal
from rules.notation.names import read_choice
from rules.resolving import read_edition, resolve
from rules.ruleset import OwnPack
from rules.state import State

STYLES = {"table": "table", "board": "board"}


def new_game(
    board: str | OwnBoard = "",
    edition: str = "",
    style: str = "",
    dice: str = "",
    rules: str = "",
    own: OwnPack | None = None,
) -> State:
    """A game before its first turn. Each argument is as a player types it; empty is the default.

    `own` is a rules file, whose rules `rules` may then name.
    """
    style = read_choice(style or "table", STYLES, "style")
    edition = read_edition(edition) if edition else ""
    brought = board if isinstance(board, OwnBoard) else None
    if isinstance(board, OwnBoard):
        board = board.id
    elif board:
        board = board if board in board_ids() else _read_board(board)
    else:
        mapped = (id for id in board_ids() if load_board(id).edition == edition)
        board = OPEN if style == "table" else min(mapped, default=OPEN, key=_whole_first)
        board = board if edition else DEFAULT_BOARD
    printed = brought.board if brought else load_board(board)
    if edition and printed.edition not in ("", edition):
        raise Illegal(
            f"The board {printed.name if brought else board} is played by the {printed.edition} "
            f"edition. Leave out edition:, or use board:{OPEN}."
        )
    edition = printed.edition or edition or DEFAULT_EDITION
    whole = style == "board"
    if whole and not printed.places:
        raise Illegal(
            f"The board {OPEN} has no map for the referee to hold. Name one in board:, or use "
            "style:table."
        )
    ruleset = resolve(
        edition, dice, rules, game=True, board=whole, powers=printed.powers, map=printed, own=own
    )
    state = State(ruleset, board, style, own_board=brought)
    return set_up(state) if whole else state


def _read_board(text: str) -> str:
    return read_choice(text, {id: load_board(id).name for id in board_ids()}, "board")


def _whole_first(id: str) -> tuple[int, str]:
    return -len(load_board(id).places), id
