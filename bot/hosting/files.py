"""The database's file, and the small ones beside it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.database import StoreError

HANDOVER = 1.0  # seconds to wait for a referee that is just stopping


class InUse(StoreError):
    """Another referee is serving the database."""


def beside(database: Path, ending: str) -> Path:
    """By its real path, so that two names for one database come to the same file."""
    return Path(f"{database.resolve()}.{ending}")


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Two referees on one file would both send its outbox.

    SQLite holds the lock: it works on every system, and ends with its process, however that ends.
    """
    path = beside(database, "lock")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(path, timeout=HANDOVER, isolation_level=None)
    except (sqlite3.Error, OSError) as error:
        raise _unwritable(path, error) from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise _unwritable(path, error) from None
            raise InUse(
                f"Another referee is running on {database}. Stop it first, or name another file."
            ) from None
        yield


def _unwritable(path: Path, error: Exception) -> StoreError:
    return StoreError(f"Cannot write {path}: {error}. Check the folder and its permissions.")


@contextmanager
def reading(database: Path) -> Iterator[sqlite3.Connection]:
    """A connection of its own, for any thread, that holds up no command and creates no file."""
    uri = f"{database.resolve().as_uri()}?mode=rw"
    with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
        yield connection


def damage(database: Path, thorough: bool = False) -> str:
    """The first fault in its pages, if any. `thorough` also compares indexes with their tables."""
    pragma = "integrity_check" if thorough else "quick_check"
    try:
        with reading(database) as connection:
            (found,) = connection.execute(f"PRAGMA {pragma}(1)").fetchone()
    except sqlite3.DatabaseError as error:
        return str(error)
    return "" if found == "ok" else str(found).splitlines()[-1]


def size(database: Path) -> int:
    return sum(path.stat().st_size for path in (database, Path(f"{database}-wal")) if path.exists())


def megabytes(count: int) -> str:
    return f"{count / 1e6:,.1f} MB"
