"""Cells grown on a grid from the zones' positions, and made to agree with the board's borders."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from bot.pictures.layout import Line
from rules.board.model import Place

Grid = NDArray[np.int16]  # each pixel has the number of its zone, counted from FIRST
Mask = NDArray[np.bool_]

FREE, BEYOND, FIRST = 0, 1, 2
SHORE = 3  # pixels of a coast that are kept for the zones entitled to it
GLANCE = 2  # cells that share no more than this many pixels only meet at a corner
MENDS = 2


def filled(size: tuple[int, int], rings: Sequence[Line]) -> Mask:
    """The pixels inside any ring, on a grid that wraps from east to west."""
    image = Image.new("1", size)
    draw = ImageDraw.Draw(image)
    for ring in rings:
        for shift in (-size[0], 0, size[0]):
            draw.polygon((ring + np.array([shift, 0])).ravel().tolist(), fill=1)
    return np.array(image)


def spread(
    grid: Grid, open: Mask, steps: int = 10_000, bar: tuple[Grid, Mask] | None = None
) -> Grid:
    """Let every cell grow a pixel a step into the open ones.

    `bar` is a grid of zones and a table: a cell enters a pixel only if `table[cell, zone there]`.
    """
    width = grid.shape[1]
    cells, free = grid.ravel().copy(), (open & (grid == FREE)).ravel()
    free[: width + 1] = free[-width - 1 :] = False
    edge = np.flatnonzero(cells)
    edge = edge[(edge > width) & (edge < cells.size - width - 1)]
    edge = edge[free[edge - 1] | free[edge + 1] | free[edge - width] | free[edge + width]]
    straight = (1, -1, width, -width)
    # Taking the corners at every other step makes a circle of what would be a diamond.
    ways = (straight, (*straight, width + 1, width - 1, 1 - width, -1 - width))
    for step in range(steps):
        reached = []
        for way in ways[step % 2]:
            to = edge[free[edge + way]] + way
            if bar:
                to = to[bar[1][cells[to - way], bar[0].ravel()[to]]]
            cells[to], free[to] = cells[to - way], False
            reached.append(to)
        if not (edge := np.concatenate(reached)).size:
            break
    return cells.reshape(grid.shape)


def contacts(grid: Grid) -> set[tuple[int, int]]:
    found = []
    for one, other in ((grid, np.roll(grid, 1, axis=1)), (grid[1:], grid[:-1])):
        differ = one != other
        a, b = one[differ].astype(np.int32), other[differ].astype(np.int32)
        found.append(np.minimum(a, b) << 16 | np.maximum(a, b))
    lengths = Counter(np.concatenate(found).tolist())
    return {divmod(key, 1 << 16) for key, length in lengths.items() if length > GLANCE}


class Growth:
    """One board's cells. `paths` has a line of one or more points for each zone."""

    def __init__(
        self,
        places: Sequence[Place],
        paths: Mapping[str, Line],
        size: tuple[int, int],
        wraps: bool = True,
    ) -> None:
        self.size, self.wraps = size, wraps
        self.places = dict(enumerate(places, FIRST))
        self.spines = {id: _along(paths[place.name]) for id, place in self.places.items()}
        ids = {place.name: id for id, place in self.places.items()}
        self.sea = np.array([False] * FIRST + [place.sea for place in places])
        self.meets = np.eye(len(self.sea), dtype=bool)
        self.meets[:FIRST] = self.meets[:, :FIRST] = True
        for id, place in self.places.items():
            beside = [ids[name] for name in place.neighbours if name in ids]
            self.meets[id, beside] = self.meets[beside, id] = True

    def anywhere(self, reach: int) -> Grid:
        """With no coast to follow, land and sea grow alike, as far as `reach`."""
        everywhere = np.ones(self.size[::-1], dtype=bool)
        return self._mended(list(self.places), everywhere, reach=reach)

    def over(self, land: Mask, off: Mask, beyond: Sequence[Line]) -> Grid:
        """Territories share out the land, and sea zones the rest, but for what is `off` the map."""
        ashore = [id for id in self.places if not self.sea[id]]
        afloat = [id for id in self.places if self.sea[id]]
        water = ~land & ~off
        coast = spread(water.astype(np.int16), land, SHORE)
        coastal = np.ones((len(self.sea), 2), dtype=bool)
        coastal[FIRST:, 1] = self.meets[FIRST:, self.sea].any(axis=1)
        self.spines[BEYOND] = np.concatenate([_along(path) for path in beyond])
        territories = self._mended([BEYOND, *ashore], land & ~off, (coast, coastal))
        shores = spread(territories, ~off, SHORE)
        rim = np.flatnonzero(shores != territories)
        for id in ashore:
            beside = np.flatnonzero(self.meets[id])[FIRST:].tolist()
            if self.places[id].island and len(beside) == 2:  # itself, and the one sea around it
                moat = np.stack(np.divmod(rim[shores.ravel()[rim] == id], self.size[0])[::-1], 1)
                sea = sum(beside) - id
                self.spines[sea] = np.concatenate([self.spines[sea], moat])
        seas = self._mended(afloat, (territories == FREE) & ~off, (shores, self.meets))
        return territories + seas

    def _mended(
        self, ids: list[int], open: Mask, bar: tuple[Grid, Mask] | None = None, reach: int = 10_000
    ) -> Grid:
        """Neighbours whose cells miss each other reach out halfway, and all grow again."""
        seeds = np.zeros(open.shape, dtype=np.int16)
        for id in ids:
            self._sow(seeds, open, self.spines[id], id, bar)
        zones = np.array([id for id in ids if id >= FIRST], dtype=int)
        wanted = zones[np.argwhere(np.triu(self.meets[np.ix_(zones, zones)], 1))].tolist()
        for mends_left in range(MENDS, -1, -1):
            grid = spread(seeds, open, reach, bar)
            found = contacts(grid) if mends_left else set()
            missing = [(a, b) for a, b in wanted if mends_left and (a, b) not in found]
            if not sum(self._bridge(seeds, open, a, b, bar) for a, b in missing):
                break
            wanted = [both for both in wanted if tuple(both) not in missing]
        return spread(grid, open) if bar else grid

    def _bridge(
        self, seeds: Grid, open: Mask, one: int, other: int, bar: tuple[Grid, Mask] | None
    ) -> bool:
        start, end = self.spines[one][::3], self.spines[other][::3]
        gaps = end[None] - start[:, None]
        if self.wraps:
            gaps[..., 0] = (gaps[..., 0] + self.size[0] / 2) % self.size[0] - self.size[0] / 2
        i, j = np.unravel_index(np.argmin((gaps**2).sum(axis=2)), gaps.shape[:2])
        way = _along(np.array([start[i], start[i] + gaps[i, j]]))
        pixels = self._pixels(way)
        if not open[pixels].all() or set(seeds[pixels].tolist()) - {FREE, one, other}:
            return False
        self._sow(seeds, open, way[: len(way) // 2], one, bar)
        self._sow(seeds, open, way[len(way) // 2 :], other, bar)
        return True

    def _sow(
        self, seeds: Grid, open: Mask, points: Line, id: int, bar: tuple[Grid, Mask] | None
    ) -> None:
        y, x = self._pixels(points)
        fit = open[y, x] & (bar[1][id, bar[0][y, x]] if bar else True)
        seeds[y[fit], x[fit]] = id

    def _pixels(self, points: Line) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        x, y = np.floor(points).astype(np.int64).T
        return np.clip(y, 2, self.size[1] - 3), x % self.size[0]


def _along(path: Line) -> Line:
    """Points less than a pixel apart."""
    if len(path) < 2:
        return path
    far = np.concatenate([[0], np.hypot(*np.diff(path, axis=0).T).cumsum()])
    steps = np.linspace(0, far[-1], int(far[-1] * 1.5) + 2)
    return np.stack([np.interp(steps, far, axis) for axis in path.T], axis=1)
