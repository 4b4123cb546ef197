"""Retreating by standing orders, and the referee's own choice where there are none."""

from math import inf

from rules.combat.choosing import committed
from rules.combat.departures import depart, movable, open_ways, route, spare, won
from rules.combat.retreat import in_the_air, leads_to
from rules.combat.scene import Scene
from rules.dice.volley import Role
from rules.orders import Commit, Orders, RetreatOrder, stance
from rules.play import Play
from rules.units import size, tally

FALL_BACK = stance("fall back", "defenders retreat after round 1, where a rule lets them")
PULL_BACK = stance("pull back", "units leave a battle that they have won, where a rule lets them")


def due(scene: Scene, order: RetreatOrder) -> bool:
    return (
        (order.after_round is not None and scene.battle.round >= order.after_round)
        or (order.at_units is not None and size(scene.fighting) <= order.at_units)
        or (order.only_aircraft_left and in_the_air(scene, scene.fighting))
    )


def hopeless(scene: Scene) -> bool:
    """Staying could only cost units."""
    return not scene.threatened() and bool(scene.enemy.threatened())


def gone(scene: Scene) -> dict[str, int]:
    """How many of each type this side has withdrawn so far."""
    return tally(g for g in scene.battle.retreated if scene.ruleset.allied(g.owner, scene.power))


def withdraws_parts(orders: Orders) -> bool:
    """Whether `withdraw_parts` could ever act on these orders."""
    return bool(orders.withdrawals or orders.on(FALL_BACK) or orders.on(PULL_BACK))


def withdraw_parts(play: Play, role: Role) -> None:
    """Orders for some of the units. Their counts are for the whole battle."""
    scene = Scene(play.state, role)
    left = gone(scene)
    orders = [order for order in scene.orders.withdrawals or () if due(scene, order)]
    # Units that have left count against the orders that fell due first.
    for order in sorted(orders, key=lambda o: (o.after_round or inf, -(o.at_units or 0))):
        wanted = tuple((type, max(0, count - left[type])) for type, count in order.units)
        for type, count in order.units:
            left[type] = max(0, left[type] - count)
        _send(play, role, (Commit("", units=wanted),), order.to)
    to = scene.orders.retreat.to if scene.orders.retreat else ""
    if role == "defender" and scene.battle.round == 1:
        _send(play, role, scene.orders.on(FALL_BACK), to)
    elif role == "attacker" and won(scene):
        _send(play, role, scene.orders.on(PULL_BACK), to)


def withdraw_all(play: Play, role: Role, place: str) -> None:
    """All that can go do: to the place if their way leads there, and else to their usual one."""
    scene = Scene(play.state, role)
    ways = open_ways(scene)
    depart(play, role, route(scene, ways, movable(ways), place))


def _send(play: Play, role: Role, commits: tuple[Commit, ...], place: str) -> None:
    scene = Scene(play.state, role)
    ways = tuple(way for way in open_ways(scene) if way.partial)
    able = movable(tuple(sorted(ways, key=lambda way: not leads_to(scene, way, place))))
    depart(play, role, route(scene, ways, spare(scene, committed(commits, able)), place))
