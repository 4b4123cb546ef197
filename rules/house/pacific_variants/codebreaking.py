from rules.combat.scene import Scene
from rules.hooks import Rule, Setting
from rules.standard.surprise_strike import FOILS, Foil, foil

rule = Rule(
    "codebreaking",
    "Codebreaking",
    "Japanese carrier fighters lose their first strike.",
    needs=("carrier-first-strike",),
    requires=("japan",),
    switch=True,
    sees=(),
)


@rule.on(FOILS)
def forewarned(setting: Setting, scene: Scene, foils: tuple[Foil, ...]) -> tuple[Foil, ...]:
    return (*foils, foil(rule, scene.aircraft)) if scene.power == "japan" else foils
