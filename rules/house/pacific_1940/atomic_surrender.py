"""Japan's surrender to the atomic bomb."""

from rules.campaign.hooks import AFTER_BATTLES
from rules.campaign.victory import win
from rules.dice.modes import SIDES
from rules.dice.quoting import quoted
from rules.events import Note, TurnEnded
from rules.hooks import Setting
from rules.house.pacific_1940.atomic_bomb import (
    FALLEN,
    ROLLED_FOR,
    STOCK,
    US,
    developed,
    rule,
    total,
)
from rules.play import REACT, Happening, Play
from rules.requests import Roll, Task
from rules.state import State
from rules.turn.hooks import STATUS
from rules.wording import counted


@rule.on(AFTER_BATTLES)
def after(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, Ultimatum(setting)) if _unanswered(state) else tasks


def _unanswered(state: State) -> bool:
    return total(state, FALLEN) > total(state, ROLLED_FOR)


@rule.on(REACT)
def at_a_table(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    ended = isinstance(now.event, TurnEnded) and now.event.power == US
    return after(setting, now.state, tasks) if ended else tasks


class Ultimatum(Task, frozen=True, tag="ultimatum"):
    setting: Setting

    def run(self, play: Play) -> None:
        fallen, ladder = total(play.state, FALLEN), self.setting.params["surrender-on"]
        play.update(totals=play.state.totals | {ROLLED_FOR: fallen})
        if (least := ladder[:fallen][-1]) <= SIDES:
            play.request(SurrenderRoll(fallen, least, count=1))


class SurrenderRoll(Roll, frozen=True, tag="surrender-roll"):
    fallen: int
    least: int

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        gives_up = faces[0] >= self.least
        text = (
            f"After {counted(self.fallen, 'bomb')}, Japan surrenders on {_or_more(self.least)}. "
            f"The US rolls {quoted(play.events)[0]}."
        )
        play.emit(Note(text + " Japan fights on." * (not gives_up), rule=rule.id))
        if gives_up:
            win(play, play.ruleset.side(US), "Japan surrenders.", rule.id)


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    if not developed(state):
        return (*lines, f"The US gains the atomic bomb in round {setting.params['round']}.")
    stock, fallen = total(state, STOCK), total(state, FALLEN)
    least = setting.params["surrender-on"][: fallen + 1][-1]
    odds = f" After the next, Japan surrenders on {_or_more(least)}." * (least <= SIDES)
    return (*lines, f"Atomic bombs: {stock} in stock, {fallen} fallen.{odds}")


def _or_more(least: int) -> str:
    return f"{least}{' or more' * (least < SIDES)}"
