"""Reading a roll: `3@1 2@3`, `2d6` or `LL 17`."""

import re
from typing import Literal

from msgspec import Struct

from rules.errors import Ambiguous, Illegal, Malformed
from rules.limits import DICE_A_ROLL
from rules.notation.text import Cursor, quoted

FACES = 6
MOST_SIDES = 100

_FORMS = "Write 3@1 2@3 to roll for hits, 2d6 for a sum, or LL 17 for Low Luck."
# The forum's dice tags, `:aaa 4@1:` and `:dice 3d6:`, are pasted whole.
_WRAPPING = r"[:;`\"'*/!]|aaa|dice|roll"
_LOW_LUCK = r"ll|low (?:- )?luck|lowluck"
_GROUP = r"(\d+) (?:d 6 |d |dice |die )?(?:@|at) (\d+)"
_DICE = r"(?:(\d+) )?d (\d+)|(\d+) (?:dice|die)"
_KEEP = (
    r"(?:, )?(?:keep |take )?(?:the )?(?:(lowest|lower|low|kl)|highest|higher|high|kh)(?: 1(?! d))?"
)


class ToHit(Struct, frozen=True):
    groups: tuple[tuple[int, int], ...]  # (count, at), in the order typed


class Sum(Struct, frozen=True):
    count: int
    sides: int
    keep: Literal["all", "lowest", "highest"] = "all"


class LowLuck(Struct, frozen=True):
    points: int


def read_dice(text: str) -> ToHit | Sum | LowLuck:
    """The roll that a text asks for. Raises Malformed, Ambiguous or Illegal."""
    cursor = Cursor(text)
    cursor.skip(_WRAPPING)
    if cursor.done:
        raise Malformed(f"Say what to roll. {_FORMS}")
    roll: ToHit | Sum | LowLuck
    if cursor.take(_LOW_LUCK):
        cursor.take("[:=]")
        roll = _low_luck(cursor)
    elif cursor.peek(rf"\d+ (?:{_LOW_LUCK})"):
        roll = _low_luck(cursor)
        cursor.take(_LOW_LUCK)
    elif cursor.peek(_GROUP):
        roll = _to_hit(cursor)
    else:
        roll = _sum(cursor)
    cursor.skip(r"[:;`\"'*!.,]")
    if not cursor.done:
        raise _unreadable(cursor)
    return roll


def _to_hit(cursor: Cursor) -> ToHit:
    groups = []
    while match := cursor.take(rf"(?:(?:[,;+&/.]|and) )*{_GROUP}"):
        count, at = int(match[1]), int(match[2])
        if not 1 <= at <= FACES:
            raise Illegal(
                f"A die hits on 1 to {FACES}, so the number after @ must be 1 to {FACES}."
            )
        if count:
            groups.append((count, at))
    _check_count(sum(count for count, _ in groups))
    return ToHit(tuple(groups))


def _sum(cursor: Cursor) -> Sum:
    keep = cursor.take(f"{_KEEP}(?: of)?")
    if not (match := cursor.take(_DICE)):
        raise _unreadable(cursor)
    count, sides = int(match[1] or match[3] or 1), int(match[2] or FACES)
    _check_count(count)
    if not 2 <= sides <= MOST_SIDES:
        raise Illegal(f"A die has 2 to {MOST_SIDES} sides, as in 2d6.")
    if target := cursor.peek(r"(?:t|[<>≤≥](?: =)?) (\d+)"):
        at = target[1]
        raise Ambiguous(
            f"Dice bots differ on whether {quoted(cursor.rest())} counts high rolls or low ones. "
            f"To hit on {at} or less, as Axis & Allies does, write {count}@{at}."
        )
    if keep := keep or cursor.take(_KEEP):
        return Sum(count, sides, "lowest" if keep[1] else "highest")
    return Sum(count, sides)


def _low_luck(cursor: Cursor) -> LowLuck:
    if cursor.peek(_GROUP):
        return LowLuck(sum(count * at for count, at in _to_hit(cursor).groups))
    if (points := cursor.number()) is None:
        cursor.refuse_odd_number()
        raise Malformed("Low Luck needs the total of the units' values, as in LL 17.")
    if not points:
        raise Illegal("There is nothing to roll. Low Luck needs at least 1 point.")
    if points > DICE_A_ROLL * FACES:
        raise Illegal(
            f"That is past the limit of {DICE_A_ROLL:,} dice a roll, which is "
            f"{DICE_A_ROLL * FACES:,} points of Low Luck. Split the roll."
        )
    return LowLuck(points)


def _check_count(count: int) -> None:
    if not count:
        raise Illegal("There is nothing to roll. Roll at least 1 die.")
    if count > DICE_A_ROLL:
        raise Illegal(f"That is past the limit of {DICE_A_ROLL:,} dice a roll. Split the roll.")


def _unreadable(cursor: Cursor) -> Malformed:
    cursor.refuse_odd_number()
    if re.fullmatch(r"\d{1,3}", cursor.text):
        return Malformed(f"Say what kind of roll {cursor.text} is. {_FORMS}")
    return Malformed(f"I can't read {quoted(cursor.rest() or cursor.text)} in that roll. {_FORMS}")
