"""Changing a game's rules. After the start, that takes the other side's consent."""

from msgspec import Struct

from rules.engine import questions
from rules.errors import Illegal, Malformed
from rules.events import Note
from rules.notation.rules import write_setting
from rules.play import Play
from rules.requests import Choice, Prompt, Question, keyword
from rules.resolving import amend, read_rules, remarks
from rules.ruleset import Ruleset
from rules.state import State
from rules.wording import listed


def changes(before: Ruleset, after: Ruleset) -> list[str]:
    old, new = ({s.id: s for s in ruleset.rules} for ruleset in (before, after))
    kinds = {
        "Dice": [write_setting(after.dice)] * (after.dice != before.dice),
        "On": [write_setting(new[id]) for id in new if id not in old],
        "Off": [id for id in old if id not in new],
        "Set": [write_setting(new[id], old[id]) for id in new if id in old and new[id] != old[id]],
    }
    return [f"{word}: {listed(items)}." for word, items in kinds.items() if items]


def _amended(state: State, text: str) -> Ruleset:
    ruleset = amend(state.ruleset, read_rules(text), state.board)
    if not changes(state.ruleset, ruleset):
        raise Illegal("That changes nothing. /rules list shows what is on.")
    return ruleset


def _enact(play: Play, text: str) -> None:
    """Nothing may be under way that a rule could vanish from."""
    state = play.state
    if (state.turn and state.turn.targets) or any(
        not (question.optional or isinstance(question, Consent)) for question in questions(state)
    ):
        raise Illegal("Rules change only when no attack or question is open. See /game status.")
    ruleset = _amended(state, text)
    lines = [
        "The rules change.",
        *changes(state.ruleset, ruleset),
        *remarks(ruleset, text, state.board),
    ]
    # An offer, such as a promotion, may be the work of a rule that goes.
    going = {s.id for s in state.ruleset.rules} - {s.id for s in ruleset.rules}
    lapsed = [r for r in state.requests if going or isinstance(r, Consent)]
    lines += ["Open offers lapse."] * any(not isinstance(r, Consent) for r in lapsed)
    play.withdraw(*lapsed)
    play.update(ruleset=ruleset)
    play.emit(Note("\n".join(lines)))


class Amend(Struct, frozen=True):
    """`text` is a list of rules as typed. The powers in `consent` are asked first, in turn."""

    text: str
    by: str = ""
    consent: tuple[str, ...] = ()

    def apply(self, play: Play) -> None:
        if not self.consent:
            _enact(play, self.text)
            return
        lines = tuple(changes(play.ruleset, _amended(play.state, self.text)))
        asked = Consent(self.text, self.by, lines, self.consent[1:], power=self.consent[0])
        play.withdraw(*(request for request in play.state.requests if isinstance(request, Consent)))
        play.request(asked)
        play.emit(
            Note(f"{self.by} proposes to change the rules. {' '.join(asked.lines)}", quiet=True)
        )


class Consent(Question, frozen=True, tag="consent"):
    text: str
    by: str
    lines: tuple[str, ...]
    others: tuple[str, ...] = ()  # who must agree next
    blocking = False
    by_name = True

    def prompt(self, view: State) -> Prompt:
        choices = (Choice("agree", "Agree"), Choice("refuse", "Refuse"))
        return Prompt(
            "do you agree, for your side?",
            "A change of rules",
            (f"{self.by} proposes:", *self.lines),
            choices,
        )

    def answer(self, play: Play, text: str) -> None:
        word = keyword(text)[0]
        if word in ("agree", "accept", "yes"):
            Amend(self.text, self.by, self.others).apply(play)
        elif word in ("refuse", "decline", "no"):
            play.emit(Note(f"{play.ruleset.power_name(self.power)} refuses the change of rules."))
        else:
            raise Malformed("Answer agree or refuse.")
