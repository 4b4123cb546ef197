"""What the store holds."""

from datetime import datetime
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from rules.events import Event
from rules.state import State
from rules.stored import Stored

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Stored

FORMAT = 1


class Game(Struct, frozen=True):
    """A channel's game: the players around the table, and the snapshot of what is on it."""

    channel: str
    server: str
    master: str
    state: State
    status: Literal["setup", "playing", "ended"] = "setup"
    seats: dict[str, str] = {}  # the player of each power
    ending: str = ""  # the player who has asked to end it, and has yet to confirm
    dice_rolled: int = 0
    id: int = 0
    format: int = FORMAT


class Call(Struct, frozen=True):
    """One command from one player. `id` is the same if the same interaction arrives twice."""

    id: str
    channel: str
    player: str
    command: str
    options: dict[str, str]
    at: datetime
    server: str = ""
    admin: bool = False  # may manage the server


class Entry(Struct, frozen=True):
    """A command in a game's log."""

    at: datetime
    events: tuple[AnyEvent, ...]


class Letter(Struct, frozen=True):
    """A public message that has yet to be delivered."""

    id: int
    nonce: str
    card: str
