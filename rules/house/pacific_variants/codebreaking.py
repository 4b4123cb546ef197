from rules.combat.scene import Scene
from rules.hooks import Layer, Rule, Setting
from rules.standard.surprise_strike import STRIKERS
from rules.units import Force

rule = Rule(
    "codebreaking",
    "Codebreaking",
    "Japanese carrier fighters lose their first strike.",
    needs=("carrier-first-strike",),
    requires=("japan",),
    switch=True,
)


@rule.on(STRIKERS, Layer.CAP)
def forewarned(setting: Setting, scene: Scene, units: Force) -> Force:
    return tuple(g for g in units if not (g.owner == "japan" and scene.ruleset.domain(g) == "air"))
