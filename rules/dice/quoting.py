"""Faces in the words of a note, each tied to its die so that a check of the dice covers it.

A rule writes what `quoted` gives it where the face belongs. As the note is emitted, that becomes
the plain face and an entry in `Note.shows`.
"""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from rules.events import DiceRolled, Event, Note
from rules.requests import Question

MARK = "\x0e"  # no player can type a control character
_QUOTE = re.compile(f"{MARK}([0-9]{{1,12}})=([0-9]{{1,3}}){MARK}")


def quote(die: int, face: int) -> str:
    return f"{MARK}{die}={face}{MARK}"


def latest_roll(events: Sequence[Event]) -> DiceRolled:
    return next(event for event in reversed(events) if isinstance(event, DiceRolled))


def quoted(events: Sequence[Event]) -> list[str]:
    """The faces of the roll that has just been made."""
    roll = latest_roll(events)
    return [quote(die, face) for die, face in enumerate(roll.faces, roll.first)]


def tied(note: Note) -> Note:
    text, *rest = _QUOTE.split(note.text)
    shows = []
    for die, face, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        shows.append((int(die), len(text)))
        text += face + after
    return replace(note, text=text, shows=tuple(shows))


class AboutDice(Question, frozen=True, kw_only=True):
    """A question that shows a roll."""

    faces: tuple[int, ...]
    first: int | None = None  # the number of its first die, unless the faces are averages
