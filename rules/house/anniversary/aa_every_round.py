from msgspec.structs import replace

from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.scene import BEFORE_FIRE, VOLLEYS, Scene
from rules.dice.volley import Volley
from rules.hooks import Layer, Rule, Setting
from rules.requests import Task
from rules.standard import aa_fire
from rules.state import State

rule = Rule(
    "aa-every-round",
    "AA every round",
    "AA guns fire in every round, rolling for each type of aircraft separately. Each hit falls on "
    "that type. No other land unit can hit aircraft.",
    rulings=(
        "They open each round, and the aircraft they hit do not fire in it.",
        "In every dice mode, each type of aircraft is a pool of its own.",
    ),
    needs=("air-needs-ground",),
    requires=("aa_gun",),
    switch=True,
    matters=lambda state: _has_prey(Scene(state, "defender")),
)


def _has_prey(defence: Scene) -> bool:
    return bool(defence.having("anti-air") and defence.enemy.aircraft)


@rule.on(BEFORE_FIRE)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    scene = Scene(state, "defender")
    # The edition's own AA fire is round 1's.
    if scene.battle.round == 1 or not _has_prey(scene):
        return tasks
    return (*tasks, Fire("defender", aa_fire.rule.id), Remove(("attacker",)))


@rule.on(VOLLEYS, Layer.OVERRIDE)
def by_type(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    if moment[1] != aa_fire.rule.id:
        return volleys
    return tuple(
        replace(
            volley,
            shots=tuple(replace(shot, targets=frozenset({shot.aim})) for shot in volley.shots),
            rule=rule.id,
            per_type=True,
        )
        for volley in volleys
    )
