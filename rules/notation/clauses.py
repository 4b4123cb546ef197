"""What the readers of standing orders share: where a clause ends, and how it names a unit."""

from typing import TypeVar

from rules.errors import Illegal, Malformed, Refusal
from rules.notation.text import Cursor, quoted, within_limit
from rules.notation.vocabulary import Doubts, Vocabulary, nearest
from rules.ruleset import Ruleset

T = TypeVar("T")

NEVER = r"(?:never|dont|do not|no)"
LOSE = r"(?:lose|order of loss(?:es)?|ool|losses|casualties)"
# The words that begin a clause, so that a comma or a space before them ends the one before.
OPENING = (
    rf"(?:{LOSE}|keep|retreat|submerge|scramble|ask|watch|cheapest|max|maximum|"
    rf"fight (?:to|on|until)|(?:{NEVER}|always) "
    r"(?:retreat(?:s|ing)?|(?:submerg|scrambl)(?:es?|ing)|ask|questions))"
)
GAP = r"(?:[-,.!&+]|and|but|then)"

_VERBS = ("keep", "retreat", "submerge", "scramble", "ask", "never", "cheapest", "fight")


class Clauses(Cursor):
    """A cursor over standing orders."""

    def __init__(self, text: str, ruleset: Ruleset) -> None:
        super().__init__(text)
        self.ruleset = ruleset
        self.vocabulary = Vocabulary(ruleset)
        self.doubts = Doubts()

    @property
    def ended(self) -> bool:
        """Whether nothing is left of this clause."""
        return self.done or bool(self.peek(rf"(?:{GAP} ){{0,4}}(?:;|{OPENING}|{GAP}(?= $))"))

    def count(self) -> int | None:
        self.refuse_odd_number()
        count = self.number()
        return None if count is None else within_limit(count)

    def unit(self, example: str, opening: bool = False) -> str:
        """The id of the unit named next, or "" with the word added to the doubts.

        `opening` says that the word is the first of its clause, and so may be meant as a verb.
        """
        start = self.at
        key = self.vocabulary.take(self)
        if not key:
            if self.ended or self.token.kind != "word" or self.peek(f"{NEVER}|tip"):
                raise self.unreadable(example)
            key = self.token.text
            self.at += 1
        try:
            return self.vocabulary.find(key, self.since(start), "unit", others=(*_VERBS, "lose")).id
        except Refusal as refusal:
            self.doubts.add(refusal)
            # What follows a misspelt verb is no list of units.
            if opening and not self.vocabulary.knows(key) and nearest(key, _VERBS):
                self.skip(r"[^; ]+")
            return ""

    def unreadable(self, example: str) -> Malformed:
        self.refuse_odd_number()
        if self.ended:
            return Malformed(f"An order stops short. Write it like {example}.")
        return Malformed(f"I can't read {quoted(self.rest())}. Write it like {example}.")


class Settled:
    """What the clauses so far have decided, to catch one that says otherwise."""

    def __init__(self) -> None:
        self._said: dict[str, tuple[object, str]] = {}

    def decide(self, matter: str, value: T, typed: str) -> T:
        earlier, words = self._said.setdefault(matter, (value, typed))
        if earlier != value:
            raise Illegal(f"{quoted(words)} and {quoted(typed)} contradict each other. Keep one.")
        return value
