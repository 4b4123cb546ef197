"""Lists whose units say where they start: `1 ftr from nwe, 1 ftr from norway`.

Escorts and bombarding ships need them, as an order's `from:` belongs to its main body. Until such
units are found, a group's `origin` is the zone that was named for it.
"""

import re
from collections.abc import Callable

from msgspec.structs import replace

from rules.errors import Illegal, Malformed
from rules.state import State
from rules.units import Force, Group
from rules.wording import describe
from rules.zones import read_place

SAILED = "sailed-from/"  # and the zone, on a bombarding ship, whose origin is where it fires from
MOST_GROUPS = 20

_FROM = re.compile(r"\bfrom\b:?", re.I)
# A zone's name ends at a comma, or where a count begins: `sea zone 15 and 1 bb`.
_END = re.compile(r"[,;+\n]|\s(?:and |& )?(?=\d+ ?(?!and\b|sea|sz)[^\W\d])", re.I)

_ORIGIN = re.compile(r" from:? +\S", re.I)
# A route ends where a count begins, unless that is a sea zone's number.
_NEXT = re.compile(
    r"(?:[,;+] ?| )(?:and |& )?(?=\d{1,4} ?(?!sea|sz|via\b|vs\b|and\b)[^\W\d])", re.I
)
_PAUSE = re.compile(r"[,;+] ?(?:and |& )?| (?:and|&) ", re.I)
_VIA = re.compile(r" via:? ", re.I)
_FOR_ALL = re.compile(r" (?:vs|as|against|bombard|escorts|cargo|target)[.:]? ", re.I)


def by_origin(text: str) -> list[str]:
    """The groups of `2 inf from Poland via sz5, 1 ftr from Germany`, each with its route."""
    groups: list[str] = []
    while (start := _ORIGIN.search(text)) and (end := _route_end(text, start.end())):
        if _FOR_ALL.search(text, 0, end.end()):
            break
        groups.append(text[: end.start()])
        text = text[end.end() :]
        if len(groups) == MOST_GROUPS:
            raise Illegal(f"One order takes {MOST_GROUPS} groups. Send the rest in another.")
    return [*groups, text]


def _route_end(text: str, start: int) -> re.Match[str] | None:
    """Before a group with no count, as in `…, tank from Germany`, only a pause shows it."""
    count, later = _NEXT.search(text, start), _ORIGIN.search(text, start)
    if not later or (count and count.start() < later.start()):
        return count
    pauses = list(_PAUSE.finditer(text, start, later.start()))
    # Commas also part the zones of a way.
    return pauses[-1 if _VIA.search(text, start, later.start()) else 0] if pauses else count


def read_sourced(state: State, option: str, text: str, read: Callable[[str], Force]) -> Force:
    """Each `from` covers the units since the last. `read` reads a plain list."""
    units, *rest = _FROM.split(text)
    found: Force = ()
    for piece in rest:
        zone, *following = _END.split(piece.strip(), maxsplit=1)
        named = read(units.strip(" ,"))
        if not (named and zone):
            raise Malformed(f'In {option}: "from" goes between the units and their zone.')
        source = read_place(state, zone)
        found += tuple(replace(group, origin=source) for group in named)
        units = "".join(following)
    return found + (read(units.strip()) if units.strip() else ())


def write_sourced(state: State, force: Force) -> str:
    """Those with no source come last, or a later `from` would cover them."""
    sources = sorted(dict.fromkeys(group.origin for group in force), key=lambda zone: not zone)
    return ", ".join(
        describe(state.ruleset, (g for g in force if g.origin == zone), force[0].owner)
        + f" from {zone}" * bool(zone)
        for zone in sources
    )


def sailed(ship: Group, sea: str) -> Group:
    """A bombarding ship in its place off the beach, with a note of the zone named for it."""
    moved = replace(ship, origin=sea)
    return moved.marked(SAILED + ship.origin) if ship.origin else moved


def sailed_from(ship: Group) -> str:
    return next((mark.removeprefix(SAILED) for mark in ship.marks if mark.startswith(SAILED)), "")


def write_guns(state: State, ships: Force, power: str) -> str:
    """Bombarding ships as they were declared."""
    if not any(map(sailed_from, ships)):
        return describe(state.ruleset, ships, power)
    return write_sourced(state, tuple(replace(g, origin=sailed_from(g)) for g in ships))
