from rules.combat.battle import decided
from rules.combat.refuges import force_out
from rules.combat.scene import AFTER_FIRE, BEFORE_FIRE, RETREAT, TARGETS, Scene, mark
from rules.combat.withdrawing import after_each_offer
from rules.dice.volley import ROLES, Role
from rules.hooks import Layer, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.stats import STATS, Measure, Rating
from rules.units import DOGFIGHTING, THIS_ROUND, Group

rule = Rule(
    "air-needs-ground",
    "Air needs ground",
    "Land units other than AA guns cannot hit aircraft. In a land battle, aircraft with no "
    "friendly infantry, artillery or tank hit only at 1, and must retreat at the end of any "
    "round that leaves them without one. Attackers fly home. Defenders fly up to two zones "
    "to friendly territory, or failing that into a battle not yet fought, or are lost.",
    rulings=(
        "Support for hit numbers is judged at the start of the round. Dogfight values stand.",
        "Marines and mechanized infantry give support too.",
        "Defenders go to the nearest refuge, unless their orders name another.",
        "Defenders leave first. Aircraft with no enemy left to face need not.",
    ),
    switch=True,
    sees=("anti-air",),
)

ALONE = f"{THIS_ROUND}unsupported"


def _unsupported(scene: Scene) -> bool:
    ruleset = scene.ruleset
    troops = (g for g in scene.present if ruleset.domain(g) == "land")
    return not scene.battle.sea and all(ruleset.has(group, "anti-air") for group in troops)


@rule.on(TARGETS, Layer.ADD)
def targets(setting: Setting, firer: tuple[Scene, Group], types: frozenset[str]) -> frozenset[str]:
    scene, group = firer
    if scene.ruleset.domain(group) != "land":
        return types
    return frozenset(id for id in types if scene.ruleset.units[id].domain != "air")


@rule.on(STATS, Layer.CAP)
def weak(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    if measure.stat not in ("attack", "defence"):
        return ratings
    return [
        r.changed(min(r.value, 1), rule.id)
        if r.group.marks & {ALONE, DOGFIGHTING} == {ALONE}
        else r
        for r in ratings
    ]


rule.on(BEFORE_FIRE)(lambda setting, state, tasks: (*tasks, JudgeSupport()))


@rule.on(AFTER_FIRE)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *(BreakOff(role) for role in reversed(ROLES)))


# Troops that retreat leave their aircraft unsupported in that same round.
rule.on(RETREAT, Layer.CAP)(lambda setting, state, tasks: after_each_offer(tasks, BreakOff))


class JudgeSupport(Task, frozen=True, tag="judge-support"):
    def run(self, play: Play) -> None:
        for scene in (Scene(play.state, role) for role in ROLES):
            if _unsupported(scene):
                mark(play, scene.role, scene.aircraft, ALONE)


class BreakOff(Task, frozen=True, tag="break-off"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        if scene.aircraft and _unsupported(scene) and not decided(play.state):
            force_out(play, scene, rule.id, scene.aircraft)
