"""What the store holds."""

from datetime import datetime
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from rules.events import Event
from rules.state import PowerOrders, State
from rules.stored import Stored

if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Stored

FORMAT = 1


class Chain(Struct, frozen=True, gc=False):
    """The hash chain that a game's dice come from. Its seed foretells them all."""

    seed: bytes
    end: str
    spent: int = 0
    shortcut: bytes = b""  # a link some way ahead, to hash from in place of the seed

    def __repr__(self) -> str:
        return f"Chain(end={self.end!r}, spent={self.spent})"


class ChainBegun(Event, frozen=True, tag="chain-begun"):
    game: int
    end: str


class LinkSpent(Event, frozen=True, tag="link-spent"):
    number: int
    link: str
    command: str


class Timing(Struct, frozen=True):
    """In hours. 0 is never."""

    deadline: int = 24
    reminder: int = 4  # before the deadline


class Wait(Struct, frozen=True, omit_defaults=True, gc=False):
    """One player's clock for one thing that he owes."""

    duty: str
    player: str
    what: str
    since: datetime
    hours: int
    due: datetime | None = None
    pings: int = 0  # 1 once he is told, 2 once reminded, and more once he is late


class Absence(Struct, frozen=True, omit_defaults=True):
    until: datetime
    deputy: str = ""
    by_orders: bool = False  # whether his standing orders defend for him at once


class Proposal(Struct, frozen=True):
    """An undo that waits for consent."""

    id: int
    by: str
    step: int  # the oldest to be undone
    lines: tuple[str, ...]
    needed: tuple[tuple[str, ...], ...]  # a yes from one player of each
    agreed: tuple[str, ...] = ()
    reason: str = ""


class Game(Struct, frozen=True):
    """A channel's game: the players around the table, and the snapshot of what is on it."""

    channel: str
    server: str
    master: str
    state: State
    status: Literal["setup", "playing", "ended"] = "setup"
    seats: dict[str, str] = {}  # the player of each power
    names: dict[str, str] = {}  # by player, for files, where a mention shows nothing
    veterans: tuple[str, ...] = ()  # all who have ever acted for a power
    ending: str = ""  # the player who has asked to end it, and has yet to confirm
    dice_rolled: int = 0
    chain: Chain | None = None
    timing: Timing = Timing()
    waits: tuple[Wait, ...] = ()
    alarm: datetime | None = None  # when its clocks next need looking at
    away: dict[str, Absence] = {}
    missed: dict[str, datetime] = {}  # each player's first missed deadline since his last command
    lapsed: tuple[str, ...] = ()  # powers whose orders fight the rest of these battles
    proposal: Proposal | None = None
    shown: str = ""  # a digest of the status card as last sent
    revision: int = 0  # how many commands have changed it
    drafts: dict[str, str] = {}  # each player's turn form, which is his alone to see
    id: int = 0
    format: int = FORMAT


class Profile(Struct, frozen=True, omit_defaults=True):
    """What holds for a player in all his games."""

    timezone: str = ""
    quiet: tuple[int, int] | None = None  # from and to, in minutes after his midnight
    away: datetime | None = None  # until


class Call(Struct, frozen=True):
    """One command from one player. `id` is the same if the same interaction arrives twice."""

    id: str
    channel: str
    player: str  # empty for a deadline
    command: str
    options: dict[str, str]
    at: datetime
    server: str = ""
    admin: bool = False  # may manage the server
    name: str = ""  # the player's, as others see it
    upload: bytes = b""  # the content of the command's file option


class Entry(Struct, frozen=True, omit_defaults=True):
    """A command in a game's log."""

    at: datetime
    player: str
    name: str
    events: tuple[AnyEvent, ...]
    undone: bool = False


class Step(Struct, frozen=True):
    """A command that can be undone. The position before it is kept beside it."""

    player: str  # empty for a deadline
    what: str
    dice: int  # how many had been rolled before it
    fought: bool
    seats: dict[str, str]
    orders: dict[str, PowerOrders]  # as it left them
    id: int = 0  # its command's
    form: str = ""  # the turn form that it declared, which an undo gives back


class Letter(Struct, frozen=True):
    """A public message that has yet to be delivered."""

    id: int
    nonce: str
    card: str
    slot: str = ""  # letters with the same slot are one message, edited
