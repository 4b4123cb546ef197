from rules.hooks import Layer, Rule, Setting
from rules.missions.damage import BOMB_LOAD, Load
from rules.missions.raids import RAID_TARGETS, factories
from rules.state import State
from rules.units import Group

rule = Rule(
    "tactical-raids",
    "Tactical raids",
    "Tactical bombers may raid factories, doing 2 damage without a roll. They are never escorts, "
    "and may be lost to AA in place of a bomber.",
    rulings=("Against bases they roll as before.",),
    requires=("tactical_bomber",),
    switch=True,
)


@rule.on(RAID_TARGETS)
def targets(setting: Setting, about: tuple[State, str], found: tuple[str, ...]) -> tuple[str, ...]:
    return factories(about[0]) if about[1] == "tactical_bomber" else found


@rule.on(BOMB_LOAD, Layer.OVERRIDE)
def load(setting: Setting, about: tuple[State, Group], load: Load) -> Load:
    state, group = about
    if group.type != "tactical_bomber" or group.bound not in factories(state):
        return load
    return Load(0, load.sides, 2, (rule.id,))
