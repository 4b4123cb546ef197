from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.volley import Shot, Volley
from rules.hooks import Layer, Modifier, Rule, Setting
from rules.missions.air_fight import AIR_FIGHT
from rules.missions.damage import BOMB_LOAD, Load
from rules.ruleset import Ruleset
from rules.state import State
from rules.units import DOGFIGHTING, Group

rule = Rule(
    "heavy-bombers",
    "Heavy bombers",
    "Allied bombers have a range of 8, and roll two dice.",
    rulings=(
        "They do when attacking or bombing, and both dice count. In defence and in air "
        "fights they roll one.",
    ),
    conflicts=("day-raid", "night-raid"),
    modifiers=(Modifier("move", ("bomber",), side="allies", set=8),),
    switch=True,
    sees=(),
)


def _heavy(ruleset: Ruleset, power: str, unit: str) -> bool:
    return unit == "bomber" and ruleset.side(power) == "allies"


@rule.on(VOLLEYS, Layer.ADD)
def two_dice(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    dogfighting = any(DOGFIGHTING in group.marks for group in scene.aircraft)
    if scene.role != "attacker" or step == AIR_FIGHT or dogfighting:
        return volleys

    def second(shots: tuple[Shot, ...]) -> tuple[Shot, ...]:
        heavy = (shot for shot in shots if _heavy(scene.ruleset, shot.power, shot.unit))
        return tuple(replace(shot, rules=(*shot.rules, rule.id)) for shot in heavy)

    return tuple(replace(volley, shots=volley.shots + second(volley.shots)) for volley in volleys)


@rule.on(BOMB_LOAD, Layer.ADD)
def load(setting: Setting, about: tuple[State, Group], load: Load) -> Load:
    state, group = about
    if not _heavy(state.ruleset, group.owner, group.type):
        return load
    return replace(load, dice=2 * load.dice, rules=(*load.rules, rule.id))
