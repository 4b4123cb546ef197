from rules.combat.fire import Fire
from rules.combat.scene import BOMBARDMENT, VOLLEYS, Scene
from rules.dice.volley import Volley
from rules.events import Note
from rules.hooks import Hook, Param, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.stats import rate
from rules.units import OFFSHORE, SEABORNE, Force, size, take
from rules.wording import counted

rule = Rule(
    "bombardment",
    "Bombardment",
    "Before round 1 of a landing, ships in the unloading zone fire once, unless that zone had a "
    "sea battle. Units they hit still fire back in round 1.",
    rulings=(
        "With more ships than may fire, the strongest do.",
        "In Pacific (2001), destroyers bombard at 2 and the victims fire back.",
    ),
    params={
        "limit": Param(
            "units-landed",
            "whether only one ship fires for each land unit that comes by sea",
            choices=("units-landed", "none"),
        )
    },
)

BOMBARDING_SHIPS: Hook[Scene, int] = Hook("amount", "bombarding-ships")


def _offshore(scene: Scene) -> Force:
    return tuple(group for group in scene.force if OFFSHORE in group.marks)


@rule.on(BOMBARDING_SHIPS)
def limit(setting: Setting, scene: Scene, ships: int) -> int:
    landed = size(group for group in scene.present if SEABORNE in group.marks)
    return ships if landed and setting.params["limit"] == "none" else min(ships, landed)


@rule.on(BOMBARDMENT)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, Bombard()) if _offshore(Scene(state)) else tasks


class Bombard(Task, frozen=True, tag="bombard"):
    def run(self, play: Play) -> None:
        scene = Scene(play.state)
        ships = size(_offshore(scene))
        allowed = play.ruleset.apply(BOMBARDING_SHIPS, scene, ships)
        if allowed < ships:
            text = f"Only {counted(allowed, 'ship')} of {ships} may fire: one for each unit landed."
            play.emit(Note(text, rule=rule.id))
        play.push(Fire("attacker", rule.id))


@rule.on(VOLLEYS)
def fire(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    if step != rule.id:
        return volleys
    ships = _offshore(scene)
    ratings = sorted(rate(scene.state, ships, "bombard"), key=lambda rating: -rating.value)
    allowed = scene.ruleset.apply(BOMBARDING_SHIPS, scene, size(ships))
    shots = scene.shots(take((rating.group for rating in ratings), allowed), "bombard")
    return (*volleys, Volley(shots, rule.id, one_off=True))
