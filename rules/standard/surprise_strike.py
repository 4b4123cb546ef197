from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.scene import FIRST_STRIKE, MOP_UP, VOLLEYS, Plan, Scene
from rules.dice.volley import ROLES, Volley
from rules.events import Note
from rules.hooks import Hook, Param, Rule, Setting
from rules.play import Tell
from rules.requests import Task
from rules.state import State
from rules.units import Force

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


STRIKERS: Hook[Scene, Force] = Hook("options", "strikers")


def strikers(scene: Scene) -> Force:
    return scene.ruleset.apply(STRIKERS, scene, ()) if scene.battle.sea else ()


@rule.on(STRIKERS)
def submarines(setting: Setting, scene: Scene, units: Force) -> Force:
    if setting.params["who"] not in ("both", scene.role) or scene.enemy.having("anti-submarine"):
        return units
    return units + scene.having("submarine")


@rule.on(FIRST_STRIKE)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    strikes = [Fire(role, rule.id) for role in ROLES if strikers(Scene(state, role))]
    for scene in (Scene(state, role) for role in ROLES if Scene(state).battle.round == 1):
        causes = state.ruleset.blame(STRIKERS, scene, ()) if scene.battle.sea else ()
        if causes and not strikers(scene):
            text = f"{state.ruleset.power_name(scene.power)} has no first strike ({causes[-1]})."
            tasks = (*tasks, Tell(Note(text, rule=causes[-1])))
    return (*tasks, *strikes, Remove(), Plan(MOP_UP.name)) if strikes else tasks


@rule.on(VOLLEYS)
def fire(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    if step != rule.id:
        return volleys
    units = strikers(scene)
    return (*volleys, Volley(scene.shots(units), rule.id, spends=units))
