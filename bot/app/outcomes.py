"""What a command, or its slow work, comes to."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from bot.app.later import Work
from bot.render.cards import Card, FormCard
from rules.errors import Refusal

log = logging.getLogger(__name__)

T = TypeVar("T")

UNFINISHED = (
    "The referee ran into a fault of its own, and could not finish that. Please tell its host, "
    "whose log has the details."
)

if TYPE_CHECKING:
    AnyWork = Work
else:
    AnyWork = Any  # it is never stored


class Outcome(Struct, frozen=True, omit_defaults=True):
    """What the caller gets. What the channel gets is in the outbox."""

    error: str | None = None
    reply: tuple[Card, ...] = ()
    form: FormCard | None = None
    data: dict[str, Any] = {}
    spent: bool = False  # the buttons that sent the command are of no further use
    fault: str | None = None  # the input is refused, but kept, and `reply` says all
    work: tuple[AnyWork, ...] = ()  # for the front end to `attempt`, and then `finish`


def attempt(work: Callable[[], T]) -> T | Outcome:
    """Do slow work, in any thread. Never raises: a failure is an `Outcome` with its error."""
    try:
        return work()
    except Refusal as refusal:
        return Outcome(str(refusal))
    except Exception:
        log.exception("Slow work failed")
        return Outcome(UNFINISHED)
