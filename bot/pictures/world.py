"""The printed boards as a schematic of the world, from `data/positions` and `data/coast.yaml`."""

from collections.abc import Iterable
from functools import cache, lru_cache

import msgspec
import numpy as np

import data
from bot.pictures.growing import Growth, Mask, filled
from bot.pictures.layout import Box, Layout, Line, bounds, inside
from bot.pictures.tracing import trace
from rules.board.loading import load_board
from rules.board.sheets import Sheet, Zone, named

WIDTH, HEIGHT = 960, 490
# Degrees against shares of the width or height. Empty ocean and the far north give up room.
WEST = -130
MERIDIANS = (WEST, -58, -20, 95, 150, 230), (0, 0.2, 0.275, 0.62, 0.82, 1)
PARALLELS = (-62, -30, 0, 30, 60, 72, 90), (0.995, 0.83, 0.655, 0.465, 0.205, 0.13, 0)
# Longitude, latitude, radius in pixels, and how much larger the middle becomes.
LENSES = ((16, 49, 120, 1.25), (110, 33, 75, 0.45))
FRONT = 12  # the fewest zones that make a front worth showing
EIGHTHS = np.arange(8)[:, None] / 8
ISLET = np.array([(-7, -1), (-4, -4), (3, -4.5), (7, -2), (7, 2), (3, 4.5), (-4, 4)]) * 0.85


class Positions(Sheet, frozen=True):
    boards: tuple[str, ...]
    zones: dict[Zone, str]
    within: str = ""
    beyond: str = ""


@cache
def positions() -> dict[str, Positions]:
    return {
        name: msgspec.convert(data.read(f"positions/{name}"), Positions)
        for name in data.names("positions")
    }


@cache
def fronts(board: str) -> dict[str, Box]:
    """Those that lie on this board, as boxes on its layout."""
    sheet = next((sheet for sheet in positions().values() if board in sheet.boards), None)
    if sheet is None:
        return {}
    places = load_board(board).places
    own = np.array([_degrees(text)[0] for z, text in sheet.zones.items() if named(z) in places])
    found = {}
    for name, (west, north, east, south) in data.read("fronts").items():
        between = (
            ((own[:, 0] - west) % 360 < east - west) & (own[:, 1] < north) & (own[:, 1] > south)
        )
        if between.sum() >= FRONT:
            x, y = (west + east) / 2, (north + south) / 2
            found[name] = bounds(
                [project(np.array([(west, y), (x, north), (east, y), (x, south)]))]
            )
    return found


def project(degrees: Line) -> Line:
    points = _plain(degrees)
    for east, north, radius, power in LENSES:
        away = points - _plain(np.array([[east, north]]))
        away[:, 0] = (away[:, 0] + WIDTH / 2) % WIDTH - WIDTH / 2
        # The pull fades to nothing on the far side of the world, so the two edges still meet.
        pull = power * np.cos(away[:, 0] * np.pi / WIDTH) ** 2
        points = points + away * (pull / (1 + (away**2).sum(axis=1) / radius**2) ** 1.5)[:, None]
    return points


def _plain(degrees: Line) -> Line:
    laps, east = np.divmod(degrees[:, 0] - WEST, 360)
    x = laps + np.interp(east + WEST, *MERIDIANS)
    return np.stack([x * WIDTH, np.interp(degrees[:, 1], *PARALLELS) * HEIGHT], axis=1)


def _degrees(text: str) -> Line:
    return np.array(text.replace(",", " ").split(), dtype=float).reshape(-1, 2)


def _read(texts: Iterable[str], closed: bool = False) -> list[Line]:
    """Lines on the grid, with enough points between those given to follow its curves."""
    lines = []
    for given in map(_degrees, texts):
        given = np.concatenate([given, given[:1]]) if closed else given
        between = given[:-1, None] + np.diff(given, axis=0)[:, None] * EIGHTHS
        lines.append(np.concatenate([between.reshape(-1, 2), given[-1:]]))
    return np.split(
        project(np.concatenate(lines)), np.cumsum([len(line) for line in lines[:-1]], dtype=int)
    )


@cache
def _coast() -> dict[str, list[Line]]:
    return {kind: _read(shores.values(), True) for kind, shores in data.read("coast").items()}


def _mask(rings: list[Line]) -> Mask:
    return filled((WIDTH, HEIGHT), rings)


@cache
def _whole(map: str) -> Layout:
    sheet, coast = positions()[map], _coast()
    places = load_board(sheet.boards[0]).places
    paths = dict(
        zip((named(zone) for zone in sheet.zones), _read(sheet.zones.values()), strict=True)
    )
    afloat = np.array([paths[name][0] for name, place in places.items() if place.sea])
    dry = [lake for lake in coast["lakes"] if not inside(lake, afloat).any()]
    land = _mask(coast["land"]) & ~_mask(coast["lakes"])
    starts = (paths[name][0] for name, place in places.items() if not place.sea)
    land |= _mask([ISLET + at for at in starts if not land[int(at[1]), int(at[0]) % WIDTH]])
    off = _mask([*coast["ice"], *dry]) & ~land
    if sheet.within:
        off |= ~_mask(_read([sheet.within], closed=True))
    grid = Growth(list(places.values()), paths, (WIDTH, HEIGHT)).over(
        land, off, _read(sheet.beyond.split(";"))
    )
    shapes, touching = trace(grid, list(places))
    return Layout(shapes, (0, 2, WIDTH, HEIGHT - 2), WIDTH, touching)


@lru_cache(maxsize=16)
def world_layout(board: str, zones: frozenset[str]) -> Layout | None:
    """None for a board that is not one of ours."""
    map = next((name for name, sheet in positions().items() if board in sheet.boards), None)
    if map is None or not zones <= _whole(map).shapes.keys():
        return None
    whole, places = _whole(map), [name for name in _whole(map).shapes if name in zones]
    if len(places) == len(whole.shapes) and not positions()[map].within:
        return whole
    shapes = {name: whole.shapes[name] for name in places}
    frame = whole.around(shapes)
    touching = {both: lines for both, lines in whole.touching.items() if set(both) <= zones}
    return Layout(shapes, frame, WIDTH, touching, tuple(_coast()["land"][:2]))
