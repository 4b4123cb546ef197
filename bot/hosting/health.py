"""The running referee's word on itself, left in a file, as it listens on no port."""

import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bot.hosting.files import beside, megabytes

STALE = 60  # seconds
LOW_DISK = 10_000_000


def report(database: Path, problems: Sequence[str]) -> None:
    draft = beside(database, "health.part")
    with suppress(OSError):  # the report then goes stale, which says as much
        draft.write_text("\n".join(problems), encoding="utf-8")
        draft.replace(beside(database, "health"))


def withdraw(database: Path) -> None:
    with suppress(OSError):
        beside(database, "health").unlink()


def problems(database: Path) -> list[str]:
    path = beside(database, "health")
    try:
        age, text = time.time() - path.stat().st_mtime, path.read_text("utf-8", "replace")
    except OSError:
        return [f"No referee is running on {database}."]
    if age > STALE:
        return [f"The referee has been silent for {age:,.0f} seconds.", *low_disk(database)]
    return text.splitlines()


def low_disk(database: Path) -> list[str]:
    free = shutil.disk_usage(next(filter(Path.exists, database.resolve().parents))).free
    if free >= LOW_DISK:
        return []
    return [f"The disk of {database} has only {megabytes(free)} free. Make room."]
