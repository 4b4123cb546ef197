"""Standing orders: a player's answers, given before the questions."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.limits import UNITS_A_SIDE

EVERY = UNITS_A_SIDE
ANY_LAND_UNIT = "land"


class Loss(Struct, frozen=True, omit_defaults=True, gc=False):
    """One entry in an order of loss."""

    unit: str
    count: int = EVERY  # over the whole battle
    leave: int = 0  # "all but this many"
    damage: bool = False  # the hit that only damages a two-hit ship


class Keep(Struct, frozen=True, gc=False):
    """Units to lose last: a type, or `ANY_LAND_UNIT`."""

    unit: str
    count: int


class Watch(Struct, frozen=True, omit_defaults=True, gc=False):
    """Ask before a unit of this type is lost or, with `damage`, hit at all."""

    unit: str
    damage: bool = False


class RetreatOrder(Struct, frozen=True, omit_defaults=True, gc=False):
    """Retreat when any condition is met. With no condition, fight to the end."""

    after_round: int | None = None
    at_units: int | None = None
    only_aircraft_left: bool = False
    to: str = ""
    units: tuple[tuple[str, int], ...] = ()  # only these, by type, over the whole battle


class Commit(Struct, frozen=True, omit_defaults=True, gc=False):
    """How many units, or which, are to do what a stance's word says."""

    word: str
    count: int = EVERY
    units: tuple[tuple[str, int], ...] = ()
    source: str = ""


STANCES: dict[str, str] = {}  # each word that rules ask about, with what it orders


def stance(word: str, meaning: str) -> str:
    """Give standing orders a new word: `WORD`, `WORD 2`, `WORD 2 fighters` or `no WORD`."""
    STANCES[word] = meaning
    return word


SCRAMBLE = stance("scramble", "aircraft at an air base join a defence next door")


class Orders(Struct, frozen=True, omit_defaults=True, gc=False):
    """None leaves a matter to wider orders, and in the end to the referee."""

    lose: tuple[Loss, ...] | None = None  # empty: strictly the cheapest first
    keep: tuple[Keep, ...] | None = None
    retreat: RetreatOrder | None = None
    submerge: int | None = None  # how many, over the whole battle
    withdrawals: tuple[RetreatOrder, ...] | None = None  # retreats of only some units
    commits: tuple[Commit, ...] = ()
    ask: bool | None = None
    watch: tuple[Watch, ...] | None = None

    def over(self, wider: "Orders") -> "Orders":
        """These orders, with `wider` filling in where they are silent."""
        given = {k: v for k, v in asdict(self).items() if v is not None}
        words = {commit.word for commit in self.commits}
        commits = (*self.commits, *(c for c in wider.commits if c.word not in words))
        return replace(wider, **given | {"commits": commits})

    def on(self, word: str) -> tuple[Commit, ...]:
        return tuple(commit for commit in self.commits if commit.word == word)
