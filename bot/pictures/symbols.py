"""The signs on the map. Each is drawn in a square that runs from -1 to 1."""

from collections.abc import Callable
from math import pi

import numpy as np

from bot.pictures.canvas import INK, WHITE, Canvas, Points
from bot.pictures.layout import Line, Point
from bot.pictures.pieces import Piece

ATTACK = "#b3121b"

FACTORY = (
    *((-1, 0.85), (-1, -0.15), (-0.35, -0.6), (-0.35, -0.15), (0.35, -0.6), (0.35, -0.15)),
    *((0.5, -0.15), (0.5, -1), (1, -1), (1, 0.85)),
)
HALF_PLANE = (
    *((0, -1), (0.17, -0.8), (0.17, -0.4), (1, 0), (1, 0.3), (0.15, 0.15), (0.12, 0.6)),
    *((0.45, 0.8), (0.45, 1), (0, 0.92)),
)
HALF_ANCHOR = (
    *((0, -1), (0.22, -0.9), (0.22, -0.7), (0.13, -0.58), (0.5, -0.58), (0.5, -0.33)),
    *((0.14, -0.33), (0.14, 0.6), (0.45, 0.5), (0.62, 0.3), (0.45, 0.2), (0.95, -0.08)),
    *((0.9, 0.45), (0.55, 0.82), (0, 1)),
)


def mirrored(half: Points) -> Line:
    right = np.array(half, dtype=float)
    return np.concatenate([right, right[::-1] * np.array([-1, 1])])


def placed(points: Points, at: Point, radius: float) -> Line:
    return np.asarray(np.array(points, dtype=float) * radius + np.array(at))


def star(points: int = 5, waist: float = 0.42) -> Line:
    turns = np.arange(2 * points) * pi / points
    reach = np.where(np.arange(2 * points) % 2, waist, 1)
    return np.stack([np.sin(turns) * reach, -np.cos(turns) * reach], axis=1)


def _square(size: float, paint: Callable[[Canvas, Point], None]) -> Piece:
    return Piece(size, size, paint)


def facility(id: str, size: float) -> Piece:
    """A minor factory is hollow. A facility that we have no sign for is a diamond."""
    outlines = {"air_base": mirrored(HALF_PLANE), "naval_base": mirrored(HALF_ANCHOR)}
    outline = FACTORY if id.startswith("factory") else outlines.get(id, star(2, 1))

    def paint(canvas: Canvas, at: Point) -> None:
        points = placed(outline, at, size * 0.48)
        if id == "factory_minor":
            canvas.polygon(points, WHITE, INK, size / 10)
        else:
            canvas.polygon(points, INK)

    return _square(size, paint)


def city(size: float) -> Piece:
    def paint(canvas: Canvas, at: Point) -> None:
        canvas.disc(at, size * 0.4, WHITE, INK, size / 11)
        canvas.disc(at, size * 0.18, INK)

    return Piece(size * 0.8, size, paint)


def value(ipcs: int, size: float) -> Piece:
    """Six-sided, or it would pass for a count of units."""

    def paint(canvas: Canvas, at: Point) -> None:
        canvas.polygon(placed(star(3, 1), at, size * 0.6), "#fff0b8", INK, size / 20)
        canvas.text(at, str(ipcs), size * (0.85 if ipcs < 10 else 0.7), INK, align=0.5)

    return _square(size * 1.08, paint)


def camp(size: float) -> Piece:
    def paint(canvas: Canvas, at: Point) -> None:
        (x, y), half = at, size * 0.55
        canvas.box((x - half, y - half, x + half, y + half), WHITE, INK, size / 8)
        for bar in (-0.5, 0, 0.5):
            canvas.line([(x + bar * half, y - half), (x + bar * half, y + half)], INK, size / 10)

    return _square(size * 1.1, paint)


def burst(number: str, size: float) -> Piece:
    def paint(canvas: Canvas, at: Point) -> None:
        canvas.polygon(placed(star(10, 0.68), at, size), ATTACK, WHITE, size / 12)
        canvas.text(at, number, size, WHITE, True, 0.5)

    return _square(size * 1.9, paint)


def arrow(canvas: Canvas, path: Points, size: float, dashed: bool = False) -> None:
    """An attack, or with dashes a mission."""
    points = np.array(path, dtype=float)
    way = points[-1] - points[-2]
    along = way / max(float(np.hypot(*way)), 1e-6) * size
    across = np.array([-along[1], along[0]]) * 0.55
    head = [points[-1], points[-1] - along + across, points[-1] - along - across]
    shaft = np.concatenate([points[:-1], [points[-1] - along * 0.9]])
    canvas.line(shaft, WHITE, size * 0.52)
    canvas.polygon(np.array(head), ATTACK, WHITE, size * 0.1)
    if dashed:
        canvas.dashes(shaft, ATTACK, size * 0.32, size * 0.5)
    else:
        canvas.line(shaft, ATTACK, size * 0.32)


def link(canvas: Canvas, ends: Points, size: float) -> None:
    """A border between zones that do not touch in the picture."""
    canvas.line(ends, WHITE, size * 0.32)
    canvas.line(ends, INK, size * 0.13)
    for x, y in ends:
        canvas.disc((x, y), size * 0.24, WHITE, INK, size * 0.11)


def wall(canvas: Canvas, line: Points, size: float) -> None:
    """Where zones touch in the picture, and have no border."""
    canvas.line(line, INK, size * 0.34)
    canvas.line(line, WHITE, size * 0.12)


def cross(size: float) -> Piece:
    def paint(canvas: Canvas, at: Point) -> None:
        for lean in (1, -1):
            canvas.line(placed(((-1, -lean), (1, lean)), at, size * 0.42), ATTACK, size / 5)

    return _square(size, paint)
