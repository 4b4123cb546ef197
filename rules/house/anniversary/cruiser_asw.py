from rules.combat.scene import Scene
from rules.hooks import Layer, Rule, Setting
from rules.standard.surprise_strike import STRIKERS
from rules.units import Force

rule = Rule(
    "cruiser-asw",
    "Cruiser ASW",
    "A cruiser cancels enemy submarines' surprise strike, as a destroyer does.",
    rulings=("It neither stops them submerging nor lets aircraft hit them.",),
    requires=("cruiser", "submarine"),
    switch=True,
)


@rule.on(STRIKERS, Layer.CAP)
def screened(setting: Setting, scene: Scene, units: Force) -> Force:
    if not any(group.type == "cruiser" for group in scene.enemy.present):
        return units
    return tuple(group for group in units if not scene.ruleset.has(group, "submarine"))
