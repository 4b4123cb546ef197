"""The two calls that play a game: `pending` and `advance`."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from rules.errors import Illegal, Malformed, Stale
from rules.events import DiceRolled, Event, Fired
from rules.hidden import with_secrets
from rules.play import Play
from rules.requests import DEFAULT, Question, Request, Roll
from rules.state import State

R = TypeVar("R", bound=Request)

# Fair dice miss this often in a row less than once in 10^30 battles; scripted faces can for ever.
ENDLESS_MISSES = 1_000


class Input(Protocol):
    def apply(self, play: Play) -> None: ...


def pending(state: State) -> tuple[Request, ...]:
    """The open requests, oldest first."""
    return state.requests


def questions(state: State) -> list[Question]:
    return [request for request in state.requests if isinstance(request, Question)]


def advance(state: State, input: Input) -> tuple[State, list[Event]]:
    """The next state and what happened on the way. Raises a `Refusal` if the input is not legal."""

    def step(start: State) -> Play:
        play = Play(start)
        input.apply(play)
        play.run()
        return play

    play = with_secrets(state, step, _actor(state, input))
    return play.state, play.events


def _actor(state: State, input: Input) -> str:
    """The power whose input it is, if it is any power's."""
    if isinstance(input, Answer):
        return next((q.power for q in questions(state) if q.id == input.request), "")
    return str(getattr(input, "power", ""))


class Faces(Struct, frozen=True):
    """The outcome of a roll. `first` is the number of its first die."""

    request: int
    faces: tuple[int, ...]
    first: int = 0

    def apply(self, play: Play) -> None:
        roll = _close(play, self.request, Roll)
        if len(self.faces) != roll.count or not all(1 <= f <= roll.sides for f in self.faces):
            raise Malformed(f"This roll takes {roll.count} faces from 1 to {roll.sides}.")
        play.emit(DiceRolled(self.first, self.faces, roll.sides))
        roll.rolled(play, self.faces)


class Answer(Struct, frozen=True):
    request: int
    text: str = DEFAULT

    def apply(self, play: Play) -> None:
        question = _close(play, self.request, Question)
        text = self.text.strip()
        question.answer(
            play, question.suggested(play.state) if text.casefold() == DEFAULT else text
        )


def _close(play: Play, id: int, kind: type[R]) -> R:
    for request in play.state.requests:
        if request.id == id and isinstance(request, kind):
            play.withdraw(request)
            return request
    raise Stale("That has been answered or replaced already. /game status shows what is open.")


# Given how many dice and how many sides, the faces and the number of the first die.
Roller = Callable[[int, int], tuple[Sequence[int], int]]


def roll_out(state: State, roller: Roller) -> tuple[State, list[Event]]:
    """Make every roll that falls due, until only questions are left."""
    events: list[Event] = []
    misses = 0
    while roll := next((r for r in state.requests if isinstance(r, Roll)), None):
        faces, first = roller(roll.count, roll.sides)
        state, more = advance(state, Faces(roll.id, tuple(faces), first))
        events += more
        misses = 0 if any(isinstance(e, Fired) and e.hits for e in more) else misses + 1
        if misses == ENDLESS_MISSES:
            raise Illegal(
                f"{ENDLESS_MISSES:,} rolls in a row hit nothing, so this battle would never end. "
                "Script other faces, or order a retreat."
            )
    return state, events
