from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.scene import ANTI_AIR, VOLLEYS, Scene
from rules.dice.volley import Shot, Volley
from rules.hooks import Param, Rule, Setting
from rules.requests import Task
from rules.state import State
from rules.stats import rate
from rules.units import size, take

rule = Rule(
    "aa-fire",
    "AA fire",
    "Before round 1, AA guns fire at attacking aircraft, at most once at each, and hit on 1. "
    "An aircraft that is hit is removed without firing.",
    params={
        "shots-per-gun": Param(0, "the most aircraft that one gun fires at; 0 is no limit"),
        "victim": Param(
            "chosen",
            "whether the attacker picks his losses, or loses the aircraft each die was for",
            choices=("chosen", "aimed"),
        ),
    },
)


@rule.on(ANTI_AIR)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    if not Scene(state, "defender").having("anti-air"):
        return tasks
    return (*tasks, Fire("defender", rule.id), Remove(("attacker",)))


@rule.on(VOLLEYS)
def fire(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    if step != rule.id:
        return volleys
    units = scene.ruleset.units
    aircraft = [group for group in scene.enemy.exposed if units[group.type].domain == "air"]
    guns = scene.having("anti-air")
    best = max(rate(scene.state, guns, "anti-air"), key=lambda rating: rating.value)
    aimed_at = take(
        sorted(aircraft, key=lambda group: -units[group.type].cost),
        setting.params["shots-per-gun"] * size(guns) or size(aircraft),
    )
    aimed = setting.params["victim"] == "aimed"
    shots = tuple(
        Shot(
            best.group.owner,
            best.group.type,
            group.count,
            best.value,
            frozenset(g.type for g in ([group] if aimed else aircraft)),
            best.rules,
            aim=group.type,
        )
        for group in sorted(aimed_at, key=lambda group: units[group.type].cost)
    )
    return (*volleys, Volley(shots, rule.id, one_off=True))
