from msgspec import Struct

from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.scene import FIRST_STRIKE, MOP_UP, VOLLEYS, Plan, Scene, mark
from rules.dice.volley import ROLES, Role, Volley
from rules.events import Note
from rules.hooks import Hook, Param, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.units import FIRED, Force, without
from rules.wording import describe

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
    sees=("submarine", "anti-submarine"),
)


class Foil(Struct, frozen=True):
    """A rule's denial of the first strike to some types of unit."""

    rule: str
    types: frozenset[str]


STRIKERS: Hook[Scene, Force] = Hook("options", "strikers")
FOILS: Hook[Scene, tuple[Foil, ...]] = Hook("options", "foils")


def _sorted_out(scene: Scene) -> tuple[Force, dict[str, Force]]:
    """Those that strike first, and those that would but for each rule."""
    units = scene.ruleset.apply(STRIKERS, scene, ()) if scene.battle.sea else ()
    foiled = {}
    for denial in scene.ruleset.apply(FOILS, scene, ()) if units else ():
        if denied := tuple(group for group in units if group.type in denial.types):
            foiled[denial.rule], units = denied, without(units, denied)
    return units, foiled


def strikers(scene: Scene) -> Force:
    return _sorted_out(scene)[0]


def foil(rule: Rule, units: Force) -> Foil:
    return Foil(rule.id, frozenset(group.type for group in units))


@rule.on(STRIKERS)
def submarines(setting: Setting, scene: Scene, units: Force) -> Force:
    if setting.params["who"] not in ("both", scene.role) or scene.enemy.having("anti-submarine"):
        return units
    return units + scene.having("submarine")


@rule.on(FIRST_STRIKE)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    strikes = [Fire(role, rule.id) for role in ROLES if strikers(Scene(state, role))]
    tasks += tuple(TellFoiled(role) for role in ROLES if _sorted_out(Scene(state, role))[1])
    return (*tasks, *strikes, Remove(), Plan(MOP_UP.name)) if strikes else tasks


class TellFoiled(Task, frozen=True, tag="tell-foiled"):
    """Say which rule took a strike away, in the first round that it does."""

    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        for id, units in _sorted_out(scene)[1].items():
            told = f"foiled/{id}"
            if news := tuple(group for group in units if told not in group.marks):
                mark(play, self.role, news, told)
                name, who = play.ruleset.power_name, describe(play.ruleset, news, scene.power)
                since = f" from round {scene.battle.round}" * (scene.battle.round > 1)
                text = f"{name(scene.power)} has no first strike with {who}{since} ({id})."
                play.emit(Note(text, rule=id))


@rule.on(VOLLEYS)
def fire(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    if step != rule.id:
        return volleys
    units = tuple(group for group in strikers(scene) if FIRED not in group.marks)
    return (*volleys, Volley(scene.shots(units), rule.id, spends=units))
