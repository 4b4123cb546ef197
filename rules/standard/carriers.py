from rules.combat.cargo import find_room
from rules.combat.scene import LAUNCH, Scene
from rules.events import BattleEnded, Note
from rules.hooks import Rule, Setting
from rules.play import REACT, Happening, Tell
from rules.requests import Task
from rules.units import ABOARD, LAND_BASED, Group, without
from rules.wording import describe

rule = Rule(
    "carriers",
    "Carriers",
    "A carrier's aircraft fight as separate units, but an ally's aircraft on an attacking carrier "
    "are cargo. Defending aircraft left without a deck must land within one zone, or are lost.",
    rulings=("At a table the owner lands them himself; the referee reminds him.",),
)


@rule.on(LAUNCH)
def launch(setting: Setting, cargo: tuple[Scene, Group], launches: bool) -> bool:
    scene, group = cargo
    may_fight = scene.role == "defender" or group.owner == scene.power
    return launches or (scene.ruleset.domain(group) == "air" and may_fight)


@rule.on(REACT)
def stranded(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, ruleset = now.event, now.state.ruleset
    if not isinstance(event, BattleEnded) or not event.sea or now.state.holds_board:
        return tasks
    had = (*event.defenders, *(g for g in event.lost if ruleset.allied(g.owner, event.defender)))
    if not any(ruleset.units[group.type].stats.get("deck") for group in had):
        return tasks
    flying = tuple(
        g
        for g in event.defenders
        if ruleset.domain(g) == "air" and g.marks.isdisjoint({ABOARD, *LAND_BASED})
    )
    if homeless := without(flying, find_room(now.state, flying, event.defenders)):
        text = (
            f"{ruleset.power_name(event.defender)} has no deck for "
            f"{describe(ruleset, homeless, event.defender)}: after all battles, land within one "
            "zone or be lost."
        )
        return (*tasks, Tell(Note(text, rule=rule.id)))
    return tasks
