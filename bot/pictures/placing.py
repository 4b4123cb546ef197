"""Finding room for each zone's label, so that no two cover each other."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from PIL import Image, ImageDraw

from bot.pictures.canvas import Canvas
from bot.pictures.layout import Box, Line
from bot.pictures.pieces import Piece
from bot.pictures.window import Window

COARSE = 4  # pixels of the picture to one of the grid on which labels look for room


def arrange(
    window: Window,
    rings: Mapping[str, Sequence[Line]],
    ways: Mapping[str, Sequence[Piece]],
    subject: Collection[str],
    seas: Collection[str],
) -> dict[str, tuple[Piece, Box]]:
    """Every zone first gets room for its least label. Then each, in turn, the fullest that fits.

    `rings` are in the order in which they are painted, and `ways` in that of their claims. A zone
    that is not of the picture's `subject` is labelled only if there is room inside it.
    """
    grid = Image.new("I", (window.width // COARSE + 1, int(window.bottom) // COARSE + 1), -1)
    draw, number = ImageDraw.Draw(grid), {name: n for n, name in enumerate(ways)}
    for name, found in rings.items():
        for ring in found:
            draw.polygon((ring / COARSE).ravel().tolist(), number[name])
    cells = np.array(grid)
    cells[: int(window.top) // COARSE + 1] = -1
    order = np.argsort(cells, axis=None, kind="stable")
    starts = np.searchsorted(cells.ravel()[order], np.arange(len(ways) + 1))
    spots = {}
    for name, n in number.items():
        own = order[starts[n] : starts[n + 1]]
        if len(at := _spots(window, name, np.stack(np.divmod(own, cells.shape[1])[::-1], axis=1))):
            spots[name] = at
    boxes = np.full((len(ways), 4), -1e6, order="F")
    chosen = {}
    for least in (True, False):
        for name, at in spots.items():
            if not least and len(ways[name]) == 1:
                continue
            n = number[name]
            before, boxes[n] = boxes[n].copy(), -1e6
            for piece in ways[name][-1:] if least else ways[name][:-1]:
                box, clash, outside = _best(window, cells, n, at, piece, boxes)
                needed = name in subject and window.shows(name)
                clear = needed or window.shows(name, 3 * window.size) or outside < 2
                # A fleet's label must not stray ashore, where it would be read as a garrison's.
                clear &= least or name not in seas or outside < 3
                if (clear and not clash) or (least and needed):
                    before, chosen[name] = box, piece
                    break
            boxes[n] = before
    return {name: (piece, tuple(boxes[number[name]])) for name, piece in chosen.items()}


def _spots(window: Window, zone: str, own: Line) -> Line:
    """Places for a label's middle, with the best first."""
    points = own * COARSE + COARSE / 2
    if window.shows(zone):
        best = np.array(window.label(zone))
        steps = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3)]) * window.size * 0.5
        points = np.concatenate([best + steps, points[:: 1 + len(points) // 70]])
    elif len(own) * COARSE**2 > 9 * window.size**2:
        best, points = points.mean(axis=0), points[:: 1 + len(points) // 90]
    else:
        return points[:0]
    return points[np.argsort(np.hypot(*(points - best).T), kind="stable")]


_PROBES = np.array([(0, 0), (0, 0), (-0.8, -0.7), (0.8, -0.7), (-0.8, 0.7), (0.8, 0.7)])


def _best(
    window: Window, cells: Line, own: int, spots: Line, piece: Piece, boxes: Line
) -> tuple[Line, bool, int]:
    """The best box, whether it covers a label or has left its zone, and how much is outside it."""
    wide, high = piece.width / 2 + window.size * 0.08, piece.height / 2 + window.size * 0.08
    x = np.minimum(np.maximum(spots[:, :1], wide + 2), window.width - wide - 2)
    y = np.minimum(np.maximum(spots[:, 1:], high + window.top + 2), window.bottom - high - 2)
    left, top, right, bottom = x - wide, y - high, x + wide, y + high
    near = boxes[(boxes[:, 1] < bottom.max()) & (boxes[:, 3] > top.min())]
    near = near[(near[:, 0] < right.max()) & (near[:, 2] > left.min())].T
    across = np.maximum(np.minimum(right, near[2]) - np.maximum(left, near[0]), 0)
    down = np.maximum(np.minimum(bottom, near[3]) - np.maximum(top, near[1]), 0)
    covered = (across * down).sum(axis=1)
    columns = np.maximum((x + _PROBES[:, 0] * wide) / COARSE, 0).astype(int)
    rows = np.maximum((y + _PROBES[:, 1] * high) / COARSE, 0).astype(int)
    outside = (cells[rows, columns] != own).sum(axis=1)
    moved = np.hypot(x[:, 0] - spots[0, 0], y[:, 0] - spots[0, 1]) / window.size
    best = int((covered + 50 * (covered > 0) + outside + 0.45 * moved).argmin())
    astray = outside[best] == len(_PROBES) and outside.min() < len(_PROBES)
    box = np.concatenate([left[best], top[best], right[best], bottom[best]])
    return box, bool(covered[best] or astray), outside[best]


def write(canvas: Canvas, labels: Mapping[str, tuple[Piece, Box]]) -> None:
    for piece, (left, top, right, bottom) in labels.values():
        piece.paint(canvas, ((left + right) / 2, (top + bottom) / 2))
