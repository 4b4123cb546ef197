from collections import Counter

from rules.combat.retreat import RETREATS, UNNAMED, Way
from rules.combat.scene import RETREAT, Scene
from rules.combat.withdrawing import OfferRetreat
from rules.hooks import Rule, Setting
from rules.requests import Task
from rules.state import State
from rules.units import SEABORNE
from rules.zones import friendly, is_sea

rule = Rule(
    "retreat",
    "Retreat",
    "After any round the attacker may retreat. His land or sea units all go to one adjacent "
    "friendly zone that at least one of them came from, and his aircraft fly home. Units that "
    "landed from the sea cannot retreat.",
    rulings=(
        "An attacker who can no longer hit anything, but can be hit, retreats without orders.",
        "Where the referee was not told how units came, it takes their owner's word.",
        "The way back stays open after the units that came by it are lost.",
    ),
    sees=(),
)


@rule.on(RETREAT)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, OfferRetreat("attacker"))


@rule.on(RETREATS)
def way(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    if scene.role != "attacker":
        return ways
    units = tuple(group for group in scene.present if SEABORNE not in group.marks)
    if len(units) > len(scene.aircraft) and (places := ways_back(scene)):
        return (*ways, Way(rule.id, units, places))
    return (*ways, Way(rule.id, scene.aircraft, (UNNAMED,))) if scene.aircraft else ways


def ways_back(scene: Scene) -> tuple[str, ...]:
    """The friendly zones that the attack came from, the busiest first."""
    state, battle = scene.state, scene.battle
    domain = "sea" if battle.sea else "land"
    came: Counter[str] = Counter()
    for group in (*scene.force, *battle.lost, *battle.retreated):
        marched = scene.ruleset.domain(group) == domain and SEABORNE not in group.marks
        if marched and scene.ruleset.allied(group.owner, scene.power):
            # An ally's way is open too, but comes after one's own.
            came[group.origin] += group.count * (group.owner == scene.power)
    places = [origin for origin, _ in came.most_common() if origin != UNNAMED]
    if UNNAMED in came:
        beside = [
            name for name in state.neighbours(battle.zone) if is_sea(state, name) == battle.sea
        ]
        places += beside if state.board.places else [UNNAMED]
    return tuple(
        place
        for place in dict.fromkeys(places)
        if place == UNNAMED or (place != battle.zone and friendly(state, place, scene.power))
    )
