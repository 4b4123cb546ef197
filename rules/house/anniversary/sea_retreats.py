from rules.combat.cargo import find_room
from rules.combat.refuges import air_way, next_door
from rules.combat.retreat import RETREATS, Way
from rules.combat.scene import Scene
from rules.hooks import Layer, Rule, Setting
from rules.standard.retreat import ways_back
from rules.turn.retreating import defenders_retreat

rule = Rule(
    "sea-retreats",
    "Sea retreats",
    "After any round at sea the defender, and then the attacker, may withdraw some or all of his "
    "ships and aircraft, split as he likes. Defenders go to adjacent empty or friendly sea zones, "
    "and attackers to those they came from. With ports, either may go into an adjacent friendly "
    "port. Defending aircraft fly up to two zones to friendly territory.",
    rulings=(
        "Defending aircraft may instead go with their fleet, as far as its carriers have room.",
        "Ships that leave a shared load take the dearest cargo that they can hold.",
        "Defending transports that outlive their escort may retreat, and do so without orders. "
        "Those that never had one are destroyed before round 1, as usual.",
        "A zone from which the enemy is landing troops is not empty. A canal is open only to "
        "the side that holds it.",
    ),
    switch=True,
    sees=(),
)

defenders_retreat(rule)


@rule.on(RETREATS, Layer.OVERRIDE)
def ways(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    in_port = scene.role == "defender" and scene.battle.mission
    if not scene.battle.sea or in_port:
        return ways
    ships = tuple(group for group in scene.fighting if scene.ruleset.domain(group) == "sea")
    others = tuple(way for way in ways if way.partial)
    aircraft = air_way(scene, rule.id, scene.aircraft)
    if scene.role == "attacker":
        return (*others, Way(rule.id, ships, ways_back(scene), True, True), aircraft)
    on_deck = find_room(scene.state, scene.aircraft, ships)
    fleet = Way(rule.id, ships + on_deck, next_door(scene), partial=True, lands=True)
    return (*others, fleet, aircraft)
