"""TripleA's attachments, with their variables and `foreach` written out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import prod

from bot.imports.markup import Element
from rules.notation.text import quoted

MOST_ITEMS = 300_000  # attachments, options and variables' elements, once written out
MOST_TEXT = 20_000_000

_VARIABLE = re.compile(r"\$[^$:\s^]+\$")
_MARK = re.compile(r"@[^@:\s]+@|\$[^$:\s]+\$")
_RENAMED = {"isimpassible": "isimpassable", "occupiedterrof": "originalowner"}

Options = dict[str, Element]  # by name in lower case. Of one given twice, the last holds.


@dataclass(frozen=True)
class Attachment:
    kind: str  # its Java class, as in `territory` or `politicalaction`
    name: str
    to: str
    options: Options
    source: Element


class _Expansion:
    def __init__(self, root: Element) -> None:
        self._items = self._text = 0
        self._lists: dict[str, list[str]] = {}
        self._joined: dict[str, str] = {}
        for variable in root.all("variable"):
            parts = [self._lists.get(e["name"], [e["name"]]) for e in variable.all("element")]
            self._spend(variable, sum(map(len, parts)), 0)
            values = [value for part in parts for value in part]
            self._spend(variable, 0, sum(map(len, values)))
            key = f"${variable.need('name')}$"
            self._lists[key], self._joined[key] = values, ":".join(values)

    def _spend(self, where: Element, items: int, text: int) -> None:
        self._items += items
        self._text += text
        if self._items > MOST_ITEMS or self._text > MOST_TEXT:
            where.fail(
                f"Variables and foreach expand past the limit of {MOST_ITEMS:,} items or 20 MB "
                "here. Make them smaller."
            )

    def rounds(self, element: Element) -> Iterator[dict[str, str]]:
        """Variables joined by `:` go in step, and `^` pairs each of one with each of the other."""
        if not element["foreach"]:
            yield {}
            return
        loops = [
            [name.strip() for name in part.split(":")] for part in element["foreach"].split("^")
        ]
        for names in loops:
            for name in (name for name in names if name not in self._lists):
                element.fail(f"foreach names {quoted(name)}, which is no variable. Declare it.")
            if len({len(self._lists[name]) for name in names}) > 1:
                element.fail("Variables that foreach joins with : need equal lengths. Check them.")
        sizes = [len(self._lists[names[0]]) for names in loops]
        if len(loops) > 2:
            element.fail("foreach takes at most one ^. Split it.")
        self._spend(element, prod(sizes) * (sum(map(len, loops)) + len(element.children)), 0)
        for steps in product(*map(range, sizes)):
            yield {
                f"@{name[1:-1]}@": self._lists[name][step]
                for names, step in zip(loops, steps, strict=True)
                for name in names
            }

    def filled(self, element: Element, attribute: str, current: dict[str, str]) -> str:
        def value(mark: re.Match[str]) -> str:
            text = current.get(mark[0], self._joined.get(mark[0]))
            if text is None and _VARIABLE.fullmatch(mark[0]) and attribute == "attachto":
                element.fail(f"{quoted(mark[0])} is no variable. Declare it.")
            self._spend(element, 0, len(text or "") + 50)
            return mark[0] if text is None else text

        self._spend(element, 0, len(element[attribute]))
        return _MARK.sub(value, element[attribute])


def read_attachments(root: Element) -> Iterator[Attachment]:
    expansion = _Expansion(root)
    for element in root.all("attachment"):
        java = (element["javaclass"] or element["name"])[-80:].rpartition(".")[2].casefold()
        kind = re.split("attat?chment", java)[0]
        for current in expansion.rounds(element):
            options = {}
            for option in element.children:
                name, value, count = (
                    expansion.filled(option, key, current) for key in ("name", "value", "count")
                )
                # TripleA skips an option that a variable leaves empty.
                if value:
                    key = _RENAMED.get(
                        name.casefold(), name.casefold().replace("attatch", "attach")
                    )
                    attributes = {"name": name, "value": value, "count": count}
                    options[key] = Element("option", option.line, attributes)
            name, to = (expansion.filled(element, key, current) for key in ("name", "attachto"))
            yield Attachment(kind, name, to, options, element)
