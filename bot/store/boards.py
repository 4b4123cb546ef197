"""The boards that groups have uploaded. Each is stored once, and belongs to its game alone."""

from functools import lru_cache

from msgspec import DecodeError
from msgspec.structs import replace
from sqlite_utils import Database

from bot.store.packing import pack, unpack
from rules.board.model import Board
from rules.board.own import OwnBoard
from rules.state import State

KEPT_OPEN = 32


class Boards:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._open = lru_cache(KEPT_OPEN)(self._load)

    def keep(self, game: int, state: State) -> None:
        sql = "SELECT 1 FROM boards WHERE game = ? AND id = ?"
        if state.own_board and not self._db.execute(sql, [game, state.board_id]).fetchone():
            sql = "INSERT INTO boards (game, id, document) VALUES (?, ?, ?)"
            self._db.execute(sql, [game, state.board_id, pack(state.board)])

    def complete(self, game: int, state: State) -> State:
        """A loaded state with its board. Raises `DecodeError` if the game has no such board."""
        if state.own_board is None:
            return state
        return replace(state, own_board=self._open(game, state.board_id))

    def erase(self, game: int) -> None:
        self._db.execute("DELETE FROM boards WHERE game = ?", [game])
        self._open.cache_clear()

    def _load(self, game: int, id: str) -> OwnBoard:
        sql = "SELECT document FROM boards WHERE game = ? AND id = ?"
        row = self._db.execute(sql, [game, id]).fetchone()
        if row is None:
            raise DecodeError("its board is missing")
        return OwnBoard.holding(unpack(row[0], Board))
