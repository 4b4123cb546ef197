"""What goes under the map, in type that a phone shows, and the map in words."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence

from bot.pictures import symbols
from bot.pictures.canvas import INK, MARGIN, PAGE, SMALL, SOFT, WHITE, Canvas, cut, mix, wrapped
from bot.pictures.insignia import badge
from bot.pictures.labels import forces, holder
from bot.pictures.layout import Line, Point
from bot.pictures.pieces import Piece, put, row, rows, stack, word
from bot.pictures.powers import Look, Looks, chip, in_brief
from bot.pictures.window import Window
from rules.board.model import Place
from rules.officers.corps import Officer, corps, named
from rules.state import Attack, State
from rules.units import size as count
from rules.wording import counted, describe, listed

IMPASSABLE = "#d9d6cf"
MOST_ATTACKS = 12


def write_key(
    canvas: Canvas,
    view: State,
    looks: Looks,
    window: Window,
    shown: Sequence[Place],
    marks: Collection[str],
    zone: str,
    officer: Officer | None,
    reach_colour: str,
) -> float:
    """Returns the y below it."""
    scale = canvas.width / PAGE
    size, left = (SMALL - 3) * scale, MARGIN * scale
    # Whoever zooms in to read the map can read its key too.
    fine = size if window.close else max(size * 0.62, window.size * 1.2)
    width, top = canvas.width - 2 * left, window.bottom + size * 0.6

    def entry(sign: Piece, text: str, most: int = 3, size: float = size) -> Piece:
        room = width - sign.width - size * 0.4
        lines = wrapped(text, room, size)
        lines[most - 1 :] = [cut(" ".join(lines[most - 1 :]), room, size)] * (len(lines) >= most)
        words = stack([word(line, size) for line in lines], size * 0.2, centred=False)
        return row([sign, words], size * 0.3)

    names = {place.name for place in shown}
    notes = []
    if officer:
        text = f"Outlined: in reach of {named(view, officer)}, in {officer.zone}"
        notes.append(entry(_patch(WHITE, size, edge=reach_colour), text))
    for power in dict.fromkeys(group.owner for group in forces(view, zone)) if zone else ():
        own = (group for group in forces(view, zone) if group.owner == power)
        notes.append(entry(chip(looks[power], size), describe(view.ruleset, own, power)))
    targets = list(enumerate(view.turn.targets if view.turn else (), 1))
    targets = [(number, attack) for number, attack in targets if attack.zone in names]
    for number, attack in targets[:MOST_ATTACKS]:
        notes.append(entry(symbols.burst(str(number), size * 0.8), _attack(view, attack), 2))
    if more := targets[MOST_ATTACKS:]:
        notes.append(word(f"and {counted(len(more), 'more attack')}", size, SOFT))
    for note in notes:
        top = put(canvas, note, left, top) + size * 0.35
    top += size * 0.3 * bool(notes)
    for keys in (_powers(view, looks, shown, fine), _signs(view, window, shown, marks, fine)):
        for line in rows((entry(*key, size=fine) for key in keys), width, fine * 0.85):
            top = put(canvas, line, left, top) + fine * 0.35
    if not view.holds_board and any(forces(view, name) for name in names):
        top = canvas.paragraph(top, "Forces are as last declared.", fine, SOFT)
    return top + size * 0.4


def _powers(
    view: State, looks: Looks, shown: Sequence[Place], size: float
) -> Iterator[tuple[Piece, str]]:
    land = [place for place in shown if not place.sea and not place.impassable]
    seen = [holder(view, looks, p) for p in land if view.owner(p.name) or view.board.places]
    seen += [looks[g.owner] for place in shown for g in forces(view, place.name)]
    playing = sorted((looks[p] for p in view.ruleset.powers), key=lambda look: not look.hatched)
    for look in dict.fromkeys([*(look for look in playing if look in seen), *seen]):
        yield _swatch(look, size), look.name * (look.name != look.code)


def _signs(
    view: State, window: Window, shown: Sequence[Place], marks: Collection[str], size: float
) -> Iterator[tuple[Piece, str]]:
    names, book = {place.name for place in shown}, corps(view)
    if any(forces(view, name) for name in names):
        yield chip(Look("", "··", "#b0b0b0"), size * 0.85, "3"), "units"
    if window.close and any(place.value for place in shown):
        yield symbols.value(2, size), "IPCs"
    if any(place.victory_city for place in shown):
        yield symbols.city(size), "victory city"
    built = {id for name in names for id in view.zone(name).facilities}
    for id, facility in view.ruleset.facilities.items():
        if id in built:
            yield symbols.facility(id, size), facility.name
    if any(any(view.zone(name).damage.values()) for name in names):
        yield word("−3", size, symbols.ATTACK, True), "damage"
    if any(officer.zone in names and not officer.captor for officer in book.officers):
        yield badge("··", 4, size * 0.85), "officer"
    if any(camp.zone in names for camp in book.camps):
        yield symbols.camp(size * 0.9), "POW camp"
    if any(place.impassable for place in shown):
        yield _patch(IMPASSABLE, size, (1, -1)), "impassable"
    if view.turn and any(a.missions and a.zone in names for a in view.turn.targets):
        yield _stroke(lambda c, ends, s: symbols.arrow(c, ends, s, True), size * 0.8), "mission"
    if "link" in marks:
        yield _stroke(symbols.link, size), "adjacent"
    if "wall" in marks:
        yield _stroke(symbols.wall, size), "not adjacent"


def _stroke(draw: Callable[[Canvas, Line, float], None], size: float) -> Piece:
    ends = ((-1, 0), (1, 0))
    return Piece(size * 2.4, size, lambda c, at: draw(c, symbols.placed(ends, at, size), size))


def _patch(fill: str, size: float, leans: Sequence[int] = (), edge: str = "") -> Piece:
    def paint(canvas: Canvas, at: Point) -> None:
        ring = symbols.placed(((-1, -1), (1, -1), (1, 1), (-1, 1)), at, size * 0.55)
        canvas.polygon(ring, fill)
        for lean in leans:
            colour = mix(fill, INK, 0.2) if len(leans) > 1 else mix(fill, WHITE, 0.5)
            canvas.hatch(ring, colour, size * 0.4, size * 0.1 / len(leans), lean)
        canvas.polygon(ring, None, edge or SOFT, size * (0.18 if edge else 0.04))

    return Piece(size * 1.1, size * 1.1, paint)


def _swatch(look: Look, size: float) -> Piece:
    return row([_patch(look.light, size, [1] * look.hatched), chip(look, size * 0.85)], size * 0.12)


def _attack(view: State, attack: Attack) -> str:
    units = [g for wave in attack.waves for g in wave.units]
    units += [g for mission in attack.missions for g in mission.units + mission.escorts]
    ways = [wave.source for wave in attack.waves] + [m.source for m in attack.missions]
    sources = listed(dict.fromkeys(filter(None, ways)))
    force = ", ".join(in_brief(view.ruleset, units))
    return f"{attack.zone}{force and ': '}{force}{sources and ' from '}{sources}"


def describe_map(
    view: State,
    looks: Looks,
    title: str,
    shown: Sequence[Place],
    zone: str,
    officer: Officer | None,
    reach: Collection[str],
) -> Iterator[str]:
    ruleset, book, names = view.ruleset, corps(view), {place.name for place in shown}
    yield f"Map: {title}, round {view.round}"
    if officer:
        yield f"{named(view, officer)}, in {officer.zone}, reaches {listed(sorted(reach))}"
    for name in (zone, *view.neighbours(zone)) if zone else ():
        owner, units = view.owner(name), forces(view, name)
        held = f", held by {looks[owner].name}" * bool(owner)
        force = (
            describe(ruleset, units, owner or " ")
            if name == zone
            else counted(count(units), "unit")
        )
        yield f"{'Beside it, ' * (name != zone)}{name}{held}{f': {force}' * bool(units)}"
    if not zone:
        held_by = Counter(view.owner(p.name) for p in shown if view.owner(p.name) and not p.sea)
        counts = (f"{looks[power].name} {n}" for power, n in held_by.most_common())
        yield f"Territories held: {', '.join(counts)}" * bool(held_by)
    for attack in view.turn.targets if view.turn else ():
        if view.turn and attack.zone in names:
            yield f"{ruleset.power_name(view.turn.power)} attacks {_attack(view, attack)}"
    for each in book.officers:
        if each.zone in names and not each.captor:
            yield f"{named(view, each)} is in {each.zone}"
    for camp in (camp for camp in book.camps if camp.zone in names):
        prisoners = counted(len(book.prisoners(camp)), "prisoner")
        yield f"{ruleset.power_name(camp.power)}'s camp in {camp.zone} holds {prisoners}"
