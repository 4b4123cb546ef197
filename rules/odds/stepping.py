"""The real engine, run towards the end of one fight with nobody to ask."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.battle import Round
from rules.combat.casualties import Remove
from rules.engine import Answer, Input
from rules.events import BattleEnded, Captured, Event, MissionBegan, MissionEnded
from rules.missions.damage import LEVIED
from rules.odds.endings import FLOWN, UNFOUGHT, Ending, counts
from rules.play import Play
from rules.prices import worth
from rules.requests import Question, Request, Roll, Task
from rules.state import State
from rules.turn.fighting import Engage, Finish
from rules.turn.missions import Fly
from rules.units import SPENT, Force, split

HARM_BEFORE = "odds/harm-before"  # a total that only a forecast keeps


class Goal(Struct, frozen=True):
    """The fight whose ending is wanted."""

    zone: str
    mission: str = ""
    after: frozenset[str] = frozenset()  # other zones whose fighting bears on it


class Halt(Request, frozen=True):
    """Keeps the agenda waiting."""


class Pause(Task, frozen=True):
    def run(self, play: Play) -> None:
        play.request(Halt())


class Unfought(Task, frozen=True):
    """The goal's zone is finished with, and its fight never began."""

    def run(self, play: Play) -> None:
        assert isinstance(play, Forecast)
        units = play.state.zone(play.goal.zone).units
        left = (g for g in units if not play.ruleset.allied(g.owner, play.turn.power))
        play.end(UNFOUGHT, play.turn.power, tuple(g for g in left if SPENT not in g.marks), ())


def answer_by_default(play: Play) -> None:
    """Work through the agenda, taking the suggested answer to whatever holds it up."""
    play.run()
    while play.state.requests and (
        asked := [r for r in play.state.requests if r.blocking and isinstance(r, Question)]
    ):
        if any(isinstance(request, Halt) for request in play.state.requests):
            return
        Answer(asked[0].id).apply(play)
        play.run()


class Forecast(Play):
    """It leaves out the fights that do not bear on the goal, and stops when that one ends.

    With `pausing` it also stops before each round and after its fire, where paths meet.
    """

    def __init__(self, state: State, goal: Goal, pausing: bool = False) -> None:
        waiting = tuple(request for request in state.requests if not isinstance(request, Halt))
        super().__init__(replace(state, requests=waiting))
        self.goal = goal
        self.ending: Ending | None = None
        self._pausing = pausing
        self._seized: Force = ()

    def step(self, input: Input | None = None) -> "Forecast":
        if input is not None:
            input.apply(self)
        answer_by_default(self)
        return self

    def push(self, *tasks: Task) -> None:
        super().push(*self.bearing(tasks))

    def bearing(self, tasks: Iterable[Task]) -> tuple[Task, ...]:
        goal, kept = self.goal, list[Task]()
        for task in tasks:
            match task:
                case Round() if self._pausing:
                    kept += Pause(), task
                case Remove(round_over=True) if self._pausing:
                    kept += task, Pause()
                case Finish(goal.zone):
                    kept.append(Unfought())
                case Engage(goal.zone) if goal.mission:
                    pass
                case Engage() | Finish() | Fly() if task.zone not in (goal.zone, *goal.after):
                    pass
                case _:
                    kept.append(task)
        return tuple(kept)

    def emit(self, event: Event) -> None:
        super().emit(event)
        goal = self.goal
        if getattr(event, "zone", "") != goal.zone:
            return
        match event:
            case Captured():
                self._seized = event.seized
            case BattleEnded() if not goal.mission:
                left = event.attackers + event.defenders + event.retreated
                seized = self._seized if event.outcome == "taken" else ()
                self.end(event.outcome, event.power, left, event.lost, seized)
            case MissionBegan(rule=goal.mission):
                self.update(totals={**self.state.totals, HARM_BEFORE: self._harm()})
            case MissionEnded(rule=goal.mission):
                units = self.state.zone(event.zone).units
                enemy = (g for g in units if not self.ruleset.allied(g.owner, event.power))
                damage = self._harm() - self.state.totals.get(HARM_BEFORE, 0)
                self.end(FLOWN, event.power, (*event.attackers, *enemy), event.lost, damage=damage)

    def _harm(self) -> int:
        """The damage that the zone's facilities hold, and all that anyone has had to pay."""
        paid = (ipcs for name, ipcs in self.state.totals.items() if LEVIED in name)
        return sum(self.state.zone(self.goal.zone).damage.values()) + sum(paid)

    def end(
        self,
        outcome: str,
        attacker: str,
        left: Force,
        lost: Force,
        seized: Force = (),
        damage: int = 0,
    ) -> None:
        ruleset = self.ruleset
        attackers, defenders = split(left, lambda group: ruleset.allied(group.owner, attacker))
        own, enemy = split(lost, lambda group: ruleset.allied(group.owner, attacker))
        self.ending = Ending(
            outcome,
            (counts(ruleset, attackers), counts(ruleset, defenders)),
            (worth(self.state, own), worth(self.state, enemy + seized)),
            damage,
        )
        self.request(Halt())


def roll_due(state: State) -> Roll | None:
    return next((request for request in state.requests if isinstance(request, Roll)), None)


def before_a_round(state: State) -> bool:
    return bool(state.agenda) and isinstance(state.agenda[0], Round) and not roll_due(state)
