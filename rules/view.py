"""What a player may see. Nothing shown to players is made from anything else."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from rules.events import Event
from rules.hooks import Hook
from rules.memo import remembered
from rules.state import State
from rules.stored import Private

# options: a rule takes out of the game what the player of these powers may not know.
SECRETS: Hook[Collection[str], State] = Hook("options", "secrets")


def view(state: State, viewer: Collection[str] = ()) -> State:
    """The game as the player of these powers sees it; with none, as the channel does."""
    return _view(state, tuple(viewer))


@remembered
def _view(state: State, viewer: tuple[str, ...]) -> State:
    orders = {power: book for power, book in state.orders.items() if power in viewer}
    records = {
        key: record
        for key, record in state.records.items()
        if not isinstance(record, Private) or any(power in viewer for power in record.audience)
    }
    seen = replace(state, orders=orders, records=records, agenda=())
    return state.ruleset.apply(SECRETS, viewer, seen)


def visible(events: Iterable[Event], viewer: Collection[str] = ()) -> list[Event]:
    return [e for e in events if not e.audience or any(power in viewer for power in e.audience)]
