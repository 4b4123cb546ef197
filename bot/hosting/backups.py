"""Copies of the database, made while it is in use, and going back to one."""

import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from bot.app.context import Context
from bot.app.dice.audit import RESTORE
from bot.app.later import Result
from bot.app.referee import Referee
from bot.config import Config
from bot.hosting.files import damage, megabytes, reading, size, sole_use
from bot.render.cards import Card, moment
from bot.store.database import Store, StoreError
from bot.store.records import Call

STAMP = "%Y%m%d-%H%M%S"
SPARE = 20_000_000  # bytes that a backup must leave free, or it would stop the games
ABANDONED = timedelta(hours=1)


def folder(config: Config) -> Path:
    return config.backup_folder or config.database.parent / "backups"


def backups(config: Config) -> dict[datetime, Path]:
    """This database's, oldest first. Other files in the folder are none of our business."""
    name = re.compile(rf"{re.escape(config.database.stem)}-(\d{{8}}-\d{{6}})\.db")
    found = {}
    for path in sorted(folder(config).glob("*.db")):
        with suppress(ValueError):
            if ours := name.fullmatch(path.name):
                found[datetime.strptime(ours[1], STAMP).replace(tzinfo=UTC)] = path
    return found


def is_due(config: Config, now: datetime) -> bool:
    hours = timedelta(hours=config.backup_hours)
    return bool(hours) and not any(now - hours < made <= now for made in backups(config))


def back_up(config: Config, now: datetime, to: Path | None = None) -> Path:
    """`to` is a new file, or a folder. Raises `StoreError`."""
    name = f"{config.database.stem}-{now:{STAMP}}.db"
    target = folder(config) / name if to is None else to / name if to.is_dir() else to
    if not config.database.is_file():
        raise StoreError(f"There is no database at {config.database}. Check `database`.")
    if target.exists():
        raise StoreError(f"{target} exists already. Name a new file.")
    _copy(config.database, target)
    return target


def scheduled(config: Config, now: datetime) -> Path:
    """The old ones go only once the new one has proved sound."""
    for draft in folder(config).glob("*.db.part*"):  # left by a referee that was killed
        if now.timestamp() - draft.stat().st_mtime > ABANDONED.total_seconds():
            draft.unlink()
    made = back_up(config, now)
    older = [path for path in backups(config).values() if path != made]
    for path in older[::-1][config.backups_kept - 1 :]:
        path.unlink()
    return made


def _copy(source: Path, target: Path) -> None:
    """One moment's content, checked, and under its name only when whole."""
    draft = Path(f"{target}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        free, needed = shutil.disk_usage(target.parent).free, size(source) + SPARE
        if free < needed:
            raise StoreError(
                f"A copy needs {megabytes(needed)} in {target.parent}, which has "
                f"{megabytes(free)} free. Make room, or use another disk."
            )
        draft.unlink(missing_ok=True)
        draft.touch(0o600)  # it holds secret orders, and dice that have yet to be rolled
        with reading(source) as connection:
            connection.execute("VACUUM INTO ?", [str(draft.resolve())])
        if fault := damage(draft):
            raise sqlite3.DatabaseError(fault)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(
            f"Cannot copy {source} to {target}: {error}. Check that the one is a sound database, "
            "and that the other can be written."
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def restore(database: Path, backup: Path, now: datetime) -> tuple[int, Path | None]:
    """Returns how many games were under way, and where the replaced database now is."""
    if not backup.is_file():
        raise StoreError(f"There is no backup at {backup}. Check the path.")
    database = database.resolve()
    draft, aside = Path(f"{database}.restoring"), Path(f"{database}.replaced-{now:{STAMP}}")
    with sole_use(database):
        try:
            _remove(draft)
            _copy(backup, draft)
            games = _resume(draft, backup, now)
            for ending in ("", "-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{database}{ending}").rename(f"{aside}{ending}")
            draft.rename(database)
        except OSError as error:
            raise StoreError(f"Cannot replace {database}: {error}. Check its folder.") from None
        finally:
            _remove(draft)
    return games, aside if aside.exists() else None


def _remove(database: Path) -> None:
    for ending in ("", "-wal", "-shm"):
        Path(f"{database}{ending}").unlink(missing_ok=True)


def _resume(draft: Path, backup: Path, now: datetime) -> int:
    with reading(draft) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"{backup} is empty. Name another backup.")
    try:
        store = Store(draft)
    except StoreError as error:
        raise StoreError(str(error).replace(str(draft), str(backup))) from None
    with closing(store):
        with reading(draft) as connection:
            live = connection.execute(
                "SELECT id, channel, (SELECT max(at) FROM commands WHERE game = games.id) "
                "FROM games WHERE status != 'ended'"
            ).fetchall()
        referee = Referee(store)
        told = 0
        for id, channel, latest in live:
            call = Call(f"r{id}-{now.timestamp()}", channel, "", RESTORE, {}, now)
            tell = partial(_tell, datetime.fromisoformat(latest) if latest else now)
            told += not referee.finish(call, 0, Result(then=tell)).error
    return told


def _tell(latest: datetime, context: Context) -> None:
    """Links that were shown after the backup would foretell dice, so the chain must go."""
    text = (
        f"The host has restored a backup. This game is as it stood at {moment(latest)}, and "
        "anything played since must be played again. A new dice chain begins."
    )
    context.undoable = False
    context.announce(text, Card(lines=(text,), footer=context.begin_chain()))
    context.update(shown="")  # the status card in the channel may be of a later position
