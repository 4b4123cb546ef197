from rules.campaign.events import Collected
from rules.campaign.victory import Score, add_points, points_of, tally, win
from rules.events import Note, TurnEnded
from rules.hooks import Layer, Param, Rule, Setting
from rules.house.pacific_1940.incomes import IncomeDeclared, counts_incomes, declared, income_of
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.turn.hooks import STATUS

JAPAN = "japan"

rule = Rule(
    "victory-points",
    "Victory points",
    "Japan scores a point for each full 10 IPCs that it collects in a turn, and wins on reaching "
    "the target. Until the group sets one, points are counted and nobody wins by them.",
    rulings=(
        "Objectives and convoy losses count. Money seized with a capital does not.",
        "Where the edition scores such points already, they count once, and either target wins.",
    ),
    params={
        "power": Param(JAPAN, "who scores"),
        "target": Param(None, "the points that win", (None,), (1, 999), threshold=True),
    },
    requires=(JAPAN,),
    table="The referee scores at the end of Japan's turn, from the income declared with /income "
    "or else from the territories on record. /income afterwards corrects that turn's score. A win "
    "is announced, and the game stays open.",
    switch=True,
    sees=(),
)

LAST = f"{rule.id}/last"  # the income that Japan's last turn was scored on, at a table

counts_incomes(rule)


@rule.on(STATUS, Layer.ADD)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    shown = any("victory point" in line for line in lines)
    return lines if shown and not setting.params["target"] else tally(setting, state, lines)


@rule.on(REACT, Layer.ADD)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event = now.event
    if isinstance(event, Collected) and event.power == JAPAN:
        scored = any(isinstance(task, Score) for task in tasks)
        return (*tasks, Judge(setting) if scored else Score(setting, event.ipcs))
    if isinstance(event, TurnEnded) and event.power == JAPAN and not now.state.holds_board:
        return (*tasks, ScoreTurn(setting))
    if isinstance(event, IncomeDeclared) and event.power == JAPAN and event.late:
        return (*tasks, ScoreTurn(setting, again=True)) if LAST in now.state.totals else tasks
    return tasks


class Judge(Task, frozen=True, tag="judge-points"):
    setting: Setting

    def run(self, play: Play) -> None:
        total, target = points_of(play.state, JAPAN), self.setting.params["target"]
        if target and total >= target:
            win(play, play.ruleset.side(JAPAN), f"Japan has {total} victory points.", rule.id)


class ScoreTurn(Task, frozen=True, tag="score-turn"):
    setting: Setting
    again: bool = False

    def run(self, play: Play) -> None:
        state, income = play.state, income_of(play.state, JAPAN)
        if self.again:
            add_points(play, JAPAN, -(state.totals[LAST] // 10))
        play.update(totals=play.state.totals | {LAST: income or 0})
        if income is None:
            play.emit(Note("Japan scores when it declares its income with /income.", rule=rule.id))
            return
        if not declared(state, JAPAN):
            text = f"Japan's territories on record pay {income}. /income corrects that."
            play.emit(Note(text, rule=rule.id))
        play.push(Score(self.setting, income))
