"""Values as compressed JSON. Most games then fit one page, and each page goes to the disk."""

from typing import TypeVar

import msgspec
from isal import isal_zlib
from msgspec.structs import replace

from bot.store.records import Game
from rules.memo import remembered
from rules.ruleset import Ruleset
from rules.stored import loads

T = TypeVar("T")


def pack(value: object) -> bytes:
    return isal_zlib.compress(msgspec.json.encode(value), 1)


def pack_game(game: Game) -> bytes:
    """As `pack`. Half of a game at a table is its ruleset, which need be encoded only once."""
    return pack(replace(game, state=replace(game.state, ruleset=_encoded(game.state.ruleset))))


@remembered
def _encoded(ruleset: Ruleset) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(ruleset))


def unpack(packed: bytes, kind: type[T]) -> T:
    """Raises `DecodeError` if it is damaged."""
    try:
        return loads(isal_zlib.decompress(packed), kind)
    except (isal_zlib.error, UnicodeError) as error:  # type: ignore[misc]
        raise msgspec.DecodeError(str(error)) from error
