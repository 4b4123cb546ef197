"""Choosing the enemy's casualties, where a rule gives the firer that right."""

from msgspec.structs import replace

from rules.combat.hits import Wound, outcome, place, wounds
from rules.combat.scene import Scene
from rules.orders import Orders, stance
from rules.units import ABOARD, Group, size, take, without

TARGET = stance("target", "the types you hit first where you choose the enemy's losses")


def worth(scene: Scene, group: Group) -> float:
    """What one of these units costs, with its share of any cargo."""
    units = scene.ruleset.units
    hold = [other for other in scene.force if group.hold and other.hold == group.hold]
    cargo = sum(units[g.type].cost * g.count for g in hold if ABOARD in g.marks)
    ships = size(g for g in hold if ABOARD not in g.marks)
    return units[group.type].cost + (cargo / ships if cargo else 0)


def worst_for(scene: Scene, orders: Orders) -> list[Wound]:
    """The hits placed as the firer's orders say, and otherwise where they destroy the most."""
    ruleset = scene.ruleset
    actual = {group.times(0): group for group in scene.exposed}

    def needs(group: Group) -> int:
        return ruleset.hits(group) - group.damage

    def placed(by_hit: bool, spare: int) -> list[Wound]:
        def key(group: Group) -> tuple[float, ...]:
            return needs(group) > spare, -worth(scene, group) / (needs(group) if by_hit else 1)

        best = sorted(scene.exposed, key=key)
        first: list[Group] = []
        for type, count in (named for commit in orders.on(TARGET) for named in commit.units):
            first += take((g for g in without(best, first) if g.type == type), count)
        one_by_one = (
            replace(wound, group=actual[group.times(0)])
            for group in (*first, *without(best, first))
            for part in ([group.times(1)] * group.count if needs(group) > 1 else [group])
            for wound in wounds(ruleset, (part,))
        )
        return place(ruleset, scene.battle.pools, one_by_one)

    def destroyed(way: list[Wound]) -> float:
        return sum(worth(scene, group) * group.count for group in outcome(ruleset, way)[1])

    return max(
        (placed(by_hit, spare) for by_hit in (True, False) for spare in (1, 2)), key=destroyed
    )
