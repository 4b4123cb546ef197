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
_LAST: list[Reaction] = []


def after_play(reaction: Reaction) -> Reaction:
    """Run this after each play, once its reports and questions are in `context.posts`."""
    REACTIONS.insert(len(REACTIONS) - len(_LAST), reaction)
    return reaction


def after_reactions(reaction: Reaction) -> Reaction:
    """As `after_play`, for what must see the cards and records that those leave."""
    _LAST.append(reaction)
    REACTIONS.append(reaction)
    return reaction
