"""Plain data to JSON and back. A task, request or event is stored under its explicit tag."""

from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")


class Stored:
    """What a field is declared as when it may hold any tagged struct.

    msgspec decodes only closed unions, and any rule may add a kind. It hands this plain class to
    `_decode`, which looks the tag up.
    """

    __slots__ = ()


class Tagged(Stored, Struct, frozen=True, omit_defaults=True, tag_field="is"):
    """Subclasses that are stored give a `tag`, which never changes once released."""


class Private(Tagged, frozen=True, kw_only=True):
    """A rule's record that only the players of some powers may see."""

    audience: tuple[str, ...] = ()


@cache
def stored_names() -> dict[str, type[Tagged]]:
    table: dict[str, type[Tagged]] = {}
    kinds = Tagged.__subclasses__()
    while kinds:
        kind = kinds.pop()
        kinds += kind.__subclasses__()
        tag = str(kind.__struct_config__.tag)
        if tag != kind.__name__ and table.setdefault(tag, kind) is not kind:
            raise TypeError(f"two kinds are stored as {tag!r}")
    return table


def _decode(_: type, value: Any) -> Tagged:
    kind = stored_names().get(value.get("is"))
    if kind is None:
        raise ValueError(f"nothing is stored as {value.get('is')!r}")
    return msgspec.convert(value, kind, str_keys=True, dec_hook=_decode)


def dumps(value: object) -> str:
    return msgspec.json.encode(value).decode()


def loads(text: str | bytes, kind: type[T]) -> T:
    return msgspec.json.decode(text, type=kind, dec_hook=_decode)
