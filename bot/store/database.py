"""One writing connection, the games, and the outbox."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path

from msgspec import DecodeError
from msgspec.structs import replace
from sqlite_utils import Database

from bot.store.history import History
from bot.store.open_games import OpenGames
from bot.store.people import People
from bot.store.records import Game, Letter
from bot.store.schema import migrations
from bot.store.snapshots import Snapshots, document_of

BUSY_SECONDS = 1.5  # a locked file must still leave time to answer within Discord's three
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",  # or an erased game's messages and snapshots would linger in free pages
    "temp_store=MEMORY",  # or many a savepoint would make a file
)
UNREADABLE = "This channel's game is damaged, or was saved by a newer referee."
_DELIVERED = "DELETE FROM outbox WHERE id = ? AND nonce = ?"


class StoreError(Exception):
    """The database cannot be used. The text is for whoever hosts the referee."""


def check_origin(db: Database, path: Path | None) -> None:
    """Changes nothing."""
    tables = set(db.table_names())
    known = {migration.name for migration in migrations.pending(Database(memory=True))}
    applied = (
        {m.name for m in migrations.applied(db)} if migrations.migrations_table in tables else ()
    )
    if set(applied) - known:
        raise StoreError(f"{path} was written by a newer referee. Upgrade this one to open it.")
    if not applied and tables - {migrations.migrations_table}:
        raise StoreError(f"{path} belongs to some other program. Name another file.")


class Store:
    def __init__(self, path: Path | None, check_pages: bool = True, kept_open: int = 0) -> None:
        """Open a database, creating and migrating it as needed. None keeps it in memory.

        `kept_open` is the room of its `OpenGames`.
        """
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(
                path or ":memory:", timeout=BUSY_SECONDS, isolation_level=None
            )
            with ExitStack() as on_failure:
                on_failure.callback(connection.close)
                self._db = Database(connection, execute_plugins=False)
                # SQLite would otherwise notice only when some game reached the bad page.
                if check_pages and self._db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise StoreError(f"{path} is damaged. Restore a backup.")
                check_origin(self._db, path)
                for pragma in PRAGMAS:
                    self._db.execute(f"PRAGMA {pragma}")
                migrations.apply(self._db)
                on_failure.pop_all()
        except (sqlite3.Error, OSError) as error:
            raise StoreError(
                f"Cannot use {path} as the database: {error}. Check the path and its permissions, "
                "or restore a backup."
            ) from None
        self._in_transaction = False
        self._sent: set[tuple[int, str]] = set()  # the ids and nonces of letters still on file
        self._open_games = OpenGames(kept_open)
        self._snapshots = Snapshots(self._db)
        self.history = History(self._db, self._snapshots)
        self.people = People(self._db)

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self.note_deliveries()
        self._db.close()

    def transaction(self) -> AbstractContextManager[None]:
        """All or nothing, also inside another. Never await inside: every game shares it."""
        return self._part() if self._in_transaction else self._whole()

    @contextmanager
    def _whole(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        self._in_transaction = True
        connection, changes = self._db.conn, self._db.conn.total_changes
        try:
            yield
            self._check_open()
            # One that only reads must still work on a full disk.
            if noting := self._sent and connection.total_changes > changes:
                connection.executemany(_DELIVERED, self._sent)
            self._db.commit()
            if noting:
                self._sent.clear()
        except BaseException:
            self._db.rollback()
            raise
        finally:
            self._in_transaction = False

    @contextmanager
    def _part(self) -> Iterator[None]:
        self._check_open()
        self._db.execute("SAVEPOINT part")
        try:
            yield
        except BaseException:
            if self._db.conn.in_transaction:
                self._db.execute("ROLLBACK TO part")
            raise
        finally:
            if self._db.conn.in_transaction:
                self._db.execute("RELEASE part")

    def _check_open(self) -> None:
        """On a full or failing disk SQLite may drop a whole transaction by itself."""
        if not self._db.conn.in_transaction:
            raise sqlite3.OperationalError("the disk is full or failing")

    def game(self, channel: str) -> Game | None:
        """The channel's latest game, even if it has ended."""
        sql = "SELECT id, document FROM games WHERE channel = ? ORDER BY id DESC LIMIT 1"
        row = self._db.execute(sql, [channel]).fetchone()
        if row is None:
            return None
        game = self._open_games.get(*row)
        if game is None:
            try:
                game = self._snapshots.open(*row)
            except DecodeError as error:
                raise StoreError(UNREADABLE) from error
            self._open_games.keep(game, row[1])
        return game

    def server_of(self, channel: str) -> str:
        """Empty if the channel has never had a game."""
        row = self._db.execute("SELECT server FROM games WHERE channel = ?", [channel]).fetchone()
        return str(row[0]) if row else ""

    def save(self, game: Game) -> Game:
        """Store a snapshot. A new game gets its id here."""
        document = document_of(game)
        # To set even the same status would write a page of its index.
        sql = "UPDATE games SET document = ? WHERE id = ? AND status = ?"
        if not self._db.execute(sql, [document, game.id, game.status]).rowcount:
            values = [game.channel, game.server, game.status, document, game.id or None]
            sql = (
                "INSERT INTO games (channel, server, status, document, id) "
                "VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET status = ?3, document = ?4"
            )
            cursor = self._db.execute(sql, values)
            game = replace(game, id=game.id or cursor.lastrowid or 0)
        self._snapshots.keep_parts(game)
        self.people.index(game)
        self._open_games.renew(game, document)
        return game

    def erase(self, id: int, channel: str) -> None:
        """Overwrite all of a game. Its id stays taken, so its buttons never fit another."""
        for table in ("commands", "steps", "seats", "alarms"):
            self._db.execute(f"DELETE FROM {table} WHERE game = ?", [id])
        self._snapshots.erase(id)
        self._open_games.drop(id)
        self._db.execute("DELETE FROM outbox WHERE channel = ?", [channel])
        blank = "channel = '', server = '', status = 'ended', document = x''"
        self._db.execute(f"UPDATE games SET {blank} WHERE id = ?", [id])

    def dice_rolled(self, channel: str) -> int:
        """How many dice a channel has rolled outside its games."""
        sql = "SELECT dice_rolled FROM channels WHERE id = ?"
        row = self._db.execute(sql, [channel]).fetchone()
        return int(row[0]) if row else 0

    def set_dice_rolled(self, channel: str, count: int) -> None:
        self._db.table("channels").upsert({"id": channel, "dice_rolled": count}, pk="id")

    def send(self, channel: str, nonce: str, card: str, slot: str = "") -> None:
        """A letter for a slot takes the place of any that are still waiting for it."""
        sql = "INSERT INTO outbox (channel, nonce, card, slot) VALUES (?, ?, ?, ?)"
        id = self._db.execute(sql, [channel, nonce, card, slot]).lastrowid
        if slot:
            sql = "DELETE FROM outbox WHERE channel = ? AND slot = ? AND id < ?"
            self._db.execute(sql, [channel, slot, id])

    def next_letter(self, channel: str) -> Letter | None:
        sql = "SELECT id, nonce, card, slot FROM outbox WHERE channel = ? ORDER BY id"
        with closing(self._db.execute(sql, [channel])) as rows:
            return next((Letter(*row) for row in rows if row[:2] not in self._sent), None)

    def message_in(self, slot: str) -> str | None:
        row = self._db.execute("SELECT message FROM slots WHERE id = ?", [slot]).fetchone()
        return str(row[0]) if row else None

    def fills_a_slot(self, message: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM slots WHERE message = ?", [message]).fetchone())

    def fill(self, slot: str, message: str) -> None:
        self._note("REPLACE INTO slots VALUES (?, ?)", [slot, message])

    def delivered(self, letter: Letter, later: bool = False) -> None:
        """It is not offered again, even if this raises.

        `later` leaves the note to the next transaction that writes, mostly to the same pages.
        """
        self._sent.add((letter.id, letter.nonce))
        if not later:
            self.note_deliveries()

    def note_deliveries(self) -> None:
        for sent in list(self._sent):
            self._note(_DELIVERED, [*sent])
            self._sent.remove(sent)

    def _note(self, sql: str, values: list[object]) -> None:
        """Not worth a wait for the disk: after a power cut, a letter is only sent again."""
        self._db.execute("PRAGMA synchronous=NORMAL")
        try:
            self._db.execute(sql, values)
        finally:
            self._db.execute("PRAGMA synchronous=FULL")

    def channels_with_letters(self) -> list[str]:
        return [row[0] for row in self._db.execute("SELECT DISTINCT channel FROM outbox")]
