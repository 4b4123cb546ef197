"""The hash chain, and the faces that a link makes. docs/dice.md fixes every byte of this."""

import hmac
import secrets
from collections.abc import Iterator
from hashlib import sha256
from itertools import count as counting

from msgspec.structs import replace

from bot.app.dice.source import Source
from bot.store.records import Chain

LINKS = 1_000
STRIDE = 40  # links between shortcuts


def new_chain() -> Chain:
    seed = secrets.token_bytes(32)
    return Chain(seed, _hashed(seed, LINKS).hex())


def spend(chain: Chain) -> tuple[bytes, Chain]:
    """The next link, and the chain without it."""
    strides, rest = divmod(LINKS - chain.spent - 1, STRIDE)
    shortcut = chain.shortcut or _hashed(chain.seed, strides * STRIDE)
    left = replace(chain, spent=chain.spent + 1, shortcut=shortcut if rest else b"")
    return _hashed(shortcut, rest), left


def _hashed(value: bytes, times: int) -> bytes:
    for _ in range(times):
        value = sha256(value).digest()
    return value


def faces_from(link: bytes, game: int, command: str) -> Source:
    """One command's dice."""

    def stream() -> Iterator[int]:
        for block in counting():
            yield from hmac.digest(link, f"{game}:{command}:{block}".encode(), "sha256")

    bytes_ = stream()

    def roll(count: int, sides: int) -> list[int]:
        if not 1 <= sides <= 256:
            raise ValueError(f"one byte cannot make a d{sides}")
        # The bytes past the last whole run of faces would favour the low ones.
        usable = (byte for byte in bytes_ if byte < 256 - 256 % sides)
        return [next(usable) % sides + 1 for _ in range(count)]

    return roll
