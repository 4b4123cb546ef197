"""Reading and writing when and where to retreat."""

import re

from msgspec.structs import replace

from rules import limits
from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.clauses import GAP, OPENING, Clauses, Settled
from rules.notation.text import quoted, within_limit
from rules.orders import RetreatOrder
from rules.ruleset import Ruleset
from rules.wording import counted

EXAMPLE = (
    '"retreat after round 2", "retreat at 3 units to Archangel" or '
    '"retreat when only aircraft are left"'
)

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_MOST_ROUNDS = 1_000
_IF = r"(?:when|if|once)(?: i have| i am| im| there (?:are|is))?"
_LEFT = r"(?: (?:are |is )?(?:left|remains?|remaining))?"
_ROUND = (
    r"(?:after|at (?:the )?end of) (?:the )?"
    rf"(?:(?:round|rnd|rd|r) (?:# )?(\d+)"
    rf"|(\d+|a|{'|'.join(_ORDINALS)}) (?:st |nd |rd |th )?rounds?)"
)
_FEWER = r"(?: or (?:fewer|less))?"
_UNITS = (
    rf"(?:at|with|(?:{_IF} )?down to|{_IF}(?: at)?) (?:only )?(\d+){_FEWER} units?{_FEWER}{_LEFT}"
)
_BELOW = rf"(?:{_IF} |at |with )?(?:below|under|(?:fewer|less) than) (\d+) units?{_LEFT}"
_AIRCRAFT = rf"(?:{_IF}|with) (?:only|just) (?:aircraft|planes|air units|air){_LEFT}"
_JOINT = r"(?:(?:,|or|and) ){0,2}"
# A zone's name may be any words, so only these end it. The parts of conditions are here so that
# a mistyped one does not pass as part of the name.
_AFTER_ZONE = (
    rf"[;,]|{_JOINT}(?:after|when|if|once|at|round \d+|\d+ units?|{_UNITS}|{_BELOW}|{_AIRCRAFT})"
    rf"|(?:{GAP} ){{0,4}}{OPENING}"
)


def read_retreat(clauses: Clauses, order: RetreatOrder, settled: Settled) -> RetreatOrder:
    """The order, with the conditions and the zone that follow the word `retreat` added."""
    opening = clauses.at
    clauses.take(":")
    while True:
        start = clauses.at
        clauses.take(r"(?:(?:,|or|and) )?(?:,|or|and)")
        field: str
        value: int | str
        if match := clauses.take(_ROUND):
            field, value = "after_round", _round(match[1] or match[2])
        elif match := clauses.take(_UNITS):
            field, value = "at_units", _units(int(match[1]))
        elif match := clauses.take(_BELOW):
            field, value = "at_units", _units(int(match[1]) - 1)
        elif clauses.take(_AIRCRAFT):
            field, value = "only_aircraft_left", True
        elif clauses.take("(?:back )?to"):
            field, value = "to", _zone(clauses)
        else:
            clauses.at = start
            break
        same = value.casefold() if isinstance(value, str) else value
        settled.decide(field, same, clauses.since(start))
        order = replace(order, **{field: value})
    if match := clauses.peek(r"(?:at|after) (\d+)(?= (?:[;,.]|to|or) | $)"):
        raise Ambiguous(
            f'Is that {match[1]} rounds or units? Write "retreat after round {match[1]}" or '
            f'"retreat at {match[1]} units".'
        )
    if clauses.at == opening and clauses.ended:
        raise Malformed(f"Say when to retreat, as in {EXAMPLE}.")
    return order


def _round(word: str) -> int:
    number = _ORDINALS.index(word) + 1 if word in _ORDINALS else 1 if word == "a" else int(word)
    if not 1 <= number <= _MOST_ROUNDS:
        raise Illegal(f"A retreat comes after a round of fire. Name round 1 to {_MOST_ROUNDS:,}.")
    return number


def _units(count: int) -> int:
    if count < 1:
        raise Illegal('That leaves nobody to retreat. Name 1 unit or more, or "fight to the end".')
    return within_limit(count)


def _zone(clauses: Clauses) -> str:
    start = clauses.at
    if clauses.take(r'"(?: [^" ]+)+ "'):
        zone = clauses.since(start)[1:-1].strip()
    else:
        while not clauses.done and not clauses.peek(_AFTER_ZONE):
            clauses.at += 1
        # The last full stop of `S.S.R.` is part of the name; any other ends the sentence.
        clauses.take(r"\.")
        zone = clauses.since(start).rstrip(".! ") if clauses.at > start else ""
        if re.search(r"\.[^\W\d]$", zone) and clauses.since(start).startswith(f"{zone}."):
            zone += "."
    if not zone:
        raise Malformed('Name the zone to retreat to, as in "retreat to Archangel".')
    if len(zone) > limits.ZONE_NAME:
        raise Malformed(
            f"{quoted(zone)} is past the limit of {limits.ZONE_NAME} characters for a zone's "
            'name. Put ";" between orders.'
        )
    return zone


def write_retreat(order: RetreatOrder, ruleset: Ruleset) -> str:
    conditions = []
    if order.after_round is not None:
        conditions.append(f"after round {order.after_round}")
    if order.at_units is not None:
        conditions.append(f"at {counted(order.at_units, 'unit')}")
    if order.only_aircraft_left:
        conditions.append("when only aircraft are left")
    words = [" or ".join(conditions)] if conditions else []
    if order.to:
        words.append(f"to {order.to}" if _plain(order.to, ruleset) else f'to "{order.to}"')
    return " ".join(["retreat", *words]) if words else "fight to the end"


def _plain(zone: str, ruleset: Ruleset) -> bool:
    """Whether a zone's name reads back without quotes. An open board takes any name."""
    try:
        return _zone(Clauses(zone, ruleset)) == zone
    except Malformed:
        return False
