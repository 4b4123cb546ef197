"""Small things of known width, which are set in rows like words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.pictures.canvas import INK, Canvas, measure
from bot.pictures.layout import Point


@dataclass(frozen=True)
class Piece:
    width: float
    height: float
    paint: Callable[[Canvas, Point], None]  # given its middle


def word(text: str, size: float, colour: str = INK, bold: bool = False) -> Piece:
    return Piece(
        measure(text, size, bold),
        size,
        lambda canvas, at: canvas.text(at, text, size, colour, bold, 0.5),
    )


def row(pieces: Sequence[Piece], gap: float) -> Piece:
    width = sum(piece.width + gap for piece in pieces) - gap * bool(pieces)

    def paint(canvas: Canvas, at: Point) -> None:
        x = at[0] - width / 2
        for piece in pieces:
            piece.paint(canvas, (x + piece.width / 2, at[1]))
            x += piece.width + gap

    return Piece(width, max((piece.height for piece in pieces), default=0), paint)


def stack(pieces: Sequence[Piece], gap: float, centred: bool = True) -> Piece:
    width = max((piece.width for piece in pieces), default=0)
    height = sum(piece.height + gap for piece in pieces) - gap * bool(pieces)

    def paint(canvas: Canvas, at: Point) -> None:
        y = at[1] - height / 2
        for piece in pieces:
            x = at[0] if centred else at[0] - (width - piece.width) / 2
            piece.paint(canvas, (x, y + piece.height / 2))
            y += piece.height + gap

    return Piece(width, height, paint)


def rows(pieces: Iterable[Piece], width: float, gap: float) -> list[Piece]:
    lines: list[list[Piece]] = []
    used = 0.0
    for piece in pieces:
        if not lines or used + piece.width > width:
            lines.append([])
            used = 0
        lines[-1].append(piece)
        used += piece.width + gap
    return [row(line, gap) for line in lines]


def put(canvas: Canvas, piece: Piece, left: float, top: float) -> float:
    """Returns the y below it."""
    piece.paint(canvas, (left + piece.width / 2, top + piece.height / 2))
    return top + piece.height
