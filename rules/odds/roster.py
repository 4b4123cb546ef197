"""A side's force as a row of counts, and back again.

A row has four blocks, each with a column for every group that the side began with: the units in
the battle, how many of those have a hit to spare, those submerged, and those that retreated.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from msgspec.structs import replace

from rules.combat.cargo import SinkCargo
from rules.combat.scene import OUT_OF_ACTION, Scene
from rules.dice.volley import Role
from rules.odds.arrays import Ints
from rules.odds.budget import GiveUp
from rules.odds.stepping import answer_by_default
from rules.odds.watching import blind
from rules.play import Play
from rules.ruleset import Ruleset
from rules.state import Battle, State
from rules.units import ABOARD, HIT, SUBMERGED, THIS_ROUND, Force, Group

HERE, SPARE, UNDER, GONE = range(4)


def origin(ruleset: Ruleset, group: Group) -> Group:
    """The group that these units were part of when the battle began."""
    if not (group.marks or group.damage):
        return group.times(0)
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


class Roster:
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
        self._columns: dict[Group, int] = {}
        self._forces: dict[tuple[int, ...], tuple[Force, Force, Force]] = {}
        self._cargo: dict[bytes, Ints] = {}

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


def both_placed(battle: Battle, sides: Sequence[Roster], rows: Sequence[list[int]]) -> Battle:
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
