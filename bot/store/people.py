"""Players across their games, and when each game's clocks are due."""

from datetime import datetime
from math import ceil

from sqlite_utils import Database

from bot.store.records import Game, Profile, Wait
from rules.stored import dumps, loads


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
        """What he owes in each channel where he has a game."""
        rows = self._db.execute("SELECT channel, waits FROM seats WHERE player = ?", [player])
        return {channel: loads(waits, tuple[Wait, ...]) for channel, waits in rows}

    def index(self, game: Game) -> None:
        seats: set[tuple[object, ...]] = set()
        alarms: set[tuple[object, ...]] = set()
        if game.status != "ended":
            deputies = (absence.deputy for absence in game.away.values() if absence.deputy)
            for player in {*game.seats.values(), *deputies}:
                waits = dumps([wait for wait in game.waits if wait.player == player])
                seats.add((game.id, player, game.channel, waits))
            if game.alarm:
                alarms.add((game.id, game.channel, ceil(game.alarm.timestamp())))
        self._rewrite("seats", "waits", game.id, seats)
        self._rewrite("alarms", "at", game.id, alarms)

    def _rewrite(self, table: str, last: str, game: int, rows: set[tuple[object, ...]]) -> None:
        """Most commands change at most the last column, and each page touched goes to the disk."""
        stored = set(self._db.execute(f"SELECT * FROM {table} WHERE game = ?", [game]))
        if {row[:-1] for row in stored} - {row[:-1] for row in rows}:
            self._db.execute(f"DELETE FROM {table} WHERE game = ?", [game])
            stored = set()
        for row in rows - stored:
            values = ", ".join("?" * len(row))
            update = f"ON CONFLICT DO UPDATE SET {last} = excluded.{last}"
            self._db.execute(f"INSERT INTO {table} VALUES ({values}) {update}", row)

    def due(self, now: datetime, most: int) -> list[tuple[int, str]]:
        """The games whose alarms have gone off, with their channels, the earliest first."""
        sql = "SELECT game, channel FROM alarms WHERE at <= ? ORDER BY at LIMIT ?"
        return list(self._db.execute(sql, [now.timestamp(), most]))

    def snooze(self, game: int, until: datetime) -> None:
        self._db.execute("UPDATE alarms SET at = ? WHERE game = ?", [int(until.timestamp()), game])
