"""Where defenders can fall back to, for the rules that let them."""

from rules.combat.retreat import UNNAMED, Way, withdraw
from rules.combat.scene import Scene, destroy
from rules.play import Play
from rules.units import Force
from rules.zones import friendly, is_sea, within

FLIGHT = 2  # zones that defending aircraft fly


def _refuges(scene: Scene, zones: list[str], sea: bool) -> tuple[str, ...]:
    """The friendly ones; on land, failing those, the ones whose battle is still to come."""
    state = scene.state
    zones = [zone for zone in zones if is_sea(state, zone) == sea]
    safe = [zone for zone in zones if friendly(state, zone, scene.power)]
    ours = [zone for zone in zones if state.ruleset.allied(state.owner(zone), scene.power)]
    if not state.board.places:
        # With no map, only the player can say which battle still to come is next door.
        later = [a.zone for a in state.turn.attacks if not a.sea] if state.turn and not sea else []
        later = [zone for zone in later if zone != scene.battle.zone]
        return (*safe, UNNAMED, *(() if safe else later))
    return tuple(safe or ([] if sea else ours))


def next_door(scene: Scene) -> tuple[str, ...]:
    return _refuges(scene, list(scene.state.neighbours(scene.battle.zone)), scene.battle.sea)


def air_way(scene: Scene, rule: str, aircraft: Force) -> Way:
    """Attackers fly home. Defenders fly up to two zones to friendly territory."""
    if scene.role == "attacker":
        return Way(rule, aircraft, (UNNAMED,), partial=True, after_winning=True)
    places = _refuges(scene, within(scene.state, scene.battle.zone, FLIGHT), sea=False)
    return Way(rule, aircraft, places, partial=True, lands=True)


def force_out(play: Play, scene: Scene, rule: str, aircraft: Force) -> None:
    """Aircraft that must leave go where their orders say, or to the nearest refuge, or are lost."""
    way = air_way(scene, rule, aircraft)
    wanted = scene.orders.retreat.to if scene.orders.retreat else ""
    if not way.places:
        destroy(play, scene.role, aircraft, rule)
    else:
        withdraw(play, scene, way, aircraft, wanted if wanted in way.places else way.places[0])
