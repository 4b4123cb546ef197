"""Choices that a defender's own correction raises, open until the dice or his next card."""

from collections.abc import Collection

from rules.events import Note
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, keyword
from rules.state import State
from rules.turn.decisions import Decision, as_ordered, decide, decisions, summary

AGREED = ("ready", "ok", "yes", "accept")


def decide_button(view: State, matters: list[Decision]) -> Choice:
    hint = f"{matters[0].zone}: no {matters[0].word}"
    text = "\n".join(f"{d.zone}: {as_ordered(view, d)}" for d in matters)
    return Choice("decide", "Decide", Form("Your choices (sealed), a line each", hint, text))


class Afterthought(Question, frozen=True, tag="afterthought"):
    """Nobody waits for it: left alone, orders or the referee choose."""

    partners: tuple[str, ...] = ()
    blocking = False
    optional = True

    @property
    def powers(self) -> tuple[str, ...]:
        return (self.power, *self.partners)

    def matters(self, state: State) -> list[Decision]:
        return [decision for decision in decisions(state) if decision.power in self.powers]

    def prompt(self, view: State) -> Prompt:
        matters = self.matters(view)
        lines = (*summary(matters), "Unless you decide before the dice, your orders choose.")
        choices = [decide_button(view, matters)] if matters else []
        choices.append(Choice("ready", "Use my orders"))
        return Prompt("those forces give you a choice.", "Yours to decide", lines, tuple(choices))

    def suggested(self, state: State) -> str:
        return "ready"

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        if word not in AGREED:
            decide(play, self.powers, rest if word == "decide" else text)
        play.emit(
            Note("Noted. Your choices stay sealed until they are used.", audience=self.powers)
        )


def withdraw_afterthoughts(play: Play, settled: Collection[str] = ()) -> None:
    """Those with no choice left, apart from the choices of the powers that are `settled`."""
    for asked in [request for request in play.state.requests if isinstance(request, Afterthought)]:
        if all(matter.power in settled for matter in asked.matters(play.state)):
            play.withdraw(asked)
