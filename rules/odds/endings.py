"""Every way a fight can end, each with its chance, and the figures that sum them up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Literal, get_args

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from rules.dice.volley import ROLES, Role
from rules.events import Outcome
from rules.odds.arrays import Flags, Floats, Ints
from rules.orders import Orders
from rules.ruleset import Ruleset
from rules.units import Force, Group, tally

Method = Literal["fast", "walked", "sampled"]

UNFOUGHT = "unfought"  # as when no troops get ashore
FLOWN = "flown"  # how every mission ends
OUTCOMES: tuple[str, ...] = (*get_args(Outcome), UNFOUGHT, FLOWN)
SURE_OF = 1.96  # standard errors in a margin that holds 19 times in 20


class Ending(Struct, frozen=True):
    outcome: str
    survivors: tuple[tuple[int, ...], tuple[int, ...]]  # by role, then in the ruleset's order
    ipcs_lost: tuple[int, int]
    damage: int = 0


def counts(ruleset: Ruleset, force: Iterable[Group]) -> tuple[int, ...]:
    found = tally(force)
    return tuple(found[unit] for unit in ruleset.units)


@dataclass(frozen=True)
class Endings:
    """The whole distribution: a row for each ending. Rows that look alike are not merged."""

    chance: Floats
    outcome: Ints  # an index into OUTCOMES
    survivors: NDArray[np.int16]  # [row, role, unit], with those that retreated or submerged
    ipcs_lost: Ints  # [row, role]
    damage: Ints  # of a raid: points on facilities, or IPCs paid

    @staticmethod
    def of(chances: Mapping[Ending, float]) -> "Endings":
        return Endings(
            np.array(list(chances.values())),
            np.array([OUTCOMES.index(ending.outcome) for ending in chances]),
            np.array([ending.survivors for ending in chances], np.int16),
            np.array([ending.ipcs_lost for ending in chances]),
            np.array([ending.damage for ending in chances]),
        )

    @staticmethod
    def joined(parts: Sequence["Endings"]) -> "Endings":
        """All the parts, scaled to make up for the specks of chance that were not followed."""
        chance, *rest = map(np.concatenate, zip(*(vars(p).values() for p in parts), strict=True))
        return Endings(chance / chance.sum(), *rest)


class Lineup(Struct, frozen=True):
    """One side, as the odds took it."""

    power: str
    force: Force
    orders: Orders
    losses: tuple[tuple[str, bool], ...]  # each type in its turn, and whether that hit destroys


@dataclass(frozen=True)
class Odds:
    ruleset: Ruleset
    sea: bool
    attacker: Lineup
    defender: Lineup
    endings: Endings
    method: Method
    samples: int = 0
    mission: str = ""  # the rule that it is flown under, if it is no battle
    notes: tuple[str, ...] = ()

    @property
    def exact(self) -> bool:
        return self.method != "sampled"

    @property
    def margin(self) -> float:
        """The most that any sampled chance is out by, 19 times in 20."""
        return 0.0 if self.exact else SURE_OF * 0.5 / sqrt(self.samples)

    def mean(self, values: Ints | Flags) -> float:
        return float(self.endings.chance @ values)

    def margin_of(self, values: Ints) -> float:
        """Likewise for the mean of any column of the endings."""
        spread = float(self.endings.chance @ (values - self.mean(values)) ** 2)
        return 0.0 if self.exact else SURE_OF * sqrt(spread / self.samples)

    def chance_of(self, outcome: str) -> float:
        return self.mean(self.endings.outcome == OUTCOMES.index(outcome))

    def ipcs_lost(self, role: Role) -> Ints:
        return self.endings.ipcs_lost[:, ROLES.index(role)]

    def standing(self, role: Role) -> Flags:
        """The endings that leave this side any unit."""
        return np.asarray(self.endings.survivors[:, ROLES.index(role)].any(axis=1))

    def figures(self) -> dict[str, float]:
        attacker, defender = map(self.standing, ROLES)
        return {
            "attacker_wins": self.mean(attacker & ~defender),
            "defender_wins": self.mean(~attacker & defender),
            "both_destroyed": self.mean(~attacker & ~defender),
            "both_survive": self.mean(attacker & defender),
            "takes_territory": self.chance_of("taken"),
            "attacker_ipc_loss": self.mean(self.ipcs_lost("attacker")),
            "defender_ipc_loss": self.mean(self.ipcs_lost("defender")),
        }

    def expected_survivors(self, role: Role) -> dict[str, float]:
        means = self.endings.chance @ self.endings.survivors[:, ROLES.index(role)]
        return {unit: float(n) for unit, n in zip(self.ruleset.units, means, strict=True) if n}

    def likely_survivors(self, role: Role) -> dict[str, int]:
        """The median by worth of the forces that this side is left with, when it has any."""
        rows = np.flatnonzero(self.standing(role))
        if not len(rows):
            return {}
        rows = rows[np.argsort(self.ipcs_lost(role)[rows], kind="stable")]
        so_far = np.cumsum(self.endings.chance[rows])
        left = self.endings.survivors[rows[np.searchsorted(so_far, so_far[-1] / 2)]]
        named = zip(self.ruleset.units, left[ROLES.index(role)].tolist(), strict=True)
        return {unit: count for unit, count in named if count}
