"""Attachments, which at the terminal are paths."""

from itertools import chain, count
from pathlib import Path

from bot.render.cards import File
from rules.errors import Illegal, Malformed
from rules.limits import UNPACKED

OURS = (".json", ".gz", ".txt", ".png", ".yaml")  # a slip must not overwrite a database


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


def save_picture(file: File, folder: Path) -> str:
    """Under a number if its name is taken. A failure is told, and fails no command."""
    first = folder.expanduser() / file.name
    paths = chain([first], (first.with_stem(f"{first.stem}-{number}") for number in count(2)))
    try:
        first.parent.mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not path.exists())
        path.write_bytes(file.content)
    except OSError as error:
        return f"Cannot save {first}: {_cause(error)}. Name another folder with --pictures."
    return f"Picture: {path}"


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
