"""Values as compressed JSON. Most games then fit one page, and each page goes to the disk."""

from typing import TypeVar

import msgspec
from isal import isal_zlib

from rules.stored import loads

T = TypeVar("T")


def pack(value: object) -> bytes:
    return isal_zlib.compress(msgspec.json.encode(value), 1)


def unpack(packed: bytes, kind: type[T]) -> T:
    """Raises `DecodeError` if it is damaged."""
    try:
        return loads(isal_zlib.decompress(packed), kind)
    except (isal_zlib.error, UnicodeError) as error:  # type: ignore[misc]
        raise msgspec.DecodeError(str(error)) from error
