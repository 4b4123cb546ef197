"""The one reader of uploaded YAML. Every value stays text, and knows its line.

What a value means is decided by whoever asks for it, so `NO` is false only where a yes or a no is
due, and `1940` is a name where a name is. Nothing in a file is ever constructed or run.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NoReturn

import yaml

from rules import limits
from rules.custom.decoding import decode
from rules.errors import Malformed, Refusal
from rules.notation.text import fold, quoted
from rules.notation.vocabulary import nearest
from rules.wording import listed

DEEPEST = 20
MOST_VALUES = 200_000  # with every alias counted in full
MOST_TEXT = 20_000_000
LONGEST_NAME = 60

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SPELLINGS = {"defense": "defence", "movement": "move", "neighbors": "borders"}
_SPACES = str.maketrans(dict.fromkeys("\xa0\u2007\u202f", " ") | {"\u200b": ""})
_JOINERS = "\u200c\u200d"  # part of some scripts, and of emoji
_MOST_LISTED = 20
_TOO_DEEP = f"This is nested past the limit of {DEEPEST} levels. Flatten it."


@dataclass(slots=True)
class Node:
    line: int
    value: "str | list[Node] | dict[str, tuple[Node, Node]]" = ""  # a mapping, by folded key
    label: str = "the file"  # the key that it stands under
    values: int = 1
    characters: int = 0

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    def fail(self, cause: str) -> NoReturn:
        raise Malformed(f"Line {self.line:,}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this line to any refusal."""
        try:
            yield
        except Refusal as refusal:
            if str(refusal).startswith("Line "):
                raise
            self.fail(str(refusal))

    def raw(self) -> str:
        if not isinstance(self.value, str):
            self.fail(f"{self.label} takes one value. If it has a colon or a comma, quote it.")
        return self.value

    def text(self, longest: int = LONGEST_NAME) -> str:
        """On one line, with nothing in it that could pass for styling."""
        text = " ".join(self.raw().split())
        if len(text) > longest:
            self.fail(f"{quoted(text)} is past the limit of {longest:,} characters. Shorten it.")
        if text[:1] + text[-1:] in ("“”", "‘’"):
            text = text[1:-1]
        return "".join(char for char in text if char.isprintable() or char in _JOINERS)

    def name(self, longest: int = LONGEST_NAME) -> str:
        if not fold(text := self.text(longest)):
            self.fail("A name is missing here. It needs a letter or a digit.")
        return text

    def number(self, low: int, high: int, default: int = 0) -> int:
        if self.value == "":
            return default
        found = re.fullmatch(r"([+-]?[0-9]{1,9})(?:\.0+)?", self.raw().strip().replace("−", "-"))
        if not found or not low <= int(found[1]) <= high:
            self.fail(
                f"{self.label} takes a whole number from {low:,} to {high:,}, "
                f"and not {quoted(self.raw())}."
            )
        return int(found[1])

    def flag(self) -> bool:
        return bool(self) and _TRUTH[self.choice(_TRUTH)]

    def choice(self, options: Iterable[str] | Mapping[str, Any]) -> str:
        known = {fold(option): option for option in options}
        key = fold(unicodedata.normalize("NFKC", self.text()))
        if (found := known.get(key) or known.get(_SPELLINGS.get(key, ""))) is None:
            self.fail(f"{quoted(self.text())} is not known here. {offer(key, known)}")
        return found

    def items(self, most: int = limits.ZONES_A_BOARD) -> list["Node"]:
        """A list. One value, or several with commas between, will do."""
        if isinstance(self.value, dict):
            self.fail(f"{self.label} takes a list, as in [a, b].")
        if (len(self.value) if isinstance(self.value, list) else self.value.count(",") + 1) > most:
            self.fail(f"{self.label} is past the limit of {most:,} entries. List fewer.")
        if isinstance(self.value, list):
            return self.value
        parts = self.value.split(",")
        return [Node(self.line, part.strip(), self.label) for part in parts if part.strip()]

    def pairs(self) -> list[tuple["Node", "Node"]]:
        if self and not isinstance(self.value, dict):
            self.fail(f"{self.label} takes entries written key: value. Check the indentation.")
        return list(self.value.values()) if isinstance(self.value, dict) else []

    def fields(self, *known: str, needed: tuple[str, ...] = ()) -> dict[str, "Node"]:
        """Each known key's value, which is empty where the file gives none."""
        given: dict[str, Node] = {}
        for key, value in self.pairs():
            if given.setdefault(name := key.choice(known), value) is not value:
                key.fail(f"{name} is given twice. Give it once.")
        for name in (name for name in needed if not given.get(name)):
            self.fail(f"{name}: is missing from {self.label}. Add it.")
        return {name: given[name] if name in given else Node(self.line, "", name) for name in known}


