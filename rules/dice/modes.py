"""The four dice modes: each is a way to turn a volley into hits."""

from collections.abc import Callable, Hashable, Iterable
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.volley import Dice, Pool, Role, Shot, Volley
from rules.hooks import Param, Rule, Setting

SIDES = 6
POOLS = "Fire is split into pools only when their legal targets really differ in that round."
AVERAGE = "A damage die counts 3.5, or 2 for a d3, and the total is rounded half up."


class Stock(Struct, frozen=True):
    """Points that a pool's units have left over."""

    points: int = 0
    unbroken: int = 0  # those from the round just past, if nobody hit in it


class DiceMode:
    """Plain dice. The other modes change how fire is pooled, or how a pool scores."""

    rule: ClassVar[Rule] = Rule(
        "dice", "Dice", "Each unit rolls one die, and hits on its number or less."
    )

    rolls_damage = True
    pools_dice = False  # whether `throw` changes anything
    memoryless = True  # whether a pool's hits owe nothing to earlier fire

    def __init__(self, setting: Setting) -> None:
        self.params = setting.params

    def pools(self, volley: Volley) -> list[list[Shot]]:
        # Sorted, so that the way a force was typed decides neither whose die is whose nor which
        # part of a split pool gets its remainder.
        shots = sorted(volley.shots, key=lambda shot: (shot.at, shot.unit))
        return _grouped(shots, lambda shot: shot.targets)

    def total(self, volley: Volley, power: str, role: Role) -> str | None:
        """The name of the game-long total that keeps this fire's points, if one does."""
        return None

    def throw(self, volley: Volley, pool: Pool, stock: Stock) -> Pool:
        """Decide what is rolled and what is sure. The pool arrives with a die for every unit."""
        return pool


class Summing(DiceMode):
    pools_dice = True
    memoryless = False

    def pools(self, volley: Volley) -> list[list[Shot]]:
        if not _anti_air(volley):
            return super().pools(volley)
        if volley.per_type:
            aimed = (replace(shot, targets=frozenset({shot.aim})) for shot in volley.shots)
            return _grouped(aimed, lambda shot: shot.aim)
        targets = frozenset[str]().union(*(shot.targets for shot in volley.shots))
        return [[replace(shot, targets=targets) for shot in volley.shots]]

    def throw(self, volley: Volley, pool: Pool, stock: Stock) -> Pool:
        return self.score(volley, replace(pool, dice=(), summed=pool.dice), stock)

    def score(self, volley: Volley, pool: Pool, stock: Stock) -> Pool:
        raise NotImplementedError


class LowLuck(Summing):
    memoryless = True
    rule = Rule(
        "low-luck",
        "Low Luck",
        "Add up a pool's hit numbers. Each full 6 is a hit, and one die is rolled at the "
        "remainder. Bombardment and AA fire are pools of their own.",
        rulings=(
            POOLS,
            "The attacker picks the victims of pooled AA fire in every edition.",
            "With AA fire per type and too few shots for all, the dearest aircraft draw them.",
        ),
        params={
            "aa": Param(
                "pooled",
                "AA fire as one pool, a pool for each type of aircraft, or a die for each",
                choices=("pooled", "per-type", "per-plane"),
            )
        },
    )

    def pools(self, volley: Volley) -> list[list[Shot]]:
        if self.params["aa"] == "per-type":
            volley = replace(volley, per_type=True)
        return DiceMode.pools(self, volley) if self._rolls(volley) else super().pools(volley)

    def throw(self, volley: Volley, pool: Pool, stock: Stock) -> Pool:
        return pool if self._rolls(volley) else super().throw(volley, pool, stock)

    def score(self, volley: Volley, pool: Pool, stock: Stock) -> Pool:
        sure, rest = divmod(pool.points, SIDES)
        die = Dice(pool.summed[0].power, "", 1, rest)
        return replace(pool, sure=sure, dice=(die,) if rest else ())

    def _rolls(self, volley: Volley) -> bool:
        return _anti_air(volley) and self.params["aa"] == "per-plane"


class NoLuck(Summing):
    rolls_damage = False
    rule = Rule(
        "no-luck",
        "No Luck",
        "No dice. Hits are a pool's points divided by 6, halves rounded up. When a round gives "
        "neither side a hit, both keep their points for the next.",
        rulings=(POOLS, "The attacker picks the victims of AA fire in every edition.", AVERAGE),
    )

    def score(self, volley: Volley, pool: Pool, stock: Stock) -> Pool:
        points = pool.points + stock.unbroken
        sure = (points + SIDES // 2) // SIDES
        return replace(pool, carried=stock.unbroken, sure=sure, left=None if sure else points)


class NoLuckCarry(Summing):
    rolls_damage = False
    rule = Rule(
        "no-luck-carry",
        "No Luck, with carry",
        "No dice. Each full 6 is a hit, and the remainder is carried to the pool's next round. "
        "Each power keeps running totals of its AA fire and its bombardment for the whole game, "
        "which score on reaching 3.",
        rulings=(
            POOLS,
            "A hit takes `hit-cost` off a running total, which may go below zero, and the total "
            "scores again while it stays at 3 or more.",
            "Kamikaze, interception and coastal fire keep running totals too.",
            AVERAGE,
            "A remainder follows its units when pools split or join.",
        ),
        params={
            "hit-cost": Param(6, "what a hit takes off a running total", between=(3, 6)),
            "between-battles": Param(
                False,
                "whether each power keeps an attack and a defence remainder between battles",
                choices=(False, True),
            ),
        },
    )

    def total(self, volley: Volley, power: str, role: Role) -> str | None:
        if volley.one_off:
            return f"{power}/{'aa-fire' if _anti_air(volley) else volley.rule}"
        return f"{power}/{role}" if self.params["between-battles"] else None

    def score(self, volley: Volley, pool: Pool, stock: Stock) -> Pool:
        points = pool.points + stock.points
        cost, threshold = (self.params["hit-cost"], 3) if volley.one_off else (SIDES, SIDES)
        sure = max(0, (points - threshold) // cost + 1)
        return replace(pool, carried=stock.points, sure=sure, left=points - sure * cost)


MODES = {mode.rule.id: mode for mode in (DiceMode, LowLuck, NoLuck, NoLuckCarry)}
DEFAULT_MODE = DiceMode.rule.id


def _anti_air(volley: Volley) -> bool:
    return any(shot.aim for shot in volley.shots)


def _grouped(shots: Iterable[Shot], key: Callable[[Shot], Hashable]) -> list[list[Shot]]:
    groups: dict[Hashable, list[Shot]] = {}
    for shot in shots:
        groups.setdefault(key(shot), []).append(shot)
    return list(groups.values())
