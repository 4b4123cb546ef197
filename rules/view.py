"""What a player may see. Nothing shown to players is made from anything else."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from rules.events import Event
from rules.hooks import Hook
from rules.state import State

# options: a rule takes out of the game what the player of these powers may not know.
SECRETS: Hook[Collection[str], State] = Hook("options", "secrets")


def view(state: State, viewer: Collection[str] = ()) -> State:
    """The game as the player of these powers sees it; with none, as the channel does."""
    orders = {power: book for power, book in state.orders.items() if power in viewer}
    return state.ruleset.apply(SECRETS, viewer, replace(state, orders=orders, agenda=()))


def visible(events: Iterable[Event], viewer: Collection[str] = ()) -> list[Event]:
    return [e for e in events if not e.audience or any(power in viewer for power in e.audience)]
