"""A page to draw on, with smooth edges, and the type that goes on it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise
from math import ceil, hypot
from threading import RLock
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bot.pictures.layout import Box, Line, Point
from bot.pictures.printing import Print, png

Points = Sequence[Point] | Line
Paint = Callable[[ImageDraw.ImageDraw, list[Any]], object]  # given its points, as x, y, x, y…

INK, SOFT, RULE, PAPER, WHITE = "#1b2028", "#525b68", "#d5d3cc", "#faf8f2", "#ffffff"
# A phone shows a picture about 360 points wide, so type of 28 pixels on this page is 9 points.
PAGE, MARGIN, SMALL, BODY, TITLE = 1080, 36, 30, 36, 50
ALT_LENGTH = 1024  # the most that Discord takes
FINE = 2  # shapes are drawn this much larger, and then reduced
STRIP = 120_000  # pixels of a page that are drawn at a time
KEPT = 3000  # pixels, in the largest lettering that is worth keeping
EASEL = RLock()  # threads take turns, so that several pictures need no more memory than one


@dataclass(frozen=True)
class Picture:
    name: str
    content: bytes
    alt: str


@lru_cache(maxsize=12)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    face = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    path = files("font_source_sans_pro") / "files" / face
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def measure(text: str, size: float, bold: bool = False) -> float:
    return _font(round(size), bold).getlength(text)


def _lettering(text: str, size: int, bold: bool) -> Image.Image:
    mask = Image.new("L", (ceil(measure(text, size, bold)) + 2, size * 3 // 2))
    ImageDraw.Draw(mask).text((1, size), text, 255, _font(size, bold), "ls")
    return mask


_kept_lettering = lru_cache(maxsize=1536)(_lettering)


def cut(text: str, width: float, size: float, bold: bool = False) -> str:
    """As much of the text as fits."""
    short = " ".join(text[:200].split())
    while len(short) > 1 and measure(short, size, bold) > width:
        short = short[: -2 - len(short) // 30].rstrip() + "…"
    return short


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.replace("\n", " ").split(" ")):
        if lines and measure(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(cut(word, width, size, bold) if len(word) > 20 else word)
    return lines


def mix(colour: str, other: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    parts = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in parts).hex()


def _stroke(width: float) -> int:
    return max(1, round(width * FINE))


class Canvas:
    """Nothing is drawn until the height is known. Text always ends up on top."""

    def __init__(self, width: int = PAGE, ground: str = PAPER) -> None:
        self.width = width
        self._ground = ground
        self._shapes: list[tuple[Paint, Line, float]] = []
        self._words: list[tuple[Point, str, int, bool, str]] = []

    def _add(self, points: Points | Box, width: float, paint: Paint) -> None:
        self._shapes.append((paint, np.asarray(points, dtype=float).reshape(-1, 2), width))

    def polygon(self, points: Points, fill: str | None, edge: str = "", width: float = 1) -> None:
        if fill:
            self._add(points, 0, lambda draw, flat: draw.polygon(flat, fill))
        if edge:
            self.line(np.concatenate([points, points[:1]]), edge, width)

    def line(self, points: Points, colour: str, width: float = 1) -> None:
        thick, joint = _stroke(width), "curve" if width > 2.5 else None
        self._add(points, width, lambda draw, flat: draw.line(flat, colour, thick, joint))

    def strokes(self, ends: Line, colour: str, width: float) -> None:
        """Many separate lines, each a row of x, y, x, y."""
        thick = _stroke(width)

        def paint(draw: ImageDraw.ImageDraw, flat: list[Any]) -> None:
            for n in range(0, len(flat), 4):
                draw.line(flat[n : n + 4], colour, thick)

        # A few at a time, so that a strip can pass over those that miss it.
        for n in range(0, len(ends), 32):
            self._add(ends[n : n + 32], width, paint)

    def dashes(self, points: Points, colour: str, width: float, dash: float) -> None:
        for start, end in pairwise(np.asarray(points, dtype=float)):
            count = 2 * ceil(hypot(*(end - start)) / dash / 2) + 2
            self.strokes(np.linspace(start, end, count).reshape(-1, 4), colour, width)

    def hatch(self, ring: Points, colour: str, gap: float, width: float, lean: int = 1) -> None:
        """Diagonal lines inside a ring. Those of neighbouring rings join up."""
        x, y = np.asarray(ring, dtype=float).T
        u = x + lean * y
        u2, y2 = np.roll(u, -1), np.roll(y, -1)
        at = (np.arange(ceil(u.min() / gap), u.max() / gap) * gap)[:, None]
        meets = y + (at - u) * (y2 - y) / np.where(u == u2, 1, u2 - u)
        ys = np.sort(np.where((u > at) != (u2 > at), meets, np.inf), axis=1)
        found = np.isfinite(ys)
        ends = np.stack([(at - lean * ys)[found], ys[found]], axis=1)
        self.strokes(ends.reshape(-1, 4), colour, width)

    def box(
        self, box: Box, fill: str | None, edge: str = "", width: float = 1, radius: float = 0
    ) -> None:
        corners = np.round(np.multiply(box, FINE)) / FINE
        style = round(radius * FINE), fill, edge or None, _stroke(width)
        self._add(corners, 0, lambda draw, flat: draw.rounded_rectangle(flat, *style))

    def disc(
        self, at: Point, radius: float, fill: str | None, edge: str = "", width: float = 1
    ) -> None:
        box = at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius
        self._add(box, 0, lambda draw, flat: draw.ellipse(flat, fill, edge or None, _stroke(width)))

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = INK,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """One line, centred on its y. `align` is 0 for its left end at x, and 1 for its right."""
        left = at[0] - align * measure(text, size, bold)
        self._words.append(((left - 1, at[1] - size * 0.68), text, round(size), bold, colour))

    def paragraph(
        self, top: float, text: str, size: float, colour: str = INK, bold: bool = False
    ) -> float:
        """Text across the page. Returns the y below it."""
        margin = MARGIN * self.width / PAGE
        for line in wrapped(text, self.width - 2 * margin, size, bold):
            self.text((margin, top + size * 0.62), line, size, colour, bold)
            top += size * 1.24
        return top

    def heading(self, title: str, below: str = "") -> float:
        """Returns the y below it."""
        scale = self.width / PAGE
        title = cut(title, 1.7 * self.width, TITLE * scale, True)
        top = self.paragraph(20 * scale, title, TITLE * scale, bold=True)
        return self.paragraph(top, below, SMALL * scale, SOFT) + 16 * scale

    def banner(self, title: str, beside: str) -> float:
        """A heading on one line, if it fits. Returns the y below it."""
        scale = self.width / PAGE
        large, small = (TITLE - 10) * scale, (SMALL - 3) * scale
        if measure(title, large, True) + measure(beside, small) > (PAGE - 3 * MARGIN) * scale:
            return self.heading(title, beside)
        self.text((MARGIN * scale, 34 * scale), title, large, bold=True)
        self.text(((PAGE - MARGIN) * scale, 37 * scale), beside, small, SOFT, align=1)
        return 68 * scale

    def strips(self, height: float) -> Iterator[Image.Image]:
        """The page from the top down. Whole, and at the size it is drawn, a map would be 90 MB."""
        starts = np.cumsum([0, *(len(points) for _, points, _ in self._shapes)])
        # Whole numbers, which come out the same in whichever strip they are drawn.
        fine = np.concatenate([*(points for _, points, _ in self._shapes), [(0, 0)]])
        fine = np.floor(fine * FINE).astype(np.int32)
        spill = np.array([width * FINE + 2 for *_, width in self._shapes])
        tops = np.minimum.reduceat(fine[:, 1], starts)[:-1] - spill
        bottoms = np.maximum.reduceat(fine[:, 1], starts)[:-1] + spill
        step, cuts = STRIP // self.width // 2 * 2, (starts * 2).tolist()
        for top in range(0, ceil(height), step):
            rows = min(step, ceil(height) - top)
            strip = Image.new("RGB", (self.width * FINE, rows * FINE), self._ground)
            draw, flat = ImageDraw.Draw(strip), fine.ravel()
            for n in np.flatnonzero((tops < (top + rows) * FINE) & (bottoms > top * FINE)).tolist():
                self._shapes[n][0](draw, flat[cuts[n] : cuts[n + 1]].tolist())
            strip = strip.reduce(FINE)
            del draw
            for (x, y), text, size, bold, colour in self._words:
                if top - 2 * size < y <= top + rows:
                    lettering = _kept_lettering if len(text) * size**2 < 2 * KEPT else _lettering
                    strip.paste(colour, (round(x), round(y) - top), lettering(text, size, bold))
            yield strip
            fine[:, 1] -= step * FINE

    def image(self, height: float) -> Image.Image:
        """With a palette, which is a third of the size and quicker to write."""
        page = Print(self.width, ceil(height))
        for strip in self.strips(height):
            page.add(strip)
        return page.finished()

    def picture(self, name: str, height: float, alt: Iterable[str]) -> Picture:
        name = "-".join(re.findall("[a-z0-9]+", name.casefold()))[:60]
        with EASEL:
            return Picture(f"{name}.png", png(self.image(height)), alt_text(alt))


def alt_text(sentences: Iterable[str]) -> str:
    """As many as fit, so the first should be those that matter most."""
    text = ""
    for sentence in filter(None, (" ".join(each.split()) for each in sentences)):
        more = f"{text} {sentence.removesuffix('.')}.".strip()
        if len(more) > ALT_LENGTH - 2:
            return f"{text or more[: ALT_LENGTH - 2]} …"
        text = more
    return text
