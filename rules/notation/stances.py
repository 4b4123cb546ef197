"""Orders that name units: `intercept 2`, `scramble 2 ftr from UK`, `retreat 2 tanks to Russia`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from rules.errors import Illegal, Malformed, Refusal
from rules.notation.clauses import OPENING
from rules.notation.names import read_unit
from rules.notation.retreats import write_retreat
from rules.notation.text import Cursor, clean, within_limit
from rules.notation.units import read_units
from rules.orders import EVERY, STANCES, Commit, Orders, RetreatOrder
from rules.ruleset import Ruleset
from rules.units import tally
from rules.wording import counted

Units = tuple[tuple[str, int], ...]

_WITHDRAWAL = re.compile(
    r"retreat\s+(?!(?:after|at|when|if|once|to|back|with|below|under|down)\b)(.+?)"
    r"(?:\s+((?:after|at|when|if|once|to)\s.*))?",
    re.I,
)


_NEVER = r"(?:no|never|don'?t|do not)"


def _stem(word: str) -> str:
    """A pattern for a stance's word without its ending, in either spelling of "defence"."""
    return word.removesuffix("e").replace("enc", "en[cs]").replace(" ", r"[\s-]*")


def _words() -> str:
    return rf"({'|'.join(map(_stem, STANCES))})(?:es?|s|ing|ion)?\b"


def opening(clause: str) -> re.Match[str] | None:
    """A clause's `no`, its stance's stem, and the rest, if it starts with a stance."""
    return re.fullmatch(rf"(?:({_NEVER})\s+|always\s+)?{_words()}[\s:]*(.*?)[.!]*", clause, re.I)


def clauses_of(text: str) -> list[str]:
    """A comma or an "and" ends a clause only before a word that opens one, and not in quotes."""
    opens = rf"(?:(?:{_NEVER}|always) )?(?:{_words()}|{OPENING}\b)"
    gap = rf'(?:[,.] ?(?:and )?| and )(?={opens})(?=[^"]*(?:"[^"]*"[^"]*)*$)'
    return [
        c
        for line in clean(text).splitlines()
        for c in re.sub(gap, ";", line, flags=re.I).split(";")
    ]


def lift(
    text: str, ruleset: Ruleset, plain: Callable[[str], Orders]
) -> tuple[str, list[Commit], tuple[RetreatOrder, ...]]:
    """Take these clauses out of a text. `plain` reads all other orders, and has the first try."""
    rest, commits, withdrawals = [], [], []
    for clause in clauses_of(text):
        stance, withdrawal = opening(clause.strip()), _WITHDRAWAL.fullmatch(clause.strip())
        if not (stance or withdrawal) or _reads(plain, clause):
            rest.append(clause)
        elif stance:
            commits.append(_commit(stance, ruleset))
        elif withdrawal and _reads(lambda units: _units(units, ruleset), withdrawal[1]):
            order = plain(f"retreat {withdrawal[2] or 'after round 1'}").retreat or RetreatOrder()
            if replace(order, to="") == RetreatOrder():
                order = replace(order, after_round=1)
            withdrawals.append(replace(order, units=_units(withdrawal[1], ruleset)))
        else:
            rest.append(clause)
    if not (commits or withdrawals):
        return text, [], ()
    return ";".join(filter(str.strip, rest)), commits, tuple(withdrawals)


def _reads(read: Callable[[str], object], text: str) -> bool:
    try:
        read(text)
    except Refusal:
        return False
    return True


def _commit(found: re.Match[str], ruleset: Ruleset) -> Commit:
    word = next(word for word in STANCES if re.fullmatch(_stem(word), found[2], re.I))
    what, *sources = (part.strip() for part in re.split(r"(?i)\bfrom\b", found[3], maxsplit=1))
    if sources == [""]:
        raise Malformed(f'Name the zone after "from", or leave it out: "{word} 2".')
    source = "".join(sources)
    # In `hunt subs` they are the quarry, not the hunters.
    quarry = r"(?:(?:subs|submarines)(?= with|$))?" * ("submarines" in STANCES[word])
    what = re.sub(rf"(?i)^{quarry}\s*(?:(?:with|at)\s+)?", "", what)
    if found[1] or what.casefold() in ("none", "nothing", "no"):
        if found[1] and (what or source):
            raise Malformed(f'Write "no {word}" by itself, or say who does: "{word} 2".')
        return Commit(word, 0)
    if what.casefold() in ("", "all", "everything", "yes"):
        return Commit(word, source=source)
    cursor = Cursor(what)
    if (count := cursor.number()) is not None and cursor.done:
        return Commit(word, within_limit(count), source=source)
    return Commit(word, units=_units(what, ruleset), source=source)


def _units(text: str, ruleset: Ruleset) -> Units:
    """A type without a number means all of that type."""
    units: Counter[str] = Counter()
    for part in filter(None, map(str.strip, re.split(r"(?i),|\band\b|\+|>", text))):
        cursor = Cursor(part)
        if cursor.peek(r"an?(?= \w)") or any(
            token.kind in ("number", "fraction") for token in cursor.tokens
        ):
            units += tally(read_units(re.sub(r"(?i) (?:at|on) ", " ", part), ruleset, "").force)
        else:
            units[read_unit(re.sub(r"(?i)^(?:(?:all|the|my) )+", "", part), ruleset)] = EVERY
    if not units:
        raise Malformed("Name the units, as in: 2 fighters.")
    return tuple((type, min(count, EVERY)) for type, count in units.items())


def settled(commits: Iterable[Commit]) -> tuple[Commit, ...]:
    found = tuple(dict.fromkeys(commits))
    for one in found:
        for other in found:
            same = one.word == other.word and (one.source == other.source or not one.count)
            if same and one is not other:
                raise Illegal(f"Two orders on {one.word} contradict each other. Keep one.")
    return found


def _write_units(units: Units, ruleset: Ruleset) -> str:
    kinds = ((ruleset.units[type], count) for type, count in units)
    return ", ".join(u.plural if n >= EVERY else counted(n, u.name, u.plural) for u, n in kinds)


def write_commit(commit: Commit, ruleset: Ruleset) -> str:
    if not commit.count:
        return f"no {commit.word}"
    what = _write_units(commit.units, ruleset) or ("all" if commit.count >= EVERY else commit.count)
    return f"{commit.word} {what}" + (f" from {commit.source}" if commit.source else "")


def write_withdrawal(order: RetreatOrder, ruleset: Ruleset) -> str:
    who = f"retreat {_write_units(order.units, ruleset)}"
    return write_retreat(order, ruleset).replace("retreat", who, 1)
