"""How a command module adds to whatever any command plays."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules.events import Event
from rules.state import State

if TYPE_CHECKING:
    from bot.app.context import Context

    Reaction = Callable[[Context, "Played"], None]


@dataclass(frozen=True)
class Played:
    """One `Context.play`. All of it is secret until it has been through `view` or `visible`."""

    before: State
    after: State
    events: tuple[Event, ...]


REACTIONS: list[Reaction] = []


def after_play(reaction: Reaction) -> Reaction:
    """Run this after each play, once its reports and questions are in `context.posts`."""
    REACTIONS.append(reaction)
    return reaction
