"""The states that one side can be in, as numbered rows of counts.

A row has four blocks, each with a column for every group that the side began with: the units in
the battle, how many of those have a hit to spare, those submerged, and those that retreated.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from hashlib import shake_128
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from rules.combat.cargo import SinkCargo
from rules.combat.scene import OUT_OF_ACTION, Scene
from rules.dice.volley import Role
from rules.hooks import RULES
from rules.odds.arrays import Index, Ints, grown
from rules.odds.budget import GiveUp
from rules.odds.stepping import answer_by_default
from rules.odds.watching import blind
from rules.orders import EVERY
from rules.play import Play
from rules.ruleset import Ruleset
from rules.state import Battle, State
from rules.stats import rate
from rules.units import ABOARD, HIT, SUBMERGED, THIS_ROUND, Force, Group

HERE, SPARE, UNDER, GONE = range(4)
CORE_TRAITS = frozenset({"infrastructure", "noncombat", "submarine"})  # that the core acts on
FACTS = 4  # of a state: its life, and whether it has fallen units, submarines and destroyers
MOST_STATES = 250_000  # each takes about 500 bytes
MOST_SIGNS = 512
MOST_KINDS = 8  # for which every subset is counted


def origin(ruleset: Ruleset, group: Group) -> Group:
    """The group that these units were part of when the battle began."""
    passing = {mark for mark in group.marks if mark == SUBMERGED or mark.startswith(THIS_ROUND)}
    damage = group.damage if group.damage >= ruleset.hits(group) else 0
    return replace(group, count=0, damage=damage, marks=group.marks - passing)


def marked_for_the_round(force: Force) -> bool:
    return any(mark.startswith(THIS_ROUND) for group in force for mark in group.marks)


def own(scene: Scene, force: Iterable[Group]) -> list[Group]:
    attacking = scene.role == "attacker"
    return [g for g in force if scene.ruleset.allied(g.owner, scene.battle.attacker) == attacking]


def roll_call(scene: Scene) -> dict[Group, int]:
    """How many of each group a side began with."""
    battle, began = scene.battle, dict[Group, int]()
    for group in (*scene.force, *own(scene, battle.retreated + battle.lost)):
        key = origin(scene.ruleset, group.unmarked(HIT) if HIT in group.marks else group)
        began[key] = began.get(key, 0) + group.count * (HIT not in group.marks)
    return began


@cache
def _weights(columns: int) -> Ints:
    """A row's code is its sum by these, which wraps. Two rows share one about once in 2^64."""
    return np.frombuffer(shake_128(b"rows").digest(8 * columns), np.int64)


