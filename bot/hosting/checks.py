"""`referee check`: what is wrong with the files, found without changing them."""

import os
import sqlite3
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError
from sqlite_utils import Database

from bot.config import Config, ConfigError
from bot.hosting import backups, health
from bot.hosting.files import damage, megabytes, reading, size
from bot.hosting.shards import Share, check_share
from bot.store.database import StoreError, check_origin
from bot.store.snapshots import Snapshots
from rules.wording import counted, listed

CHANNELS_SHOWN = 10


class Finding(NamedTuple):
    ok: bool
    text: str


def check_database(config: Config) -> Iterator[Finding]:
    path = config.database
    if os.path.isdir(path):  # noqa: PTH112  (Path's raises if a folder above is closed to us)
        yield Finding(False, f"{path} is a folder. Name a file, such as {path / 'referee.db'}.")
        return
    if obstacle := _obstacle(path):
        yield Finding(False, f"{obstacle} Change that, or set `database` to another path.")
        return
    yield from (Finding(False, text) for text in health.low_disk(path))
    if not path.exists():
        yield Finding(True, f"{path} does not exist yet. The first start makes it.")
    elif fault := damage(path, thorough=True):
        advice = "Go back to a backup with `referee restore`."
        yield Finding(False, f"{path} is damaged, or is no database ({fault}). {advice}")
    else:
        try:
            with reading(path) as connection:
                database = Database(connection, execute_plugins=False)
                check_origin(database, path)
                if "games" in database.table_names():
                    yield from _games(database, path, Share.of(config))
            check_share(path, Share.of(config))
        except (StoreError, ConfigError, sqlite3.Error) as error:
            yield Finding(False, str(error))


def _games(database: Database, path: Path, share: Share) -> Iterator[Finding]:
    games, live, foreign, unreadable = 0, 0, 0, []
    snapshots = Snapshots(database)
    sql = "SELECT id, channel, server, status, document FROM games WHERE channel != ''"
    for id, channel, server, status, document in database.execute(sql):
        games += 1
        live += status != "ended"
        foreign += not share.serves(server)
        try:
            snapshots.open(id, document)
        except DecodeError:
            unreadable.append(channel)
    held = f"{counted(games, 'game')}, {live:,} under way, in {megabytes(size(path))}"
    yield Finding(True, f"{path} is sound: {held}.")
    if unreadable:
        yield Finding(
            False,
            f"{counted(len(unreadable), 'game')} cannot be read, in {_channels(unreadable)}. "
            "Upgrade the referee if a newer one has used this file, or else restore a backup.",
        )
    if foreign:
        yield Finding(True, f"It serves {share}, and leaves {counted(foreign, 'game')} to others.")
    if owed := [row[0] for row in database.execute("SELECT DISTINCT channel FROM outbox")]:
        yield Finding(True, f"Messages are waiting for {_channels(owed)}.")


def _channels(ids: list[str]) -> str:
    more = [f"{len(ids) - CHANNELS_SHOWN:,} more"] * (len(ids) > CHANNELS_SHOWN)
    return f"channel{'s' * (len(ids) > 1)} {listed([*ids[:CHANNELS_SHOWN], *more])}"


def check_backups(config: Config, now: datetime) -> Iterator[Finding]:
    folder = backups.folder(config)
    if not config.backup_hours:
        yield Finding(True, "Scheduled backups are off.")
    elif obstacle := _obstacle(folder / "backup.db"):
        yield Finding(False, f"{obstacle} Change that, or set `backup_folder` to another path.")
    elif made := backups.backups(config):
        hours = counted((now - max(made)) // timedelta(hours=1), "hour")
        yield Finding(True, f"{folder} has {counted(len(made), 'backup')}, the last {hours} old.")
    else:
        yield Finding(True, f"{folder} has no backup yet. The running referee makes them.")


def _obstacle(file: Path) -> str:
    """Why this user could not write the file, and others beside it."""
    file = file.resolve()
    nearest = next(filter(os.path.exists, file.parents))
    if not nearest.is_dir():
        return f"{nearest} is a file, where a folder is needed."
    if not os.access(nearest, os.W_OK | os.X_OK):
        return f"This user may not write in {nearest}."
    if file.exists() and not os.access(file, os.R_OK | os.W_OK):
        return f"This user may not read and write {file}."
    return ""
