"""Holding every face that players can read against the die that was rolled."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from bot.store.records import Entry
from rules.dice.quoting import AboutDice, quote, tied
from rules.dice.volley import Pool
from rules.events import Bombed, DiceRolled, Fired, Note
from rules.state import State
from rules.turn.ledger import ledger
from rules.wording import hit

_NUMBER = re.compile("(?<![0-9])[0-9]+")
_FACE = hit(0).replace("0", "?[0-9]+") + "?"
_ROW = re.compile(rf"((?:at [0-9]+[^:\n]*|d[0-9]+): )({_FACE}(?: {_FACE})*)(?=$| \(|,)", re.M)


def quoting(text: str, rolls: Iterable[DiceRolled]) -> Note:
    """A note for the log of the rolls that a rendered report shows, outside any game's battle."""
    dice: dict[str, deque[int]] = defaultdict(deque)
    for roll in rolls:
        for die, face in enumerate(roll.faces, roll.first):
            dice[str(face)].append(die)

    def tie(face: re.Match[str]) -> str:
        return quote(dice[face[0]].popleft(), int(face[0])) if dice[face[0]] else face[0]

    text = _ROW.sub(lambda row: row[1] + _NUMBER.sub(tie, row[2]), text)
    if rest := sorted((die, int(face)) for face, left in dice.items() for die in left):
        text += f"\nOther dice: {' '.join(quote(*each) for each in rest)}"
    return tied(Note(text))


@dataclass
class Shown:
    """Reads a log in order. Each die must be in a report, unless a question still holds it up."""

    problems: list[str]
    faces: dict[int, int] = field(default_factory=dict)  # by the die's number
    # Dice that a question came after, and that no report has shown yet:
    waiting: list[int] = field(default_factory=list)
    voided: list[list[int]] = field(default_factory=list)  # by command, as an undo left them

    def read(self, entry: Entry) -> None:
        # What standing orders roll as an undo resumes play is never itself marked as undone.
        stands = not entry.undone and not any(
            isinstance(event, Note) and "undo" in event.text for event in entry.events[:3]
        )
        fresh: list[int] = []
        roll: tuple[int, ...] = ()
        for event in entry.events:
            if isinstance(event, DiceRolled):
                roll = event.faces
                self.faces.update(enumerate(roll, event.first))
                fresh += range(event.first, event.first + len(roll))
            elif isinstance(event, Note) and event.shows:
                self._note(event)
                quoted = {die for die, _ in event.shows}
                fresh = [die for die in fresh if die not in quoted]
            elif isinstance(event, Bombed) and event.faces:
                if not _drops(event, roll):
                    self._differs(fresh or [len(self.faces) - len(roll) + 1])
                fresh = fresh[: -len(roll)]
            elif isinstance(event, Fired) and any(_lines(event.pools)):
                self._volley(event.pools, fresh, stands, entry.undone)
                fresh = []
        if stands:
            self.waiting += fresh
        elif fresh:
            self.voided.append(fresh)

    def close(self, state: State) -> None:
        """The position shows faces too: in an open question, and in the turn's summary."""
        pools = state.battle.pools if state.battle else ()
        if self.waiting and not pools:
            self._unreported()
        elif self.waiting and not _fires(pools, self._of(self.waiting)):
            self._differs(self.waiting)
        for question in state.requests:
            if isinstance(question, AboutDice) and question.first:
                dice = range(question.first, question.first + len(question.faces))
                if self._of(dice) != list(question.faces):
                    self._differs(dice)
        for event in ledger(state).events:
            if isinstance(event, Note):
                self._note(event)

    def _note(self, note: Note) -> None:
        for die, place in note.shows:
            found = _NUMBER.match(note.text, min(max(place, 0), len(note.text)))
            if not found or found[0] != str(self.faces.get(die)):
                self.problems.append(f"The report of die {die} shows another face.")

    def _volley(self, pools: Sequence[Pool], fresh: list[int], stands: bool, undone: bool) -> None:
        dice = self.waiting + fresh
        if _fires(pools, self._of(dice)):
            self.waiting = self.waiting if undone else []
        elif stands and self.waiting and _fires(pools, self._of(fresh)):
            self._unreported()
        elif (stands and self.waiting) or not self._once_fired(pools, fresh):
            self._differs(dice or [len(self.faces)])
            self.waiting = [] if stands else self.waiting
        if stands:
            self.voided = []

    def _once_fired(self, pools: Sequence[Pool], fresh: list[int]) -> bool:
        """The log does not say how far back each undo went, so any roll that waited may serve."""
        first, later = _lines(pools)
        shown = Counter(first + [face for run in later for face in run])
        if shown.total() <= len(fresh):
            return _fires(pools, self._of(fresh))
        held = [self._of(dice) for dice in (self.waiting, *self.voided)]
        own = Counter(self._of(fresh))
        begun = any(faces[: len(first)] == first for faces in held)
        return begun and own <= shown <= own + Counter(face for faces in held for face in faces)

    def _of(self, dice: Iterable[int]) -> list[int]:
        return [self.faces.get(die, 0) for die in dice]

    def _differs(self, dice: Sequence[int]) -> None:
        self.problems.append(f"The report of the roll from die {min(dice)} shows other faces.")

    def _unreported(self) -> None:
        self.problems.append(f"Die {self.waiting[0]} is in no report.")
        self.waiting = []


def _lines(pools: Sequence[Pool]) -> tuple[list[int], list[list[int]]]:
    """A volley's first roll, and the runs of second dice and re-rolls that followed it."""
    first: list[int] = []
    later = []
    for pool in pools:
        faces = [face for line in pool.dice for face in line.faces]
        earned = sum(d.seconds for d in pool.dice if d.second and d.second.after == "hit")
        first += faces[: len(faces) - earned]
        later += [faces[len(faces) - earned :], [again.face for again in pool.rerolls]]
    return first, [run for run in later if run]


def _fires(pools: Sequence[Pool], rolled: list[int]) -> bool:
    """Whether a volley shows these faces and no others, each run of them in their order."""
    first, later = _lines(pools)
    rest = rolled[len(first) :]
    return (
        rolled[: len(first)] == first
        and sorted(rest) == sorted(face for run in later for face in run)
        and all(_within(run, rest) for run in later)
    )


def _within(run: list[int], faces: list[int]) -> bool:
    rest = iter(faces)
    return all(face in rest for face in run)


def _drops(raid: Bombed, rolled: tuple[int, ...]) -> bool:
    rest, throws = iter(rolled), raid.throws or (1,) * len(rolled)
    if min(throws, default=0) < 1 or sum(throws) != len(rolled):
        return False
    best = tuple(max(islice(rest, count)) for count in throws)
    return raid.faces == best and raid.total == sum(best) + raid.bonus
