"""A game as a document. It only names its ruleset and any uploaded board, which seldom change."""

from functools import lru_cache
from hashlib import sha256

from msgspec import DecodeError
from msgspec.structs import astuple, replace
from sqlite_utils import Database

from bot.store.packing import pack, unpack
from bot.store.records import FORMAT, Game
from rules.board.model import Board
from rules.board.own import OwnBoard
from rules.memo import remembered
from rules.ruleset import Ruleset
from rules.state import State
from rules.stored import dumps

BOARDS_OPEN = 32


class _StoredState(State, frozen=True):
    ruleset: str  # type: ignore[assignment]


class _StoredGame(Game, frozen=True):
    state: _StoredState


@lru_cache(maxsize=256)
def shared_ruleset(packed: bytes) -> Ruleset:
    """Games with the same rules share one, and so all that it has worked out."""
    return unpack(packed, Ruleset)


@remembered
def _id_of(ruleset: Ruleset) -> str:
    return f"rules-{sha256(dumps(ruleset).encode()).hexdigest()[:32]}"


def document_of(game: Game) -> bytes:
    return pack(replace(game, state=replace(game.state, ruleset=_id_of(game.state.ruleset))))


class Snapshots:
    """A part belongs to its game alone, so no game can reach another's, and erasing is whole."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._board = lru_cache(BOARDS_OPEN)(self._load_board)

    def keep_parts(self, game: Game) -> None:
        state = game.state
        self._keep(game.id, _id_of(state.ruleset), state.ruleset)
        if state.own_board:
            self._keep(game.id, state.board_id, state.board)

    def open(self, id: int, document: bytes) -> Game:
        """Raises `DecodeError` if it is damaged, lacks a part, or is of a newer format."""
        game = unpack(document, _StoredGame)
        if game.format > FORMAT:
            raise DecodeError(f"it is of format {game.format}")
        state = replace(
            State(*astuple(game.state)),
            ruleset=shared_ruleset(self._part(id, game.state.ruleset)),
            own_board=game.state.own_board and self._board(id, game.state.board_id),
        )
        return replace(Game(*astuple(game)), id=id, state=state)

    def erase(self, game: int) -> None:
        self._db.execute("DELETE FROM parts WHERE game = ?", [game])
        self._board.cache_clear()

    def _keep(self, game: int, id: str, part: Ruleset | Board) -> None:
        sql = "SELECT 1 FROM parts WHERE game = ? AND id = ?"
        if not self._db.execute(sql, [game, id]).fetchone():
            sql = "INSERT INTO parts (game, id, document) VALUES (?, ?, ?)"
            self._db.execute(sql, [game, id, pack(part)])

    def _part(self, game: int, id: str) -> bytes:
        sql = "SELECT document FROM parts WHERE game = ? AND id = ?"
        row = self._db.execute(sql, [game, id]).fetchone()
        if row is None:
            raise DecodeError(f"its part {id} is missing")
        return bytes(row[0])

    def _load_board(self, game: int, id: str) -> OwnBoard:
        return OwnBoard.holding(unpack(self._part(game, id), Board))
