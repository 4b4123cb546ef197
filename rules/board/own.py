"""A board that a group has brought. Its game's state only names it, as it may be large."""

from functools import cache
from hashlib import sha256

import msgspec
from msgspec import Struct
from msgspec.structs import replace

import data
from rules import limits
from rules.board.model import Board


class OwnBoard(Struct, frozen=True, dict=True):
    """Only its id is stored. Whoever loads a state gives it the board again, with `holding`.

    Nothing finds a board by its id, so one game cannot reach another's.
    """

    id: str

    @classmethod
    def of(cls, board: Board) -> "OwnBoard":
        content = msgspec.json.encode(replace(board, id=""), order="deterministic")
        return cls.holding(replace(board, id=f"own-{sha256(content).hexdigest()[:32]}"))

    @classmethod
    def holding(cls, board: Board) -> "OwnBoard":
        own = cls(board.id)
        own.__dict__["board"] = board
        return own

    @property
    def board(self) -> Board:
        board: Board = self.__dict__["board"]
        return board


def is_sound(board: Board) -> bool:
    """Whether a board that did not come through our reader keeps within what that allows."""
    places = board.places
    points = [point for place in places.values() for ring in place.outline for point in ring]
    points += [place.position for place in places.values() if place.position]
    return (
        0 < len(places) <= limits.ZONES_A_BOARD
        and tuple(board.roster) == board.powers
        and all(
            name == place.name and min(name, default="") >= " " for name, place in places.items()
        )
        and all(other in places for place in places.values() for other in place.neighbours)
        and sum(len(place.neighbours) for place in places.values()) <= 4 * limits.BORDERS
        and len(points) <= limits.POINTS + len(places)
        and all(abs(number) <= limits.FARTHEST for point in points for number in point)
    )


@cache
def map_bound() -> tuple[str, ...]:
    """The printed rules that such a board plays only if it says so."""
    return tuple(data.read("map-bound"))
