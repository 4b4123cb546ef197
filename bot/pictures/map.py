"""The map: the whole board, a theatre, or a close-up around one zone."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

import numpy as np

from bot.pictures import symbols
from bot.pictures.canvas import EASEL, INK, PAGE, PAPER, WHITE, Canvas, Picture, mix
from bot.pictures.labels import holder, wordings
from bot.pictures.layout import Box, Layout, Line, Pair, Shape, borders, inside
from bot.pictures.layouts import drawn_places, layout_of
from bot.pictures.map_key import IMPASSABLE, describe_map, write_key
from bot.pictures.pieces import Piece
from bot.pictures.placing import arrange, write
from bot.pictures.powers import Looks
from bot.pictures.window import Window, around, framed
from bot.pictures.world import fronts
from rules.board.model import Place
from rules.officers.corps import Officer, named
from rules.officers.reach import in_reach
from rules.state import State

SEA, SEA_EDGE, LAND_EDGE, OFF_BOARD = "#cfe6f5", "#7aa3c4", "#454b55", "#eef2f4"
REACH = "#4b1d8f"
FRONT_TYPE = 23
MANY_LINKS = 1000  # more than these are drawn as plain lines, which hide less


@dataclass(frozen=True)
class Disagreements:
    """Where the picture's shapes and the game's borders differ."""

    links: set[Pair]  # borders between zones that do not touch
    walls: set[Pair]  # zones that touch and have no border


def disagreements(view: State, layout: Layout) -> Disagreements:
    real = borders({name: view.neighbours(name) for name in layout.shapes})
    return Disagreements(real - layout.touching.keys(), layout.touching.keys() - real)


def regions(view: State) -> list[str]:
    """The theatres, if there are several, and then the fronts."""
    places = view.board.places.values()
    theatres = list(dict.fromkeys(place.theatre.title() for place in places if place.theatre))
    own = any(place.outline or place.position for place in places)
    return theatres * (len(theatres) > 1) + list(() if own else fronts(view.board.id))


def draw_map(
    view: State, zone: str = "", region: str = "", officer: Officer | None = None
) -> Picture:
    """With only an officer, it shows all that he reaches."""
    with EASEL:
        return _drawn(view, zone, region, officer)


def _drawn(view: State, zone: str, region: str, officer: Officer | None) -> Picture:
    places = drawn_places(view)
    layout, looks = layout_of(view.board.id, places), Looks(view.ruleset)
    reach = in_reach(view, officer) & places.keys() if officer else set()
    if zone or (officer and officer.reach < 2 and not region):
        window, subject = _close_up(view, layout, zone or (officer.zone if officer else ""))
    else:
        window, subject = _overview(view, layout, places, region, reach)
    title = zone or region or (named(view, officer) if officer else view.board.name)
    turn = f"{view.ruleset.power_name(view.turn.power)}'s turn" if view.turn else ""
    canvas = Canvas(window.width)
    top = canvas.banner(title, " · ".join(filter(None, (f"Round {view.round}", turn))))
    window = replace(window, top=top)

    rings = _paint(canvas, view, looks, window, places, reach)
    for name in sorted(reach) or [zone] * bool(zone):
        for ring in rings.get(name, ()):
            canvas.polygon(ring, None, REACH if reach else INK, window.size * 0.2)
    marks = _mend(canvas, view, window)
    claims = sorted(
        rings, key=lambda n: (n != zone, n not in subject, places[n].sea, layout.shapes[n].area)
    )
    ways = {name: wordings(view, looks, places[name], window, name == zone) for name in claims}
    labels = arrange(window, rings, ways, subject, {name for name in rings if places[name].sea})
    _attacks(canvas, view, window, labels)
    write(canvas, labels)
    canvas.box((0, 0, window.width, window.top), PAPER)
    canvas.box((0, window.bottom, window.width, window.bottom + 4 * window.width), PAPER)
    for y in (window.top, window.bottom):
        canvas.line([(0, y), (window.width, y)], LAND_EDGE, 1.5)

    shown = [places[name] for name in places if name in labels]
    height = write_key(canvas, view, looks, window, shown, marks, zone, officer, REACH)
    about = zone or region or (f"officer {officer.id}" if officer else "")
    return canvas.picture(
        f"map {about}", height, describe_map(view, looks, title, shown, zone, officer, reach)
    )


def _close_up(view: State, layout: Layout, zone: str) -> tuple[Window, set[str]]:
    attack = view.turn.target(zone) if view.turn else None
    sources = [wave.source for wave in attack.waves] if attack else []
    subject = {zone, *view.neighbours(zone), *sources} & layout.shapes.keys()
    return around(layout, zone, sorted(subject)), subject


def _overview(
    view: State, layout: Layout, places: Mapping[str, Place], region: str, reach: set[str]
) -> tuple[Window, set[str]]:
    subject = {name for name, place in places.items() if region and place.theatre.title() == region}
    subject = subject if region else reach
    if subject:
        left, top, right, bottom = layout.around(subject, labels=True)
        pad = layout.usual * 0.8
        frame = (
            left - pad,
            max(top - pad, layout.frame[1]),
            right + pad,
            min(bottom + pad, layout.frame[3]),
        )
    elif region:
        window = Window(layout, fronts(view.board.id)[region], PAGE, FRONT_TYPE)
        return window, {name for name in places if window.shows(name, window.size)}
    else:
        frame, subject = layout.frame, set(places)
    seen = Window(layout, frame, PAGE, 0).shows
    land = [name for name, p in places.items() if not (p.sea or p.island) and seen(name)]
    return framed(layout, frame, land or list(subject)), subject


def _paint(
    canvas: Canvas,
    view: State,
    looks: Looks,
    window: Window,
    places: Mapping[str, Place],
    reach: Collection[str],
) -> dict[str, list[Line]]:
    """Returns the rings of each zone that shows, in the order painted."""
    layout, size = window.layout, window.size
    canvas.box((0, window.top, window.width, window.bottom), OFF_BOARD)
    for ring in (copy for shore in layout.scenery for copy in window.copies(shore)):
        canvas.polygon(ring, mix(OFF_BOARD, INK, 0.08))

    def depth(name: str) -> tuple[bool, float]:
        """An island lies on its sea, and a lake on its land."""
        lake = places[name].sea and all(
            not places[n].sea for n in places[name].neighbours if n in places
        )
        return lake or not places[name].sea, -layout.shapes[name].area

    rings: dict[str, list[Line]] = {}
    for name in sorted(places, key=depth):
        place, look = places[name], holder(view, looks, places[name])
        fill = SEA if place.sea else IMPASSABLE if place.impassable else look.light
        edge = SEA_EDGE if place.sea else LAND_EDGE
        if reach and name not in reach:
            fill, edge = mix(fill, WHITE, 0.66), mix(edge, WHITE, 0.5)
        elif reach and place.sea:
            fill = mix(fill, REACH, 0.16)
        for ring in (copy for each in layout.shapes[name].rings for copy in window.copies(each)):
            rings.setdefault(name, []).append(ring)
            canvas.polygon(ring, fill)
            if not place.sea and place.impassable:
                for lean in (1, -1):
                    canvas.hatch(ring, mix(fill, INK, 0.12), size * 0.7, size / 20, lean)
            elif not place.sea and look.hatched:
                gap = window.width / 110
                canvas.hatch(ring, mix(fill, WHITE, 0.42), gap, gap * 0.24)
            canvas.polygon(ring, None, edge, max(1.0, size / 16))
    return rings


def _mend(canvas: Canvas, view: State, window: Window) -> set[str]:
    """Mark where the shapes mislead. Returns the kinds of mark that show."""
    layout, marks = window.layout, set()
    wrong = disagreements(view, layout)
    for both in sorted(wrong.walls):
        for line in (c for side in layout.touching[both] for c in window.copies(side)):
            symbols.wall(canvas, line, window.size)
            marks.add("wall")
    rims = cache(lambda name: _rim(layout.shapes[name], window.size / window.scale))
    spans = (_span(layout, both, rims) for both in sorted(wrong.links) if window.between(*both))
    links = np.array([line for span in spans for line in window.copies(span)])
    if len(links) > MANY_LINKS:
        canvas.strokes(links.reshape(-1, 4), LAND_EDGE, 0.5)
    else:
        for line in links:
            symbols.link(canvas, line, window.size)
            marks.add("link")
    return marks


def _rim(shape: Shape, inset: float) -> Line:
    """Points just inside a zone."""
    corners = np.concatenate(shape.rings)
    corners = corners[:: 1 + len(corners) // 100]
    way = np.array(shape.label) - corners
    points = corners + way * np.minimum(1, 0.4 * inset / (np.hypot(*way.T) + 1e-9))[:, None]
    within = np.any([inside(ring, points) for ring in shape.rings], axis=0)
    return points[within] if within.any() else np.array([shape.label])


def _span(layout: Layout, both: Pair, rims: Callable[[str], Line]) -> Line:
    """A short line from just inside one zone to just inside the other."""
    one, other = (layout.shapes[name].label[0] for name in both)
    starts, ends = rims(both[0]), rims(both[1]) + np.array([layout.near(other, one), 0])
    gaps = (starts[:, :1] - ends[:, 0]) ** 2 + (starts[:, 1:] - ends[:, 1]) ** 2
    i, j = divmod(int(gaps.argmin()), len(ends))
    return np.array([starts[i], ends[j]])


def _attacks(
    canvas: Canvas, view: State, window: Window, labels: Mapping[str, tuple[Piece, Box]]
) -> None:
    routes: dict[tuple[str, ...], bool] = {}
    for attack in view.turn.targets if view.turn else ():
        routes |= {(m.source, *m.via, attack.zone): True for m in attack.missions}
        routes |= {(wave.source, *wave.via, attack.zone): False for wave in attack.waves}
    size, lap = max(window.size, window.width / 110), window.layout.wrap * window.scale
    for route, mission in routes.items():
        stops = [name for name in dict.fromkeys(route) if name in window.layout.shapes]
        if len(stops) < 2:
            continue
        boxes = np.array([labels[n][1] if n in labels else window.label(n) * 2 for n in stops])
        path, halves = (boxes[:, :2] + boxes[:, 2:]) / 2, (boxes[:, 2:] - boxes[:, :2]) / 2
        for later, earlier in pairwise(range(len(path) - 1, -1, -1)) if lap else ():
            path[earlier, 0] += round((path[later, 0] - path[earlier, 0]) / lap) * lap
        # It runs between the labels, and not under them.
        for end, beside in ((-1, -2), (0, 1)):
            way = path[beside] - path[end]
            spare = 1 - 1.5 * size / max(float(np.hypot(*way)), 1e-6)
            share = (halves[end] / np.maximum(abs(way), 1e-6)).min()
            path[end] += way * max(0, min(share, spare))
        for shift in (-lap, 0, lap) if lap else (0,):
            symbols.arrow(canvas, path + np.array([shift, 0]), size, mission)
