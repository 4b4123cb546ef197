"""The second pass over a unit list: which unit each count, owner and remark belongs to."""

from dataclasses import dataclass, field

from rules.errors import Ambiguous, Malformed
from rules.notation.terms import EXAMPLE, Term
from rules.notation.text import quoted

_THINGS = ("unit", "facility")
_REMARKS = ("power", "damaged", "seaborne", "empty")
_JOINTS = ("comma", "and", "amp", "with", "on")


@dataclass
class Entry:
    """One unit or facility, with all that was said of it."""

    thing: Term
    joint: str  # the kind of term that joins it to the entry before, or ""
    owner: str  # if it names none
    said: dict[str, Term] = field(default_factory=dict)  # by kind
    some_damaged: int | None = None
    cargo: list["Entry"] = field(default_factory=list)

    @property
    def count(self) -> int:
        return self.said["count"].number if "count" in self.said else 1

    def add(self, term: Term) -> None:
        earlier = self.said.setdefault(term.kind, term)
        differs = (earlier.id, earlier.number) != (term.id, term.number)
        if differs or (term.kind == "count" and earlier is not term):
            raise Malformed(
                f"{quoted(self.thing.typed)} has both {quoted(earlier.typed)} and "
                f"{quoted(term.typed)}. Keep one, with commas between units and cargo in brackets."
            )


def read_entries(terms: list[Term], owner: str) -> list[Entry]:
    """Raises Ambiguous where a word could belong to either neighbour, and otherwise Malformed."""
    return _Reader(terms, owner).entries("end")


class _Reader:
    def __init__(self, terms: list[Term], owner: str) -> None:
        self.terms = terms
        self.owner = owner
        self.at = 0
        # From each place, where the first term is that is not a remark.
        self.past_remarks = list(range(len(terms)))
        # The counts of runs such as `inf 3 art 2`, which leave one over if read the usual way.
        self.trailing: set[int] = set()
        for at in reversed(range(len(terms))):
            if terms[at].kind in _REMARKS:
                self.past_remarks[at] = self.past_remarks[at + 1]
            elif terms[at].kind == "count":
                thing = self.past_remarks[at + 1]
                if terms[thing].kind not in _THINGS or thing + 1 in self.trailing:
                    self.trailing.add(at)

    @property
    def term(self) -> Term:
        return self.terms[self.at]

    def next(self) -> Term:
        self.at += 1
        return self.terms[self.at - 1]

    def entries(self, until: str) -> list[Entry]:
        entries: list[Entry] = []
        leader = None
        while True:
            joint = self.joint()
            if joint in ("with", "on") and (not entries or self.term.kind == until):
                raise Malformed('Cargo needs a ship and its load, as in "1 transport (2 inf)".')
            if self.term.kind == until:
                return entries
            # `UK 2 inf, 1 art` may be meant as a heading; `2 UK inf, 1 art` cannot.
            first = self.term
            leads = first.kind == "power" and self.terms[self.at + 1].kind == "count"
            entry = self.entry(joint, inside=until == "close")
            if leader and "power" not in entry.said and leader.id != entry.owner:
                raise Ambiguous(
                    f"Does {quoted(leader.typed)} also own {quoted(entry.thing.typed)}? For one "
                    f'entry write "2 {leader.typed} inf"; for all that follow, "{leader.typed}: '
                    '2 inf, 1 art".'
                )
            leader = first if leads else None
            if entries and not joint:
                _check_apart(entries[-1], entry)
            entries.append(entry)

    def joint(self) -> str:
        kinds = set()
        while self.term.kind in (*_JOINTS, "heading"):
            term = self.next()
            if term.kind == "heading":
                self.owner = term.id
            kinds.add("comma" if term.kind == "heading" else term.kind)
        return next((kind for kind in ("with", "on", *_JOINTS) if kind in kinds), "")

    def entry(self, joint: str, inside: bool) -> Entry:
        start = self.at
        while self.term.kind in ("count", *_REMARKS):
            self.at += 1
        leading = self.terms[start : self.at]
        if self.term.kind not in _THINGS:
            raise self.stray(leading)
        entry = Entry(self.next(), joint, self.owner)
        for term in leading:
            entry.add(term)
        while True:
            if self.term.kind == "open":
                self.bracket(entry, inside)
            elif self.term.kind == "owned":
                self.at += 1
                if self.term.kind != "power":
                    raise Malformed('Name a power after "owned by".')
                entry.add(self.next())
            elif self.follows(entry):
                entry.add(self.next())
            else:
                return entry

    def follows(self, entry: Entry) -> bool:
        """Whether the next term belongs to this entry, not to the one after it."""
        term = self.term
        if term.kind == "count":
            if term.leans == "before" or self.at in self.trailing:
                return "count" not in entry.said or term.leans == "before"
            if "count" in entry.said or term.leans == "after" or term.number == 1:
                return False
        elif term.kind in _REMARKS:
            after = self.terms[self.past_remarks[self.at]]
            if after.kind not in ("count", *_THINGS):
                return True
            if term.kind in entry.said:
                return False
            if after.kind == "count" and term.kind != "power":
                return True
        else:
            return term.kind == "moves"
        raise Ambiguous(
            f"Does {quoted(term.typed)} go with {quoted(entry.thing.typed)} or with the unit "
            "after it? Put a comma between the two."
        )

    def bracket(self, entry: Entry, inside: bool) -> None:
        self.at += 1
        end = self.at
        while self.terms[end].kind not in ("close", "end", *_THINGS):
            end += 1
        if self.terms[end].kind in _THINGS:
            if inside:
                raise Malformed('Cargo carries nothing itself. Write "1 transport (1 inf, 1 art)".')
            # A heading inside the brackets ends with them.
            owner = self.owner
            entry.cargo += self.entries("close")
            self.owner = owner
        while self.term.kind != "close":
            if self.term.kind not in ("count", "moves", "comma", "and", "owned", *_REMARKS):
                raise self.stray([])
            term = self.next()
            if term.kind == "count" and self.term.kind == "damaged":
                entry.some_damaged = term.number
                entry.add(self.next())
            elif term.kind == "count" and self.term.kind in _REMARKS:
                raise Malformed(f"List the {quoted(self.term.typed)} units as a separate entry.")
            elif term.kind in ("count", "moves", *_REMARKS):
                entry.add(term)
        self.at += 1

    def stray(self, leading: list[Term]) -> Malformed:
        if leading:
            typed = " ".join(term.typed for term in leading)
            return Malformed(f"{quoted(typed)} has no unit to go with it. {EXAMPLE}")
        if self.term.kind == "end":
            return Malformed('A bracket is left open. Close it, as in "1 transport (2 inf)".')
        return Malformed(f"{quoted(self.term.typed)} must come after a unit. {EXAMPLE}")


def _check_apart(one: Entry, other: Entry) -> None:
    """`1 battle cruiser` is a name we do not know, not a battleship and a cruiser."""
    if not other.said and (one.thing.shortened or other.thing.shortened):
        raise Ambiguous(
            f"Is {quoted(f'{one.thing.typed} {other.thing.typed}')} one unit or two? "
            "Write names in full, with a comma between units."
        )
