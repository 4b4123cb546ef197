from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.scene import FIRST_STRIKE, MOP_UP, VOLLEYS, Plan, Scene
from rules.dice.volley import ROLES, Role, Volley
from rules.hooks import Param, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.units import FIRED, Force

rule = Rule(
    "surprise-strike",
    "Surprise strike",
    "In every round, submarines that face no enemy destroyer fire first, and what they sink does "
    "not fire back. If both sides' submarines strike, they do so at the same time.",
    rulings=(
        "The strike returns in the round after the last enemy destroyer is lost.",
        "In Pacific (2001) only attacking submarines strike first.",
    ),
    params={"who": Param("both", "whose submarines strike", choices=("both", "attacker"))},
)


def _strikers(setting: Setting, scene: Scene) -> Force:
    if setting.params["who"] not in ("both", scene.role) or scene.enemy.having("anti-submarine"):
        return ()
    return scene.having("submarine")


@rule.on(FIRST_STRIKE)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    if not Scene(state).battle.sea:
        return tasks
    roles = tuple(role for role in ROLES if _strikers(setting, Scene(state, role)))
    if not roles:
        return tasks
    strikes = (Fire(role, rule.id) for role in roles)
    return (*tasks, *strikes, Remove(), Struck(roles), Plan(MOP_UP.name))


@rule.on(VOLLEYS)
def fire(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    if step != rule.id:
        return volleys
    return (*volleys, Volley(scene.shots(_strikers(setting, scene)), rule.id))


class Struck(Task, frozen=True, tag="struck"):
    """Submarines that struck sit out the rest of the round."""

    roles: tuple[Role, ...]

    def run(self, play: Play) -> None:
        for role in self.roles:
            scene = Scene(play.state, role)
            subs = scene.having("submarine")
            play.set_force(role, tuple(g.marked(FIRED) if g in subs else g for g in scene.force))