def offer(key: str, known: Mapping[str, str]) -> str:
    """What to type instead of a folded word. `known` has the choices, by their folded spelling."""
    if near := nearest(key, known):
        return f"Did you mean {listed(dict.fromkeys(known[word] for word in near[:3]), 'or')}?"
    choices = list(dict.fromkeys(known.values()))
    if 0 < len(choices) <= _MOST_LISTED:
        return f"Choose from {listed(choices, 'or')}."
    return "Check its spelling."


def read_yaml(content: bytes) -> Node:
    """Raises `Malformed`, with the line and the cause."""
    text = decode(content).translate(_SPACES)
    text = re.sub(r"^```\w*[ \t]*$", "", text, flags=re.M)  # as copied from a chat
    if not re.search(r"^\t* +[^\s#]", text, re.M):  # tabs alone are as clear as spaces alone
        text = re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), text, flags=re.M)
    text = re.sub(r"^[ \t]+(?=#|$)", "", text, flags=re.M)
    if found := re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text):
        line = text.count("\n", 0, found.start()) + 1
        Node(line).fail("This holds a control character. Save the file as plain text, in UTF-8.")
    try:
        root = _Composer(yaml.parse(text, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        _explain(error, text.split("\n"))
    if not root.is_mapping:
        root.fail("The file must hold entries written key: value, such as name: Our game.")
    return root


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> NoReturn:
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    context, problem = error.context or "", error.problem or ""
    if "depth" in problem:  # the parser reads ahead, and has a limit of its own
        cause = _TOO_DEEP
    elif re.match(r" *\t", lines[at]):
        cause = "This is indented with a tab. Use spaces throughout."
    elif error.context_mark and re.search("flow|quoted", context):
        at, cause = error.context_mark.line, "A bracket or quote opens here and is not closed."
        cause += " Check for that, or for a missing comma."
    elif error.context_mark and "simple key" in context:
        at, cause = error.context_mark.line, "A key needs a colon and a space after it."
    elif "mapping values" in problem:
        cause = "A colon is out of place. Check the indentation, or quote text that has a colon."
    else:
        cause = f"This is not YAML ({problem}). Check the indentation."
    Node(min(at, len(lines) - 1) + 1).fail(cause)


class _Composer:
    """Builds nodes as events arrive, so that a limit stops the reading there and then."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, Node] = {}
        self._values = self._characters = 0

    def document(self) -> Node:
        root = Node(1)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 1)):
                if root:
                    node.fail("A second document starts here. Remove the --- above it.")
                root = node
        return root

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(event.start_mark.line + 1)
        before = self._values, self._characters
        if depth > DEEPEST:
            node.fail(_TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            if (meant := self._anchors.get(event.anchor or "")) is None:
                node.fail("This * names no & that is complete above it. Write the value out.")
            node.value = meant.value
            self._count(node, meant.values, meant.characters)
            return node
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            node.fail("Tags that start with ! are not read. Remove it, or quote the text.")
        if isinstance(event, yaml.ScalarEvent):
            node.value = "" if not event.style and event.value in _NULLS else event.value
            self._count(node, 1, len(event.value))
        else:
            self._count(node, 1, 0)
            children = []
            while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            listing = isinstance(event, yaml.SequenceStartEvent)
            node.value = children if listing else _mapping(children)
        node.values, node.characters = self._values - before[0], self._characters - before[1]
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _count(self, node: Node, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MOST_VALUES or self._characters > MOST_TEXT:
            node.fail(
                f"The file is past the limit of {MOST_VALUES:,} values or 20 MB, once each * is "
                "written out. Make it smaller."
            )


def _mapping(children: list[Node]) -> dict[str, tuple[Node, Node]]:
    merged: dict[str, tuple[Node, Node]] = {}
    own: dict[str, tuple[Node, Node]] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        key.label = "a key"
        value.label = key.text(LONGEST_NAME * 2)
        for item in value.value if isinstance(value.value, list) else ():
            item.label = f"an entry of {value.label}"
        if value.label == "<<":
            for source in [value] if value.is_mapping else value.items():
                merged = {fold(pair[0].raw()): pair for pair in source.pairs()} | merged
        elif (first := own.setdefault(fold(key.raw()), (key, value))[0]) is not key:
            key.fail(f"{quoted(key.raw())} is given twice, first on line {first.line}. Keep one.")
    return merged | own
