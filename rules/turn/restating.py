"""Restating the units in a zone, so that those which stay keep all that is known of them."""

import re

from msgspec.structs import replace

from rules.combat import forces
from rules.errors import Ambiguous, Illegal
from rules.missions.harbours import moored
from rules.missions.patrols import Patrol
from rules.state import State
from rules.turn.missions import having, kinds, only
from rules.turn.movements import less
from rules.units import ABOARD, PATROL, Force, Group, join, size, take, without
from rules.wording import describe, listed
from rules.zones import HARBOUR, coast, is_sea, read_place

_SIGN = re.compile(r"(?:^|(?<=[\s,;]))([-+–−])\s*(?=\w)")


def _read(state: State, zone: str, option: str, text: str) -> Force:
    """Units that name no owner are the territory's, or at sea those of the only power there."""
    record = state.zone(zone)
    there = {group.owner for group in record.units}
    owner = there.pop() if len(there) == 1 and (record.sea or not record.owner) else record.owner
    told = forces.read(state, option, text, owner)
    if told.facilities:
        raise Illegal(f"{option}: takes units. Factories and bases go in facilities:.")
    if any(not group.owner for group in told.force):
        raise Ambiguous("Say whose units they are, as in: 2 UK inf, 1 US ftr.")
    return told.force


def is_whole_list(text: str) -> bool:
    lead, *changes = _SIGN.split(text)
    return bool(lead.strip() or not changes)


def restated(state: State, zone: str, text: str) -> Force:
    """A whole list, or changes as in `+2 inf, -1 tank`."""
    old = state.zone(zone).units
    if is_whole_list(text):
        return _keeping_marks(state, old, _read(state, zone, "units", text))
    _, *changes = _SIGN.split(text)
    for sign, units in zip(changes[::2], changes[1::2], strict=True):
        force = _read(state, zone, "units", units.strip(" ,;"))
        if sign == "+":
            old = join(old, _keeping_marks(state, (), force))
            continue
        for group in force:
            if size(g for g in old if (g.owner, g.type) == (group.owner, group.type)) < group.count:
                there = describe(state.ruleset, old, " ")
                raise Illegal(f"{zone} has {there}, so that many cannot be taken away.")
        old = less(old, force)
    return old


def _keeping_marks(state: State, old: Force, new: Force) -> Force:
    kept: list[Group] = []
    for group in new:
        # On the board, aircraft stand beside their carriers.
        if state.holds_board and state.ruleset.domain(group) == "air":
            group = replace(group.unmarked(ABOARD), hold=0)
        same = [g for g in old if (g.owner, g.type) == (group.owner, group.type)]
        aboard = group.marks & {ABOARD}
        same.sort(
            key=lambda g: (g.marks & {ABOARD} != aboard, g.damage != group.damage, not g.marks)
        )
        matched = take(same, group.count)
        old = without(old, matched)
        kept += [
            replace(
                g,
                damage=group.damage,
                hold=group.hold,
                moves=g.moves if group.moves is None else group.moves,
                marks=g.marks - {ABOARD} | aboard,
            )
            for g in matched
        ]
        kept.append(group.times(group.count - size(matched)))
    return join(kept, ())


def _based(state: State, zone: str, option: str, text: str) -> tuple[Force, str]:
    """Units, and the zone after `from`. With one neighbour to come from, that can be left out."""
    units, *source = re.split(r"\sfrom\s", text, maxsplit=1, flags=re.I)
    force, beside = _read(state, zone, option, units), coast(state, zone)
    base = read_place(state, source[0]) if source else beside[0] if len(beside) == 1 else ""
    wrong = is_sea(state, base) == is_sea(state, zone) or (beside and base not in beside)
    if force and (wrong or not base):
        choices = listed(beside, "or") or "the zone next to it"
        raise Ambiguous(f"Say where they came from: end {option}: with from and {choices}.")
    return force, base


def with_patrol(state: State, zone: str, text: str) -> Force:
    """The zone's units, with these in place of its patrols."""
    if not any(isinstance(kind, Patrol) for kind in kinds(state).values()):
        raise Illegal("This game has no patrols. /rules list shows what it has.")
    if not is_sea(state, zone):
        raise Illegal("A patrol flies over a sea zone. Check zone:.")
    force, base = _based(state, zone, "patrol", text)
    if force:
        only(state, force, having(state, "fighter"), "patrol")
    rest = (group for group in state.zone(zone).units if PATROL not in group.marks)
    return join(rest, (replace(group.marked(PATROL), origin=base) for group in force))


def with_port(state: State, zone: str, text: str) -> Force:
    """The zone's units, with these in place of the ships in its port."""
    if not state.ruleset.apply(HARBOUR, (state, zone), False):
        raise Illegal(f"{zone} is no port in this game. Put ships in their sea zone, with units:.")
    force, sea = _based(state, zone, "port", text)
    if moored(state, zone, force) != force:
        raise Illegal("port: takes ships, with any cargo in brackets. The rest go in units:.")
    old = moored(state, zone)
    ships = _keeping_marks(state, old, forces.afloat(state, force))
    return join(without(state.zone(zone).units, old), (replace(g, origin=sea) for g in ships))
