"""Dice faces. A hit is solid and a miss is hollow, whatever the colours."""

from collections import Counter
from collections.abc import Sequence

from bot.pictures.canvas import INK, SOFT, WHITE, Canvas
from bot.pictures.insignia import GOLD
from bot.pictures.layout import Point
from bot.pictures.pieces import Piece, row, word

DIE = 50
MOST_DICE = 12  # in one line of fire; more are counted by face
_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0))


def die(face: int, hit: bool, again: bool = False, size: float = DIE) -> Piece:
    """A re-roll is round."""
    pips = [*_CORNERS[: face - face % 2], *[(0, 0)] * (face % 2)]
    fill, ink = (INK, WHITE) if hit else (WHITE, SOFT)

    def paint(canvas: Canvas, at: Point) -> None:
        (x, y), half = at, size / 2
        if again:
            canvas.disc(at, half * 1.12, GOLD)
            canvas.disc(at, half * 0.96, fill, ink if not hit else INK, 2)
        else:
            box = (x - half, y - half, x + half, y + half)
            canvas.box(box, fill, INK if hit else "#9aa1ab", 2, size * 0.18)
        out = size * (0.205 if again else 0.25)
        for dx, dy in pips:
            canvas.disc((x + dx * out, y + dy * out), size * (0.082 if again else 0.095), ink)

    return Piece(size * (1.12 if again else 1), size * (1.12 if again else 1), paint)


def thrown(faces: Sequence[int], at: int, again: bool = False) -> list[Piece]:
    """In the order rolled, or if there are many, as a count of each face."""
    if len(faces) <= MOST_DICE:
        return [die(face, face <= at, again) for face in faces]
    return [
        row([die(face, face <= at, again), word(f"×{count} ", 30)], 3)
        for face, count in sorted(Counter(faces).items())
    ]
