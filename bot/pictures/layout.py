"""Where each zone is drawn, whatever its shape came from. x grows eastward and y southward."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import sqrt
from statistics import median

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom
Line = NDArray[np.float64]  # a row for each point
Pair = tuple[str, str]


def pair(one: str, other: str) -> Pair:
    return (one, other) if one < other else (other, one)


def borders(neighbours: Mapping[str, Iterable[str]]) -> set[Pair]:
    return {pair(a, b) for a, beside in neighbours.items() for b in beside if b in neighbours}


def bounds(lines: Iterable[Line]) -> Box:
    points = np.concatenate(list(lines))
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    return float(left), float(top), float(right), float(bottom)


def area(ring: Line) -> float:
    """Positive if the ring runs clockwise on the page."""
    x, y = ring.T
    return float(x[:-1] @ y[1:] - x[1:] @ y[:-1] + x[-1] * y[0] - x[0] * y[-1]) / 2


def inside(ring: Line, points: Line) -> NDArray[np.bool_]:
    x, y = points[:, :1], points[:, 1:]
    (x1, y1), (x2, y2) = ring.T, np.roll(ring, -1, axis=0).T
    spans = (y1 > y) != (y2 > y)
    crossed = spans & (x < x1 + (y - y1) * (x2 - x1) / np.where(y1 == y2, 1, y2 - y1))
    return np.asarray(crossed.sum(axis=1) % 2 == 1)


def heart(ring: Line, avoiding: Iterable[Line] = ()) -> Point:
    """A point well inside a ring. Unlike the centre of mass, it is never in a bay."""
    left, top, right, bottom = bounds([ring])
    steps = np.linspace(0.04, 0.96, 13)
    tried = np.stack(np.meshgrid(left + steps * (right - left), top + steps * (bottom - top)), -1)
    points = tried.reshape(-1, 2)
    points = points[inside(ring, points)]
    if not len(points):
        return (left + right) / 2, (top + bottom) / 2
    room = _clearance(ring, points)
    for other in avoiding:
        room = np.minimum(room, np.where(inside(other, points), 0, _clearance(other, points)))
    x, y = points[np.argmax(room - 0.08 * np.hypot(*(points - points.mean(axis=0)).T))]
    return float(x), float(y)


def _clearance(ring: Line, points: Line) -> Line:
    ring = ring[:: 1 + len(ring) // 150]
    starts = ring[:, 0] + 1j * ring[:, 1]
    sides = np.roll(starts, -1) - starts
    offsets = points[:, :1] + 1j * points[:, 1:] - starts
    along = np.clip((offsets * sides.conj()).real / (abs(sides) ** 2 + 1e-9), 0, 1)
    return np.asarray(abs(offsets - along * sides).min(axis=1))


@dataclass(frozen=True, eq=False)
class Shape:
    rings: tuple[Line, ...]
    label: Point

    @cached_property
    def box(self) -> Box:
        return bounds(self.rings)

    @cached_property
    def area(self) -> float:
        return sum(abs(area(ring)) for ring in self.rings)


@dataclass(frozen=True, eq=False)
class Layout:
    shapes: dict[str, Shape]
    frame: Box
    wrap: float = 0  # the width after which the world repeats, if it does
    # The zones that touch, with the lines they share where those are known.
    touching: dict[Pair, tuple[Line, ...]] = field(default_factory=dict)
    scenery: tuple[Line, ...] = ()  # land that is not on the board

    @cached_property
    def usual(self) -> float:
        """The width of a middling zone."""
        return sqrt(median(shape.area for shape in self.shapes.values()))

    def near(self, x: float, to: float) -> float:
        """The shift that brings `x` round the world to its place nearest `to`."""
        return round((to - x) / self.wrap) * self.wrap if self.wrap else 0

    def around(self, names: Iterable[str], labels: bool = False) -> Box:
        """The box that holds these zones, or only their labels, the short way round the world."""
        shapes = [self.shapes[name] for name in names]
        middle = 0.0
        if self.wrap:
            xs = np.sort([shape.label[0] % self.wrap for shape in shapes])
            gaps = np.diff(xs, append=xs[0] + self.wrap)
            middle = xs[gaps.argmax()] + gaps.max() / 2 - self.wrap / 2
        return bounds(
            np.reshape(shape.label if labels else shape.box, (-1, 2))
            + np.array([self.near(shape.label[0], middle), 0])
            for shape in shapes
        )
