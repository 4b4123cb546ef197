"""Whether an export holds a game that can be played.

A fingerprint is no signature, so the file may hold anything. Each check yields its faults in words,
and may rely on those before it having found none.
"""

from collections.abc import Callable, Iterator

from bot.app.exports import Export
from bot.app.vetting import position, rehearsal, ruleset
from bot.render.cards import unmarked
from rules.errors import Illegal
from rules.wording import listed

CHECKS: tuple[Callable[[Export], Iterator[str]], ...] = (
    ruleset.faults,
    position.strangers,
    position.faults,
    rehearsal.faults,
)
LONGEST = 200


def vet(export: Export) -> None:
    """Raises `Illegal`, with the first fault."""
    if unknown := ruleset.unknown(export.state):
        names = unmarked(listed(unknown))[:LONGEST]
        raise Illegal(f"This referee does not have {names}. Ask for an upgrade.")
    for check in CHECKS:
        if fault := next(check(export), ""):
            raise Illegal(
                f"That export cannot be played: {unmarked(fault)[:LONGEST]}. Export the game "
                "again, and make any change with /edit."
            )
