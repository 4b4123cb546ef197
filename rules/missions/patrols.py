"""Fighters that wait in a sea zone until their owner's next turn."""

from msgspec.structs import replace

from rules.campaign.moves.landing import Resettle
from rules.errors import Ambiguous, Illegal
from rules.events import Note, TurnOpened
from rules.hooks import Layer, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.turn.hooks import ANSWERED, DEFENDERS, REMARKS, STATUS
from rules.turn.missions import Kind, adds, having, only
from rules.turn.movements import enter, leave, less, reinforce
from rules.turn.muster import declared, landings
from rules.turn.steps import Step
from rules.units import PATROL, Force, merge, split, without
from rules.wording import describe, listed
from rules.zones import ZONE_REMARKS, coast, hostile_sea, is_sea


class Patrol(Kind):
    at_sea = True
    combat = False
    aliases = ("cap", "patrol", "combat air patrol")

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        assert state.turn is not None
        ruleset, power, zone = state.ruleset, state.turn.power, attack.zone
        only(state, mission.units, having(state, "fighter"), "patrol")
        shore = [name for name in coast(state, zone) if ruleset.allied(state.owner(name), power)]
        base = mission.source or (shore[0] if len(shore) == 1 else "")
        if not base:
            names = listed(shore, "or") or f"and a friendly one that touches {zone}"
            raise Ambiguous(f"Say which territory they fly from, with from: {names}.")
        hostile = state.owner(base) in ruleset.enemies(power)
        if hostile or is_sea(state, base) or (state.board.places and base not in shore):
            raise Illegal(
                f"A patrol flies from a friendly territory that touches {zone}. Check from:."
            )
        foes = [g for g in state.zone(zone).units if state.at_war(g.owner, power)]
        if self.setting.params.get("needs-empty-sea"):
            if state.holds_board and hostile_sea(state, zone, power):
                raise Illegal(f"The enemy is in {zone}, and a patrol needs a sea zone free of him.")
            if any(not ruleset.has(group, "submarine") for group in foes):
                raise Illegal(f"Enemy units are on record in {zone}. If they have left, /edit it.")
        return (replace(mission, source=base),)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        # A task, so that it follows the landing of last turn's patrols if this opens the turn.
        play.push(*(TakeOff(self.id, attack.zone, mission) for mission in missions))


class TakeOff(Task, frozen=True, tag="patrol-take-off"):
    rule: str
    zone: str
    mission: Mission

    def run(self, play: Play) -> None:
        base, units = self.mission.source, self.mission.units
        leave(play, base, units)
        enter(play, self.zone, tuple(replace(g.marked(PATROL), origin=base) for g in units))
        text = f"{describe(play.ruleset, units, ' ')} from {base} on patrol in {self.zone}."
        play.emit(Step(text, units=units, source=base, to=self.zone, rule=self.rule))


def _patrols(state: State, zone: str) -> Force:
    return tuple(group for group in state.zone(zone).units if PATROL in group.marks)


def _in_the_way(state: State) -> dict[str, Force]:
    """Enemy patrols over the sea zones that troops land from with no battle declared."""
    assert state.turn is not None
    turn = state.turn
    found = {
        sea: tuple(g for g in _patrols(state, sea) if state.at_war(g.owner, state.attacker(sea)))
        for sea in landings(state)
        if not turn.target(sea)
    }
    return {sea: flying for sea, flying in found.items() if flying}


def patrolling(rule: Rule) -> None:
    """Give a rule the patrol mission, with all that follows from it."""
    adds(rule, Patrol)

    @rule.on(DEFENDERS)
    def on_station(setting: Setting, about: tuple[State, str], force: Force) -> Force:
        """Declared fighters are taken to include those that the referee knows are on patrol."""
        state, zone = about
        if state.holds_board:
            return force
        mover = state.turn.power if state.turn else ""
        flying = tuple(g for g in _patrols(state, zone) if not state.ruleset.allied(g.owner, mover))
        loose, aboard = split(force, lambda group: not group.hold)
        return (*less(loose, flying), *aboard, *flying) if flying else force

    @rule.on(REMARKS)
    def warn(setting: Setting, at: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
        state, attack = at
        seas = {group.origin for group in declared(attack)}
        met = (sea for sea in _in_the_way(state) if sea in seas)
        return (*lines, *(f"The patrol in {z} will fight. Declare any escorts there." for z in met))

    @rule.on(ANSWERED, Layer.CAP)
    def meet(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        return (*(Meet(sea, rule.id) for sea in _in_the_way(state)), *tasks)

    @rule.on(ZONE_REMARKS)
    def remark(setting: Setting, at: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
        ruleset, flying = at[0].ruleset, _patrols(*at)
        return (
            *lines,
            *(f"On patrol from {g.origin}: {describe(ruleset, [g], ' ')}." for g in flying),
        )

    @rule.on(REACT)
    def land(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        opened = now.event
        return (*tasks, Land(opened.power, rule.id)) if isinstance(opened, TurnOpened) else tasks

    @rule.on(STATUS)
    def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
        flying = {zone: units for zone in state.zones if (units := _patrols(state, zone))}
        return (
            *lines,
            *(f"On patrol in {z}: {describe(state.ruleset, u, ' ')}" for z, u in flying.items()),
        )


class Meet(Task, frozen=True, tag="patrol-meets-landing"):
    sea: str
    rule: str

    def run(self, play: Play) -> None:
        flying = _in_the_way(play.state)[self.sea]
        play.update_zone(self.sea, units=without(play.state.zone(self.sea).units, flying))
        reinforce(play, self.sea, True, flying[0].owner, flying)
        play.emit(Note(f"The patrol in {self.sea} meets the landing.", rule=self.rule))


class Land(Task, frozen=True, tag="patrols-land"):
    power: str
    rule: str

    def run(self, play: Play) -> None:
        for name, zone in play.state.zones.items():
            flying, rest = split(zone.units, lambda g: PATROL in g.marks and g.owner == self.power)
            if flying:
                play.update_zone(name, units=rest)
            for group in flying:
                who = f"The patrol in {name}, {describe(play.ruleset, [group], ' ')},"
                fallen = play.state.owner(group.origin) in play.ruleset.enemies(self.power)
                if fallen and play.state.holds_board:
                    enter(play, name, (replace(group.bare(), moves=2),))
                    text = f"{who} has lost {group.origin}."
                    play.push(Resettle((self.power,)), Refuel(self.power, name))
                elif fallen:
                    text = f"{who} has lost {group.origin}: land within two zones, or be lost."
                else:
                    enter(play, group.origin, (group.bare(),))
                    text = f"{who} returns to {group.origin}."
                home = "" if fallen else group.origin
                play.emit(Step(text, units=(group,), source=name, to=home, rule=self.rule))


class Refuel(Task, frozen=True, tag="patrol-refuels"):
    """A patrol that found a deck in its own sea zone has its whole range for the turn."""

    power: str
    sea: str

    def run(self, play: Play) -> None:
        units = play.state.zone(self.sea).units
        fresh = (replace(g, moves=None) if g.owner == self.power else g for g in units)
        play.update_zone(self.sea, units=merge(fresh))
