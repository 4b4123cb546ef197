"""A game's officers and camps, as data."""

from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

import data
from rules.events import Note
from rules.officers.definitions import OFFICERS
from rules.play import Play
from rules.state import State
from rules.stored import Tagged

Branch = Literal["army", "navy"]
FIVE_STARS, SIX_STARS = 8, 9


class Rank(Struct, frozen=True):
    army: str
    navy: str
    insignia: str
    reach: int
    points: int


@cache
def ranks() -> dict[int, Rank]:
    return dict(enumerate(msgspec.convert(data.read("ranks"), list[Rank]), 1))


class Officer(Struct, frozen=True, omit_defaults=True):
    id: int
    power: str
    branch: Branch
    rank: int
    zone: str  # a captive's is his camp
    theatre: str = ""  # where he counts against the 5-star limit, even as a captive
    name: str = ""
    captor: str = ""
    astray: bool = False  # he has left `zone`, and his player has yet to say for where
    moved: Literal["", "marched", "flown"] = ""  # this turn
    heading: str = ""  # this turn: the attack he joins, or his own zone if he is to stay
    came_from: str = ""  # this turn
    record: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return str(getattr(ranks()[self.rank], self.branch))

    @property
    def label(self) -> str:
        return f"{self.title} {self.name or f'#{self.id}'}"

    @property
    def reach(self) -> int:
        return ranks()[self.rank].reach

    @property
    def points(self) -> int:
        return ranks()[self.rank].points

    @property
    def starred(self) -> bool:
        return self.reach > 0

    @property
    def on_duty(self) -> bool:
        return not (self.captor or self.astray)


class Allotment(Struct, frozen=True, omit_defaults=True):
    officer: int
    zone: str
    points: int
    spent: int = 0
    by_hand: bool = False


class Camp(Struct, frozen=True, omit_defaults=True):
    power: str
    zone: str
    guard_first: bool = False  # whether he is the first infantry lost
    deserted: bool = False  # whether he is to go along with this turn's attack


class Distance(Struct, frozen=True):
    """What a player has said of an officer's reach, on a board with no map."""

    start: str
    end: str
    reach: int
    within: bool


class Corps(Tagged, frozen=True, tag="corps"):
    officers: tuple[Officer, ...] = ()
    fallen: tuple[Officer, ...] = ()  # kept for their service records
    allotments: tuple[Allotment, ...] = ()  # this turn's
    camps: tuple[Camp, ...] = ()
    distances: tuple[Distance, ...] = ()
    faced: tuple[int, int] = (0, 0)  # the units that attacked and defended in the latest battle

    def officer(self, id: int) -> Officer | None:
        return next((officer for officer in self.officers if officer.id == id), None)

    def on_duty(self, power: str) -> list[Officer]:
        return [o for o in self.officers if o.power == power and o.on_duty]

    def camp(self, zone: str) -> Camp | None:
        return next((camp for camp in self.camps if camp.zone == zone), None)

    def prisoners(self, camp: Camp) -> list[Officer]:
        return [o for o in self.officers if (o.captor, o.zone) == (camp.power, camp.zone)]


def corps(state: State) -> Corps:
    record = state.records.get(OFFICERS.id)
    return record if isinstance(record, Corps) else Corps()


def update_corps(play: Play, **changes: Any) -> None:
    play.update(records={**play.state.records, OFFICERS.id: replace(corps(play.state), **changes)})


def update_officer(play: Play, id: int, entry: str = "", **changes: Any) -> Officer:
    """Change an officer, and add `entry` to his service record."""
    officers = corps(play.state).officers
    old = next(officer for officer in officers if officer.id == id)
    if entry:
        changes["record"] = (*old.record, f"Round {play.state.round}: {entry}")
    new = replace(old, **changes)
    update_corps(play, officers=tuple(new if o.id == id else o for o in officers))
    return new


def commission(play: Play, power: str, branch: Branch, rank: int, zone: str, why: str) -> Officer:
    book = corps(play.state)
    id = max((officer.id for officer in (*book.officers, *book.fallen)), default=0) + 1
    officer = Officer(id, power, branch, rank, zone, theatre(play.state, zone))
    update_corps(play, officers=(*book.officers, officer))
    return update_officer(play, id, f"made {officer.title} in {zone} ({why})")


def strike_off(play: Play, officer: Officer, entry: str) -> None:
    gone = update_officer(play, officer.id, entry)
    book = corps(play.state)
    rest = tuple(other for other in book.officers if other.id != gone.id)
    update_corps(play, officers=rest, fallen=(*book.fallen, gone))


def station(play: Play, officer: Officer, zone: str, entry: str = "", **changes: Any) -> Officer:
    """Put a free officer in a zone."""
    changes |= {"zone": zone, "theatre": theatre(play.state, zone), "captor": "", "astray": False}
    return update_officer(play, officer.id, entry, **changes)


def theatre(state: State, zone: str) -> str:
    place = state.board.places.get(zone)
    return place.theatre if place else ""


def named(state: State, officer: Officer) -> str:
    return f"{state.ruleset.power_name(officer.power)}'s {officer.label}"


def tell(play: Play, text: str, rule: str = OFFICERS.id) -> None:
    play.emit(Note(text, rule=rule))
