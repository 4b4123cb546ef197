"""From a grid of cells to polygons with straight, shared sides."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot

import numpy as np

from bot.pictures.growing import FIRST, GLANCE, Grid
from bot.pictures.layout import Line, Pair, Shape, area, pair

Corner = tuple[int, int]

TOLERANCE = 1.15  # pixels by which a straight side may stray from the cells
SPECK = 6  # pixels
# East, south, west and north; then the pixels to the right and left of a step that way.
WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))
RIGHT = ((0, 0), (-1, 0), (-1, -1), (0, -1))
LEFT = ((0, -1), (0, 0), (-1, 0), (-1, -1))


def trace(
    grid: Grid, names: Sequence[str]
) -> tuple[dict[str, Shape], dict[Pair, tuple[Line, ...]]]:
    """Each zone's shape, and the lines that zones share. A shape may run past the grid's seam."""
    width = grid.shape[1]
    labels = _hearts(grid)
    rings: dict[int, list[Line]] = defaultdict(list)
    shared: dict[Pair, list[Line]] = defaultdict(list)
    for id, corners, beside in _rings(grid):
        sides = list(_sides(corners, beside))
        ring = np.array([point for side, _, _ in sides for point in side[:-1]], dtype=float)
        if len(ring) < 3 or area(ring) < SPECK:  # a hole runs the other way, and is drawn over
            continue
        middle = (ring[:, 0].min() + ring[:, 0].max()) / 2
        shift = np.array([round((labels[id][0] - middle) / width) * width, 0])
        rings[id].append(ring + shift)
        for side, other, length in sides:
            if other >= FIRST and length > GLANCE:
                shared[pair(names[id - FIRST], names[other - FIRST])].append(
                    np.array(side, dtype=float) + shift
                )
    shapes = {names[id - FIRST]: Shape(tuple(found), labels[id]) for id, found in rings.items()}
    return shapes, {both: tuple(lines) for both, lines in shared.items()}


def _rings(grid: Grid) -> Iterator[tuple[int, list[Corner], list[int]]]:
    """Walk round each cell with it on the right, noting what is on the left of every step."""
    width = grid.shape[1]
    rows = [row.data for row in grid]
    tops = np.argwhere((grid[1:] != grid[:-1]) & (grid[1:] >= FIRST)) + np.array([1, 0])
    walked = set()
    for top, first in tops.tolist():
        if (first, top) in walked:
            continue
        id, x, y, way = rows[top][first], first, top, 0
        corners, beside = [], []
        while True:
            corners.append((x, y))
            dx, dy = LEFT[way]
            beside.append(rows[y + dy][(x + dx) % width])
            if way == 0:
                walked.add((x % width, y))
            x, y = x + WAYS[way][0], y + WAYS[way][1]
            rx, ry = RIGHT[way]
            if rows[y + ry][(x + rx) % width] != id:
                way = (way + 1) % 4
            elif rows[y + dy][(x + dx) % width] == id:
                way = (way - 1) % 4
            if way == 0 and y == top and x % width == first:
                break
        yield id, corners, beside


def _sides(corners: list[Corner], beside: list[int]) -> Iterator[tuple[list[Corner], int, int]]:
    """A ring cut where its neighbour changes: each side, that neighbour, and its length."""
    cuts = [i for i in range(len(corners)) if beside[i] != beside[i - 1]]
    if len(cuts) < 2:  # an island, which its sea must cut at the same corners
        cuts = sorted((corners.index(min(corners)), corners.index(max(corners))))
    twice = corners * 2
    for start, end in pairwise([*cuts, cuts[0] + len(corners)]):
        side = twice[start : end + 1]
        # Both neighbours straighten a side from the same end, or they would leave a gap.
        way = 1 if side[0] < side[-1] else -1
        yield _straightened(side[::way])[::way], beside[start], end - start


def _straightened(side: list[Corner]) -> list[Corner]:
    """The points that Ramer, Douglas and Peucker would keep."""
    (x0, y0), (x1, y1) = side[0], side[-1]
    stray = [abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) for x, y in side]
    if max(stray) <= TOLERANCE * hypot(x1 - x0, y1 - y0):
        return [side[0], side[-1]]
    worst = stray.index(max(stray))
    return _straightened(side[: worst + 1])[:-1] + _straightened(side[worst:])


def _hearts(grid: Grid) -> dict[int, tuple[float, float]]:
    """The middle of what is left of each cell when it is worn away, faster from the sides."""
    core = grid[::2, ::2].copy()
    depth = np.zeros(core.shape, dtype=np.int16)
    for step in range(14):
        kept = (core == np.roll(core, 1, 1)) & (core == np.roll(core, -1, 1))
        if step % 3 != 1:
            kept &= (core == np.roll(core, 1, 0)) & (core == np.roll(core, -1, 0))
        core *= kept
        depth += core > 0
    cells = grid[::2, ::2]
    deepest = np.zeros(int(grid.max()) + 1, dtype=np.int16)
    np.maximum.at(deepest, cells.ravel(), depth.ravel())
    y, x = np.nonzero((depth == deepest[cells]) & (cells >= FIRST))
    ids, found = cells[y, x], {}
    for id in set(ids.tolist()):
        points = (x[ids == id] + 1j * y[ids == id]) * 2 + (0.5 + 0.5j)
        best = points[abs(points - points.mean()).argmin()]
        found[id] = float(best.real), float(best.imag)
    return defaultdict(lambda: (grid.shape[1] / 2, grid.shape[0] / 2), found)
