"""The order in which a side would rather take its hits: its own list, then a good player's."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from rules.combat.hits import Wound, wounds
from rules.combat.scene import Scene
from rules.orders import ANY_LAND_UNIT, EVERY, Keep, Loss, Orders
from rules.stats import total
from rules.units import ABOARD, SEABORNE, Group, tally


def loss_order(scene: Scene, orders: Orders) -> list[Wound]:
    """Every hit the side could take, the least missed first."""
    rest = wounds(scene.ruleset, scene.exposed)
    rest.sort(key=_worth(scene, plain=orders.lose is not None))
    order: list[Wound] = []
    if orders.lose:
        order, rest = _follow(scene, orders.lose, rest)
    if orders.keep is None and orders.lose != ():
        rest = _keep_the_last(scene, rest)
    order += rest
    for keep in orders.keep or ():
        order = _lose_last(order, _kept(scene, keep), keep.count)
    return order


def _worth(scene: Scene, plain: bool) -> Callable[[Wound], tuple[float, ...]]:
    """A sort key. `plain` is by cost alone, after the hits that only damage."""
    units, stat = scene.ruleset.units, scene.stat

    def key(wound: Wound) -> tuple[float, ...]:
        group = wound.group
        unit = units[group.type]
        if not wound.fatal:
            return (-1.0,) if plain else (_cost_of_damage(scene, group) - 0.5,)
        # An AA gun has had its shot, so it shields units that still fire.
        spent = not plain and "anti-air" in unit.traits
        cargo = group.hold and sum(
            units[g.type].cost * g.count
            for g in scene.force
            if g.hold == group.hold and ABOARD in g.marks
        )
        return (
            0 if spent else unit.cost + (0 if plain else cargo / group.count),
            unit.stats.get(stat, 0),
            cargo,
            SEABORNE not in group.marks,  # they could not retreat anyway
            -group.damage,
            unit.stats.get("move", 0) if group.moves is None else group.moves,
        )

    return key


def _cost_of_damage(scene: Scene, ship: Group) -> int:
    """Nothing, unless damage closes a deck that aircraft need: then, such an aircraft."""
    damaged = replace(ship, damage=ship.damage + 1)
    if total(scene.state, [damaged], "deck") == total(scene.state, [ship], "deck"):
        return 0
    units = (scene.ruleset.units[group.type] for group in (*scene.exposed, *_away(scene)))
    return min((unit.cost for unit in units if "deck" in unit.load), default=0)


def _away(scene: Scene) -> list[Group]:
    """Units that have left the sea for the attacker's battles to come, such as his landing."""
    state = scene.state
    attacks = state.turn.attacks if state.turn and scene.role == "attacker" else ()
    waves = (
        wave for attack in attacks if attack.zone != scene.battle.zone for wave in attack.waves
    )
    return [group for wave in waves if state.zone(wave.source).sea for group in wave.units]


def _keep_the_last(scene: Scene, order: list[Wound]) -> list[Wound]:
    """The order, with the last unit held back of a kind that does more than fire."""
    ruleset = scene.ruleset
    if scene.role == "attacker" and not scene.battle.sea:
        return _lose_last(order, lambda group: ruleset.domain(group) == "land", 1)
    # The odds count on this being all that a side's losses owe to the enemy's force.
    hunted = not ruleset.with_trait["submarine"].isdisjoint([g.type for g in scene.enemy.exposed])
    screens = ruleset.with_trait["anti-submarine"]
    if not (hunted and any(wound.group.type in screens for wound in order)):
        return order
    order = _lose_last(order, lambda group: group.type in screens, 1)
    # By the odds, a destroyer's screen is worth less than a battleship's guns.
    return _lose_last(order, lambda group: _battleship(ruleset.units[group.type].stats), EVERY)


def _battleship(stats: Mapping[str, int]) -> bool:
    """It takes two hits and, unlike such a carrier, attacks."""
    return stats.get("hits", 1) > 1 and stats.get("attack", 0) > 0


def _kept(scene: Scene, keep: Keep) -> Callable[[Group], bool]:
    if keep.unit == ANY_LAND_UNIT:
        return lambda group: scene.ruleset.domain(group) == "land"
    return lambda group: group.type == keep.unit


def _follow(
    scene: Scene, entries: tuple[Loss, ...], rest: list[Wound]
) -> tuple[list[Wound], list[Wound]]:
    """The wounds that a `lose` list names, in its order, and those it leaves."""
    placed_by_hand = {entry.unit for entry in entries if entry.damage}
    order, rest = _draw(rest, lambda w: not w.fatal and w.group.type not in placed_by_hand)
    gone = tally(g for g in scene.battle.lost if scene.ruleset.allied(g.owner, scene.power))
    for entry in entries:
        # A count is for the whole battle, so earlier losses have used some of it.
        used = 0 if entry.damage or entry.leave else min(entry.count, gone[entry.unit])
        gone[entry.unit] -= used
        left = sum(w.hits for w in rest if w.fatal and w.group.type == entry.unit)
        wanted = min(entry.count - used, left - entry.leave)
        if wanted > 0:
            for fatal in (False,) if entry.damage else (False, True):
                limit = wanted if fatal or entry.damage else None
                drawn, rest = _draw(rest, _of(entry.unit, fatal), limit)
                order += drawn
    return order, rest


def _of(unit: str, fatal: bool) -> Callable[[Wound], bool]:
    return lambda wound: wound.fatal == fatal and wound.group.type == unit


def _lose_last(order: list[Wound], test: Callable[[Group], bool], count: int) -> list[Wound]:
    kept, rest = _draw(order[::-1], lambda wound: wound.fatal and test(wound.group), count)
    return rest[::-1] + kept[::-1]


def _draw(
    order: list[Wound], test: Callable[[Wound], bool], limit: int | None = None
) -> tuple[list[Wound], list[Wound]]:
    """The first `limit` hits that pass the test, and the rest."""
    drawn, rest = [], []
    for wound in order:
        if limit == 0 or not test(wound):
            rest.append(wound)
            continue
        hits = wound.hits if limit is None else min(limit, wound.hits)
        drawn.append(replace(wound, hits=hits))
        limit = None if limit is None else limit - hits
        if hits < wound.hits:
            rest.append(replace(wound, hits=wound.hits - hits))
    return drawn, rest
