"""Values as compressed JSON. Most games then fit one page, and each page goes to the disk."""

import zlib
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
        return loads(zlib.decompress(packed), kind)
    except (zlib.error, UnicodeError) as error:
        raise msgspec.DecodeError(str(error)) from error
