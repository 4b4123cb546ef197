"""Odds by fighting the same fight again and again in the real engine."""

from collections import Counter

from rules.engine import Faces, Roller
from rules.odds.budget import Budget, Timer
from rules.odds.endings import Ending, Endings
from rules.odds.stepping import Forecast, Goal, roll_due
from rules.state import State

FEWEST = 30  # however slow they are: a margin means nothing for fewer
MOST = 10_000  # a margin of 1 point


def sample(state: State, goal: Goal, budget: Budget, roller: Roller) -> tuple[Endings, int]:
    """The endings that came up, and in how many fights."""
    timer = Timer(budget.clock, budget.sample)
    start = Forecast(state, goal).step()
    seen: Counter[Ending] = Counter()
    fights = 0
    while fights < FEWEST or (fights < MOST and timer.left > 0):
        play = start
        while play.ending is None:
            roll = roll_due(play.state)
            assert roll is not None
            faces, _ = roller(roll.count, roll.sides)
            play = Forecast(play.state, goal).step(Faces(roll.id, tuple(faces)))
        seen[play.ending] += 1
        fights += 1
    return Endings.of({ending: count / fights for ending, count in seen.items()}), fights
