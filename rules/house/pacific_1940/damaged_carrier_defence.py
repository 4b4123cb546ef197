from rules.combat.scene import LAUNCH, Scene
from rules.hooks import Layer, Rule, Setting
from rules.units import Group

rule = Rule(
    "damaged-carrier-defence",
    "Damaged carrier defence",
    "Aircraft on a damaged carrier defend as usual. They still cannot take off to attack.",
    rulings=("Having taken off, they need somewhere else to land.",),
    requires=("carrier",),
    switch=True,
)


@rule.on(LAUNCH, Layer.CAP)
def launch(setting: Setting, cargo: tuple[Scene, Group], launches: bool) -> bool:
    scene, group = cargo
    return launches or (scene.role == "defender" and scene.ruleset.domain(group) == "air")
