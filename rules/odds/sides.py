"""The states that one side can be in: its rows, numbered as they are met, and what each is like."""

from collections.abc import Hashable, Sequence
from functools import cache
from hashlib import shake_128
from itertools import compress, islice, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rules.combat.scene import Scene
from rules.dice.volley import Role
from rules.hooks import RULES
from rules.odds.arrays import Ints, grown
from rules.odds.budget import GiveUp
from rules.odds.roster import GONE, HERE, SPARE, UNDER, Roster
from rules.orders import EVERY
from rules.ruleset import Ruleset
from rules.state import State
from rules.stats import rate

Kind = str  # all that the rules of a round can tell of a unit, and so the same in every battle

CORE_TRAITS = frozenset({"infrastructure", "noncombat", "submarine"})  # that the core acts on
FACTS = 4  # of a state: its life, and whether it has fallen units, submarines and destroyers
MOST_STATES = 250_000  # each takes about 500 bytes
MOST_SIGNS = 512
MOST_KINDS = 8  # for which every subset is counted


@cache
def _weights(columns: int) -> Ints:
    """A row's code is its sum by these, which wraps. Two rows share one about once in 2^64."""
    return np.frombuffer(shake_128(b"rows").digest(8 * columns), np.int64)


class Side(Roster):
    def __init__(self, starts: Sequence[State], role: Role, guarded: Ruleset) -> None:
        super().__init__(starts, role, guarded)
        self._sort_into_kinds()
        self._prepare_sums()
        self._heed_counts()
        self.weights = _weights(4 * self.width)
        self.count = 0
        self.rows = np.zeros((64, 4 * self.width), np.int64)
        self.codes = np.zeros(64, np.int64)
        self.facts = np.zeros((64, FACTS + 1), np.int64)
        self._numbers: dict[int, int] = {}
        self._signs: dict[bytes, int] = {}
        self.looks: list[Hashable] = []  # each sign, in a form that other battles share
        self._examples: dict[int, list[int]] = {}

    def _sort_into_kinds(self) -> None:
        """Units are of one kind if no rule that acts in a round can tell them apart."""
        ruleset = self.ruleset
        seen = CORE_TRAITS.union(*(RULES[s.id].sees or () for s in ruleset.rules))
        self.kind: dict[int, Kind] = {}  # by column
        self.armed: set[Kind] = set()
        for n in self.active:
            group = self.groups[n]
            unit = ruleset.units[group.type]
            armed = rate(self.blind, [group.times(1)], self.stat)[0].value > 0
            names = sorted(seen & {unit.id, *unit.traits})
            self.kind[n] = repr((group.owner, unit.domain, armed, names, sorted(group.marks)))
            self.armed |= {self.kind[n]} if armed else set()
        self._kinds = tuple(dict.fromkeys(self.kind.values()))

    def _prepare_sums(self) -> None:
        """Of a row: each kind in action, the submerged and the retreated; and then its facts."""
        kinds = len(self._kinds)
        sums = np.zeros((4, self.width, kinds + 2 + FACTS))
        sums[UNDER, :, kinds] = sums[GONE, :, kinds + 1] = 1
        for n, kind in self.kind.items():
            traits, hit = self.ruleset.units[self.groups[n].type].traits, n in self.fallen
            submarine, destroyer = "submarine" in traits and not hit, "anti-submarine" in traits
            sums[HERE, n, self._kinds.index(kind)] = sums[SPARE, n, -FACTS] = 1
            sums[HERE, n, -FACTS:] = 1, hit, submarine, destroyer
        self._sums = sums.reshape(-1, sums.shape[2])

    def _heed_counts(self) -> None:
        """Some orders look at more than which kinds are there."""
        retreat, sea = self.orders.retreat, Scene(self.start).battle.sea
        self._at_units = retreat.at_units if retreat else None
        # Numbers decide how many dive, and which aircraft find a deck to leave on.
        self.counted = sea and (
            0 < (self.orders.submerge or 0) < EVERY or (bool(retreat) and self.role == "defender")
        )
        if self._at_units is not None:
            # Whole kinds may sink or dive before the count is taken, so any subset can matter.
            kinds, has = len(self._kinds), self.ruleset.has
            self.counted |= kinds > MOST_KINDS
            fights = {k: not has(self.groups[n], "infrastructure") for n, k in self.kind.items()}
            subsets = np.arange(1 << min(kinds, MOST_KINDS)) >> np.arange(kinds)[:, None]
            self._subsets = (subsets & 1) * np.array([*fights.values()], float)[:, None]

    @property
    def life(self) -> Ints:
        """The hits that each state can take. Whatever changes a state lowers it."""
        return self.facts[: self.count, 0]

    @property
    def has_fallen(self) -> Ints:
        return self.facts[:, 1]

    @property
    def has_submarines(self) -> Ints:
        return self.facts[:, 2]

    @property
    def has_destroyers(self) -> Ints:
        return self.facts[:, 3]

    @property
    def signs(self) -> Ints:
        """States with one sign look alike to every rule, except when fire is rated or assigned."""
        return self.facts[:, FACTS]

    def number(self, rows: Ints) -> Ints:
        """The numbers of these states, which may be new."""
        known, first = self._numbers, self.count
        codes = rows @ self.weights
        numbers = np.array(
            [known.setdefault(code, len(known)) for code in codes.tolist()], np.int64
        )
        if len(known) > MOST_STATES:
            raise GiveUp("too many states")
        if len(known) > first:
            self.count = len(known)
            self.rows, self.codes, self.facts = (
                grown(array, self.count) for array in (self.rows, self.codes, self.facts)
            )
            self.rows[numbers], self.codes[numbers] = rows, codes
            self._describe(first)
        return numbers

    def known(self, codes: Ints) -> Ints:
        """The numbers of the states with these codes, or -1."""
        return np.fromiter(map(self._numbers.get, codes.tolist(), repeat(-1)), np.int64, len(codes))

    def _describe(self, first: int) -> None:
        sums = self.rows[first : self.count] @ self._sums
        looks: NDArray[Any] = sums[:, :-FACTS] if self.counted else sums[:, :-FACTS] > 0
        if self._at_units is not None and not self.counted:
            few = sums[:, : len(self._kinds)] @ self._subsets <= self._at_units
            looks = np.hstack((looks, few))
        packed, size, signs = looks.tobytes(), looks[0].nbytes, self._signs
        facts = self.facts[first : self.count]
        facts[:, 0], facts[:, 1:FACTS] = sums[:, -FACTS], sums[:, 1 - FACTS :] > 0
        facts[:, FACTS] = [
            signs.setdefault(packed[n : n + size], len(signs)) for n in range(0, len(packed), size)
        ]
        if len(signs) > MOST_SIGNS:
            raise GiveUp("too many kinds of force")
        self.looks += map(self._shared, islice(signs, len(self.looks), None))

    def _shared(self, look: bytes) -> Hashable:
        if self.counted or self._at_units is not None:
            return self._kinds, look
        return frozenset(compress(self._kinds, look)), look[len(self._kinds) :]

    def example(self, sign: int) -> list[int]:
        """A row with this sign, and as few groups for the rules to go through as can be."""
        if sign not in self._examples:
            row = self._examples[sign] = self.rows[
                (self.signs[: self.count] == sign).argmax()
            ].tolist()
            firsts: dict[Kind, int] = {}
            for n, kind in self.kind.items() if not (self.held or self.counted) else ():
                if row[n] and (first := firsts.setdefault(kind, n)) != n:
                    row[first] += row[n]
                    row[SPARE * self.width + first] = row[first] * self.tough[first]
                    row[n] = row[SPARE * self.width + n] = 0
        return self._examples[sign]
