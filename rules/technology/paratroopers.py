"""Paratroopers, who come by bomber or from an air base, and then fight in the ordinary battle."""

from msgspec.structs import replace

from rules.campaign.position import own
from rules.combat.casualties import Remove
from rules.combat.fire import fire
from rules.combat.scene import ANTI_AIR, Scene, destroy
from rules.dice.volley import Shot, Terms, Volley
from rules.errors import Ambiguous, Illegal
from rules.events import Note
from rules.hooks import Layer, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.stats import rate
from rules.technology.advances import PARATROOPERS, rule
from rules.technology.flights import AdvanceKind, in_range
from rules.turn.missions import KINDS, Kind, having, only
from rules.turn.movements import enter
from rules.units import PASSING, Force, Group, merge, size, split, take, tally
from rules.wording import describe
from rules.zones import is_sea, works

TROOPS = "infantry"
JUMPING = "jumping"  # has yet to get past the AA fire


class Paratroopers(AdvanceKind):
    advance = PARATROOPERS
    turn = 2
    aliases = ("paratroops", "para", "airborne")

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        bombers = tuple(group for mission in missions for group in mission.units)
        # Having come from nowhere next door, they add no way back.
        troops = (replace(g.marked(JUMPING), origin=attack.zone) for m in missions for g in m.cargo)
        enter(play, attack.zone, (*bombers, *troops))


class ByBomber(Paratroopers):
    carries = True

    def complete(self, state: State, mission: Mission) -> Mission:
        self.mover(state)
        troops, bombers = split(mission.units, lambda group: group.type == TROOPS)
        only(state, bombers, having(state, "bomber"), "carry paratroopers")
        cargo = merge(mission.cargo + troops) or (Group(bombers[0].owner, TROOPS, size(bombers)),)
        only(state, cargo, [TROOPS], "jump")
        if size(cargo) > size(bombers):
            raise Illegal("A bomber carries one infantry. Send more bombers, or less cargo.")
        return replace(mission, units=bombers, cargo=cargo)

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        power = self.mover(state)
        for zone in (zone for zone in mission.via if not is_sea(state, zone)):
            if state.owner(zone) in state.ruleset.enemies(power):
                raise Illegal(
                    f"Paratroopers drop in the first hostile territory, which on that way is "
                    f"{zone}. Drop them there, or name another way in via:."
                )
        return (mission,)


class FromBase(Paratroopers):
    def complete(self, state: State, mission: Mission) -> Mission:
        """Nothing that is on the board flies, so the infantry is all cargo."""
        power = self.mover(state)
        only(state, mission.units, [TROOPS], "jump")
        bases = [mission.source] * bool(mission.source) or [
            zone
            for zone in state.board.places
            if self._base(state, power, zone)
            and (not state.holds_board or tally(own(state, power, zone))[TROOPS])
        ]
        if len(bases) != 1:
            raise Ambiguous("Say which air base they start from, with from:.")
        return replace(mission, units=(), cargo=mission.units, source=bases[0])

    def _base(self, state: State, power: str, zone: str) -> bool:
        kind = self.setting.params["paratroopers"]["from"]
        return state.ruleset.allied(state.owner(zone), power) and works(state, zone, kind)

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        assert state.turn is not None
        power, terms, base = self.mover(state), self.setting.params["paratroopers"], mission.source
        marching = (g for wave in attack.waves for g in wave.units if PASSING not in g.marks)
        if not any(g.owner == power and state.ruleset.domain(g) == "land" for g in marching):
            raise Illegal(f"Paratroopers join land units. First /attack {attack.zone} with some.")
        if state.board.places:
            if not self._base(state, power, base):
                raise Illegal(f"{base} has no working air base of your side. Check from:.")
            if attack.zone not in in_range(state, power, base, terms["range"]):
                raise Illegal(
                    f"Paratroopers fly {terms['range']} zones, over no neutral, and {attack.zone} "
                    f"is farther from {base}."
                )
        others = (m for target in state.turn.targets for m in target.missions if m.kind == self.id)
        gone = size(g for m in others if m.source == base for g in m.cargo if g.owner == power)
        if gone + size(mission.cargo) > terms["most"]:
            raise Illegal(f"An air base sends {terms['most']} paratroopers a turn. Send fewer.")
        return (replace(mission, via=()),)


@rule.on(KINDS)
def kinds(setting: Setting, state: State, kinds: dict[str, Kind]) -> dict[str, Kind]:
    kind = FromBase if setting.params["paratroopers"] else ByBomber
    return {**kinds, PARATROOPERS.id: kind(setting)}


def _jumping(scene: Scene) -> Force:
    return tuple(group for group in scene.force if JUMPING in group.marks)


@rule.on(ANTI_AIR, Layer.CAP)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    scene, terms = Scene(state), setting.params["paratroopers"]
    if not (troops := _jumping(scene)):
        return tasks
    if not terms:
        return (*tasks, Drop(carried=True))
    spare = terms["shots-per-gun"] * size(scene.enemy.having("anti-air")) - size(scene.aircraft)
    flak = [Flak(min(spare, size(troops))), Remove(("attacker",))] if spare > 0 else []
    return (*tasks, *flak, Drop())


class Flak(Task, frozen=True, tag="flak-at-paratroopers"):
    shots: int

    def run(self, play: Play) -> None:
        scene = Scene(play.state, "defender")
        best = max(rate(play.state, scene.having("anti-air"), "anti-air"), key=lambda r: r.value)
        gun, at = best.group, frozenset({TROOPS})
        shot = Shot(gun.owner, gun.type, self.shots, best.value, at, best.rules, aim=TROOPS)
        terms = Terms(among=_jumping(scene.enemy))
        volley = Volley((shot,), PARATROOPERS.id, True, "AA fire at paratroopers", terms=terms)
        fire(play, "defender", PARATROOPERS.id, volley)


class Drop(Task, frozen=True, tag="drop-paratroopers"):
    carried: bool = False

    def run(self, play: Play) -> None:
        scene = Scene(play.state)
        for power in dict.fromkeys(group.owner for group in _jumping(scene) if self.carried):
            troops = [group for group in _jumping(scene) if group.owner == power]
            bombers = size(group for group in scene.having("bomber") if group.owner == power)
            if lost := take(troops, size(troops) - bombers):
                destroy(play, "attacker", lost, PARATROOPERS.id)
        troops_left, rest = split(play.battle.attackers, lambda group: JUMPING in group.marks)
        if troops_left:
            play.set_force("attacker", (*rest, *(g.unmarked(JUMPING) for g in troops_left)))
            text = f"Dropped into {scene.battle.zone}: {describe(play.ruleset, troops_left)}."
            play.emit(Note(text, rule=PARATROOPERS.id))
