"""TripleA prints a landing as three moves: aboard, across and ashore. Here they become one."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.notation.moves import Order
from rules.notation.units import read_units
from rules.state import State
from rules.units import ABOARD, Force, Group, size, split, without
from rules.wording import describe
from rules.zones import is_sea

Numbered = tuple[tuple[int, ...], Order]  # an order, and the lines that it comes from


def joined(state: State, moves: Sequence[Numbered]) -> list[Numbered]:
    """The moves, with each voyage of troops that ends ashore as a single one."""
    done: list[Numbered] = []
    afloat: list[tuple[Group, tuple[int, ...], tuple[str, ...]]] = []  # with their lines and path
    for lines, order in moves:
        troops, rest = _troops(state, order)
        from_sea, to_sea = is_sea(state, order.source), is_sea(state, order.to)
        if to_sea and order.source and not from_sea and troops:
            afloat += [(g, lines, (order.source, *order.via, order.to)) for g in troops]
            troops = ()
        elif from_sea and troops:
            for at, (group, earlier, path) in enumerate(list(afloat)):
                same = [g for g in troops if g.type == group.type and path[-1] == order.source]
                if count := min(group.count, size(same)):
                    troops = without(troops, [same[0].times(count)])
                    afloat[at] = (group.times(group.count - count), earlier, path)
                    onward = (*path, *order.via, order.to)
                    afloat.append((group.times(count), earlier + lines, onward))
        if troops == _troops(state, order)[0]:
            done.append((lines, order))
        elif troops or rest:
            done.append((lines, replace(order, units=describe(state.ruleset, troops + rest))))
        elif not to_sea:
            done.append((lines, replace(order, verb="battle", units="")))
    voyages: dict[tuple[str, ...], tuple[tuple[int, ...], Force]] = {}
    for group, lines, path in (entry for entry in afloat if entry[0].count):
        earlier, force = voyages.get(path, ((), ()))
        voyages[path] = (earlier + lines, (*force, group))
    return done + [
        (lines, Order("move", describe(state.ruleset, force), path[0], path[-1], path[1:-1]))
        for path, (lines, force) in voyages.items()
    ]


def _troops(state: State, order: Order) -> tuple[Force, Force]:
    """The land units that the line does not put aboard a ship, and the rest."""
    if order.verb != "move" or order.mission:
        return (), ()
    force = read_units(order.units, state.ruleset, "").force
    return split(force, lambda g: state.ruleset.domain(g) == "land" and ABOARD not in g.marks)
