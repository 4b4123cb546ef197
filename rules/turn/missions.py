"""Missions: what a rule must say to add one, and the order in which they are flown."""

from dataclasses import dataclass
from typing import ClassVar

from msgspec.structs import replace

from rules.combat.retreat import fly_off
from rules.errors import Illegal
from rules.events import Note
from rules.hooks import RULES, Hook, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.units import OFFING, Force, join, split
from rules.wording import describe, listed


@dataclass(frozen=True)
class Kind:
    """A kind of mission. Subclasses say who may go and what happens."""

    setting: Setting

    at_sea: ClassVar[bool] = False  # whether its zone is a sea zone
    escorted: ClassVar[bool] = False
    carries: ClassVar[bool] = False
    aimed: ClassVar[bool] = False  # whether it has a facility for a target
    overhead: ClassVar[bool] = False  # only guns and aircraft meet it
    from_sea: ClassVar[bool] = False  # aircraft may strike from a sea zone beside its zone
    combat: ClassVar[bool] = True  # a non-combat mission is done at once, and nobody answers it
    counted: ClassVar[bool] = False  # `units` is a number of strikes
    unanswered: ClassVar[bool] = False  # the defender can do nothing about it, and is not asked
    turn: ClassVar[int] = 1  # lower ones are flown first
    aliases: ClassVar[tuple[str, ...]] = ()

    @property
    def id(self) -> str:
        return self.setting.id

    def defender(self, state: State, zone: str) -> str:
        """Whom it is against, if the zone alone settles that."""
        return ""

    def complete(self, state: State, mission: Mission) -> Mission:
        """The mission with what goes without saying, before its units are looked for."""
        return mission

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        """Raise a `Refusal` if it may not be flown. It may come back filled in, or in parts."""
        raise NotImplementedError

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        """Resolve all the missions of this kind against one zone, together."""
        raise NotImplementedError


KINDS: Hook[State, dict[str, Kind]] = Hook("options", "missions")
# Reasons why aircraft that made no combat move may not cross a zone.
NO_CROSSING: Hook[tuple[State, str], tuple[str, ...]] = Hook("options", "no-crossing")


def adds(rule: Rule, kind: type[Kind]) -> None:
    """Make a rule bring a kind of mission, under its own id."""
    rule.on(KINDS)(lambda setting, state, kinds: {**kinds, setting.id: kind(setting)})


def kinds(state: State) -> dict[str, Kind]:
    return state.ruleset.apply(KINDS, state, {})


def unanswerable(state: State, attack: Attack) -> bool:
    """Whether it is nothing but missions that the defender is not asked about."""
    return not attack.battle and all(kinds(state)[m.kind].unanswered for m in attack.missions)


def only(state: State, force: Force, allowed: list[str], doing: str) -> None:
    """Refuse a force that is empty, or that has other types than these."""
    units = state.ruleset.units
    names = listed(units[type].plural for type in allowed if type in units)
    if others := [group for group in force if group.type not in allowed]:
        raise Illegal(f"Only {names} {doing}. Leave out {describe(state.ruleset, others)}.")
    if not force:
        raise Illegal(f"Only {names} {doing}. List at least one.")


def having(state: State, trait: str) -> list[str]:
    return [id for id, unit in state.ruleset.units.items() if trait in unit.traits]


def flights(state: State) -> list[Task]:
    assert state.turn is not None
    due = dict.fromkeys((m.kind, a.zone) for a in state.turn.targets for m in a.missions)
    known = kinds(state)
    return [Fly(kind, zone) for kind, zone in sorted(due, key=lambda pair: known[pair[0]].turn)]


class Fly(Task, frozen=True, tag="fly-mission"):
    kind: str
    zone: str

    def run(self, play: Play) -> None:
        attack = play.turn.target(self.zone)
        assert attack is not None
        play.update_turn(raided=(*play.turn.raided, f"{self.kind}/{self.zone}"))
        missions = tuple(mission for mission in attack.missions if mission.kind == self.kind)
        if flyers := [group.owner for mission in missions for group in mission.units]:
            others = tuple(power for power in play.turn.movers if power != flyers[0])
            play.update_turn(power=flyers[0], partners=others)
        if any(mission.units or mission.count or mission.cargo for mission in missions):
            kinds(play.state)[self.kind].fly(play, attack, missions)
        else:
            text = f"{RULES[self.kind].name}: nothing is left to reach {self.zone}."
            play.emit(Note(text, rule=self.kind))
            recall(play, self.zone, missions)


def recall(play: Play, zone: str, missions: tuple[Mission, ...]) -> None:
    """Put a mission that has nothing to do back on the board, where it has got to."""
    for mission in missions if play.state.holds_board else ():
        units = mission.units + mission.escorts
        flying, fleet = split(units, lambda g: play.ruleset.domain(g) == "air" and not g.hold)
        fly_off(play, zone, flying)
        for sea in dict.fromkeys(group.origin for group in fleet):
            there = (replace(g.unmarked(OFFING), origin="") for g in fleet if g.origin == sea)
            play.update_zone(sea, units=join(play.state.zone(sea).units, there))
