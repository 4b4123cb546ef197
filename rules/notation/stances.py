"""Orders that name units: `intercept 2`, `scramble 2 ftr from UK`, `retreat 2 tanks to Russia`."""

import re
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from rules.errors import Illegal, Malformed, Refusal
from rules.notation.names import read_unit
from rules.notation.retreats import write_retreat
from rules.notation.text import clean, within_limit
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


def opening(clause: str) -> re.Match[str] | None:
    """A clause's `no`, its stance's word, and the rest, if it starts with a stance."""
    words = "|".join(word.replace(" ", r"[\s-]*") for word in STANCES)
    never = r"(no|never|don'?t|do not)\s+"
    return re.fullmatch(
        rf"(?:{never}|always\s+)?({words})(?:ing|s)?\b[\s:]*(.*?)[.!]*", clause, re.I
    )


def lift(
    text: str, ruleset: Ruleset, plain: Callable[[str], Orders]
) -> tuple[str, list[Commit], tuple[RetreatOrder, ...]]:
    """Take these clauses out of a text. `plain` reads all other orders, and has the first try."""
    rest, commits, withdrawals = [], [], []
    for clause in re.split(r"[;\n]", clean(text)):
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
    word = next(w for w in STANCES if w.replace(" ", "") == re.sub(r"[\s-]", "", found[2].lower()))
    what, _, source = f" {found[3]} ".replace(" From ", " from ").partition(" from ")
    what = re.sub(
        r"^(?:(?:subs|submarines)(?= with|$))?\s*(?:(?:with|at)\s+)?", "", what.strip(), flags=re.I
    )
    if found[1] or what.casefold() in ("none", "nothing", "no"):
        if found[1] and (what or source.strip()):
            raise Malformed(f'Write "no {word}" by itself, or say who does: "{word} 2".')
        return Commit(word, 0)
    if what.casefold() in ("", "all", "everything", "yes"):
        return Commit(word, source=source.strip())
    if re.fullmatch(r"[0-9]{1,9}", what):
        return Commit(word, within_limit(int(what)), source=source.strip())
    return Commit(word, units=_units(what, ruleset), source=source.strip())


def _units(text: str, ruleset: Ruleset) -> Units:
    """A type without a number means all of that type."""
    units: dict[str, int] = {}
    for part in filter(str.strip, re.split(r",|\band\b|\+|>", text)):
        if re.search(r"\d", part):
            units |= tally(read_units(part, ruleset, "").force)
        else:
            units[read_unit(re.sub(r"^\s*(?:all|the|my)\s+", "", part), ruleset)] = EVERY
    if not units:
        raise Malformed("Name the units, as in: 2 fighters.")
    return tuple(units.items())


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
