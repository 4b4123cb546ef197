"""An order as a player types it, and as it is shown."""

import re
from functools import partial

from msgspec.structs import replace

from rules.campaign.moves.selecting import EMPTY, free_to_move
from rules.campaign.position import turn_of
from rules.combat import forces
from rules.errors import Ambiguous, Illegal, Malformed
from rules.state import Order, State
from rules.turn.attacks import Declaration, read_route
from rules.turn.sources import read_sourced
from rules.units import ABOARD, Force, Group, merge, take, without
from rules.wording import describe
from rules.zones import read_place

_EVERY = r"(?:all|every(?:thing|one|body))\b(?:\s+(?:of|my|the|units)\b)*"
_ALL = re.compile(rf"\W*{_EVERY}(?:\W*(?:but|except(?: for)?)\b(.+)|\W*)", re.I | re.S)
_ALL_OF = re.compile(rf"\b{_EVERY}\s*([^\d,;+&\n]+?)\s*(?=$|[\d,;+&\n]|\band\b|\ball\b)", re.I)


def read_order(state: State, power: str, typed: Declaration, attack: bool) -> Order:
    source, via = read_route(state, typed)
    order = Order(power, (), source, via, read_place(state, typed.zone), attack)
    if every := _ALL.fullmatch(typed.units):
        units = _all_but(state, order, _read_own(state, power, "units", every[1] or ""))
    else:
        counted = _ALL_OF.sub(lambda found: _all_of(state, order, found[1]), typed.units)
        units = _read_own(state, power, "units", counted)
    if not units:
        raise Malformed("Name the units that move, as in: 3 inf, 1 tank.")
    guns = read_sourced(
        state, "bombard", typed.bombard, partial(_read_own, state, power, "bombard")
    )
    return replace(order, units=units, bombard=guns)


def names_all(text: str) -> bool:
    return bool(_ALL.fullmatch(text) or _ALL_OF.search(text))


def order_line(state: State, order: Order) -> str:
    line = describe(state.ruleset, order.units, order.power)
    line += f" from {order.source}" * bool(order.source)
    return line + f" via {', '.join(order.via)}" * bool(order.via)


def _read_own(state: State, power: str, option: str, text: str) -> Force:
    units = forces.read(state, option, text, power).force if text else ()
    if others := [g for g in units if g.owner != power and ABOARD not in g.marks]:
        raise Illegal(
            f"{describe(state.ruleset, others, power)} cannot move with "
            f"{state.ruleset.power_name(power)}'s units. Each power gives its own orders."
        )
    empty = [EMPTY] * bool(re.search(r"\b(?:empty|mt)\b", text, re.I))
    return tuple(
        replace(g, marks=g.marks & {ABOARD}).marked(
            *empty * (state.ruleset.domain(g) == "sea" and not g.hold)
        )
        for g in units
    )


def _all_but(state: State, order: Order, kept: Force) -> Force:
    units = _everything(state, order)
    for name in kept:
        units = without(units, take((g for g in units if g.type == name.type), name.count))
    if not units:
        raise Illegal(
            f"That leaves nothing to move from {order.source}. /zone shows what is there."
        )
    return units


def _all_of(state: State, order: Order, noun: str) -> str:
    """`all tanks` as `3 tanks`."""
    types = {group.type for group in _read_own(state, order.power, "units", f"2 {noun}")}
    if not (count := sum(g.count for g in _free(state, order) if g.type in types)):
        raise Illegal(f"{order.source} has none of those free to move. /zone shows what is there.")
    return f"{count} {noun} "


def _everything(state: State, order: Order) -> Force:
    """Those of the free units that such an order can mean."""
    free, domain = _free(state, order), state.ruleset.domain
    from_sea, to_sea = state.zone(order.source).sea, state.zone(order.to).sea
    if from_sea and to_sea:
        meant = ["sea", "air"]  # cargo goes with its ships
    elif from_sea:
        meant = ["land", "air"]  # and the transports with their cargo
    else:
        meant = ["air", *["land"] * (not (to_sea and turn_of(state).phase != "noncombat_move"))]
    return tuple(group for group in free if domain(group) in meant)


def _free(state: State, order: Order) -> Force:
    if not order.source:
        raise Ambiguous("All from where? Add from: with the zone.")
    combat = turn_of(state).phase != "noncombat_move"
    return merge(
        Group.bare(g)
        for g in state.zone(order.source).units
        if g.owner == order.power and g.moves != 0 and free_to_move(state, g, combat)
    )
