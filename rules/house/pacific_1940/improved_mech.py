from msgspec.structs import replace

from rules.events import Began, TurnEnded
from rules.hooks import Layer, Modifier, Param, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.stats import STATS, Measure, Rating

rule = Rule(
    "improved-mech",
    "Improved mechanized infantry",
    "German and US mechanized infantry attack at 2, defend at 2, move 2, cost 4 and blitz without "
    "a tank. Soviet ones do from their third turn at war.",
    rulings=(
        "Artillery adds nothing.",
        "At a table the Soviets are at war from their first battle or raid that the referee sees.",
    ),
    params={
        "soviet-wait": Param(
            2, "how many turns at war the Soviets finish first; 0 suits /battle", between=(0, 20)
        )
    },
    requires=("mech_infantry",),
    modifiers=(
        Modifier("attack", ("mech_infantry",), ("germany", "us"), set=2, alone=True),
        Modifier("blitz", ("mech_infantry",), ("germany", "us"), set=1),
    ),
    switch=True,
)

IMPROVED = {"attack": 2, "blitz": 1}
LATECOMER = "ussr"
TURNS_AT_WAR = f"{LATECOMER}/turns-at-war"  # that have ended; absent while at peace


@rule.on(STATS, Layer.BASE)
def soviet(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    turns = measure.state.totals.get(TURNS_AT_WAR, 0)
    if measure.stat not in IMPROVED or turns < setting.params["soviet-wait"]:
        return ratings
    return [
        replace(r.changed(IMPROVED[measure.stat], rule.id), alone=True)
        if (r.group.owner, r.group.type) == (LATECOMER, "mech_infantry")
        else r
        for r in ratings
    ]


@rule.on(REACT)
def count(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, turns = now.event, now.state.totals.get(TURNS_AT_WAR)
    if now.state.holds_board:
        ended = isinstance(event, TurnEnded) and event.power == LATECOMER
        if ended and any(now.state.at_war(LATECOMER, other) for other in now.state.ruleset.powers):
            return (*tasks, CountTurns((turns or 0) + 1))
        return tasks
    if turns is None and isinstance(event, Began) and LATECOMER in (event.power, event.defender):
        return (*tasks, CountTurns(0))
    if turns is not None and isinstance(event, TurnEnded) and event.power == LATECOMER:
        return (*tasks, CountTurns(turns + 1))
    return tasks


class CountTurns(Task, frozen=True, tag="count-turns-at-war"):
    turns: int

    def run(self, play: Play) -> None:
        play.update(totals={**play.state.totals, TURNS_AT_WAR: self.turns})
