"""The boards in `data/boards`, and the board `open`, which has no map."""

from functools import cache

import msgspec
from msgspec.structs import replace

import data
from rules.board.building import build
from rules.board.model import Board
from rules.board.sheets import BoardSheet, MapSheet
from rules.errors import Malformed
from rules.wording import listed

DEFAULT_BOARD = "aa50-1941"
OPEN = "open"


@cache
def board_ids() -> tuple[str, ...]:
    """The default and its other set-ups first, and `open` last."""
    family = DEFAULT_BOARD.rpartition("-")[0]
    return (*sorted(data.names("boards"), key=lambda id: (not id.startswith(family), id)), OPEN)


@cache
def load_board(id: str) -> Board:
    """Raises `Malformed` if there is no such board."""
    if id not in board_ids():
        raise Malformed(f"There is no such board. Choose {listed(board_ids(), 'or')}.")
    if id == OPEN:
        return Board(OPEN, "Open board")
    sheet = _sheet(id)
    return build(id, sheet, _map(sheet.map))


@cache
def _map(name: str) -> MapSheet:
    return msgspec.convert(data.read(f"boards/maps/{name}"), MapSheet)


@cache
def _sheet(id: str) -> BoardSheet:
    sheet = msgspec.convert(data.read(f"boards/{id}"), BoardSheet)
    if not sheet.position:
        return sheet
    whole = _sheet(sheet.position)
    return replace(
        sheet,
        owners=whole.owners,
        originals=whole.originals,
        facilities=whole.facilities | sheet.facilities,
        setup={power: zones | sheet.setup.get(power, {}) for power, zones in whole.setup.items()},
    )
