"""What is written in each zone of the map."""

import re

from bot.pictures import symbols
from bot.pictures.canvas import INK, cut, measure, wrapped
from bot.pictures.insignia import badge
from bot.pictures.pieces import Piece, row, rows, stack, word
from bot.pictures.powers import NEUTRALS, Look, Looks, chip, in_brief
from bot.pictures.window import Window
from rules.board.model import NEUTRAL, Place
from rules.officers.corps import corps
from rules.state import State
from rules.units import Force, size

SEA_INK = "#1d4f7c"
SHORT = {
    **{"Northern": "N.", "Southern": "S.", "Eastern": "E.", "Western": "W.", "Central": "C."},
    **{"North": "N.", "South": "S.", "East": "E.", "West": "W.", "Greater": "Gr."},
    **{"Northwest": "NW", "Northwestern": "NW", "Southeast": "SE", "Equatorial": "Eq."},
    **{"French": "Fr.", "British": "Br.", "Italian": "It.", "Portuguese": "Port."},
    **{"Islands": "", "Island": "", "S.S.R.": "", "Territory": "Terr."},
}


def forces(view: State, zone: str) -> Force:
    """Those in a zone, with any that are fighting there. Attackers still on their way are not."""
    battle, attack = view.battle, view.turn.target(zone) if view.turn else None
    if battle and battle.zone == zone:
        return view.zone(zone).units + battle.attackers + battle.defenders
    declared = attack and attack.stated and not view.holds_board
    return attack.defenders if attack and declared else view.zone(zone).units


def holder(view: State, looks: Looks, place: Place) -> Look:
    owner = view.owner(place.name)
    if owner and owner != NEUTRAL:
        return looks[owner]
    return NEUTRALS.get(place.neutral, NEUTRALS[""])


def wordings(view: State, looks: Looks, place: Place, window: Window, focus: bool) -> list[Piece]:
    """A zone's label in several ways, from the fullest to the least that must be shown."""
    type, name = window.size, place.name
    signs, gap = _signs(view, looks, place, window), type * 0.15
    totals = _chips(view, looks, place, type, False)
    each = [_chips(view, looks, place, type * 0.92, True)] if window.close else []
    # Forces by type must not spill over the neighbours, though over the sea they may.
    room = window.layout.shapes[name].area * window.scale**2
    if (
        each
        and not (focus or place.island)
        and sum(c.width * c.height for c in each[0]) > room * 0.5
    ):
        each = []
    if place.sea and (number := re.fullmatch(r"(?:Sea Zone|SZ)? ?(\d+)(?: Sea Zone)?", name)):
        head = [word(number[1], type * 1.15, SEA_INK, True)]
        if view.owner(name):
            head.append(word(f"{looks[view.owner(name)].code} convoy", type * 0.9, SEA_INK))
        if not totals and not signs:
            return [stack(head, gap)]
        return [
            stack(rows([*head, *chips, *signs], width * type, gap), gap)
            for chips in (*each, totals)
            for width in (6, 2)
        ]
    short = " ".join(filter(None, (SHORT.get(part, part) for part in name.split()))) or name
    names = [(name, type, 3), (short, type, 2), (short, type * 0.86, 2)]
    bodies = [rows([*chips, *signs], 5.6 * type, gap) for chips in (*each, totals)]
    ways = [
        stack([_name(place, *way), *body], gap) for body in bodies for way in dict.fromkeys(names)
    ]
    # Small type, or a name's first word, can be read where a stub has to be guessed.
    for text in dict.fromkeys((short, _first_word(short))):
        ways.append(stack([_name(place, text, type * 0.72, 2), *bodies[-1]], gap))
    for letters in (3.6, 2.4):
        stub = word(cut(short, letters * type, type * 0.86), type * 0.86)
        ways.append(stack([stub, *bodies[-1]], gap))
    return [*ways, stack(rows([*totals, *signs], 4 * type, gap), gap)]


def _first_word(name: str) -> str:
    """With any short words before it, as in `Fr. Indo-China`. A name of two words needs both."""
    found = re.match(r".*?\S{6,}", name)
    return found[0] if found and len(name.split()) > 2 else name


def _name(place: Place, text: str, type: float, most: int) -> Piece:
    bold, colour = bool(place.capital), SEA_INK if place.sea else INK
    longest = max((measure(part, type, bold) for part in text.split()), default=0)
    lines = wrapped(text[:80], min(max(4.6 * type, longest), 9 * type), type, bold)
    if len(lines) > most:
        rest, width = " ".join(lines[most - 1 :]), max(longest, 5 * type)
        whole = len(lines[most - 1]) > 5 and measure(rest, type, bold) > width
        lines[most - 1 :] = [lines[most - 1] if whole else cut(rest, width, type, bold)]
    return stack([word(line, type, colour, bold) for line in lines], -type * 0.04)


def _chips(view: State, looks: Looks, place: Place, type: float, by_type: bool) -> list[Piece]:
    """The holder's comes first, even if he has no unit there."""
    units, held = forces(view, place.name), holder(view, looks, place)
    by_look: dict[Look, Force] = {}
    if not place.sea and not place.impassable and (view.owner(place.name) or place.neutral):
        by_look[held] = ()
    for group in units:
        unowned = group.owner == NEUTRAL and held in NEUTRALS.values()
        look = held if unowned else looks[group.owner]
        by_look[look] = (*by_look.get(look, ()), group)
    chips = []
    for look, force in by_look.items():
        lines = [str(size(force))] * bool(force)
        if by_type:
            parts = in_brief(view.ruleset, force)
            across = 1 + (len(parts) > 3)
            lines = ["  ".join(parts[n : n + across]) for n in range(0, len(parts), across)]
        chips.append(chip(look, type, *lines))
    return chips


def _signs(view: State, looks: Looks, place: Place, window: Window) -> list[Piece]:
    type, zone, book = window.size, view.zone(place.name), corps(view)
    signs = [symbols.value(place.value, type)] if place.value and window.close else []
    signs += [symbols.city(type)] * bool(place.victory_city)
    for id in zone.facilities:
        damage = zone.damage.get(id)
        harm = [word(f"−{damage}", type, symbols.ATTACK, True)] * bool(damage)
        signs.append(row([symbols.facility(id, type), *harm], 0))
    here = [o for o in book.officers if o.zone == place.name and not o.captor]
    here.sort(key=lambda officer: -officer.rank)
    signs += [badge(looks[officer.power].code, officer.rank, type) for officer in here[:3]]
    signs += [word(f"+{len(here) - 3}", type, bold=True)] * (len(here) > 3)
    if camp := book.camp(place.name):
        held = word(str(len(book.prisoners(camp))), type, bold=True)
        signs.append(row([symbols.camp(type), held], type * 0.1))
    targets = [attack.zone for attack in view.turn.targets] if view.turn else []
    if place.name in targets:
        big = max(type, window.width / 90)
        signs.insert(0, symbols.burst(str(targets.index(place.name) + 1), big))
    return signs
