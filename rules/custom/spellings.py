"""The names in a file, and the ids that they stand for."""

import re
from collections.abc import Iterable
from functools import cache

import data
from rules.custom.nodes import Node, offer
from rules.notation.text import fold, quoted


def slug(name: str, joint: str = "-") -> str:
    return joint.join(filter(None, map(fold, re.split(r"[\s_-]+", name))))


class Names:
    """Ids by any of their spellings. Only a whole name reads, as a file is written at leisure."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._ids: dict[str, str] = {}
        self._shown: dict[str, str] = {}

    def add(self, id: str, name: str, others: Iterable[str] = ()) -> None:
        """A name outranks what was there before, and other spellings give way to it."""
        self._shown[id] = name
        self._ids[fold(name)] = id
        for word in (id, *others):
            self._ids.setdefault(fold(word), id)

    def get(self, name: str) -> str:
        return self._ids.get(key := fold(name)) or self._ids.get(key.removesuffix("s"), "")

    def read(self, node: Node) -> str:
        if not (id := self.get(name := node.name())):
            known = {key: self._shown[id] for key, id in self._ids.items()}
            node.fail(f"There is no {self._kind} {quoted(name)}. {offer(fold(name), known)}")
        return id

    def read_all(self, node: Node, most: int = 200) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.read, node.items(most))))


@cache
def usual_spellings(file: str) -> dict[str, list[str]]:
    """Of our `units`, `powers` or `facilities`, by id, and each one's printed name first."""
    aliases = data.read("aliases")[file]
    return {
        id: [sheet["name"], sheet.get("plural", id), *aliases.get(id, ())]
        for id, sheet in data.read(file).items()
    }


def usual(file: str, kind: str, among: Iterable[str] | None = None) -> Names:
    names, spellings = Names(kind), usual_spellings(file)
    for id in spellings if among is None else among:
        names.add(id, spellings[id][0], spellings[id])
    return names
