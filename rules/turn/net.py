"""The pieces to put down and take up, to bring a real board from a turn's start to its end."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rules.campaign.events import Removed
from rules.events import Began, Captured, Event, Lost, Retreated
from rules.state import State
from rules.turn.steps import Step
from rules.units import ABOARD, AIRBORNE, SCRAMBLED, Force, Group

UNNAMED = ""

Pieces = dict[str, Counter[tuple[str, str]]]  # by zone, then by owner and type; may be negative


class Net:
    """`standing` changes the board. `flying` are aircraft that have yet to land."""

    def __init__(self, state: State, events: Sequence[Event]) -> None:
        self._state = state
        self._crossed: dict[str, str] = {}  # a zone flown over, and on the way to where
        self._attacker = ""
        self.standing: Pieces = defaultdict(Counter)
        self.flying: Pieces = defaultdict(Counter)
        for event in events:
            match event:
                case Step():
                    self._step(event)
                case Began():
                    self._attacker = event.power
                case Lost():
                    self._take(event.zone, event.units)
                case Removed():
                    for group in event.units:
                        self._lift(event.at, group)
                case Retreated():
                    self._retreat(event)
                case Captured():
                    for group in event.seized:
                        self.standing[event.zone][event.previous, group.type] -= group.count
                        self.standing[event.zone][group.owner, group.type] += group.count

    def _flies(self, group: Group) -> bool:
        return self._state.ruleset.domain(group) == "air" and ABOARD not in group.marks

    def _step(self, step: Step) -> None:
        attacking = step.phase == "combat_move" and step.quiet
        self._crossed |= dict.fromkeys(step.via if attacking else (), step.to)
        for group in step.units:
            key = (group.owner, group.type)
            if step.phase == "combat_move":
                self.standing[step.source][key] -= group.count
            elif step.phase != "mobilize":
                self._lift(step.source, group)
            aloft = (attacking or AIRBORNE in group.marks) and self._flies(group)
            (self.flying if aloft else self.standing)[step.to][key] += group.count

    def _lift(self, zone: str, group: Group) -> None:
        key = (group.owner, group.type)
        aloft = [zone, self._crossed.get(zone, zone)] if zone else list(self.flying)
        left = group.count
        for name in aloft:
            taken = min(left, self.flying[name][key])
            self.flying[name][key] -= taken
            left -= taken
        self.standing[zone][key] -= left

    def _take(self, zone: str, units: Iterable[Group]) -> None:
        """Units that fought in a zone may stand in another."""
        ruleset, ashore = self._state.ruleset, not self._state.zone(zone).sea
        for group in units:
            if group.bound and ruleset.domain(group) == "land":
                self._lift(group.bound, group)
            elif SCRAMBLED in group.marks:
                self.standing[group.origin][group.owner, group.type] -= group.count
            elif ashore and ruleset.domain(group) == "sea" and group.owner == self._attacker:
                self._lift(group.origin, group)
            else:
                self._lift(zone, group)

    def _retreat(self, retreat: Retreated) -> None:
        for group in retreat.units:
            key = (group.owner, group.type)
            if SCRAMBLED in group.marks or (self._flies(group) and self.flying[retreat.zone][key]):
                continue
            self._take(retreat.zone, [group])
            self.standing[retreat.to][key] += group.count


def force(pieces: Counter[tuple[str, str]]) -> Force:
    """Those with a count above zero."""
    return tuple(Group(owner, type, count) for (owner, type), count in (+pieces).items())
