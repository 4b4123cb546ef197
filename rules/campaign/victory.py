"""Winning, as each board has it."""

from msgspec import field

from rules.board.model import Goal
from rules.campaign.events import Collected, Looted, RoundEnded, Won
from rules.events import Note, TurnEnded, TurnOpened
from rules.hooks import Param, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.stored import Tagged
from rules.turn.hooks import STATUS
from rules.wording import counted

rule = Rule(
    "victory",
    "Victory",
    "Anniversary: a side with 15 victory cities at the end of a round wins. In 1942 the Axis needs "
    "9 and the Allies 10.\n"
    "Pacific 1940: Japan must hold 6 with Tokyo for a full round, and the Allies Tokyo and a "
    "capital of their own.\n"
    "Europe 1940: the Axis must hold 8 with Berlin or Rome, and the Allies both of those and a "
    "capital of their own.\n"
    "Global 1940: the Axis wins on either map, and the Allies with all three Axis capitals.\n"
    "Pacific (2001): Japan wins by holding India, New South Wales or the United States until its "
    "next turn, and the Allies by holding Japan.",
    rulings=("A full round lasts until the power that completed the conquest moves again.",),
    params={
        "cities": Param(0, "the cities that win at a round's end; 0 is as printed", between=(0, 99))
    },
    table="The referee announces a victory by the owners on record, and the game stays open.",
    switch=True,
)

points = Rule(
    "japan-points",
    "Japan's victory points",
    "Japan scores a point for each full 10 IPCs that it collects in a turn, captured money "
    "included, and wins with 22. The Allies win if it collects 9 or less.",
    rulings=("Its points never fall below zero.",),
    params={
        "power": Param("japan", "who scores"),
        "target": Param(22, "the points that win"),
        "ruin": Param(9, "the income at which it loses"),
    },
)


def win(play: Play, side: str, why: str, cause: str) -> None:
    """At a table the referee may not know all, so there the players end the game."""
    if not play.state.winner:
        text = f"The {side.capitalize()} win{'s' * (side == 'axis')}: {why}"
        if play.state.holds_board:
            play.update(winner=side)
        play.emit(Won(text=text, side=side, rule=cause))


def points_of(state: State, power: str) -> int:
    return state.totals.get(f"{power}/points", 0)


def add_points(play: Play, power: str, count: int) -> None:
    total = max(0, points_of(play.state, power) + count)
    play.update(totals=play.state.totals | {f"{power}/points": total})


def cities(state: State, side: str, theatre: str = "") -> list[str]:
    return [
        place.victory_city
        for name, place in state.board.places.items()
        if place.victory_city
        and theatre in ("", place.theatre)
        and state.ruleset.side(state.owner(name)) == side
    ]


def _needed(goal: Goal, chosen: int) -> int:
    return chosen if chosen and goal.at_round_end else goal.cities


def reached(state: State, goal: Goal, chosen: int = 0) -> bool:
    def ours(zone: str) -> bool:
        return state.ruleset.side(state.owner(zone)) == goal.side

    return (
        len(cities(state, goal.side, goal.theatre)) >= _needed(goal, chosen)
        and all(map(ours, goal.hold))
        and (not goal.one_of or any(map(ours, goal.one_of)))
    )


class Claims(Tagged, frozen=True, tag="victory-claims"):
    """For each goal that is reached, by its number, the power whose next turn would confirm it."""

    due: dict[str, str] = field(default_factory=dict)  # a stored record's keys are text


def _claims(state: State) -> Claims:
    record = state.records.get(rule.id)
    return record if isinstance(record, Claims) else Claims()


@rule.on(REACT)
def watch(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    everyone = (
        isinstance(event, TurnEnded)
        and not state.holds_board
        and event.power in state.board.powers[-1:]
    )
    if isinstance(event, RoundEnded) or everyone:
        tasks += (Count(setting.params["cities"]),)
    if isinstance(event, TurnEnded | TurnOpened):
        tasks += (Judge(event.power, isinstance(event, TurnOpened)),)
    return tasks


class Count(Task, frozen=True, tag="count-cities"):
    chosen: int

    def run(self, play: Play) -> None:
        for goal in play.state.board.victory:
            if goal.at_round_end and reached(play.state, goal, self.chosen):
                held = len(cities(play.state, goal.side))
                win(play, goal.side, f"{held} victory cities at the end of the round.", rule.id)


class Judge(Task, frozen=True, tag="judge-victory"):
    power: str
    opening: bool

    def run(self, play: Play) -> None:
        state, before = play.state, _claims(play.state).due
        due = {}
        for number, goal in ((str(n), goal) for n, goal in enumerate(state.board.victory)):
            if goal.at_round_end or not reached(state, goal):
                continue
            due[number] = before.get(number, self.power)
            if number not in before:
                name = play.ruleset.power_name(self.power)
                text = f"{goal.text} That wins, if it lasts until the next turn of {name}."
                play.emit(Note(text, rule=rule.id))
            elif self.opening and due[number] == self.power:
                win(play, goal.side, goal.text, rule.id)
        if due != before:
            play.update(records=play.state.records | {rule.id: Claims(due)})


def _progress(state: State, goal: Goal, chosen: int) -> str:
    where = f" ({goal.theatre.capitalize()})" * bool(goal.theatre)
    held = len(cities(state, goal.side, goal.theatre))
    return f"{goal.side.capitalize()} {held} of the {_needed(goal, chosen)} needed{where}"


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    goals, name = state.board.victory, state.ruleset.power_name
    if state.holds_board:
        counts = [_progress(state, goal, setting.params["cities"]) for goal in goals if goal.cities]
        lines += (f"Victory cities: {'; '.join(counts)}.",) * bool(counts)
    return lines + tuple(
        f"⚠ Victory at the next turn of {name(power)}: {goals[int(number)].text}"
        for number, power in _claims(state).due.items()
    )


@points.on(REACT)
def score(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, params = now.event, setting.params
    if isinstance(event, Collected | Looted) and event.power == params["power"]:
        return (*tasks, Score(setting, event.ipcs, isinstance(event, Looted)))
    return tasks


@points.on(STATUS)
def tally(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    power, target = setting.params["power"], setting.params["target"]
    name, total = state.ruleset.power_name(power), points_of(state, power)
    return (
        *lines,
        f"{name} has {counted(total, 'victory point')}" + f" of {target}" * bool(target) + ".",
    )


class Score(Task, frozen=True, tag="score-points"):
    """For any rule with the parameters `power` and `target`, and perhaps `ruin`."""

    setting: Setting
    ipcs: int
    loot: bool = False

    def run(self, play: Play) -> None:
        params, totals, cause = self.setting.params, play.state.totals, self.setting.id
        power, key = params["power"], f"{params['power']}/loot"
        if self.loot:
            play.update(totals=totals | {key: totals.get(key, 0) + self.ipcs})
            return
        income = self.ipcs + totals.get(key, 0)
        scored = income // 10
        play.update(totals={k: n for k, n in totals.items() if k != key})
        add_points(play, power, scored)
        name, total = play.ruleset.power_name(power), points_of(play.state, power)
        play.emit(
            Note(f"{name} scores {counted(scored, 'victory point')}, and has {total}.", rule=cause)
        )
        if params["target"] and total >= params["target"]:
            win(play, play.ruleset.side(power), f"{name} has {total} victory points.", cause)
        elif income <= params.get("ruin", -1):
            enemy = play.ruleset.side(play.ruleset.enemies(power)[0])
            win(play, enemy, f"the income of {name} is down to {income}.", cause)
