"""A game as a file that anyone may read: no orders, no sealed choice and no unspent link."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.app.dice.audit import Audit, audit
from bot.store.records import Entry, Game, Timing
from rules.board.model import Board
from rules.board.own import OwnBoard
from rules.errors import Illegal, Malformed
from rules.events import Event
from rules.limits import UNPACKED, UPLOAD
from rules.state import State
from rules.stored import loads
from rules.view import view, visible

KIND, VERSION = "axis-allies-referee-game", 1
MB = 1_000_000
PLAIN = 2 * MB  # a longer export is gzipped
MOST_VALUES = 5_000_000  # 50 MB of empty lists would take over a gigabyte to read
TOO_BIG = "That file is past the limit of 10 MB, or 50 MB unpacked."
AGAIN = "Use the file from /game export as it is."


class Export(Struct, frozen=True, kw_only=True):
    format: str = KIND
    version: int = VERSION
    fingerprint: str = ""
    status: Literal["setup", "playing", "ended"]
    seats: dict[str, str]
    names: dict[str, str]
    master: str
    timing: Timing
    dice: int
    state: State
    log: tuple[Entry, ...]
    board: Board | None = None  # if it is the group's own


def public(log: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(replace(entry, events=tuple(visible(entry.events))) for entry in log)


def write_export(game: Game, log: Iterable[Entry]) -> tuple[bytes, str]:
    """The file's content, and its fingerprint."""
    export = Export(
        status=game.status,
        seats=game.seats,
        names=game.names,
        master=game.master,
        timing=game.timing,
        dice=game.dice_rolled,
        # Play cannot go on without the agenda. Orders reach it only as they are carried out.
        state=replace(view(game.state), agenda=game.state.agenda),
        log=public(log),
        board=game.state.board if game.state.own_board else None,
    )
    document = msgspec.json.decode(msgspec.json.encode(export))
    document["fingerprint"] = _fingerprint(document)
    content = msgspec.json.encode(document) + b"\n"
    if len(content) > UNPACKED:
        raise Illegal("This game is past the limit of 50 MB, so no referee could import it.")
    return gzip.compress(content, 6) if len(content) > PLAIN else content, document["fingerprint"]


def is_packed(content: bytes) -> bool:
    return content.startswith(b"\x1f\x8b")


def _fingerprint(document: dict[str, Any]) -> str:
    rest = {key: value for key, value in document.items() if key != "fingerprint"}
    return sha256(msgspec.json.encode(rest)).hexdigest()


def read_export(content: bytes) -> tuple[Export, Audit]:
    """The game in a file, and what checking it found. Raises `Malformed` if it holds none."""
    text = _text(content)
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise Malformed(f"That file is past the limit of {MOST_VALUES:,} values. {AGAIN}")
    try:
        document = msgspec.json.decode(text)
        if not isinstance(document, dict) or document.get("format") != KIND:
            raise Malformed(f"That file is JSON, but not a game from this referee. {AGAIN}")
        if isinstance(version := document.get("version"), int) and version > VERSION:
            raise Malformed("That export is from a newer referee. Its host must upgrade this one.")
        export = loads(text, Export)
    except (msgspec.ValidationError, AttributeError, TypeError) as error:
        raise Malformed(f"That export is damaged ({str(error)[:200]}). {AGAIN}") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Malformed(
            f"That file is not an export, or is cut short ({str(error)[:200]}). {AGAIN}"
        ) from None
    if not all(isinstance(event, Event) for entry in export.log for event in entry.events):
        raise Malformed(f"That export is damaged: its log holds more than events. {AGAIN}")
    found = audit(export.log, export.dice, export.state)
    if _fingerprint(document) != export.fingerprint:
        found.problems.append(
            "The file does not match its fingerprint: its text, or the order of its keys, has "
            "been changed since the export."
        )
    # Its id is worked out afresh, as a file may claim any.
    own = export.board and OwnBoard.of(export.board)
    state = replace(export.state, board_id=own.id if own else export.state.board_id, own_board=own)
    return replace(export, state=state), found


def _text(content: bytes) -> str:
    if len(content) > (UPLOAD if is_packed(content) else UNPACKED):
        raise Malformed(TOO_BIG)
    if content.startswith(b"PK\x03\x04"):
        raise Malformed("That is a zip archive. Unpack it, and use the export inside.")
    if is_packed(content):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(UNPACKED + 1)
        except (OSError, EOFError, zlib.error):
            raise Malformed(f"That file is cut short or damaged. {AGAIN}") from None
        if len(content) > UNPACKED:
            raise Malformed(TOO_BIG)
    encodings = ["utf-8-sig", "cp1252"]
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    for encoding in encodings:
        try:
            return content.decode(encoding).strip("\ufeff\0\x1a \t\r\n\xa0")
        except UnicodeDecodeError:
            continue
    raise Malformed(f"That file is not text. {AGAIN}")
