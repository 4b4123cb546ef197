"""The dice of any state of a side, from the numbers and the dice mode that play uses."""

from collections.abc import Callable, Hashable
from operator import itemgetter

from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.modes import MODES, SIDES, Stock
from rules.dice.volley import Dice, Pool, Shot, Volley
from rules.odds.dice import Line, Throw
from rules.odds.roster import SPARE
from rules.odds.sides import Kind, Side
from rules.odds.watching import is_idle
from rules.stats import rate
from rules.units import Group

_ORDINARY, _FRESH = Volley(()), Stock()
_NUMBER = itemgetter(1)  # of a line


class Guns:
    def __init__(self, side: Side) -> None:
        self.side = side
        ruleset = side.ruleset
        self._mode = MODES[ruleset.dice.id](ruleset.dice)
        self._reshaped = not is_idle(ruleset, VOLLEYS, (Scene(side.blind, side.role), ""))
        self._pools: dict[Hashable, Callable[[list[int]], Throw]] = {}

    def pool(self, kinds: frozenset[Kind], general: bool = True) -> Callable[[list[int]], Throw]:
        """What these kinds in any row throw as one pool, in the general fire or a first strike."""
        key = kinds, general and self._reshaped
        if key not in self._pools:
            self._pools[key] = self._pool(*key)
        return self._pools[key]

    def _pool(self, kinds: frozenset[Kind], reshaped: bool) -> Callable[[list[int]], Throw]:
        side, known = self.side, dict[Hashable, Throw]()
        columns = [n for n, kind in side.kind.items() if kind in kinds]
        counts = itemgetter(*columns, *[SPARE * side.width + n for n in columns])
        lines = self._lines_of_volley if reshaped else self._lines
        pooled = self._mode.pools_dice

        def throw(row: list[int]) -> Throw:
            found = known.get(key := counts(row))
            if found is None:
                found = lines(side.in_battle(row, columns))
                found = known[key] = self._pooled(found) if pooled and found else found
            return found

        return throw

    def _lines(self, force: list[Group]) -> Throw:
        counts: dict[int, Line] = {}
        for rating in rate(self.side.blind, force, self.side.stat):
            if at := rating.value:
                before = counts[at][0] if at in counts else 0
                counts[at] = before + rating.group.count, at, None
        # The weakest go first, so the rest are shared with the states that follow.
        return tuple(sorted(counts.values(), key=_NUMBER))

    def _lines_of_volley(self, force: list[Group]) -> Throw:
        side = self.side
        shots = (
            Shot(r.group.owner, r.group.type, r.group.count, r.value, frozenset())
            for r in rate(side.blind, force, side.stat)
            if r.value
        )
        battle = replace(Scene(side.start).battle, **{f"{side.role}s": tuple(force)})
        scene = Scene(replace(side.start, battle=battle), side.role)
        (volley,) = side.ruleset.apply(VOLLEYS, (scene, ""), (Volley(tuple(shots)),))
        return tuple((shot.count, shot.at, shot.second) for shot in volley.shots)

    def _pooled(self, lines: Throw) -> Throw:
        """As the dice mode has them. Its sure hits are dice that cannot miss."""
        dice = tuple(Dice("", "", count, at, second=second) for count, at, second in lines)
        pool = self._mode.throw(_ORDINARY, Pool((), dice=dice), _FRESH)
        return (pool.sure, SIDES, None), *((d.count, d.at, d.second) for d in pool.dice)
