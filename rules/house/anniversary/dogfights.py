from rules.combat.scene import BEFORE_FIRE, TARGETS, Scene, mark
from rules.dice.volley import ROLES
from rules.hooks import Layer, Param, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.stats import STATS, Measure, Rating, rate
from rules.units import DOGFIGHTING, Group

rule = Rule(
    "dogfights",
    "Dogfights",
    "In a round that starts with aircraft on both sides, all aircraft dogfight: bombers at 1 and "
    "fighters at 2, attacking or defending. Their hits fall only on aircraft, spare ones are "
    "wasted, and among other units only AA guns can hit them.",
    rulings=("Tactical bombers dogfight at 1.",),
    params={
        "ends-when": Param(
            "no-aircraft",
            "what a side must lack for the dogfight to end, which the source leaves unclear",
            choices=("no-aircraft", "no-fighters"),
        )
    },
    switch=True,
    matters=lambda state: all(Scene(state, role).aircraft for role in ROLES),
)


@rule.on(BEFORE_FIRE, Layer.ADD)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, PairOff(setting.params["ends-when"] == "no-fighters"))


class PairOff(Task, frozen=True, tag="pair-off"):
    needs_fighters: bool

    def run(self, play: Play) -> None:
        sides = [Scene(play.state, role) for role in ROLES]
        # Either way it begins with any aircraft; the parameter says only what ends it.
        fighters_only = self.needs_fighters and play.battle.round > 1
        if all(side.having("fighter") if fighters_only else side.aircraft for side in sides):
            for side in sides:
                mark(play, side.role, side.aircraft, DOGFIGHTING)


@rule.on(STATS, Layer.OVERRIDE)
def numbers(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    if measure.stat not in ("attack", "defence"):
        return ratings
    return [
        Rating(r.group, rate(measure.state, [r.group], "dogfight")[0].value, (rule.id,))
        if DOGFIGHTING in r.group.marks
        else r
        for r in ratings
    ]


@rule.on(TARGETS, Layer.CAP)
def targets(setting: Setting, firer: tuple[Scene, Group], types: frozenset[str]) -> frozenset[str]:
    scene, group = firer
    aloft = frozenset(g.type for g in scene.enemy.exposed if DOGFIGHTING in g.marks)
    return aloft if DOGFIGHTING in group.marks else types - aloft
