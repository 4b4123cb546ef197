from rules.combat.scene import TARGETS, Scene
from rules.hooks import Rule, Setting
from rules.units import Group

rule = Rule(
    "submarines",
    "Submarines and aircraft",
    "Submarines never hit aircraft. Aircraft hit submarines only while a destroyer of their own "
    "side is in the battle.",
    sees=("submarine", "anti-submarine"),
)


@rule.on(TARGETS)
def targets(setting: Setting, firer: tuple[Scene, Group], types: frozenset[str]) -> frozenset[str]:
    scene, group = firer
    if not scene.battle.sea:
        return types
    units = scene.ruleset.units
    unit = units[group.type]
    if "submarine" in unit.traits:
        return frozenset(id for id in types if units[id].domain != "air")
    moored = scene.role == "attacker" and scene.battle.mission
    if unit.domain == "air" and not moored and not scene.having("anti-submarine"):
        return frozenset(id for id in types if "submarine" not in units[id].traits)
    return types
