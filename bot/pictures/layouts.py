"""A layout for any board: from its outlines, our world, its positions, or its borders alone."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import pi, sqrt

import numpy as np
from msgspec.structs import replace

from bot.pictures.growing import Growth
from bot.pictures.layout import Layout, Line, Shape, area, borders, bounds, heart
from bot.pictures.spacing import apart, nearest, spaced
from bot.pictures.tracing import trace
from bot.pictures.world import world_layout
from rules.board.model import Place
from rules.state import State
from rules.zones import is_sea, known_zones

CELL = 34  # pixels between neighbours on the grid, if there is room
GRID = 900  # its greatest side
WORLD = 360  # degrees
ROOM = 2.6  # between the discs of a diagram, in radii


def drawn_places(view: State) -> dict[str, Place]:
    """The board's zones, or with no board those that the game has named."""
    if view.board.places:
        return view.board.places
    ways = [
        (*filter(None, (wave.source, *wave.via)), attack.zone)
        for attack in (view.turn.targets if view.turn else ())
        for wave in attack.waves
    ]
    # Zones that an attack passes between belong side by side, though they may share no border.
    return {
        name: Place(
            name,
            is_sea(view, name),
            neighbours=(*view.neighbours(name), *(way[-1] for way in ways if name in way[:-1])),
        )
        for name in known_zones(view)
    }


def layout_of(board: str, places: Mapping[str, Place]) -> Layout:
    own = any(place.outline or place.position for place in places.values())
    return (None if own else world_layout(board, frozenset(places))) or _made(
        tuple(replace(place, owner="", facilities=()) for place in places.values())
    )


@lru_cache(maxsize=3)
def _made(places: tuple[Place, ...]) -> Layout:
    if any(len(ring) > 2 for place in places for ring in place.outline):
        return _outlined(places)
    given = {p.name: (p.position[0], -p.position[1]) for p in places if p.position}
    if len(set(given.values())) >= max(2, len(places) / 2):
        return _grown(places, _completed(places, given))
    return _diagram(places)


def _outlined(places: Sequence[Place]) -> Layout:
    """A zone that lacks an outline is a disc among its neighbours."""
    rings = {
        place.name: found
        for place in places
        if (found := tuple(np.array(r, dtype=float) for r in place.outline if len(r) > 2))
    }
    seas = {place.name for place in places if place.sea}
    labels = {}
    for place in places:
        if place.position:
            labels[place.name] = place.position
        elif place.name in rings:
            coasts = (r for n in place.neighbours if n not in seas for r in rings.get(n, ()))
            largest = max(rings[place.name], key=lambda ring: abs(area(ring)))
            labels[place.name] = heart(largest, coasts if place.sea else ())
    frame = bounds(ring for found in rings.values() for ring in found)
    radius = max(frame[2] - frame[0], frame[3] - frame[1], 1) / 90
    points = _completed(places, labels)
    shapes = {
        place.name: Shape(rings.get(place.name) or (_disc(at, radius),), (at[0], at[1]))
        for place, at in zip(places, points, strict=True)
    }
    printed = borders({place.name: place.neighbours for place in places})
    touching = {both: () for both in printed if both[0] in rings and both[1] in rings}
    width = frame[2] - frame[0]
    if _goes_round(places, points, width):
        return Layout(shapes, frame, width, dict(touching))
    return Layout(shapes, bounds(r for s in shapes.values() for r in s.rings), 0, dict(touching))


def _completed(places: Sequence[Place], given: Mapping[str, tuple[float, float]]) -> Line:
    """A zone with no position goes among its neighbours, a little to one side."""
    found = {name: np.array(point, dtype=float) for name, point in given.items()}
    known = np.array(list(found.values()))
    step = max(float(np.ptp(known, axis=0).max()), 1) / sqrt(len(places)) / 3
    waiting = [place for place in places if place.name not in found]
    while waiting:
        ready = [p for p in waiting if any(n in found for n in p.neighbours)] or waiting
        for place in ready:
            beside = [found[n] for n in place.neighbours if n in found] or [known.max(axis=0)]
            turn = 2.4 * len(found)
            found[place.name] = np.mean(beside, 0) + step * np.array([np.cos(turn), np.sin(turn)])
        waiting = [place for place in waiting if place.name not in found]
    return np.array([found[place.name] for place in places])


def _goes_round(places: Sequence[Place], points: Line, width: float) -> bool:
    """Whether several borders join the far east to the far west."""
    x = {place.name: point[0] for place, point in zip(places, points, strict=True)}
    printed = borders({place.name: place.neighbours for place in places})
    return len(places) > 20 and sum(abs(x[a] - x[b]) > 0.75 * width for a, b in printed) > 1


def _grown(places: Sequence[Place], points: Line) -> Layout:
    points = points - points.min(axis=0)
    wraps = points[:, 1].max() <= WORLD / 2 and _goes_round(places, points, WORLD)
    if wraps:
        points[:, 0] %= WORLD
    usual = float(np.median(nearest(points)))
    scale = min(CELL / usual, GRID / max(points.max(), WORLD * wraps))
    reach = int(np.clip(usual * scale * 1.1 * (1 + wraps), 8, 2 * CELL))
    points = apart(points * scale, min(12, GRID / sqrt(len(places)) / 2))
    points += reach + 4 - points.min(axis=0)
    width, height = (points.max(axis=0) + reach + 5).astype(int).tolist()
    width = round(WORLD * scale) if wraps else width
    paths = {place.name: point[None] for place, point in zip(places, points, strict=True)}
    grid = Growth(places, paths, (width, height), wraps).anywhere(reach)
    shapes, touching = trace(grid, list(paths))
    for name in paths.keys() - shapes.keys():  # crowded out, and so joined by links
        shapes[name] = Shape((_disc(paths[name][0], 3),), (paths[name][0][0], paths[name][0][1]))
    return Layout(shapes, (0, 0, width, height), width * wraps, touching)


def _diagram(places: Sequence[Place]) -> Layout:
    """Discs, spaced by how many borders lie between them."""
    number = {place.name: n for n, place in enumerate(places)}
    beside: list[list[int]] = [[] for _ in places]
    for one, other in sorted(borders({place.name: place.neighbours for place in places})):
        beside[number[one]].append(number[other])
        beside[number[other]].append(number[one])
    points = apart(spaced(beside) * 3.4, ROOM)
    if np.ptp(points[:, 1]) > np.ptp(points[:, 0]) and len(places) > 30:
        points = points[:, ::-1]
    shapes = {
        place.name: Shape((_disc(at, 1),), (at[0], at[1]))
        for place, at in zip(places, points, strict=True)
    }
    (left, top), (right, bottom) = points.min(axis=0) - 1.4, points.max(axis=0) + 1.4
    spare = max(0, 8 - (right - left)) / 2
    return Layout(shapes, (left - spare, top, right + spare, bottom))


def _disc(at: Line, radius: float) -> Line:
    turns = np.arange(40) * pi / 20
    return np.asarray(at + radius * np.stack([np.cos(turns), np.sin(turns)], axis=1))
