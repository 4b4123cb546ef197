"""Telling units from zones, and one zone from the next, where only spaces part them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy

from rules.errors import Ambiguous, Malformed, Refusal
from rules.notation.names import read_power
from rules.notation.text import fold, quoted
from rules.notation.units import UPGRADES, besides_upgrades, read_units
from rules.notation.vocabulary import Vocabulary
from rules.notation.zones import looks_like_sea, names_zone, read_zone
from rules.state import State
from rules.units import tally
from rules.zones import known_zones

ARROW = "→"
LONGEST_NAME = 8  # words
LARGEST_FLEET = 20  # of one type, that anyone would count after its name

_ARROWS = re.compile(
    r"\s*(?:(?<![-=])[-=]* ?>+|[→⇒⟶➔➜➝➞➡⮕⇨▶►]|(?<!\S)(?:to|into|onto)(?!\S)| -+ )\s*", re.I
)
_HYPHEN = re.compile(r"(?<!\w)(\w+)-+(?=(\w+))")
_FROM = re.compile(r"\s*(?:@|(?<!\S)(?:from|out of)(?!\w):?)\s*", re.I)
_IN = re.compile(r"\s+(?:in|at|on)$", re.I)
_ARTICLES = re.compile(r"^(?:(?:the|in|at|on) |@ ?)+", re.I)
_EVERYTHING = re.compile(r"(?:all|everything|everyone|(?:the )?rest)(?: units)?", re.I)


class Everything(Ambiguous):
    """`all`, which leaves open whether guns, aircraft and officers go too."""


class Names:
    """The zones, units and powers of a game, for the reading of one text."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.mapped = bool(state.board.places)
        self.known = known_zones(state)
        self._vocabulary = Vocabulary(state.ruleset)
        # Each way to cut a line asks about the same pieces again.
        self._faults: dict[str, Refusal | None] = {}
        self._on_map: dict[str, bool] = {}

    def zone(self, text: str) -> str:
        text = _bare(text)
        if self.mapped:
            return read_zone(text, self.state.board)
        name = read_zone(
            text if text.count(".") > 1 else text.rstrip("."), self.state.board, self.known
        )
        # With no map to check against, a misspelt unit would pass for part of a name.
        if re.search(r"^\d|[,()]|\s\d+\s", name) and not self._sure(name):
            raise Malformed(f"{quoted(text)} does not look like the name of one zone.")
        return name

    def _sure(self, name: str) -> bool:
        return name in self.known or bool(re.fullmatch(r"\d+ Sea Zone", name))

    def is_zone(self, text: str) -> bool:
        """Whether it surely is one: on the open board, any new name only might be."""
        if self.mapped:
            if text not in self._on_map:
                self._on_map[text] = names_zone(_bare(text), self.state.board)
            return self._on_map[text]
        with suppress(Refusal):
            return self._sure(self.zone(text))
        return False

    def units(self, text: str) -> str:
        text = text.strip(" ,:")
        if _EVERYTHING.fullmatch(text):
            raise Everything(f"{quoted(text)} leaves open whether guns and aircraft go too.")
        if re.match(r"all\s", text, re.I):
            raise Everything('A form takes numbers, not "all".')
        if text not in self._faults:
            self._faults[text] = None
            try:
                self._check(text)
            except Refusal as refusal:
                self._faults[text] = copy(refusal)  # without the frames that it came through
        if fault := self._faults[text]:
            raise copy(fault)
        return text

    def _check(self, units: str) -> None:
        read_units(units, self.state.ruleset, "")

    def is_units(self, text: str) -> bool:
        with suppress(Refusal):
            return bool(self.units(text))
        return False

    def power(self, text: str) -> str:
        """Its id, or nothing."""
        with suppress(Refusal):
            return read_power(text, self.state.ruleset)
        return ""

    def legs(self, text: str) -> list[str]:
        """The text cut at its arrows, or at its hyphens if it has no arrow."""
        if not _ARROWS.search(text):
            text = _HYPHEN.sub(self._hyphen, text)
        return [leg.strip(" ,") for leg in _ARROWS.split(text)]

    def _hyphen(self, found: re.Match[str]) -> str:
        word = fold(found[1] + found[2])
        inside = (
            self._vocabulary.knows(word)
            or word in ("seaborne", "antiaircraft")
            or any(word in fold(name) for name in self.known)
            or (self.mapped and not found[2].isdigit() and self.is_zone(f"{found[1]} {found[2]}"))
            or (found[2].isdigit() and fold(found[1]) in ("sz", "z"))
            or (found[1].isdigit() and self._vocabulary.knows(fold(found[2])))
        )
        return found[0] if inside else found[1] + ARROW

    def units_and_zone(self, text: str) -> tuple[str, str]:
        """`3 inf 1 art baltic`, `3 inf from baltic` or `baltic 3 inf`. The zone may be missing."""
        text = text.strip(" ,:")
        if len(parts := _FROM.split(text, maxsplit=1)) == 2 and parts[0]:
            return self._at(*parts)
        text = parts[-1]
        for count in list(re.finditer(r"(?<=\S)[\s:]+(?=\d)", text))[:2]:
            zone, units = text[: count.start()], text[count.end() :]
            if self._could_lead(zone) and self.is_units(units):
                return units, self.zone(zone)
        whole = self.is_units(text)
        cuts = list(_cuts(text))
        # The longest name wins, or the start of Trans Jordan would be one more transport.
        for units, zone in cuts:
            counts = whole and zone.isdigit() and not self._starts_at_sea(units, zone)
            named = not counts and self.is_zone(zone)
            if named and (self.is_units(units) or _EVERYTHING.fullmatch(units)):
                return self._at(units, zone)
            # `cv 2 ftr 57` lacks a comma, and has no 57 fighters.
            if counts and int(zone) > LARGEST_FLEET and self.is_zone(zone) and self._afloat(text):
                return self._at(units, zone)
        if whole and (self.mapped or not self.power(text.split()[-1])):
            return text, ""
        return self._at(*self._likeliest(text, cuts))

    def _starts_at_sea(self, units: str, number: str) -> bool:
        """Whether the number in `sub 124` is a sea zone, where that in `inf 3` is a count."""
        if not (self.is_zone(number) and self.is_units(units)):
            return False
        types = tally(read_units(units, self.state.ruleset, "").force).keys()
        there = types <= tally(self.state.zone(self.zone(number)).units).keys()
        return self._afloat(units) and (int(number) > LARGEST_FLEET or there)

    def _afloat(self, units: str) -> bool:
        ruleset = self.state.ruleset
        return all(ruleset.domain(g) != "land" for g in read_units(units, ruleset, "").force)

    def _at(self, units: str, zone: str) -> tuple[str, str]:
        try:
            return self.units(units), self.zone(zone) if zone else ""
        except Everything as doubt:
            raise Everything(str(doubt), self.zone(zone) if zone else "") from None

    def _could_lead(self, text: str) -> bool:
        if self.is_zone(text):
            return not self._vocabulary.knows(fold(text)) or bool(self.power(text))
        return not (self.mapped or re.search(r"\d", text) or self.is_units(text))

    def _likeliest(self, text: str, cuts: list[tuple[str, str]]) -> tuple[str, str]:
        """Where to cut before a new name, or so that a refusal names the word at fault."""
        by_units = next(
            (
                (units, zone)
                for units, zone in reversed(cuts)
                if not self.power(units.split()[-1]) and self.is_units(units)
            ),
            None,
        )
        by_zone = next((cut for cut in cuts if self.is_zone(cut[1])), None)
        if by_units and (not by_units[1][:1].isdigit() or looks_like_sea(by_units[1])):
            try:
                self.zone(by_units[1])
            except Ambiguous:
                return by_units
            except Refusal:
                return by_zone or by_units
            return by_units
        # A count and the word after it are a unit, however it is spelt.
        counted = re.fullmatch(r"(.*\d ?[^\W\d]+),? (\D+)", text)
        return by_zone or ((counted[1], counted[2]) if counted else (text, ""))


def _bare(zone: str) -> str:
    return _ARTICLES.sub("", zone.strip(" ,:"))


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    """Each way to take a name off the end, the longest first."""
    for gap in list(re.finditer(r"[\s,:]+", text))[-LONGEST_NAME:]:
        if (units := _IN.sub("", text[: gap.start()])).strip():
            yield units, text[gap.end() :]


class Goods(Names):
    """For what is bought and placed, where a list may hold factory upgrades too."""

    def _check(self, units: str) -> None:
        if (rest := besides_upgrades(units)) or not UPGRADES.search(units):
            super()._check(rest or units)
