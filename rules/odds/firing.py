"""The dice of any state of a side, from the numbers and the dice mode that play uses."""

from collections.abc import Callable, Hashable
from operator import itemgetter

from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.modes import MODES, Stock
from rules.dice.volley import Dice, Pool, Shot, Volley
from rules.odds.arrays import Floats
from rules.odds.dice import Hits, Line
from rules.odds.roster import SPARE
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
        self._pools: dict[Hashable, Callable[[list[int]], Throw]] = {}

    def pool(self, kinds: frozenset[int], general: bool = True) -> Callable[[list[int]], Throw]:
        """What these kinds in any row throw as one pool, in the general fire or a first strike."""
        if (kinds, general) not in self._pools:
            side, known = self.side, dict[Hashable, Throw]()
            columns = [n for n, kind in side.kind.items() if kind in kinds]
            counts = itemgetter(*columns, *[SPARE * side.width + n for n in columns])

            def throw(row: list[int]) -> Throw:
                if (key := counts(row)) not in known:
                    known[key] = self._throw(row, columns, general)
                return known[key]

            self._pools[kinds, general] = throw
        return self._pools[kinds, general]

    def _throw(self, row: list[int], columns: list[int], general: bool) -> Throw:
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
            counts: dict[int, int] = {}
            for rating in ratings:
                counts[rating.value] = counts.get(rating.value, 0) + rating.group.count
            # The weakest go first, so the rest are shared with the states that follow.
            lines = [(counts[at], at, None) for at in sorted(counts) if at]
        if not (lines and self._mode.pools_dice):
            return tuple(lines), 0
        dice = tuple(Dice("", "", count, at, second=second) for count, at, second in lines)
        pool = self._mode.throw(_ORDINARY, Pool((), dice=dice), _FRESH)
        return tuple((line.count, line.at, line.second) for line in pool.dice), pool.sure

    def hits(self, throw: Throw) -> Floats:
        return self._hits.of(*throw)
