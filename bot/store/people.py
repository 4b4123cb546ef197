"""Players across their games, and when each game's clocks are due."""

from contextlib import suppress
from datetime import datetime
from math import ceil

from msgspec import DecodeError, Struct
from sqlite_utils import Database

from bot.store.packing import unpack
from bot.store.records import Game, Profile, Wait
from rules.stored import dumps, loads


class _Clocks(Struct):
    """As much of a `Game` as says who owes what."""

    waits: tuple[Wait, ...] = ()


class People:
    def __init__(self, db: Database) -> None:
        self._db = db

    def profile(self, player: str) -> Profile:
        row = self._db.execute("SELECT profile FROM players WHERE id = ?", [player]).fetchone()
        return loads(row[0], Profile) if row else Profile()

    def set_profile(self, player: str, profile: Profile, now: datetime) -> None:
        """Each of his games then sets its clocks afresh."""
        self._db.execute("REPLACE INTO players VALUES (?, ?)", [player, dumps(profile)])
        sql = "REPLACE INTO alarms SELECT game, channel, ? FROM seats WHERE player = ?"
        self._db.execute(sql, [int(now.timestamp()), player])

    def waits(self, player: str) -> dict[str, tuple[Wait, ...]]:
        """What he owes in each channel where he has a game that can be read."""
        sql = "SELECT games.channel, document FROM seats JOIN games ON id = game WHERE player = ?"
        found = {}
        for channel, document in self._db.execute(sql, [player]):
            with suppress(DecodeError):
                waits = unpack(document, _Clocks).waits
                found[channel] = tuple(wait for wait in waits if wait.player == player)
        return found

    def index(self, game: Game) -> None:
        """Only what has changed is written, as each page touched goes to the disk."""
        live = game.status != "ended"
        deputies = (absence.deputy for absence in game.away.values() if absence.deputy)
        players = {*game.seats.values(), *deputies} if live else set()
        seated = self._db.execute("SELECT player FROM seats WHERE game = ?", [game.id])
        if players != {player for (player,) in seated}:
            self._db.execute("DELETE FROM seats WHERE game = ?", [game.id])
            rows = ((game.id, player, game.channel) for player in players)
            self._db.conn.executemany("INSERT INTO seats VALUES (?, ?, ?)", rows)
        if live and game.alarm:
            sql = (
                "INSERT INTO alarms VALUES (?1, ?2, ?3) "
                "ON CONFLICT DO UPDATE SET at = ?3 WHERE at != ?3"
            )
            self._db.execute(sql, [game.id, game.channel, ceil(game.alarm.timestamp())])
        else:
            self._db.execute("DELETE FROM alarms WHERE game = ?", [game.id])

    def due(self, now: datetime, most: int) -> list[tuple[int, str]]:
        """The games whose alarms have gone off, with their channels, the earliest first."""
        sql = "SELECT game, channel FROM alarms WHERE at <= ? ORDER BY at LIMIT ?"
        return list(self._db.execute(sql, [now.timestamp(), most]))

    def snooze(self, game: int, until: datetime) -> None:
        self._db.execute("UPDATE alarms SET at = ? WHERE game = ?", [int(until.timestamp()), game])
