from rules.combat.scene import Scene
from rules.hooks import Rule, Setting
from rules.standard.surprise_strike import FOILS, Foil, foil

rule = Rule(
    "cruiser-asw",
    "Cruiser ASW",
    "A cruiser cancels enemy submarines' surprise strike, as a destroyer does.",
    rulings=("It neither stops them submerging nor lets aircraft hit them.",),
    requires=("cruiser", "submarine"),
    switch=True,
    sees=("cruiser", "submarine"),
)


@rule.on(FOILS)
def screened(setting: Setting, scene: Scene, foils: tuple[Foil, ...]) -> tuple[Foil, ...]:
    escorted = any(group.type == "cruiser" for group in scene.enemy.present)
    return (*foils, foil(rule, scene.having("submarine"))) if escorted else foils
