"""A board as printed, with its opening position. Nothing here changes during a game."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from rules.memo import cached_property
from rules.ruleset import Power
from rules.units import Force, UnitType

NEUTRAL = "neutral"  # owns the armies printed on neutral territories

Leaning = Literal["", "strict", "pro-axis", "pro-allies"]
Convoy = Literal["", "zone", "centre", "route"]
Point = tuple[float, float]


def sea_zone(number: int) -> str:
    return f"{number} Sea Zone"


class Place(Struct, frozen=True, omit_defaults=True):
    """A territory or a sea zone."""

    name: str
    sea: bool = False
    value: int = 0
    owner: str = ""  # at set-up; at sea, only convoy centres and routes have one
    original: str = ""  # whom it returns to when liberated
    capital: str = ""  # of this power or treasury
    victory_city: str = ""
    facilities: tuple[str, ...] = ()
    island: bool = False  # it has a coast and no land border
    theatre: str = ""
    impassable: bool = False
    neutral: Leaning = ""
    treasury: str = ""  # where its original owner's money goes, if that needs saying
    convoy: Convoy = ""
    route: str = ""  # the convoy route that carries this territory's income
    kamikaze: bool = False
    neighbours: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    # For the map. On a board with outlines, both are in its pixels, with y growing downward, and
    # `position` is where the label goes. Otherwise it is east and north, as longitude and latitude.
    outline: tuple[tuple[Point, ...], ...] = ()
    position: Point | None = None


class Canal(Struct, frozen=True, omit_defaults=True):
    """A border between two sea zones, open to the side that holds all of `land`."""

    name: str
    seas: tuple[str, ...]
    land: tuple[str, ...]
    exempt: tuple[str, ...] = ()  # ships that pass whoever holds it


class Treasury(Struct, frozen=True):
    """A power's second purse, which takes the income of its land in one theatre."""

    power: str
    theatre: str


class Fund(Struct, frozen=True):
    """Money that several powers draw on."""

    name: str
    powers: tuple[str, ...]
    cash: int = 0


class Objective(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A national objective: zones to hold, and a proviso that owners alone cannot show."""

    id: str
    power: str
    text: str
    ipcs: int
    zones: tuple[str, ...] = ()
    needed: int = 0  # how many of the zones
    each: bool = False  # pays for every zone held
    own: tuple[str, ...] = ()  # those of the zones that do not count in an ally's hands
    treasury: str = ""  # the purse paid, if not the power's first
    in_units: bool = False  # paid as free units, not as money
    proviso: str = ""
    # The proviso again, for code that can see the whole position.
    war_with: tuple[str, ...] = ()  # any one of them
    peace_with: tuple[str, ...] = ()
    no_warships: tuple[str, ...] = ()  # of the enemy's, in these sea zones
    no_surface_warships: tuple[str, ...] = ()
    no_allies_on: Literal["", "held", "original"] = ""  # which of the power's territories
    not_hostile: tuple[str, ...] = ()  # neither held by the enemy nor leaning his way
    garrison: str = ""  # needs a land unit of the power's own
    once: bool = False


class Goal(Struct, frozen=True, omit_defaults=True, rename="kebab", forbid_unknown_fields=True):
    """A way for a side to win. It must last a full round, unless it counts `at_round_end`."""

    side: str
    text: str = ""
    cities: int = 0
    theatre: str = ""  # the only one whose cities count
    hold: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()
    at_round_end: bool = False


class Board(Struct, frozen=True, dict=True, omit_defaults=True):
    id: str
    name: str
    edition: str = ""
    powers: tuple[str, ...] = ()  # in turn order
    places: dict[str, Place] = {}
    canals: tuple[Canal, ...] = ()
    objectives: tuple[Objective, ...] = ()
    setup: dict[str, Force] = {}
    cash: dict[str, int] = {}  # by power or second treasury
    victory: tuple[Goal, ...] = ()
    funds: dict[str, Fund] = {}
    together: tuple[tuple[str, ...], ...] = ()  # powers that share a turn
    treasuries: dict[str, Treasury] = {}
    unpaid: tuple[str, ...] = ()  # powers that collect no IPCs
    # Only on a group's own board:
    roster: dict[str, Power] = {}
    units: dict[str, UnitType] = {}  # where they differ from the edition's
    keeps: tuple[str, ...] = ()  # rules that are bound to a printed map, and fit this one too
    left_out: tuple[str, ...] = ()  # what its source has, and the referee does not play

    def among(self, names: Iterable[str]) -> list[str]:
        """Those of these zones that it has. With no map, any zone may be there."""
        return [name for name in names if name in self.places or not self.places]

    def capital(self, power: str) -> str:
        """The capital of a power or of a second treasury, or "" if it has none."""
        return self._capitals.get(power, "")

    @cached_property
    def _capitals(self) -> dict[str, str]:
        return {p.capital: p.name for p in reversed(self.places.values()) if p.capital}

    @cached_property
    def cities(self) -> list[Place]:
        """The territories that have a victory city."""
        return [place for place in self.places.values() if place.victory_city]

    def power(self, purse: str) -> str:
        """The power that a treasury belongs to."""
        return self.treasuries[purse].power if purse in self.treasuries else purse

    def treasury(self, zone: str, owner: str) -> str:
        """The purse that a zone pays into while `owner` holds it."""
        place = self.places[zone]
        if place.treasury and owner == place.original:
            return place.treasury
        for id, second in self.treasuries.items():
            if (second.power, second.theatre) == (owner, place.theatre):
                return id
        return owner
