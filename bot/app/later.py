"""Slow work, which a command leaves until it has been stored."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from bot.render.cards import Card

if TYPE_CHECKING:
    from bot.app.context import Context


@dataclass(frozen=True)
class Result:
    """What slow work comes to."""

    reply: tuple[Card, ...] = ()  # for the caller alone
    posts: tuple[Card, ...] = ()  # for the channel
    data: dict[str, Any] = field(default_factory=dict)
    # For work that ends in a change: runs as a command of its own, on the game as it is by then.
    then: Callable[[Context], None] | None = None


# It is pickled and run in another process, as is its result on the way back. So it and any `then`
# are a `partial` of a module's function, over plain data. It may raise a `Refusal`.
Work = Callable[[], Result]


@dataclass(frozen=True)
class Extra:
    """Work that nobody asked for, which a busy referee leaves out."""

    work: Work

    def __call__(self) -> Result:
        return self.work()
