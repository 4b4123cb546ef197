"""Changing a game's rules. After the start, that takes the other side's consent."""

from msgspec import Struct

from rules.engine import questions
from rules.errors import Illegal, Malformed
from rules.events import Note
from rules.hooks import OWN_PACK
from rules.notation.rules import write_setting
from rules.play import Play
from rules.requests import Choice, Prompt, Question, keyword
from rules.resolving import adopt, amend, read_rules, remarks
from rules.ruleset import OwnPack, Ruleset
from rules.state import State
from rules.wording import listed


def changes(before: Ruleset, after: Ruleset) -> list[str]:
    old, new = ({s.id: s for s in ruleset.rules} for ruleset in (before, after))
    kinds = {
        "Dice": [write_setting(after.dice)] * (after.dice != before.dice),
        "On": [write_setting(new[id]) for id in new if id not in old],
        "Off": [id for id in old if id not in new],
        "Set": [
            write_setting(new[id], old[id])
            for id in new
            if id in old and new[id].params != old[id].params
        ],
    }
    lines = [f"{word}: {listed(items)}." for word, items in kinds.items() if items]
    if after.own and after.own != before.own:
        # Nobody should agree to a file unseen.
        lines.append(f"Rules file: {after.own.name}.")
        for rule in after.own.rules.values():
            lines += (f"{rule.name}: {rule.text}" if rule.modifiers else rule.text).split("\n")
    return lines


def _amended(state: State, text: str, own: OwnPack | None) -> Ruleset:
    if own:
        ruleset = adopt(state.ruleset, own, state.board)
    else:
        ruleset = amend(state.ruleset, read_rules(text, state.ruleset.own), state.board)
    _check_units(state, ruleset)
    if not changes(state.ruleset, ruleset):
        raise Illegal("That changes nothing. /rules list shows what is on.")
    return ruleset


def _check_units(state: State, ruleset: Ruleset) -> None:
    """A unit cannot leave the rules, or its element, while it is in the game."""
    old = state.ruleset.units
    gone = {
        id for id in old if ruleset.units[id].retired or ruleset.units[id].domain != old[id].domain
    }
    found = [(g.type, f"in {name}") for name, zone in state.zones.items() for g in zone.units]
    found += [(id, "to be placed") for goods in state.reserve.values() for id in goods if goods[id]]
    for id, where in found:
        if id in gone:
            raise Illegal(
                f"The game still has {old[id].plural} {where}. Remove them with /edit first, or "
                "keep that unit."
            )


def _enact(play: Play, text: str, own: OwnPack | None) -> None:
    """Nothing may be under way that a rule could vanish from."""
    state = play.state
    if (state.turn and state.turn.targets) or any(
        not (question.optional or isinstance(question, Consent)) for question in questions(state)
    ):
        raise Illegal(
            "Rules change only when no attack or question is open. A proposal stays open until "
            "then; see /game status."
        )
    ruleset = _amended(state, text, own)
    lines = [
        "The rules change.",
        *changes(state.ruleset, ruleset),
        *remarks(ruleset, OWN_PACK if own else text, state.board),
    ]
    # An offer, such as a promotion, may be the work of a rule that goes.
    going = {s.id for s in state.ruleset.rules} - {s.id for s in ruleset.rules}
    lapsed = [r for r in state.requests if going or isinstance(r, Consent)]
    lines += ["Open offers lapse."] * any(not isinstance(r, Consent) for r in lapsed)
    play.withdraw(*lapsed)
    play.update(ruleset=ruleset)
    play.emit(Note("\n".join(lines)))


class Amend(Struct, frozen=True):
    """`text` is a list of rules as typed. The powers in `consent` are asked first, in turn.

    `own` is a rules file, to be played in place of any that the game has.
    """

    text: str
    by: str = ""
    consent: tuple[str, ...] = ()
    own: OwnPack | None = None

    def apply(self, play: Play) -> None:
        if not self.consent:
            _enact(play, self.text, self.own)
            return
        lines = tuple(changes(play.ruleset, _amended(play.state, self.text, self.own)))
        asked = Consent(
            self.text, self.by, lines, self.consent[1:], self.own, power=self.consent[0]
        )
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
    own: OwnPack | None = None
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
        if word in ("agree", "accept", "yes", "ok", "sure"):
            Amend(self.text, self.by, self.others, self.own).apply(play)
        elif word in ("refuse", "decline", "no"):
            play.emit(Note(f"{play.ruleset.power_name(self.power)} refuses the change of rules."))
        else:
            raise Malformed("Answer agree or refuse.")
