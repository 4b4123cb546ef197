"""The dice of any state of a side, from the numbers and the dice mode that play uses."""

from collections.abc import Callable, Hashable
from operator import itemgetter

from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.modes import MODES, SIDES, Stock
from rules.dice.volley import Dice, Pool, Shot, Volley
from rules.odds.dice import Throw
from rules.odds.roster import SPARE
from rules.odds.sides import Kind, Side
from rules.odds.watching import is_idle
from rules.stats import rate
from rules.units import Group

_ORDINARY, _FRESH = Volley(()), Stock()


class Guns:
    def __init__(self, side: Side) -> None:
        self.side = side
        ruleset = side.ruleset
        self._mode = MODES[ruleset.dice.id](ruleset.dice)
        self._reshaped = not is_idle(ruleset, VOLLEYS, (Scene(side.blind, side.role), ""))
        self._known: dict[Hashable, dict[Hashable, Throw]] = {}

    def pool(self, kinds: frozenset[Kind], general: bool = True) -> Callable[[list[int]], Throw]:
        """What these kinds in any row throw as one pool, in the general fire or a first strike."""
        side, reshaped = self.side, general and self._reshaped
        known = self._known.setdefault((kinds, reshaped), {})
        columns = [n for n, kind in side.kind.items() if kind in kinds]
        counts = itemgetter(*columns, *[SPARE * side.width + n for n in columns])
        lines = self._lines_of_volley if reshaped else self._lines

        def throw(row: list[int]) -> Throw:
            found = known.get(key := counts(row))
            if found is None:
                found = known[key] = self._thrown(lines(side.in_battle(row, columns)))
            return found

        return throw

    def _lines(self, force: list[Group]) -> Throw:
        counts: dict[int, int] = {}
        for rating in rate(self.side.blind, force, self.side.stat):
            counts[rating.value] = counts.get(rating.value, 0) + rating.group.count
        # The weakest go first, so the rest are shared with the states that follow.
        return tuple([(counts[at], at, None) for at in sorted(counts) if at])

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

    def _thrown(self, lines: Throw) -> Throw:
        """As the dice mode has them. Its sure hits are dice that cannot miss."""
        if not (lines and self._mode.pools_dice):
            return lines
        dice = tuple(Dice("", "", count, at, second=second) for count, at, second in lines)
        pool = self._mode.throw(_ORDINARY, Pool((), dice=dice), _FRESH)
        return (pool.sure, SIDES, None), *((d.count, d.at, d.second) for d in pool.dice)
