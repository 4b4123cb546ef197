"""The commands of each game, and the latest positions that an undo can go back to."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from bot.store.packing import pack, unpack
from bot.store.records import AnyEvent, Call, Entry, Step
from bot.store.snapshots import Snapshots
from rules.events import Event
from rules.state import State
from rules.stored import dumps, loads

STEPS_KEPT = 200

T = TypeVar("T")


class Row(Struct, frozen=True):
    """An entry as stored. Opening a whole log takes time, and can be left to slow work."""

    at: str
    player: str
    name: str
    undone: int
    events: bytes

    @classmethod
    def of(cls, entry: Entry) -> "Row":
        events = pack(entry.events)
        return cls(entry.at.isoformat(), entry.player, entry.name, int(entry.undone), events)

    def entry(self) -> Entry:
        """Raises `DecodeError` if it is damaged."""
        events = unpack(self.events, tuple[AnyEvent, ...])
        at = datetime.fromisoformat(self.at)
        return Entry(at, self.player, self.name, events, bool(self.undone))


class History:
    def __init__(self, db: Database, snapshots: Snapshots) -> None:
        self._db = db
        self._snapshots = snapshots

    def reply(self, interaction: str, kind: type[T]) -> T | None:
        """The reply that an interaction got, if it has been carried out."""
        sql = "SELECT reply FROM commands WHERE interaction = ?"
        row = self._db.execute(sql, [interaction]).fetchone()
        return unpack(row[0], kind) if row else None

    def record(self, call: Call, game: int | None, events: Sequence[Event], reply: object) -> int:
        """Returns the command's id."""
        sql = (
            "INSERT INTO commands (interaction, channel, game, player, at, name, public, undone, "
            "options, events, reply) VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?)"
        )
        who = [call.id, call.channel, game, call.player, call.at.isoformat(), call.command]
        public = any(not event.audience for event in events)
        what = [public, dumps(call.options), pack(events), pack(reply)]
        return self._db.execute(sql, who + what).lastrowid or 0

    def adopt(self, game: int, channel: str, rows: Iterable[Row]) -> None:
        """Take in the log that an imported game brings."""
        sql = (
            "INSERT INTO commands (channel, game, player, at, name, undone, events, public, "
            "options, reply) VALUES (?, ?, ?, ?, ?, ?, ?, 1, '{}', x'')"
        )
        values = ((channel, game, r.player, r.at, r.name, r.undone, r.events) for r in rows)
        self._db.conn.executemany(sql, values)

    def length(self, game: int) -> int:
        sql = "SELECT count(*) FROM commands WHERE game = ? AND public = 1"
        return int(self._db.execute(sql, [game]).fetchone()[0])

    def log(self, game: int, skip: int = 0, count: int = -1) -> list[Row]:
        """Commands with something public in them, oldest first, leaving out the newest `skip`."""
        sql = (
            "SELECT at, player, name, undone, events FROM commands WHERE game = ? AND public = 1 "
            "ORDER BY id DESC LIMIT ? OFFSET ?"
        )
        return [Row(*row) for row in self._db.execute(sql, [game, count, skip]).fetchall()[::-1]]

    def keep(self, game: int, step: Step) -> None:
        """Call it before saving: the game as it is stored is what the step goes back to."""
        sql = (
            "INSERT INTO steps (id, game, step, document) "
            "SELECT ?, id, ?, document FROM games WHERE id = ?"
        )
        self._db.execute(sql, [step.id, dumps(replace(step, id=0)), game])
        sql = (
            "DELETE FROM steps WHERE game = ?1 AND id <= "
            "(SELECT id FROM steps WHERE game = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)"
        )
        self._db.execute(sql, [game, STEPS_KEPT])

    def steps(self, game: int) -> list[Step]:
        """Newest first."""
        sql = "SELECT id, step FROM steps WHERE game = ? ORDER BY id DESC"
        return [replace(loads(text, Step), id=id) for id, text in self._db.execute(sql, [game])]

    def before(self, step: Step) -> State:
        (row,) = self._db.execute("SELECT game, document FROM steps WHERE id = ?", [step.id])
        return self._snapshots.open(*row).state

    def void(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self._db.execute("UPDATE commands SET undone = 1 WHERE id = ?", [step.id])
            self._db.execute("DELETE FROM steps WHERE id = ?", [step.id])
