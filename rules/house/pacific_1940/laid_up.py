"""What the fall of France leaves behind: new neutrals, and ships that are nobody's.

Such ships are at peace with every power, so that all movement, battles and convoys ignore them.
An attack on them breaks that peace until the turn's battles are over.
"""

from collections.abc import Callable

from msgspec import field
from msgspec.structs import replace

from rules.campaign.events import Placed, Removed
from rules.campaign.hooks import AFTER_BATTLES, DETOURS
from rules.campaign.position import foes, lift
from rules.events import Captured
from rules.hooks import Layer, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import Order, State
from rules.stored import Tagged
from rules.turn.movements import enter
from rules.units import MOVED, Group
from rules.wording import describe
from rules.zones import BLOCKS, coast

VICHY, INTERNED = "vichy", "interned"  # owners of ships
RECORD = "french-neutrals"

Detours = tuple[Callable[[Play, Order], Order], ...]


class Neutrals(Tagged, frozen=True, tag="french-neutrals"):
    kinds: dict[str, str] = field(default_factory=dict)  # by territory: vichy or neutral


def _kinds(state: State) -> dict[str, str]:
    record = state.records.get(RECORD)
    return record.kinds if isinstance(record, Neutrals) else {}


def status_of(state: State, zone: str) -> str:
    """`vichy` or `neutral`, until some power has it."""
    return "" if state.owner(zone) else _kinds(state).get(zone, "")


def set_apart(play: Play, zones: list[str], kind: str) -> None:
    kinds = _kinds(play.state) | dict.fromkeys(zones, kind)
    play.update(records=play.state.records | {RECORD: Neutrals(kinds)})


def _pairs(owners: set[str], powers: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(min(o, p), max(o, p)) for o in sorted(owners) for p in powers]


class Intern(Task, frozen=True, tag="intern-ships"):
    def run(self, play: Play) -> None:
        state = play.state
        afloat = {g.owner for zone in state.zones.values() for g in zone.units} & {VICHY, INTERNED}
        others = (pair for pair in state.peace if {VICHY, INTERNED}.isdisjoint(pair))
        play.update(peace=(*others, *_pairs(afloat, tuple(state.ruleset.powers))))


def _open_fire(play: Play, order: Order) -> Order:
    state, turn = play.state, play.turn
    aimed = order.attack and turn.phase == "combat_move" and state.zone(order.to).sea
    if aimed and not foes(state, order.power, order.to):
        axis = state.ruleset.side(order.power) == "axis"
        there = {group.owner for group in state.zone(order.to).units}
        broken = _pairs(there & ({INTERNED} if axis else {VICHY, INTERNED}), turn.movers)
        play.update(peace=tuple(pair for pair in state.peace if pair not in broken))
    return order


class Claimed(Task, frozen=True, tag="french-neutral-claimed"):
    zone: str
    rule: str

    def run(self, play: Play) -> None:
        state, kinds = play.state, dict(_kinds(play.state))
        kind, power = kinds.pop(self.zone, ""), state.owner(self.zone)
        play.update(records=state.records | {RECORD: Neutrals(kinds)})
        joins = kind == VICHY and state.ruleset.side(power) == "axis"
        for sea in coast(state, self.zone) if joins else ():
            if ships := tuple(g for g in state.zone(sea).units if g.owner == VICHY):
                lift(play, sea, ships)
                play.emit(Removed(text="Vichy's ships go over.", quiet=True, units=ships, at=sea))
                won = tuple(replace(group, owner=power).marked(MOVED) for group in ships)
                enter(play, sea, won)
                name, fleet = state.ruleset.power_name(power), describe(state.ruleset, ships)
                text = f"{name} gains Vichy's {fleet} in {sea}."
                play.emit(Placed(text=text, units=won, at=sea, rule=self.rule))
        play.push(Intern())


def keeps_ships(rule: Rule) -> None:
    """Give the rule the effects that look after them."""

    @rule.on(DETOURS)
    def attack(setting: Setting, state: State, detours: Detours) -> Detours:
        return (*detours, _open_fire) if RECORD in state.records else detours

    @rule.on(BLOCKS, Layer.CAP)
    def blocks(setting: Setting, about: tuple[State, str, Group], blocking: bool) -> bool:
        return blocking and about[2].owner not in (VICHY, INTERNED)

    @rule.on(AFTER_BATTLES)
    def cease_fire(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        return (*tasks, Intern()) if RECORD in state.records else tasks

    @rule.on(REACT)
    def claimed(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        event, state = now.event, now.state
        if not isinstance(event, Placed | Captured):
            return tasks
        zone = event.at if isinstance(event, Placed) else event.zone
        taken = zone in _kinds(state) and state.owner(zone)
        return (*tasks, Claimed(zone, rule.id)) if taken else tasks