class Side:
    def __init__(self, starts: Sequence[State], role: Role, guarded: Ruleset) -> None:
        self.role = role
        self.start = replace(starts[0], ruleset=guarded, agenda=(), requests=())
        scene, ruleset = Scene(starts[0], role), starts[0].ruleset
        self.ruleset, self.orders, self.stat = ruleset, scene.orders, scene.stat
        self.blind = blind(starts[0])
        began = roll_call(scene)
        for state in starts:  # casualties of the bombardment, which have yet to fire back
            hit = (g for g in Scene(state, role).force if HIT in g.marks)
            began |= {origin(ruleset, group): 0 for group in hit}
        self.groups, self.began = list(began), list(began.values())
        self.width = len(self.groups)
        self.column = {group: n for n, group in enumerate(self.groups)}
        if any(ruleset.hits(group) > 2 for group in self.groups):
            raise GiveUp("a unit takes more than two hits")
        self.tough = [ruleset.hits(g) - g.damage == 2 for g in self.groups]
        self.active = [n for n, g in enumerate(self.groups) if OUT_OF_ACTION.isdisjoint(g.marks)]
        self.fallen = [n for n, g in enumerate(self.groups) if HIT in g.marks]
        self.held = [n for n, g in enumerate(self.groups) if g.hold]
        self._sort_into_kinds()
        self.weights = _weights(4 * self.width)
        self.count = 0
        self.rows = np.zeros((64, 4 * self.width), np.int64)
        self.codes = np.zeros(64, np.int64)
        self.facts = np.zeros((64, FACTS + 1), np.int64)
        self._numbers: dict[int, int] = {}
        self._index = Index()
        self._signs: dict[bytes, int] = {}
        self._columns: dict[Group, int] = {}
        self._examples: dict[int, list[int]] = {}
        self._forces: dict[tuple[int, ...], tuple[Force, Force, Force]] = {}
        self._cargo: dict[bytes, Ints] = {}

    def _sort_into_kinds(self) -> None:
        """Units are of one kind if no rule that acts in a round can tell them apart."""
        ruleset = self.ruleset
        seen = CORE_TRAITS.union(*(RULES[s.id].sees or () for s in ruleset.rules))
        kinds: dict[Hashable, int] = {}
        self.kind: dict[int, int] = {}  # by column
        self.armed: set[int] = set()
        for n in self.active:
            group = self.groups[n]
            unit = ruleset.units[group.type]
            armed = rate(self.blind, [group.times(1)], self.stat)[0].value > 0
            names = seen & {unit.id, *unit.traits}
            key = group.owner, unit.domain, names, armed, group.marks
            self.kind[n] = kinds.setdefault(key, len(kinds))
            self.armed |= {self.kind[n]} if armed else set()
        # Sums of a row: each kind in action, the submerged and the retreated; and then its facts.
        self.kinds = len(kinds)
        sums = np.zeros((4, self.width, self.kinds + 2 + FACTS))
        sums[UNDER, :, self.kinds] = sums[GONE, :, self.kinds + 1] = 1
        fighting = np.zeros(self.kinds)
        for n, kind in self.kind.items():
            traits = ruleset.units[self.groups[n].type].traits
            hit = n in self.fallen
            sums[HERE, n, kind] = sums[SPARE, n, -FACTS] = 1
            sums[HERE, n, -FACTS:] = (
                1,
                hit,
                "submarine" in traits and not hit,
                "anti-submarine" in traits,
            )
            fighting[kind] = "infrastructure" not in traits
        self._sums = sums.reshape(-1, sums.shape[2])
        retreat, sea = self.orders.retreat, Scene(self.start).battle.sea
        self._at_units = retreat.at_units if retreat else None
        # Numbers decide how many dive, and which aircraft find a deck to leave on.
        self.counted = sea and (
            0 < (self.orders.submerge or 0) < EVERY or (bool(retreat) and self.role == "defender")
        )
        if self._at_units is not None:
            # Whole kinds may sink or dive before the count is taken, so any subset can matter.
            self.counted |= self.kinds > MOST_KINDS
            subsets = np.arange(1 << min(self.kinds, MOST_KINDS)) >> np.arange(self.kinds)[:, None]
            self._subsets = (subsets & 1) * fighting[:, None]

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

    @property
    def sign_count(self) -> int:
        return len(self._signs)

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
        return self._index.find(self.codes[: self.count], codes)

    def _describe(self, first: int) -> None:
        sums = self.rows[first : self.count] @ self._sums
        looks: NDArray[Any] = sums[:, :-FACTS] if self.counted else sums[:, :-FACTS] > 0
        if self._at_units is not None and not self.counted:
            looks = np.hstack((looks, sums[:, : self.kinds] @ self._subsets <= self._at_units))
        packed, size, signs = looks.tobytes(), looks[0].nbytes, self._signs
        facts = self.facts[first : self.count]
        facts[:, 0], facts[:, 1:FACTS] = sums[:, -FACTS], sums[:, 1 - FACTS :] > 0
        facts[:, FACTS] = [
            signs.setdefault(packed[n : n + size], len(signs)) for n in range(0, len(packed), size)
        ]
        if len(signs) > MOST_SIGNS:
            raise GiveUp("too many kinds of force")

    def row(self, force: Iterable[Group], retreated: Iterable[Group] = ()) -> list[int]:
        row, width = [0] * (4 * self.width), self.width
        for group in force:
            n = self.column_of(group)
            block = UNDER if SUBMERGED in group.marks else HERE
            row[block * width + n] += group.count
            if block == HERE and self.tough[n] and not group.damage and HIT not in group.marks:
                row[SPARE * width + n] += group.count
        for group in retreated:
            row[GONE * width + self.column_of(group)] += group.count
        return row

    def column_of(self, group: Group) -> int:
        n = self._columns.get(group)
        if n is None:
            n = self.column.get(origin(self.ruleset, group))
            if n is None:
                raise GiveUp("a rule brings units in, or marks them")
            self._columns[group] = n
        return n

    def in_battle(self, row: list[int], columns: Iterable[int]) -> list[Group]:
        groups, force = self.groups, []
        for n in columns:
            if count := row[n]:
                whole = row[self.width + n] if self.tough[n] else count
                if whole:
                    force.append(replace(groups[n], count=whole))
                if whole < count:
                    force.append(replace(groups[n], count=count - whole, damage=1))
        return force

    def example(self, state: int) -> list[int]:
        """A row with this state's sign, and as few groups for the rules to go through as can be."""
        sign = int(self.signs[state])
        if sign not in self._examples:
            row = self._examples[sign] = self.rows[state].tolist()
            firsts: dict[int, int] = {}
            for n, kind in self.kind.items() if not (self.held or self.counted) else ():
                if row[n] and (first := firsts.setdefault(kind, n)) != n:
                    row[first] += row[n]
                    row[SPARE * self.width + first] = row[first] * self.tough[first]
                    row[n] = row[SPARE * self.width + n] = 0
        return self._examples[sign]

    def forces(self, row: list[int]) -> tuple[Force, Force, Force]:
        """A row as the engine has it: the force, the retreated and the lost."""
        if (key := tuple(row)) not in self._forces:
            self._forces[key] = self._unpacked(row)
        return self._forces[key]

    def _unpacked(self, row: list[int]) -> tuple[Force, Force, Force]:
        width = self.width
        force = self.in_battle(row, range(width))
        retreated, lost = [], []
        for n, group in enumerate(self.groups):
            if under := row[UNDER * width + n]:
                force.append(group.times(under).marked(SUBMERGED))
            if gone := row[GONE * width + n]:
                retreated.append(group.times(gone))
            if (dead := self.began[n] - row[n] - under - gone) > 0:
                lost.append(group.times(dead))
        if sailed := {g.hold for g in retreated if g.hold and ABOARD not in g.marks}:
            retreated += [group for group in force if group.hold in sailed]
            force = [group for group in force if group.hold not in sailed]
        return tuple(force), tuple(retreated), tuple(lost)

    def sink_cargo(self, before: Ints, after: Ints) -> None:
        """Take from each row of `after` what went down with the ships that it has lost."""
        if not self.held:
            return
        held = np.array(self.held)
        afloat = after[:, held] + after[:, GONE * self.width + held]
        had = before[:, held] + before[:, GONE * self.width + held]
        for n in np.flatnonzero((afloat != had).any(axis=1)).tolist():
            key = had[n].tobytes() + after[n, held].tobytes() + afloat[n].tobytes()
            if key not in self._cargo:
                sunk = zip(self.held, (had[n] - afloat[n]).tolist(), strict=True)
                gone = tuple(self.groups[column].times(count) for column, count in sunk if count)
                self._cargo[key] = self._after_sinking(after[n].tolist(), gone)[held]
            after[n, held] = self._cargo[key]

    def _after_sinking(self, row: list[int], sunk: Force) -> Ints:
        force = tuple(self.in_battle(row, range(self.width)))
        battle = replace(Scene(self.start).battle, **{f"{self.role}s": force})
        play = Play(replace(self.start, battle=battle))
        play.push(*SinkCargo.after(self.role, sunk))
        answer_by_default(play)
        return np.array(self.row(play.battle.force(self.role)))


def both_placed(battle: Battle, sides: Sequence[Side], rows: Sequence[list[int]]) -> Battle:
    """The battle, with each side in its state."""
    one, other = sides[0].forces(rows[0]), sides[1].forces(rows[1])
    if sides[0].role == "defender":
        one, other = other, one
    return replace(
        battle,
        attackers=one[0],
        defenders=other[0],
        retreated=one[1] + other[1],
        lost=one[2] + other[2],
    )
