from rules.hooks import Layer, Rule, Setting
from rules.stats import STATS, Measure, Rating

rule = Rule(
    "destroyer-bombardment",
    "Destroyer bombardment",
    "Destroyers may bombard, at their attack value. Those that do can be hit by coastal fire.",
    requires=("destroyer",),
    switch=True,
)


@rule.on(STATS, Layer.OVERRIDE)
def guns(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    if measure.stat != "bombard":
        return ratings
    attack = measure.state.ruleset.units["destroyer"].stats["attack"]
    return [r.changed(attack, rule.id) if r.group.type == "destroyer" else r for r in ratings]
