"""Every spelling of one game's units, facilities and powers, and what to say of other words."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from rapidfuzz import process
from rapidfuzz.distance import OSA

import data
from rules.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.memo import remembered
from rules.notation.text import Cursor, fold, quoted
from rules.ruleset import Ruleset
from rules.wording import listed

Kind = Literal["unit", "facility", "power"]

_FILES: dict[Kind, str] = {"unit": "units", "facility": "facilities", "power": "powers"}
_LONGEST_NAME = 8  # tokens
_SHORTEST_STEM = 5  # letters; the start of a shorter alias means nothing to anyone
_MOST_DOUBTS = 12  # more would not fit in a message
_MOST_MET = 50  # with repeats; such a text is no list, and the rest is not worth the time
_HERE = "This game's"


class Name(NamedTuple):
    kind: Kind
    id: str


class _Entry(NamedTuple):
    name: Name
    one: str
    many: str = ""
    domain: str = ""
    aliases: tuple[str, ...] = ()


class _Tables(Struct, frozen=True, dict=True):
    exact: dict[str, list[Name]]
    starts: set[str]  # of those spellings
    plurals: set[str]
    stems: dict[str, list[tuple[str, Name]]]  # by their first one, two and three letters
    shown: dict[Name, str]
    present: dict[Name, None]  # in the ruleset's order


@cache
def _sheet(name: str) -> Any:
    return data.read(name)


@remembered
def _tables_of(ruleset: Ruleset) -> _Tables:
    units = (unit for unit in ruleset.units.values() if not unit.retired)
    facilities = ruleset.facilities.items()
    return _tables(
        (
            *(_Entry(Name("unit", u.id), u.name, u.plural, u.domain, u.aliases) for u in units),
            *(_Entry(Name("facility", id), f.name, f.plural) for id, f in facilities),
            *(_Entry(Name("power", id), p.name) for id, p in ruleset.powers.items()),
        )
    )


@remembered
def _meanings(
    tables: _Tables, kinds: tuple[Kind, ...], others: tuple[str, ...]
) -> dict[str, list[str]]:
    """Each spelling that a slip may be for, with what to suggest."""
    meant = {word: [word] for word in others}
    for spelling, names in tables.exact.items():
        if shown := [tables.shown[n] for n in names if n.kind in kinds and n in tables.present]:
            meant[spelling] = shown
    return meant


@lru_cache(maxsize=32)
def _tables(present: tuple[_Entry, ...]) -> _Tables:
    aliases = _sheet("aliases")
    printed = [
        _Entry(Name(kind, id), sheet["name"], sheet.get("plural", ""))
        for kind, file in _FILES.items()
        for id, sheet in _sheet(file).items()
    ]
    own = [(word, e.name) for e in present for word in (e.name.id, e.one, *e.aliases)]
    known = [(word, e.name) for e in printed for word in (e.name.id, e.one)]
    known += [
        (word, Name(kind, id))
        for kind, file in _FILES.items()
        for id, words in aliases[file].items()
        for word in words
    ]
    compounds = [
        (first + word, Name("unit", id))
        for id, compound in aliases["compounds"].items()
        for first in compound["words"]
        for word, name in known
        if name == ("unit", compound["before"])
    ]
    vague = [(word, e.name) for e in present for word in aliases["domains"].get(e.domain, ())]
    singular = [own, known + compounds, vague]
    plural = [
        [(e.many, e.name) for e in present],
        [(e.many, e.name) for e in printed]
        + [(word + "s", name) for tier in singular for word, name in tier]
        + [(word[:-1] + "ies", name) for word, name in known + compounds if word.endswith("y")],
    ]

    # The first tier to hold a spelling keeps it, so a game's own names beat every alias.
    exact: dict[str, list[Name]] = {}
    plurals: set[str] = set()
    for tier in (own, plural[0], *singular[1:], plural[1]):
        found: dict[str, list[Name]] = {}
        for word, name in tier:
            if (key := fold(word)) and key not in exact and name not in found.setdefault(key, []):
                found[key].append(name)
        exact |= found
        if tier in plural:
            plurals.update(found)
    stems = [(fold(word), name) for word, name in own]
    stems += [(fold(e.one), e.name) for e in printed]
    stems += [(fold(w), name) for w, name in known if w.isalpha() and len(w) >= _SHORTEST_STEM]
    by_start: dict[str, list[tuple[str, Name]]] = {}
    for stem, name in stems:
        for start in {stem[:1], stem[:2], stem[:3]}:
            by_start.setdefault(start, []).append((stem, name))
    shown = {e.name: e.one for e in (*printed, *present)}
    starts = {key[:length] for key in exact for length in range(len(key) + 1)}
    return _Tables(exact, starts, plurals, by_start, shown, dict.fromkeys(e.name for e in present))


def nearest(key: str, spellings: Iterable[str]) -> list[str]:
    """The spellings fewest slips away from a word, if any are near enough to be meant."""
    slips = min(3, (len(key) + 1) // 3)
    found = process.extract(
        key, list(spellings), scorer=OSA.distance, score_cutoff=slips, limit=None
    )
    return [spelling for spelling, distance, _ in found if distance == found[0][1]]


class Vocabulary:
    """The names of one ruleset, for the reading of one text."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._edition = ruleset.name
        self._slips: dict[str, list[str]] = {}  # a text may repeat one slip a thousand times
        self._tables = _tables_of(ruleset)

    def knows(self, key: str) -> bool:
        return key in self._tables.exact

    def is_plural(self, key: str) -> bool:
        return key in self._tables.plurals

    def take(self, cursor: Cursor) -> str:
        """Pass the longest run of tokens that spells a name, and give it folded, or else ""."""
        # Joined to the next word, the article of `a US carrier` could spell something else.
        most = 1 if not cursor.done and cursor.token.text in ("a", "an") else _LONGEST_NAME
        key, found, start = "", "", cursor.at
        for end, token in enumerate(cursor.tokens[start : start + most], start + 1):
            if token.kind != "symbol":
                # A number word in a name is just a word.
                word = token.kind == "word"
                key += token.text if word else fold(cursor.text[token.start : token.end])
                if key not in self._tables.starts:
                    break
                if key in self._tables.exact:
                    found, cursor.at = key, end
            elif not key or token.text not in "-._":
                break
        return found

    def find(self, key: str, typed: str, *kinds: Kind, others: tuple[str, ...] = ()) -> Name:
        """What a folded word names. `others` are more spellings that it may be a slip for.

        Raises Ambiguous for several meanings or a misspelling, Illegal for something that the
        game lacks, and Malformed for anything else.
        """
        tables = self._tables
        if key in tables.exact:
            names = [name for name in tables.exact[key] if name.kind in kinds]
        else:
            names = self._starting(key, kinds)
        if len(names) == 1 and names[0] in tables.present:
            return names[0]
        present = [name for name in tables.present if name in names] if names else []
        if len(present) == 1:
            return present[0]
        if present:
            choices = listed((tables.shown[name] for name in present), "or")
            raise Ambiguous(f"{quoted(typed)} could be {choices}. Say which.")
        if names:
            lacking, kind = listed((tables.shown[name] for name in names), "or"), names[0].kind
            if kind == "power":
                raise Illegal(f"{lacking} is not in this game. {self._all(kind)}")
            raise Illegal(f"This edition ({self._edition}) has no {lacking}. {self._all(kind)}")
        if key not in self._slips:
            self._slips[key] = self._near(key, kinds, others)
        if near := self._slips[key]:
            raise Ambiguous(f"I don't know {quoted(typed)}. Did you mean {listed(near, 'or')}?")
        raise Malformed(f"{quoted(typed)} is not a {kinds[0]} I know. {self._all(kinds[0])}")

    def _near(self, key: str, kinds: tuple[Kind, ...], others: tuple[str, ...]) -> list[str]:
        meant = _meanings(self._tables, kinds, others)
        return list(dict.fromkeys(word for near in nearest(key, meant) for word in meant[near]))[:3]

    def _starting(self, key: str, kinds: Iterable[Kind]) -> list[Name]:
        stems = self._tables.stems.get(key[:3], ())
        names = [name for stem, name in stems if stem.startswith(key)]
        for kind in kinds:
            found = list(dict.fromkeys(name for name in names if name.kind == kind))
            # A letter or two must start a unit's printed name: `3i` is not Italy, nor `3p` panzers.
            printed = any(fold(self._tables.shown[name]).startswith(key) for name in found)
            if found and (len(key) >= 3 or (kind == "unit" and printed)):
                return found
        return []

    def _all(self, kind: Kind) -> str:
        names = [self._tables.shown[name] for name in self._tables.present if name.kind == kind]
        return f"{_HERE} {_FILES[kind]} are {listed(names)}." if names else "Leave it out."


class Doubts:
    """The words of one text that could not be read, so that one reply can name them all."""

    def __init__(self) -> None:
        self._refusals: dict[str, type[Refusal]] = {}  # by text
        self._met = 0

    def add(self, refusal: Refusal) -> None:
        self._refusals.setdefault(str(refusal), type(refusal))
        self._met += 1
        if len(self._refusals) >= _MOST_DOUBTS or self._met >= _MOST_MET:
            self.settle()

    def settle(self, hint: str = "") -> None:
        """Raise them as one refusal, if there are any. `hint` is added where none came close."""
        if not self._refusals:
            return
        kinds = set(self._refusals.values())
        kind = next(kind for kind in (Ambiguous, Malformed, Illegal) if kind in kinds)
        # Several may end with the same list of units, which is worth reading once.
        parts = [message.partition(f" {_HERE} ") for message in self._refusals]
        lists = dict.fromkeys(f"{_HERE} {tail}" for _, _, tail in parts if tail)
        hints = [hint] if hint and kind is Malformed else []
        raise kind(" ".join([*(head for head, _, _ in parts), *lists, *hints])) from None
