"""Attachments, which at the terminal are paths."""

from pathlib import Path

from bot.app.exports import UNPACKED
from bot.render.cards import File
from rules.errors import Illegal, Malformed

OURS = (".json", ".gz", ".txt", ".png")  # a slip must not overwrite a database


def read_file(path: Path) -> bytes:
    """No more is read than it takes to see that a file is too long."""
    try:
        with path.expanduser().open("rb") as file:
            return file.read(UNPACKED + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise Malformed(f"Cannot read {path}: {_cause(error)}. Check the path.") from None


def write_file(file: File) -> Path:
    try:
        path = Path(file.name).expanduser()
        if path.is_file() and path.stat().st_size and path.suffix not in OURS:
            raise Illegal(f"{path} exists, and is not the kind of file to replace. Name another.")
        path.write_bytes(file.content)
    except (OSError, ValueError, RuntimeError) as error:
        raise Illegal(f"Cannot write {file.name}: {_cause(error)}. Check the path.") from None
    return path


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
