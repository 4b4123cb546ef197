"""The first pass over a unit list: what each word is, before asking what it belongs to."""

from msgspec import Struct
from msgspec.structs import replace

from rules.errors import Malformed, Refusal
from rules.notation.text import Cursor, quoted
from rules.notation.vocabulary import Doubts, Vocabulary

EXAMPLE = 'Write a list such as "3 inf, 1 art, 2 tanks".'

_GRAMMAR = "|".join(
    f"(?P<{kind}>{pattern})"
    for kind, pattern in {
        "moves": r"(?:with |w / )?(?P<left>\d+) (?:moves?|movement|spaces?) (?:left|remaining)",
        "owned": r"owned by(?: the)?",
        "damaged": r"damaged|tipped|dmg|dmgd",
        "seaborne": r"seaborne|sea (?:- )?borne|amphibious|amphib",
        "empty": r"empty|mt",
        "with": r"with|w /|w|carrying|loaded with",
        "on": r"on board|onboard|aboard|on|in",
        "comma": r"[,;/|•·]",
        "and": r"and|plus|\+",
        "amp": r"&",
        "open": r"\((?: (?:with|w /|carrying)(?! \d+ move))?",
        "close": r"\)",
    }.items()
)
_KEYWORDS = ("damaged", "tipped", "seaborne", "amphibious")


class Term(Struct, frozen=True):
    kind: str  # count, unit, facility, power, heading, end, or a key of the grammar
    typed: str = ""
    id: str = ""
    number: int = 0
    leans: str = ""  # a count written onto the unit `before` or `after` it
    plural: bool = False
    shortened: bool = False  # only the start of a name


def read_terms(cursor: Cursor, vocabulary: Vocabulary) -> list[Term]:
    """The terms of a list, and then one of kind `end`. One refusal names every unknown word."""
    terms: list[Term] = []
    doubts = Doubts()
    if cursor.peek(r"- \d+") and "\n" not in cursor.text:
        raise Malformed(f"A count cannot be negative. {EXAMPLE}")
    while not cursor.done:
        start = cursor.at
        try:
            term = _term(cursor, vocabulary, terms[-1].kind if terms else "")
        except Refusal as refusal:
            doubts.add(refusal)
            cursor.at = max(cursor.at, start + 1)
        else:
            if term:
                terms.append(replace(term, typed=cursor.since(start)))
    doubts.settle()
    return [*terms, Term("end")]


def _term(cursor: Cursor, vocabulary: Vocabulary, previous: str) -> Term | None:
    cursor.refuse_odd_number()
    start = cursor.at
    key = vocabulary.take(cursor)
    if not key:
        if match := cursor.take(_GRAMMAR):
            return Term(str(match.lastgroup), number=int(match["left"] or 0))
        if cursor.peek(r"(?:x )?\d+"):
            return _count(cursor, previous)
        # After a count, `a` is the start of a unit's name.
        if previous != "count" and cursor.take(r"an?(?= [^\W\d])"):
            return Term("count", number=1, leans="after")
        if previous == "count" and cursor.take(r"\."):
            return Term("comma")
        if cursor.take(r"[-.:=*^_`'\"!]|the"):
            return None
        if cursor.token.kind != "word":
            raise Malformed(f"I can't read {quoted(cursor.token.text)} in a list of units.")
        key = cursor.token.text
        cursor.at += 1
    name = vocabulary.find(key, cursor.since(start), "unit", "facility", "power", others=_KEYWORDS)
    if name.kind == "power" and cursor.take(r"(?:\. )?:"):
        return Term("heading", id=name.id)
    return Term(
        name.kind, id=name.id, plural=vocabulary.is_plural(key), shortened=not vocabulary.knows(key)
    )


def _count(cursor: Cursor, previous: str) -> Term:
    start = cursor.at
    times = cursor.take("x")
    number = cursor.number() or 0
    tokens = cursor.tokens
    before = cursor.touches(start) and tokens[start - 1].kind == "word"
    after = cursor.touches(cursor.at) and cursor.token.kind == "word"
    if times or (start and tokens[start - 1].text in (":", "=")):
        leans = "before" if previous in ("unit", "facility") else ""
    elif cursor.take("x"):
        leans = "after"
    else:
        leans = "" if before == after else "before" if before else "after"
    return Term("count", number=number, leans=leans)
