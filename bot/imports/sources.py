"""Finding a game and its outlines in a file, a folder or a zip. Nothing is unpacked to disk."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO

from rules import limits
from rules.custom.decoding import check_size
from rules.errors import Ambiguous, Malformed
from rules.notation.text import fold, quoted
from rules.wording import listed

MOST_FILES = 50_000  # a map's tiles and unit pictures run to thousands
MOST_LISTED = 20
GEOMETRY = ("polygons.txt", "centers.txt")


@dataclass(frozen=True)
class Source:
    game: bytes
    polygons: bytes = b""
    centres: bytes = b""


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_triplea(content: bytes) -> bool:
    start = content[:4096].translate(None, b"\0\xef\xbb\xbf\xfe\xff").lstrip()
    return is_zip(content) or (start.startswith(b"<") and not start.startswith(b"<<"))


def from_upload(content: bytes, scenario: str = "") -> Source:
    """`scenario` picks one of several games."""
    check_size(content)
    return _from_zip(io.BytesIO(content), scenario) if is_zip(content) else Source(content)


def from_path(path: Path, scenario: str = "") -> Source:
    """A game file takes the outlines beside it, or beside its folder if that is `games`."""
    try:
        if path.is_dir():
            found = (Path(top, name) for top, _, names in os.walk(path) for name in names)
            names = [file.relative_to(path).as_posix() for file in islice(found, MOST_FILES + 1)]
            return _choose(names, lambda name: _read(path / name), scenario)
        if is_zip(content := _read(path)):
            with path.open("rb") as file:
                return _from_zip(file, scenario)
        home = path.absolute().parent
        homes = [home.parent, home] if home.name.casefold() == "games" else [home]
        near = {file.name.casefold(): file for folder in homes for file in folder.iterdir()}
        return Source(content, *(_read(near[name]) if name in near else b"" for name in GEOMETRY))
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(limits.UPLOAD + 1)


def _from_zip(file: IO[bytes], scenario: str) -> Source:
    try:
        with zipfile.ZipFile(file) as archive:
            members = {info.filename.replace("\\", "/"): info for info in archive.infolist()}

            def read(name: str) -> bytes:
                info = members[name]
                # The other methods can swell without bound in a single step.
                if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise Malformed("That zip is packed in an unusual way. Make an ordinary one.")
                if info.flag_bits & 1:
                    raise Malformed("That zip needs a password. Make one without.")
                with archive.open(info) as member:
                    content = member.read(limits.UPLOAD + 1)
                if len(content) > limits.UPLOAD:
                    raise Malformed(f"{quoted(name)} unpacks past the limit of 10 MB a file.")
                return content

            texts = (i for name, i in members.items() if name.casefold().endswith((".xml", ".txt")))
            if sum(info.file_size for info in texts) > limits.UNPACKED:
                raise Malformed("That zip is past the limit of 50 MB unpacked. Pack one game.")
            return _choose(members, read, scenario)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise Malformed("That zip is cut short or damaged. Pack or download it again.") from None


def _choose(names: Collection[str], read: Callable[[str], bytes], scenario: str) -> Source:
    if len(names) > MOST_FILES:
        raise Malformed(f"That is past the limit of {MOST_FILES:,} files. Give one map.")
    paths = {PurePosixPath(name): name for name in sorted(names)}
    # Editors and archivers leave hidden files of their own.
    shown = [p for p in paths if not any(part.startswith((".", "__MACOSX")) for part in p.parts)]
    games = [path for path in shown if path.suffix.casefold() == ".xml"]
    games = [path for path in games if path.parent.name.casefold() == "games"] or games
    if not games:
        raise Malformed("There is no TripleA game in it. Look for an .xml file under games/.")
    game = _picked(games, scenario)

    def geometry(name: str) -> bytes:
        near = [p for p in shown if p.name.casefold() == name and p.parent in game.parents]
        return read(paths[max(near, key=lambda path: len(path.parts))]) if near else b""

    return Source(read(paths[game]), *map(geometry, GEOMETRY))


def _picked(games: list[PurePosixPath], scenario: str) -> PurePosixPath:
    key = fold(scenario.casefold().removesuffix(".xml"))
    whole = [game for game in games if key in (fold(game.stem), fold(str(game.with_suffix(""))))]
    found = whole or [game for game in games if key in fold(game.stem)]
    if len(found) == 1:
        return found[0]
    clear = len({game.stem for game in games}) == len(games)
    choices = [game.stem if clear else str(game) for game in found or games][:MOST_LISTED]
    cause = "It holds several games" if found else f"It holds no game {quoted(scenario)}"
    raise Ambiguous(f"{cause}. Name one as the scenario: {listed(map(quoted, choices), 'or')}.")
