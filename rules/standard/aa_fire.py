from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.scene import ANTI_AIR, VOLLEYS, Scene
from rules.dice.volley import Shot, Terms, Volley
from rules.hooks import Param, Rule, Setting
from rules.requests import Task
from rules.state import State
from rules.stats import Rating, rate
from rules.units import Force, Group, size, take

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
    guns = scene.having("anti-air")
    limit = setting.params["shots-per-gun"] * size(guns)
    aimed = setting.params["victim"] == "aimed"
    return (*volleys, flak(scene, scene.enemy.exposed, guns, rule.id, limit, aimed))


def flak(
    scene: Scene, targets: Force, guns: Force, cause: str, limit: int = 0, aimed: bool = False
) -> Volley:
    """A shot at each aircraft among the targets. With no guns, a facility's own AA fires at 1."""
    units = scene.ruleset.units
    aircraft = tuple(group for group in targets if units[group.type].domain == "air")
    built_in = Rating(Group(scene.power, "", 1), 1)
    best = max(rate(scene.state, guns, "anti-air"), key=lambda r: r.value, default=built_in)
    aimed_at = take(sorted(aircraft, key=lambda g: -units[g.type].cost), limit or size(aircraft))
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
    return Volley(shots, cause, one_off=True, name="AA fire", terms=Terms(among=aircraft))
