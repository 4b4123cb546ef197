"""What a power leaves unanswered is settled in its next turn, before it fights."""

from rules.campaign.events import PhaseOpened
from rules.events import TurnEnded
from rules.hooks import Layer, Setting
from rules.officers.awards import Claim, Offer
from rules.officers.definitions import OFFICERS
from rules.officers.placing import Lapsing
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import Attack, State
from rules.turn.hooks import CLOSING, REMARKS


def _offers(state: State, power: str) -> list[Offer]:
    return [r for r in state.requests if isinstance(r, Offer) and r.power == power]


@OFFICERS.on(REMARKS, Layer.ADD)
def warn(setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    """An award changes the officers that the reading shows."""
    state, attack = about
    assert state.turn is not None
    if state.turn.fought or attack != state.turn.targets[-1]:
        return lines
    return lines + tuple(
        f"⚠ The award for {offer.award.zone} is taken when you fight, unless you answer it first. "
        "See /game status."
        for power in state.turn.movers
        for offer in _offers(state, power)
    )


@OFFICERS.on(CLOSING)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    assert state.turn is not None
    return tasks if state.turn.fought else (*tasks, *map(Tidy, state.turn.movers))


@OFFICERS.on(REACT, Layer.CAP)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    end, turn = now.event, now.state.turn
    if now.state.holds_board:
        if isinstance(end, PhaseOpened) and end.phase == "income" and turn and not turn.fought:
            return (*tasks, Tidy(end.power))
        return tasks
    return (*tasks, Tidy(end.power)) if isinstance(end, TurnEnded) and not end.fought else tasks


class Tidy(Task, frozen=True, tag="officers-tidy"):
    power: str

    def run(self, play: Play) -> None:
        asked = (r for r in play.state.requests if isinstance(r, Claim | Lapsing))
        play.withdraw(*(r for r in asked if r.optional and r.power == self.power))
        # One at a time, as a creation roll must be made before the next.
        for offer in _offers(play.state, self.power)[:1]:
            play.withdraw(offer)
            offer.answer(play, offer.suggested(play.state))
            play.push(self)
