"""A copy of the game to try commands on, and the one input that then plays them in earnest."""

from copy import copy
from dataclasses import dataclass
from typing import Any

from bot.app.context import Context
from rules.engine import Input, advance
from rules.errors import Illegal
from rules.play import Play


@dataclass(frozen=True)
class Batch:
    """Several inputs as one, so that only what is open at the end of them is posted."""

    inputs: tuple[Input, ...]

    def apply(self, play: Play) -> None:
        for input in self.inputs:
            play.state, events = advance(play.state, input)
            play.events += events


class Scratch(Context):
    """A context that notes what a command would play, and leaves any roll unmade."""

    def __init__(self, context: Context) -> None:
        self.__dict__ |= {
            name: copy(value) if isinstance(value, list | dict) else value
            for name, value in vars(context).items()
        }
        self.inputs: tuple[Input, ...] = getattr(context, "inputs", ())

    def play(self, input: Input, *_: Any, **__: Any) -> None:
        state, events = advance(self.game.state, input)
        self.update(state=state)
        self.events += events
        self.inputs += (input,)

    def roll(self, count: int, sides: int) -> tuple[list[int], int]:
        raise Illegal("That rolls dice by itself. Send it as a command of its own.")
