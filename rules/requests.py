"""What remains to be done (tasks), and what the game waits for (rolls and questions)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from rules.stored import Tagged

if TYPE_CHECKING:
    from rules.play import Play
    from rules.state import State

DEFAULT = "default"


class Task(Tagged, frozen=True):
    """One step on the agenda. It may push further steps."""

    def run(self, play: Play) -> None:
        raise NotImplementedError


class Request(Tagged, frozen=True, kw_only=True):
    id: int = 0
    blocking: ClassVar[bool] = True  # whether the agenda waits for it


class Roll(Request, frozen=True, kw_only=True):
    """Chance is due. The faces come from outside the core."""

    count: int
    sides: int = 6

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        raise NotImplementedError


class Form(Struct, frozen=True):
    """Text to type. The answer is the choice's value, a space, and that text."""

    label: str
    hint: str = ""
    text: str = ""


class Choice(Struct, frozen=True):
    value: str
    label: str
    form: Form | None = None
    menu: str = ""  # choices that share a menu are offered as one list


class Prompt(Struct, frozen=True):
    ask: str  # follows the player's name
    title: str
    lines: tuple[str, ...]
    choices: tuple[Choice, ...]


class Question(Request, frozen=True, kw_only=True):
    """A question to a power. It carries its own words, so a rule can add one by itself."""

    power: str
    # An optional question offers to change what the referee has done or assumed. Nobody is
    # pinged or awaited for it.
    optional: ClassVar[bool] = False
    # The referee answers it when play reaches a certain point, so it needs no deadline.
    lapses: ClassVar[bool] = False
    # A bargain is never struck by a `default` that was meant for another question.
    by_name: ClassVar[bool] = False

    @property
    def powers(self) -> tuple[str, ...]:
        """All that the answer speaks for."""
        return (self.power,)

    def prompt(self, view: State) -> Prompt:
        """The question as shown to whoever has this view of the game."""
        raise NotImplementedError

    def title(self, view: State) -> str:
        """The prompt's. This and `choices` are asked often, so a long prompt gives them apart."""
        return self.prompt(view).title

    def choices(self, view: State) -> Iterator[Choice]:
        """The prompt's, worked out only as far as they are read."""
        return iter(self.prompt(view).choices)

    def suggested(self, state: State) -> str:
        """The answer that `default` stands for."""
        return next(self.choices(state)).value

    def answer(self, play: Play, text: str) -> None:
        """Act on an answer, or raise a `Refusal`."""
        raise NotImplementedError


def keyword(text: str) -> tuple[str, str]:
    """An answer's first word, in lower case, and the rest."""
    word, *rest = text.split(maxsplit=1) or [""]
    return word.casefold().rstrip(":.!"), "".join(rest).strip()
