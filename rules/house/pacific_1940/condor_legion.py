from rules.campaign.economy.treasury import stock
from rules.events import BattleBegan, Note
from rules.hooks import Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State

GERMANY, USSR, UNIT = "germany", "ussr", "mech_infantry"

rule = Rule(
    "condor-legion",
    "Condor Legion",
    "Germany gets one free mechanized infantry in the turn it first invades the Soviet Union.",
    rulings=(
        "It is placed with that turn's purchases, and waits if there is no room.",
        "An invasion is an attack with land units on an original Soviet territory, won or lost.",
    ),
    requires=(GERMANY, USSR, UNIT),
    table="The referee says so at that battle, and the player places it.",
    switch=True,
    sees=(),
)


def _invades(state: State, battle: BattleBegan) -> bool:
    place = state.board.places.get(battle.zone)
    soviet = (place.original if place else battle.defender) == USSR
    troops = (g for g in battle.attackers if state.ruleset.domain(g) == "land")
    return soviet and not state.zone(battle.zone).sea and any(g.owner == GERMANY for g in troops)


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if isinstance(event, BattleBegan) and rule.id not in state.totals and _invades(state, event):
        return (*tasks, Volunteer())
    return tasks


class Volunteer(Task, frozen=True, tag="condor-legion"):
    def run(self, play: Play) -> None:
        play.update(totals=play.state.totals | {rule.id: 1})
        if play.state.holds_board:
            stock(play, GERMANY, {UNIT: 1})
        text = "The Condor Legion: Germany has a free mechanized infantry to place this turn."
        play.emit(Note(text, rule=rule.id))
