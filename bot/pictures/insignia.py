"""The nine ranks' insignia, and the round token that carries them."""

from math import cos, pi, sin

from bot.pictures.canvas import INK, WHITE, Canvas, measure
from bot.pictures.layout import Point
from bot.pictures.pieces import Piece
from bot.pictures.symbols import HALF_ANCHOR, mirrored, placed, star

SILVER, GOLD = "#f2f4f7", "#f5c63c"
FIELDS = {"army": "#39451f", "navy": "#14284f"}
BARS, LEAF, EAGLE = 1, 2, 3

HALF_LEAF = (
    *((0, -1), (0.17, -0.86), (0.22, -0.66), (0.16, -0.48), (0.4, -0.68), (0.62, -0.68)),
    *((0.62, -0.42), (0.4, -0.14), (0.7, -0.26), (0.92, -0.16), (0.8, 0.1), (0.46, 0.28)),
    *((0.66, 0.36), (0.72, 0.54), (0.42, 0.66), (0.08, 0.58), (0.06, 1), (0, 1)),
)
HALF_EAGLE = (
    *((0, -0.72), (0.11, -0.68), (0.15, -0.5), (0.14, -0.26), (0.3, -0.26), (0.46, -0.52)),
    *((1.1, -0.6), (0.98, -0.38), (0.8, -0.36), (0.96, -0.28), (0.84, -0.12), (0.66, -0.14)),
    *((0.76, -0.02), (0.6, 0.1), (0.44, 0.04), (0.46, 0.18), (0.22, 0.18), (0.46, 0.5)),
    *((0.34, 0.56), (0.15, 0.38), (0.24, 0.8), (0.1, 0.76), (0, 0.88)),
)
BEAK = ((-0.08, -0.7), (-0.32, -0.6), (-0.34, -0.46), (-0.1, -0.5))


def insignia(canvas: Canvas, rank: int, at: Point, radius: float, ground: str) -> None:
    if rank == BARS:
        for x in (-0.66, 0.21):
            bar = ((x, -0.72), (x + 0.45, -0.72), (x + 0.45, 0.72), (x, 0.72))
            canvas.polygon(placed(bar, at, radius), SILVER)
        for y in (-0.45, 0.45):
            canvas.line(placed(((-0.25, y), (0.25, y)), at, radius), SILVER, radius * 0.06)
    elif rank == LEAF:
        canvas.polygon(placed(mirrored(HALF_LEAF), at, radius * 0.95), GOLD)
        for tip in ((0, -0.65), (0.42, -0.42), (-0.42, -0.42), (0.6, -0.05), (-0.6, -0.05)):
            canvas.line(placed(((0, 0.4), tip), at, radius), ground, radius * 0.04)
    elif rank == EAGLE:
        for outline in (mirrored(HALF_EAGLE), BEAK):
            canvas.polygon(placed(outline, at, radius * 0.92), SILVER)
    else:
        for (x, y), size in _stars(rank - EAGLE):
            middle = at[0] + x * radius, at[1] + y * radius
            canvas.polygon(placed(star(), middle, size * radius), SILVER)


def _stars(count: int) -> list[tuple[Point, float]]:
    """Five make a ring, and the sixth goes in the middle of it."""
    if count == 1:
        return [((0, 0.06), 0.9)]
    ring = min(count, 5)
    out, size, first = {2: (0.53, 0.53, 0.5), 3: (0.54, 0.49, 0), 4: (0.62, 0.44, 0.25)}.get(
        ring, (0.67, 0.37, 0)
    )
    turns = (pi * (first + 2 * number / ring) for number in range(ring))
    return [((out * sin(t), -out * cos(t)), size) for t in turns] + [((0, 0), 0.3)] * (count - ring)


def token(rank: int, branch: str, size: float) -> Piece:
    """The navy's has an anchor, so that the branch does not rest on colour."""

    def paint(canvas: Canvas, at: Point) -> None:
        radius, (x, y) = size / 2, at
        canvas.disc(at, radius, GOLD)
        canvas.disc(at, radius * 0.92, FIELDS[branch])
        if branch == "navy":
            insignia(canvas, rank, (x, y - radius * 0.19), radius * 0.6, FIELDS[branch])
            foot = x, y + radius * 0.63
            canvas.polygon(placed(mirrored(HALF_ANCHOR), foot, radius * 0.22), GOLD)
        else:
            insignia(canvas, rank, at, radius * 0.72, FIELDS[branch])

    return Piece(size, size, paint)


def badge(code: str, rank: int, size: float) -> Piece:
    """An officer on the map, where several stars would be too small to count."""
    stars = str(rank - EAGLE) * (rank > EAGLE)
    height, lead = size * 1.3, measure(code, size, True) + size * 0.4
    tail = measure(stars, size, True) + size * 0.12 * bool(stars)
    width = lead + height + tail

    def paint(canvas: Canvas, at: Point) -> None:
        left, top, bottom = at[0] - width / 2, at[1] - height / 2, at[1] + height / 2
        canvas.box((left, top, left + width, bottom), GOLD, INK, size / 14, size * 0.25)
        canvas.box((left + lead, top, left + width, bottom), INK, radius=size * 0.25)
        canvas.text((left + lead / 2, at[1]), code, size, INK, True, 0.5)
        insignia(canvas, min(rank, EAGLE + 1), (left + lead + height / 2, at[1]), size * 0.58, INK)
        canvas.text((left + lead + height - size * 0.1, at[1]), stars, size, WHITE, True)

    return Piece(width, height, paint)
