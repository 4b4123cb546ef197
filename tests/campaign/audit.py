"""What must be true of any game on the board, whatever is played and by whichever rules."""

from collections import Counter

from rules import stored
from rules.campaign.events import Paid, Placed, Removed
from rules.combat.cargo import fits
from rules.events import Lost
from rules.state import State
from rules.stats import total
from rules.units import ABOARD, PATROL, size, split


class Ledger:
    """The money and the units that there should be, to judge by the events alone."""

    def __init__(self, state):
        self.money = Counter(state.ipcs)
        self.units = census(state)

    def enter(self, state, events):
        for event in events:
            if isinstance(event, Paid):
                self.money.update(event.changes)
            elif isinstance(event, Placed):
                self.units.update(_count(state, event.units))
            elif isinstance(event, Removed | Lost):
                self.units.subtract(_count(state, event.units))

    def check(self, state):
        assert not (gap := _gap(state.ipcs, self.money)), f"money with no event: {gap}"
        assert min(state.ipcs.values(), default=0) >= 0, state.ipcs
        # While battles go on, units are also in them and in the tasks that wait.
        if not (state.battle or (state.turn and state.turn.rolling)):
            assert not (gap := _gap(census(state), self.units)), f"units with no event: {gap}"


def _gap(found, due):
    return {k: n for k in {*found, *due} if (n := found.get(k, 0) - due.get(k, 0))}


def _count(state, force):
    """Guns that can be captured count as nobody's."""
    counts = Counter()
    for group in force:
        assert group.count > 0, group
        owner = "" if state.ruleset.has(group, "infrastructure") else group.owner
        counts[owner, group.type] += group.count
    return counts


def census(state):
    missions = [m for a in (state.turn.targets if state.turn else ()) for m in a.missions]
    away = [group for m in missions for group in m.units + m.escorts + m.cargo]
    return _count(state, [*away, *(g for zone in state.zones.values() for g in zone.units)])


def check_saving(state):
    assert stored.loads(stored.dumps(state), State) == state, "saving and loading changed it"


def check_position(state):
    """The board between two turns."""
    for name, zone in state.zones.items():
        if zone.units and (fault := _marks(state, zone) or _zone(state, name, zone)):
            raise AssertionError(f"{name}: {fault}: {zone}")


def _marks(state, zone):
    for g in zone.units:
        berthed = not zone.sea and (state.ruleset.domain(g) == "sea" or ABOARD in g.marks)
        origin = g.origin and not (berthed or PATROL in g.marks)
        if g.marks - {ABOARD, PATROL} or g.bound or g.moves is not None or origin:
            return "something is left over from the turn"
    return ""


def _zone(state, name, zone):
    ruleset = state.ruleset
    for hold in {group.hold for group in zone.units if group.hold or ABOARD in group.marks}:
        cargo, ships = split((g for g in zone.units if g.hold == hold), lambda g: ABOARD in g.marks)
        if not (hold and cargo and ships and fits(state, cargo, ships)):
            return "the cargo does not fit its ships"
    loose = [group for group in zone.units if ABOARD not in group.marks]
    if zone.sea:
        return _afloat(state, loose)
    if state.board.places[name].impassable:
        return "it is impassable"
    if any(ruleset.domain(g) == "sea" and not g.origin for g in loose):
        return "ships are on land, and not in port"
    holders = {group.owner for group in loose} | ({zone.owner} & set(ruleset.powers))
    at_war = any(state.at_war(one, other) for one in holders for other in holders)
    return "enemies share it" if at_war and not zone.contested else ""


def _afloat(state, loose):
    ruleset = state.ruleset
    if any(ruleset.domain(group) == "land" for group in loose):
        return "land units are afloat without a ship"
    for side in {ruleset.side(group.owner) for group in loose}:
        friends = [g for g in loose if ruleset.side(g.owner) == side and PATROL not in g.marks]
        flying = [group for group in friends if ruleset.domain(group) == "air"]
        unfit = any("deck" not in ruleset.units[group.type].load for group in flying)
        if unfit or size(flying) > total(state, friends, "deck"):
            return "aircraft have no deck"
    return ""
