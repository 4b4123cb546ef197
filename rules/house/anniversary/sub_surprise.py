from msgspec.structs import replace

from rules.combat.fire import Fire
from rules.combat.scene import FIRST_STRIKE, VOLLEYS, Scene
from rules.dice.volley import Second, Terms, Volley
from rules.hooks import Layer, Rule, Setting
from rules.requests import Task
from rules.standard import surprise_strike
from rules.standard.surprise_strike import FOILS, Foil, foil, strikers
from rules.state import State

rule = Rule(
    "sub-surprise",
    "Submarine surprise",
    "Attacking submarines strike first only in round 1. In that strike each miss is re-rolled "
    "once, and the attacker chooses the casualties. An enemy destroyer or cruiser cancels it all.",
    rulings=(
        "He may choose any ship, transports included. Without a `target` order he sinks the most "
        "that he can.",
        "Defending submarines keep the edition's rule.",
        "In the other dice modes a submarine counts 3⅓, and the total is rounded down.",
    ),
    conflicts=("sub-duels",),
    requires=("submarine",),
    switch=True,
    matters=lambda state: bool(Scene(state).having("submarine")),
)


@rule.on(FOILS)
def once(setting: Setting, scene: Scene, foils: tuple[Foil, ...]) -> tuple[Foil, ...]:
    escorted = any(group.type == "cruiser" for group in scene.enemy.present)
    if scene.role == "attacker" and (scene.battle.round > 1 or escorted):
        return (*foils, foil(rule, scene.having("submarine")))
    return foils


@rule.on(FIRST_STRIKE, Layer.ADD)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """A volley of their own, because the victim still assigns any other first strike's hits."""
    if (usual := Fire("attacker", surprise_strike.rule.id)) not in tasks:
        return tasks
    at = tasks.index(usual)
    return (*tasks[:at], Fire("attacker", rule.id), *tasks[at:])


@rule.on(VOLLEYS)
def deadly(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    if step != rule.id:
        return volleys
    subs = tuple(group for group in strikers(scene) if scene.ruleset.has(group, "submarine"))
    shots = tuple(replace(s, second=Second(rule.id, "miss", s.at)) for s in scene.shots(subs))
    return (*volleys, Volley(shots, rule.id, terms=Terms(firer_chooses=True), spends=subs))
