from rules.combat.refuges import air_way, next_door
from rules.combat.retreat import RETREATS, UNNAMED, Way
from rules.combat.scene import RETREAT, Scene
from rules.combat.withdrawing import defender_first
from rules.hooks import Layer, Rule, Setting
from rules.standard.retreat import ways_back
from rules.units import SEABORNE, split

rule = Rule(
    "land-retreats",
    "Land retreats",
    "After any round the defender, and then the attacker, may withdraw some or all of his units, "
    "split as he likes. Defenders go to adjacent friendly territories, or into one under attack "
    "if there is no other, and fight there. Attackers go to territories that the attack came "
    "from; a winner may too, if one land unit stays. Infantry that came by sea may go back aboard. "
    "Defending aircraft fly up to two zones to friendly territory, and attacking ones fly home.",
    rulings=("AA guns do not retreat.", "Marines go back aboard as infantry do."),
    conflicts=("mobile-retreat",),
    switch=True,
)

ON_FOOT = ("infantry", "marine")

rule.on(RETREAT, Layer.ADD)(defender_first)


@rule.on(RETREATS, Layer.OVERRIDE)
def ways(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    if scene.battle.sea:
        return ways
    ruleset = scene.ruleset
    troops = (
        g for g in scene.fighting if ruleset.domain(g) == "land" and not ruleset.has(g, "anti-air")
    )
    landed, marched = split(troops, lambda group: SEABORNE in group.marks)
    others = tuple(way for way in ways if way.partial)
    aircraft = air_way(scene, rule.id, scene.aircraft)
    if scene.role == "defender":
        return (*others, Way(rule.id, marched, next_door(scene), partial=True), aircraft)
    boats = (
        Way(rule.id, (group,), (group.origin or UNNAMED,), True, True, how="back aboard in")
        for group in landed
        if group.type in ON_FOOT
    )
    return (*others, Way(rule.id, marched, ways_back(scene), True, True), *boats, aircraft)
