"""One line that holds several orders, each group with a zone of its own."""

import re
from contextlib import suppress

from rules.errors import Refusal
from rules.notation.routes import Names

MOST_PIECES = 20
_JOINT = re.compile(r"\s*(?:,|\+|&|\band\b)(?:\s*and\b)?\s*", re.I)
_GOAL = re.compile(r"\s*(?:[-=]*>|→|(?<!\S)(?:to|into)(?!\S))", re.I)
_ATTACK_WITH = r"(?:attack|take|capture) .+? with "
_VERB = re.compile(rf"(?:(?P<placing>place|mobili[sz]e|deploy)|move|send):? |{_ATTACK_WITH}|", re.I)
_STOP = re.compile(r"\.(?:$| (?![(-]|(?:to|into|from|vs|via)\b))", re.I)
_HAS_ITS_GOAL = re.compile(rf"(?!.*\b(?:retreat|land)\b)(?:buy |{_ATTACK_WITH}).+?, ", re.I)
_LISTS_MORE = re.compile(
    r"\b(?:vs|versus|defend\w*|against|bombard\w*|escort\w*|cargo|via)\b", re.I
)


def sentences(text: str, names: Names) -> list[str]:
    """A stop may only shorten a unit's name, as in `2 inf. 1 art. baltic -> kar`."""
    found: list[str] = []
    for part in filter(None, map(str.strip, _STOP.split(text, MOST_PIECES))):
        # After `vs 2 inf.`, nothing tells whose the next units are.
        listing = len(found) > 1 and names.is_units(found[-2].split()[-1])
        if found and names.is_units(found[-1]) and not listing:
            part = f"{found.pop()} {part}"
        found.append(part)
    return found


def is_two_orders(text: str) -> bool:
    """Whether a move follows a purchase or a whole attack, after only a comma."""
    first = _HAS_ITS_GOAL.match(text)
    return bool(first and _GOAL.search(text, first.end()))


def moves_in(text: str) -> list[str]:
    """Those of `3 inf ger to pol, 2 inf fra to nwe`. None, if a comma could be in another list."""
    moves, group = [], ""
    for piece in () if _LISTS_MORE.search(text) else _JOINT.split(text, MOST_PIECES):
        group = f"{group}, {piece}" if group else piece
        if _GOAL.search(piece):
            moves.append(group)
            group = ""
    return [] if group else moves


def zone_among(units: str, names: Names) -> str:
    """A zone that passed for part of a list: the owner in `2 inf germany, …`, or a count."""
    pieces = _JOINT.split(units)
    for piece in pieces if 1 < len(pieces) <= MOST_PIECES else ():
        with suppress(Refusal):
            if names.is_units(piece) and (zone := names.units_and_zone(piece)[1]):
                return zone
    return ""


def shared_out(text: str, names: Names) -> list[str]:
    """`2 inf bel, 1 tank rus -> ukr` or `place 2 inf in cau, 1 tank in rus`, as a line for each.

    Nothing, unless every group ends in a zone or, so that it alone is blamed, cannot be read.
    What follows the goal goes with the last.
    """
    verb = _VERB.match(text)
    assert verb
    if verb["placing"]:
        text = _GOAL.sub(" @ ", text)
    goal = _GOAL.search(text, verb.end())
    end = goal.start() if goal else len(text)
    pieces, groups, group = _JOINT.split(text[verb.end() : end]), [], ""
    sound = False
    for piece in pieces if len(pieces) <= MOST_PIECES and names.mapped else ():
        group = f"{group}, {piece}" if group else piece
        try:
            if not names.units_and_zone(group)[1]:
                continue
            sound = True
        except Refusal:
            pass
        groups.append(group)
        group = ""
    if group or len(groups) < 2 or not sound:
        return []
    # `ANZAC: 1 ftr queensland, 1 inf malaya` are all ANZAC's.
    with suppress(Refusal):
        owner, colon, _ = names.units_and_zone(groups[0])[0].partition(":")
        if colon and names.power(owner):
            groups[1:] = [each if ":" in each else f"{owner}: {each}" for each in groups[1:]]
    # Defenders and bombarding ships must not be counted once for each group.
    way = re.split(r",| vs\b| bombard", text[end:], flags=re.I)[0]
    *first, last = (verb[0] + group for group in groups)
    return [*(line + way for line in first), last + text[end:]]
