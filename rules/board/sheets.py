"""The YAML format of maps and boards, which `docs/boards.md` describes."""

from typing import Any

from msgspec import Struct

from rules.board.model import Fund, Goal, Leaning, Treasury, sea_zone

Zone = str | int  # a sea zone is written as its number


def named(zone: Zone) -> str:
    return sea_zone(zone) if isinstance(zone, int) else zone


class Sheet(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """A mistyped key is an error, not a fact silently lost."""


class LandSheet(Sheet, frozen=True):
    borders: tuple[Zone, ...]
    value: int = 0
    victory_city: str = ""
    impassable: bool = False
    neutral: Leaning = ""
    army: int = 0
    aliases: tuple[str, ...] = ()


class TheatreSheet(Sheet, frozen=True):
    land: dict[str, LandSheet] = {}
    sea: dict[int, tuple[Zone, ...]] = {}


class CanalSheet(Sheet, frozen=True):
    seas: tuple[int, int]
    land: tuple[str, ...]
    exempt: tuple[str, ...] = ()


class ObjectiveSheet(Sheet, frozen=True):
    power: str
    text: str
    ipcs: int = 5
    side: tuple[str, ...] = ()
    own: tuple[str, ...] = ()
    originally: tuple[str, ...] = ()  # adds to `side`
    own_originally: tuple[str, ...] = ()  # adds to `own`
    needed: int | None = None
    each: bool = False
    treasury: str = ""
    in_units: bool = False
    proviso: str = ""
    terms: dict[str, Any] = {}


class MapSheet(Sheet, frozen=True):
    theatres: dict[str, TheatreSheet]
    sea_aliases: dict[int, tuple[str, ...]] = {}
    canals: dict[str, CanalSheet] = {}
    convoy_zones: tuple[int, ...] = ()
    convoy_centres: dict[int, int] = {}
    convoy_routes: dict[int, str] = {}
    kamikaze_zones: tuple[int, ...] = ()
    objectives: dict[str, ObjectiveSheet] = {}


class BoardSheet(Sheet, frozen=True):
    name: str
    edition: str
    map: str
    powers: tuple[str, ...]
    cash: dict[str, int]
    theatre: str = ""  # the only one played
    position: str = ""  # the board whose owners, facilities and set-up this one starts from
    victory: tuple[Goal, ...] = ()
    funds: dict[str, Fund] = {}
    together: tuple[tuple[str, ...], ...] = ()
    unpaid: tuple[str, ...] = ()
    capitals: dict[str, str] = {}
    treasuries: dict[str, Treasury] = {}
    pays: dict[str, tuple[Zone, ...]] = {}
    objectives: tuple[str, ...] | None = None  # all of the map's, unless listed
    owners: dict[str, tuple[Zone, ...]] = {}
    originals: dict[str, tuple[str, ...]] = {}
    neutrals: dict[str, Leaning] = {}
    facilities: dict[str, tuple[str, ...]] = {}
    setup: dict[str, dict[Zone, dict[str, int]]] = {}
