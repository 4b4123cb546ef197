"""A map's polygons.txt and centers.txt."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules import limits
from rules.custom.decoding import decode
from rules.errors import Malformed

Point = tuple[int, int]

STEP = 2  # pixels. TripleA traces every one, which no view of the map can show.
MOST_RINGS = 20_000
SMALL = 8  # points in an outline that is kept whole

_POINT = re.compile(r"\(\s*(-?[0-9]{1,6})\s*,\s*(-?[0-9]{1,6})\s*\)")


def _lines(content: bytes, file: str, opening: str) -> Iterator[tuple[int, str, str]]:
    for number, line in enumerate(decode(content).split("\n"), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            # A name may have brackets of its own.
            name, found, rest = line.partition("<") if opening == "<" else line.rpartition("(")
            if not (found and name.strip() and _POINT.search(found + rest)):
                raise Malformed(f"Line {number:,} of {file} is not a name and its points. Mend it.")
            yield number, name.strip(), found + rest


def read_centres(content: bytes) -> dict[str, Point]:
    if content.count(b"(") > MOST_RINGS:
        raise Malformed(f"centers.txt is past the limit of {MOST_RINGS:,} points. Leave it out.")
    return {name: _points(rest)[0] for _, name, rest in _lines(content, "centers.txt", "(")}


def read_outlines(content: bytes) -> dict[str, list[str]]:
    """Each zone's rings, as a board writes them."""
    if content.count(b"<") > MOST_RINGS:
        raise Malformed(f"polygons.txt is past the limit of {MOST_RINGS:,} outlines. Leave it out.")
    rings: dict[str, list[list[Point]]] = {}
    for number, name, rest in _lines(content, "polygons.txt", "<"):
        found = [_points(ring) for ring in rest.split("<")]
        if sum(map(len, found)) != rest.count("(") or not rest.rstrip().endswith(">"):
            raise Malformed(f"Line {number:,} of polygons.txt has a broken point. Mend it.")
        rings.setdefault(name, []).extend(ring for ring in found if len(ring) > 2)
    total = sum(len(ring) for found in rings.values() for ring in found)
    step = STEP * (1 + total // limits.POINTS)
    return {
        name: [" ".join(f"{x},{y}" for x, y in _thinned(ring, step)) for ring in found]
        for name, found in rings.items()
    }


def _points(text: str) -> list[Point]:
    return [(int(x), int(y)) for x, y in _POINT.findall(text)]


def _thinned(ring: list[Point], step: int) -> list[Point]:
    """Without the points that are too near the last, or in line with their neighbours."""
    kept = ring[:1]
    for (x, y), (nx, ny) in pairwise([*ring[1:], ring[0]] if len(ring) > SMALL else ()):
        bx, by = kept[-1]
        # The point before a long edge is a corner, however near the last it is.
        if max(abs(x - bx), abs(y - by), abs(nx - x), abs(ny - y)) > step:
            ax, ay = kept[-2:][0]
            if len(kept) > 1 and (bx - ax) * (y - by) == (by - ay) * (x - bx):
                kept.pop()
            kept.append((x, y))
    return kept if len(kept) > 3 else ring[:: max(1, len(ring) // SMALL)]
