from rules.combat.refuges import next_door
from rules.combat.retreat import RETREATS, Way
from rules.combat.scene import Scene
from rules.hooks import Layer, Rule, Setting
from rules.stats import rate
from rules.turn.retreating import defenders_retreat

rule = Rule(
    "mobile-retreat",
    "Mobile retreat",
    "Defending land units that have a move of 2 may retreat to an adjacent friendly territory "
    "after any round.",
    rulings=(
        "Any of them may, before the attacker decides. They enter a territory under attack only "
        "if there is no other, and then fight there.",
    ),
    switch=True,
    sees=("tank", "mech_infantry"),
)

defenders_retreat(rule)


@rule.on(RETREATS, Layer.ADD)
def way(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    if scene.role != "defender" or scene.battle.sea:
        return ways
    troops = (group for group in scene.fighting if scene.ruleset.domain(group) == "land")
    mobile = tuple(r.group for r in rate(scene.state, troops, "move") if r.value >= 2)
    return (*ways, Way(rule.id, mobile, next_door(scene), partial=True))
