"""What happens on a board that the referee holds. Those that are notes carry their own words."""

from msgspec import field

from rules.events import Event, Note
from rules.units import Force


class PhaseOpened(Event, frozen=True, tag="phase-opened"):
    power: str
    phase: str


class RoundEnded(Event, frozen=True, tag="round-ended"):
    round: int


class Moved(Event, frozen=True, tag="moved"):
    """A non-combat move. Combat moves can be taken back, so only their battles are events."""

    power: str
    units: Force
    path: tuple[str, ...]


class Paid(Note, frozen=True, kw_only=True, tag="paid"):
    """Every change to a treasury."""

    changes: dict[str, int]


class Collected(Event, frozen=True, tag="collected"):
    power: str
    purse: str
    ipcs: int


class Placed(Note, frozen=True, kw_only=True, tag="placed"):
    """Units that enter play, other than by capture."""

    units: Force
    at: str


class Removed(Note, frozen=True, kw_only=True, tag="removed"):
    """Units that leave play outside a battle."""

    units: Force
    at: str


class Altered(Note, frozen=True, kw_only=True, tag="altered"):
    """What a rule changes on a real board that the record of units does not show."""

    changes: tuple[tuple[str, str], ...]  # each zone, and what to do there
    worth: dict[str, int] = field(default_factory=dict)  # by zone, the change in its value


class Won(Note, frozen=True, kw_only=True, tag="won"):
    side: str


class Looted(Event, frozen=True, tag="looted"):
    power: str
    ipcs: int


class WarDeclared(Note, frozen=True, kw_only=True, tag="war-declared"):
    power: str
    against: tuple[str, ...]
