"""What the referee says, before it is Discord's or a terminal's.

All text is plain. Styling travels as control characters, which are stripped from whatever players
type, so a front end can escape everything else without knowing who wrote it.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.wording import HEADING, HIT

_MENTION, _MOMENT, _COUNTDOWN, _PLACE = "\x01", "\x04", "\x05", "\x06"
_MARKED = re.compile(
    "({})".format(
        "|".join(
            [f"{mark}[^{mark}]*{mark}" for mark in (_MENTION, _PLACE)]
            + [f"{mark}[0-9]{{1,10}}{mark}" for mark in (HIT, _MOMENT, _COUNTDOWN)]
        )
    )
)
_TWO_STOPS = re.compile(r"(?<=\.[A-Z])\.\.(?!\.)")
_DICE = re.compile(r"\b(?:die|dice) \d")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class Action(Struct, frozen=True, omit_defaults=True):
    """A command that a button or a form sends."""

    command: str
    options: dict[str, str] = {}


class Button(Struct, frozen=True, omit_defaults=True):
    label: str
    action: Action
    typed: str = ""  # the same thing as a line at the terminal; empty leaves it out there
    style: Literal["plain", "main", "danger"] = "plain"
    menu: str = ""  # buttons that share a menu are drawn as one list


class File(Struct, frozen=True):
    """An attachment. A card shows its first `.png`."""

    name: str
    content: bytes
    alt: str = ""  # what a picture shows. Only pictures have it


class Card(Struct, frozen=True, omit_defaults=True):
    notice: str = ""  # a line above the card, and all that a notification shows
    title: str = ""
    lines: tuple[str, ...] = ()
    summary: tuple[str, ...] = ()  # stands in for long `lines`, which are then attached
    footer: str = ""
    power: str = ""  # whose colour it has
    buttons: tuple[Button, ...] = ()
    pings: tuple[str, ...] = ()
    pin: bool = False
    files: tuple[File, ...] = ()
    joins: str = ""  # its files are added to the message in this slot
    names: dict[str, str] = {}  # of the players that its lines mention
    slot: str = ""  # cards with the same slot are one message, which is edited
    above: "tuple[Card, ...]" = ()  # earlier cards that share its message


class Field(Struct, frozen=True):
    option: str
    label: str
    hint: str = ""
    text: str = ""
    required: bool = False
    long: bool = False


class FormCard(Struct, frozen=True):
    """Its fields become further options of the action."""

    title: str
    action: Action
    fields: tuple[Field, ...]
    typed: str  # how to say it in one line instead


def mention(player: str) -> str:
    return f"{_MENTION}{player}{_MENTION}"


def with_names(card: Card, names: Mapping[str, str]) -> Card:
    if _MENTION not in (text := "".join(card.lines)) and not card.names:
        return card
    return replace(card, names={p: name for p, name in names.items() if mention(p) in text})


def shows_dice(card: Card) -> bool:
    return any(_DICE.search(each.footer) for each in (*card.above, card))


def moment(at: datetime) -> str:
    """A date and time, which Discord shows in each reader's own time zone."""
    return f"{_MOMENT}{int(at.timestamp())}{_MOMENT}"


def countdown(at: datetime) -> str:
    """As in "in 3 hours", or where that cannot be kept true, "at" a time."""
    return f"{_COUNTDOWN}{int(at.timestamp())}{_COUNTDOWN}"


def place(channel: str) -> str:
    return f"{_PLACE}{channel}{_PLACE}"


def unmarked(typed: str) -> str:
    """A player's text, with nothing in it that could pass for styling."""
    typed = unicodedata.normalize("NFC", typed)
    return _CONTROL.sub(" ", typed.replace("\r\n", "\n").replace("\r", "\n"))


Style = Callable[[str], str]


def _utc(seconds: str) -> str:
    at = datetime.fromtimestamp(int(seconds), UTC)
    return f"{at:%H:%M} UTC on {at:%a} {at.day} {at:%b}"


def styled(
    line: str,
    text: Style,
    heading: Style,
    hit: Style,
    mention: Style,
    moment: Style = _utc,
    countdown: Style = lambda seconds: f"at {_utc(seconds)}",
    place: Style = "#{}".format,
) -> str:
    body = line.removeprefix(HEADING)
    if ".." in body:  # a sentence that ends in "S.S.R." has its full stop already
        body = _TWO_STOPS.sub(".", body)
    if not _CONTROL.search(body):
        body = text(body)
    else:
        marks = {_MENTION: mention, HIT: hit, _MOMENT: moment, _COUNTDOWN: countdown}
        marks[_PLACE], parts = place, _MARKED.split(body)
        body = "".join([marks[p[0]](p[1:-1]) if i % 2 else text(p) for i, p in enumerate(parts)])
    return heading(body) if line.startswith(HEADING) else body


def plain(line: str, names: Mapping[str, str] | None = None, hit: Style = "[{}]".format) -> str:
    return styled(line, str, str, hit, lambda player: f"@{(names or {}).get(player, player)}")


def plain_text(card: Card, names: Mapping[str, str] | None = None) -> str:
    """Everything on a card but its buttons, with hits in brackets."""
    lines = [card.notice] * bool(card.notice) + [f"== {card.title} =="] * bool(card.title)
    lines += [*card.lines, *[card.footer] * bool(card.footer)]
    above = (plain_text(earlier, earlier.names) for earlier in card.above)
    return "\n".join([*above, *(plain(line, names) for line in lines)])
