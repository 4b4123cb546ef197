"""XML as elements that know their lines. Letter case and TripleA's old spellings are evened out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NoReturn
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from rules.custom.decoding import decode
from rules.errors import Malformed
from rules.notation.text import quoted

DEEPEST = 20
MOST_ATTRIBUTES = 50
MOST_ELEMENTS = 200_000


@dataclass(slots=True)
class Element:
    tag: str
    line: int
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)

    def __getitem__(self, name: str) -> str:
        return self.attributes.get(name, "")

    def fail(self, cause: str) -> NoReturn:
        raise Malformed(f"Line {self.line:,}: {cause}")

    def all(self, tag: str) -> Iterator["Element"]:
        for child in self.children:
            if child.tag == tag:
                yield child
            elif child.children:
                yield from child.all(tag)

    def need(self, name: str) -> str:
        return self[name] or self.fail(f"<{self.tag}> has no {name}. Add it.")

    def flag(self, name: str = "value") -> bool:
        return self[name].casefold() == "true"

    def number(self, name: str = "value") -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", self[name]):
            self.fail(f"{self['name'] or name} takes a whole number, and not {quoted(self[name])}.")
        return int(self[name])


def _even(name: str) -> str:
    return name.rpartition("}")[2].casefold().replace("attatch", "attach")


class _Builder:
    def __init__(self) -> None:
        self.open = [Element("", 1)]
        self.count = 0
        self.parser: Any = DefusedXMLParser(target=self)
        # A default in the file's own DTD would be copied into every element.
        self.parser.parser.specified_attributes = True

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(attributes) > MOST_ATTRIBUTES:
            self.open[-1].fail(f"An element in here has more than {MOST_ATTRIBUTES} attributes.")
        evened = {_even(name): value.strip() for name, value in attributes.items()}
        element = Element(_even(tag), self.parser.parser.CurrentLineNumber, evened)
        self.count += 1
        if len(self.open) > DEEPEST:
            element.fail(f"This is nested past the limit of {DEEPEST} levels. No map needs that.")
        if self.count > MOST_ELEMENTS:
            element.fail(f"The file is past the limit of {MOST_ELEMENTS:,} elements.")
        self.open[-1].children.append(element)
        self.open.append(element)

    def data(self, text: str) -> None:
        if self.open[-1].tag == "value" and len(self.open[-2]["value"]) < 100:
            self.open[-2].attributes["value"] = self.open[-2]["value"] + text.strip()

    def end(self, tag: str) -> None:
        self.open.pop()

    def close(self) -> None:
        pass


def read_xml(content: bytes) -> Element:
    """Raises `Malformed`, with the line and the cause."""
    declared = re.search(
        rb"""encoding=["']((?:iso|windows|cp|latin)[\w-]{1,12})""", content[:200], re.I
    )
    text = decode(content, declared[1].decode() if declared else "")
    # The declaration has had its say, and editors leave blank lines above it.
    text = re.sub(r"\A(\s*)<\?xml[^>\n]*\?>", r"\1", text, flags=re.I)
    builder = _Builder()
    try:
        builder.parser.feed(text)
        builder.parser.close()
    except DefusedXmlException:
        Element("", builder.parser.parser.CurrentLineNumber).fail(
            "This declares an entity, which can expand without limit. Write its text out instead."
        )
    except ParseError as error:
        cause = ErrorString(error.code)
        cause = "it is empty or cut short" if cause == "no element found" else cause
        Element("", error.position[0]).fail(f"This is not sound XML ({cause}). Mend it there.")
    return builder.open[0].children[0]
