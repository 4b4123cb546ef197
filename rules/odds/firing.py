"""The dice of any state of a side, from the numbers and the dice mode that play uses."""

from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.modes import MODES, Stock
from rules.dice.volley import Dice, Pool, Shot, Volley
from rules.odds.arrays import Floats
from rules.odds.dice import Hits, Line
from rules.odds.sides import Side
from rules.odds.watching import is_idle
from rules.stats import rate

Throw = tuple[tuple[Line, ...], int]  # the dice that a pool rolls, and its sure hits

_ORDINARY, _FRESH = Volley(()), Stock()


class Guns:
    def __init__(self, side: Side) -> None:
        self.side = side
        ruleset = side.ruleset
        self._mode = MODES[ruleset.dice.id](ruleset.dice)
        self._reshaped = not is_idle(ruleset, VOLLEYS, (Scene(side.blind, side.role), ""))
        self._hits = Hits()

    def columns(self, kinds: frozenset[int]) -> list[int]:
        return [n for n, kind in self.side.kind.items() if kind in kinds]

    def throw(self, row: list[int], columns: list[int], general: bool = True) -> Throw:
        """What these columns of a row throw as one pool, in the general fire or a first strike."""
        side = self.side
        force = side.in_battle(row, columns)
        ratings = rate(side.blind, force, side.stat)
        if general and self._reshaped:
            shots = (
                Shot(r.group.owner, r.group.type, r.group.count, r.value, frozenset())
                for r in ratings
                if r.value
            )
            battle = replace(Scene(side.start).battle, **{f"{side.role}s": tuple(force)})
            scene = Scene(replace(side.start, battle=battle), side.role)
            (volley,) = side.ruleset.apply(VOLLEYS, (scene, ""), (Volley(tuple(shots)),))
            lines = [(shot.count, shot.at, shot.second) for shot in volley.shots]
        else:
            lines = [(r.group.count, r.value, None) for r in ratings if r.value]
        if not (lines and self._mode.pools_dice):
            return tuple(lines), 0
        dice = tuple(Dice("", "", count, at, second=second) for count, at, second in lines)
        pool = self._mode.throw(_ORDINARY, Pool((), dice=dice), _FRESH)
        return tuple((line.count, line.at, line.second) for line in pool.dice), pool.sure

    def hits(self, throw: Throw) -> Floats:
        return self._hits.of(*throw)
