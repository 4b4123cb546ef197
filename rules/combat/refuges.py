"""Where defenders can fall back to, for the rules that let them."""

from msgspec.structs import replace

from rules.campaign.hooks import Path, Trip
from rules.campaign.moves.routes import Router
from rules.campaign.position import access
from rules.combat.retreat import UNNAMED, Way, leads_to, withdraw
from rules.combat.scene import Scene, destroy
from rules.play import Play
from rules.state import State
from rules.units import SCRAMBLED, SEABORNE, Force, Group, split, tally
from rules.zones import friendly, hostile_sea, is_sea, within

FLIGHT = 2  # zones that defending aircraft fly


def _refuges(scene: Scene, zones: list[str], sea: bool) -> tuple[str, ...]:
    """The friendly ones; on land, failing those, the ones whose battle is still to come."""
    state = scene.state
    zones = [zone for zone in zones if is_sea(state, zone) == sea]
    if state.holds_board and not sea:  # an ally at peace lets nobody in
        owners = {group.owner for group in scene.fighting}
        zones = [z for z in zones if all(access(state, p, z).kind != "closed" for p in owners)]
    safe = [z for z in zones if (_open_water(scene, z) if sea else friendly(state, z, scene.power))]
    ours = [zone for zone in zones if state.ruleset.allied(state.owner(zone), scene.power)]
    if not state.board.places:
        # With no map, only the player can say which battle still to come is next door.
        later = [a.zone for a in state.turn.attacks if not a.sea] if state.turn and not sea else []
        later = [zone for zone in later if zone != scene.battle.zone]
        return (*safe, UNNAMED, *(() if safe else later))
    return tuple(safe or ([] if sea else ours))


def _open_water(scene: Scene, zone: str) -> bool:
    """Unlike an attacker, a defender may use a zone that his side has just held."""
    state = scene.state
    attacks = state.turn.attacks if state.turn else ()
    landing = (g for a in attacks for w in a.waves for g in w.units if SEABORNE in g.marks)
    busy = {*(attack.zone for attack in attacks), *(group.origin for group in landing)}
    place = state.board.places.get(zone)
    ships = {g.type for g in scene.fighting if state.ruleset.domain(g) == "sea"}
    for canal in state.board.canals:
        held = all(state.ruleset.allied(state.owner(land), scene.power) for land in canal.land)
        if {*canal.seas} == {zone, scene.battle.zone} and not (held or ships <= {*canal.exempt}):
            return False
    return not (
        zone in busy or hostile_sea(state, zone, scene.power) or (place and place.impassable)
    )


def next_door(scene: Scene) -> tuple[str, ...]:
    return _refuges(scene, list(scene.state.neighbours(scene.battle.zone)), scene.battle.sea)


def air_way(scene: Scene, rule: str, aircraft: Force) -> Way:
    """Attackers fly home. Defenders fly up to two zones to friendly territory."""
    if scene.role == "attacker":
        return Way(rule, aircraft, (UNNAMED,), partial=True, after_winning=True)
    near = in_range(scene.state, aircraft[0], scene.battle.zone, FLIGHT) if aircraft else []
    return Way(rule, aircraft, _refuges(scene, near, sea=False), partial=True, lands=True)


def flight_paths(state: State, aircraft: Group, start: str, steps: int) -> dict[str, Path]:
    """On the board, the way that a defender's aircraft would take to each zone in range."""
    trip = Trip(state, replace(aircraft.bare(), moves=steps), start, combat=False)
    return {zone: way for zone, way in Router(trip).reach().items() if 0 < len(way) - 1 <= steps}


def in_range(state: State, aircraft: Group, start: str, steps: int) -> list[str]:
    """The nearest first."""
    if state.holds_board:
        return list(flight_paths(state, aircraft, start, steps))
    return within(state, start, steps)


def force_out(play: Play, scene: Scene, rule: str, aircraft: Force) -> None:
    """Aircraft that must leave go where their orders say, or to the nearest refuge, or are lost."""
    based, aircraft = split(
        aircraft,
        lambda g: (
            SCRAMBLED in g.marks and bool(g.origin) and friendly(scene.state, g.origin, scene.power)
        ),
    )
    for group in based:
        home = Way(rule, (group,), (group.origin,), partial=True, lands=True, spent=True)
        withdraw(play, Scene(play.state, scene.role), home, home.units, group.origin)
    if not aircraft:
        return
    scene = Scene(play.state, scene.role)
    way = air_way(scene, rule, aircraft)
    if not way.places:
        destroy(play, scene.role, aircraft, rule)
        return
    parts = (o for o in scene.orders.withdrawals or () if tally(aircraft).keys() & dict(o.units))
    wanted = (order.to for order in (*parts, scene.orders.retreat) if order)
    place = next((to for to in wanted if leads_to(scene, way, to)), way.places[0])
    withdraw(play, scene, way, aircraft, place)
