"""The part of a layout that a picture shows, in the picture's pixels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

from bot.pictures.canvas import PAGE, SMALL
from bot.pictures.layout import Box, Layout, Line, Point

WIDEST, TALLEST = 2560, 2400
TINY = 15  # the least type, for those who zoom in


@dataclass(frozen=True)
class Window:
    layout: Layout
    frame: Box
    width: int
    size: float  # of its type
    top: float = 0  # the room left for a heading

    @property
    def scale(self) -> float:
        return self.width / (self.frame[2] - self.frame[0])

    @property
    def bottom(self) -> float:
        return self.top + (self.frame[3] - self.frame[1]) * self.scale

    @property
    def close(self) -> bool:
        """Whether its type can be read on a phone without zooming."""
        return self.size / self.width >= 0.02

    def copies(self, line: Line) -> Iterator[Line]:
        """A line wherever it shows, which on a map that wraps may be at both edges."""
        left, top, right, bottom = self.frame
        (west, north), (east, south) = line.min(axis=0), line.max(axis=0)
        wrap = self.layout.wrap
        first = self.layout.near(west, (left + right) / 2)
        for shift in (first - wrap, first, first + wrap) if wrap else (0,):
            if west + shift < right and east + shift > left and north < bottom and south > top:
                yield (line + np.array([shift - left, -top])) * self.scale + np.array([0, self.top])

    def between(self, one: str, other: str) -> bool:
        """Whether a line from one zone to the other might show."""
        a, b = self.layout.shapes[one].box, self.layout.shapes[other].box
        left, top, right, bottom = self.frame
        across = self.layout.wrap or (min(a[0], b[0]) < right and max(a[2], b[2]) > left)
        return bool(across) and min(a[1], b[1]) < bottom and max(a[3], b[3]) > top

    def label(self, zone: str) -> Point:
        x, y = self.layout.shapes[zone].label
        x += self.layout.near(x, (self.frame[0] + self.frame[2]) / 2)
        return (x - self.frame[0]) * self.scale, (y - self.frame[1]) * self.scale + self.top

    def shows(self, zone: str, margin: float = 0) -> bool:
        x, y = self.label(zone)
        return margin <= min(x, self.width - x, y - self.top, self.bottom - y)


def framed(layout: Layout, frame: Box, land: Sequence[str]) -> Window:
    """As large as it must be for the smaller of these territories to hold their names."""
    left, top, right, bottom = frame
    spare = max(0, (bottom - top) / 1.5 - (right - left)) / 2
    left, right = left - spare, right + spare
    small = sqrt(sorted(layout.shapes[name].area for name in land)[len(land) * 2 // 5])
    share = max(small, 1e-9) / (right - left) / 4.4
    widest = min(WIDEST, TALLEST * (right - left) / max(bottom - top, 1e-9))
    width = int(np.clip(21 / share, PAGE, widest))
    return Window(layout, (left, top, right, bottom), width, _type(share * width))


def around(layout: Layout, zone: str, beside: Sequence[str]) -> Window:
    """A zone and its neighbours, about square, on a page that a phone shows whole."""
    shape = layout.shapes[zone]
    x, y = shape.label
    left, top, right, bottom = layout.around([zone, *beside], labels=True)
    shift = layout.near((left + right) / 2, x)
    usual = layout.usual
    # A neighbour across the world is left to the line that leads to it.
    far, pad = 4.5 * max(usual, sqrt(shape.area) / 2), usual * 0.6
    left, right = max(left + shift, x - far) - pad, min(right + shift, x + far) + pad
    top, bottom = max(top, y - far) - pad, min(bottom, y + far) + pad
    wide = max(right - left, (bottom - top) / 1.2, usual * 3.4)
    high = max(bottom - top, wide * 0.8)
    whole = layout.frame
    left = (left + right - wide) / 2
    if whole[2] - whole[0] != layout.wrap:
        shift = layout.near((whole[0] + whole[2]) / 2, x)
        left = _kept(left, wide, whole[0] + shift, whole[2] + shift)
    top = _kept((top + bottom - high) / 2, high, whole[1], whole[3])
    return Window(layout, (left, top, left + wide, top + high), PAGE, SMALL - 3)


def _kept(start: float, length: float, least: float, most: float) -> float:
    if length > most - least:
        return (least + most - length) / 2
    return min(max(start, least), most - length)


def _type(size: float) -> int:
    return round(min(max(size, TINY), SMALL))
