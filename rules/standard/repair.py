from msgspec.structs import replace

from rules.events import BattleEnded, Note, TurnEnded
from rules.hooks import Param, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.units import merge

rule = Rule(
    "repair",
    "Repair",
    "A damaged battleship is whole again when the battle ends; in Pacific (2001), when the turn "
    "ends.",
    params={"when": Param("battle", "after what", choices=("battle", "turn"))},
)


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    moment = BattleEnded if setting.params["when"] == "battle" else TurnEnded
    return (*tasks, Repair()) if isinstance(now.event, moment) else tasks


class Repair(Task, frozen=True, tag="repair"):
    def run(self, play: Play) -> None:
        damaged = [
            name
            for name, zone in play.state.zones.items()
            if any(group.damage for group in zone.units)
        ]
        for name in damaged:
            units = play.state.zone(name).units
            play.update_zone(name, units=merge(replace(group, damage=0) for group in units))
        if damaged:
            play.emit(Note("Damaged ships are whole again.", rule=rule.id))
