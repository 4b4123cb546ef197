from msgspec.structs import replace

from rules.campaign.events import PhaseOpened
from rules.events import BattleEnded, Note, TurnEnded
from rules.hooks import Param, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.turn.fighting import FINISHED
from rules.units import merge

rule = Rule(
    "repair",
    "Repair",
    "A damaged battleship is whole again when the battle ends; in Pacific (2001), when the turn "
    "ends.",
    rulings=("Damage from a mission or a kamikaze lasts until the fighting in that zone is over.",),
    params={"when": Param("battle", "after what", choices=("battle", "turn"))},
)


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    if setting.params["when"] == "turn":
        # On the board it is done a step sooner, so that it is part of the turn's summary.
        last = isinstance(now.event, PhaseOpened) and now.event.phase == "income"
        return (*tasks, Repair()) if last or isinstance(now.event, TurnEnded) else tasks
    return (*tasks, Repair(now.event.zone)) if isinstance(now.event, BattleEnded) else tasks


@rule.on(FINISHED)
def after_missions(
    setting: Setting, about: tuple[State, str], tasks: tuple[Task, ...]
) -> tuple[Task, ...]:
    return (*tasks, Repair()) if setting.params["when"] == "battle" else tasks


class Repair(Task, frozen=True, tag="repair"):
    fought: str = ""  # a zone whose battle has just ended

    def run(self, play: Play) -> None:
        turn = play.state.turn
        to_come = {attack.zone for attack in (turn.targets if turn else ())} - {self.fought}
        damaged = [
            name
            for name, zone in play.state.zones.items()
            if name not in to_come and any(group.damage for group in zone.units)
        ]
        for name in damaged:
            units = play.state.zone(name).units
            play.update_zone(name, units=merge(replace(group, damage=0) for group in units))
        if damaged:
            play.emit(Note("Damaged ships are whole again.", rule=rule.id))
