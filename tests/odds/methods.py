"""The three ways to the odds, each on its own."""

import random
from dataclasses import dataclass

import rules
from rules.odds.asking import battle_odds
from rules.odds.budget import Budget


def stopped():
    return 0.0


@dataclass
class Ticking:
    """A clock that moves on each time it is read. Unlike `itertools.count`, it can be pickled."""

    step: float = 1.0
    readings: int = 0

    def __call__(self):
        self.readings += 1
        return self.step * (self.readings - 1)


ANY = Budget(stopped)
FAST = Budget(stopped, walk=0)
WALK = Budget(stopped, fast=0)


def samples(fights):
    return Budget(Ticking(), fast=0, walk=0, sample=fights - 29)


def dice(seed=0):
    generator = random.Random(seed)
    return lambda count, sides: ([generator.randint(1, sides) for _ in range(count)], 0)


def odds(attacker, defender, budget=ANY, edition="1942", mode="", switches="", **options):
    ruleset = rules.resolve(edition, mode, switches)
    return battle_odds(ruleset, rules.SingleBattle(attacker, defender, **options), budget, dice())


def distribution(found):
    """The chance of each distinct ending."""
    ends, chances = found.endings, {}
    columns = (ends.outcome, ends.survivors, ends.ipcs_lost, ends.damage)
    for chance, *row in zip(ends.chance, *(column.tolist() for column in columns), strict=True):
        chances[str(row)] = chances.get(str(row), 0) + chance
    return chances


def gap(one, other):
    """The most by which the chance of any ending differs."""
    one, other = distribution(one), distribution(other)
    return max(abs(one.get(ending, 0) - other.get(ending, 0)) for ending in one | other)
