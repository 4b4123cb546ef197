from rules.campaign.economy.convoy_disruption import CONVOY_DICE
from rules.hooks import Layer, Rule, Setting
from rules.reminders import remind
from rules.state import State
from rules.units import Group

rule = Rule(
    "commerce-raiders",
    "Commerce raiders",
    "German battleships and cruisers cost a convoy 2 IPCs instead of 1.",
    rulings=("Where convoys are rolled for, they roll two dice, as a submarine does.",),
    requires=("germany", "convoy disruption"),
    table="A reminder when an Allied power collects. /roll throws the convoy dice.",
    switch=True,
    sees=(),
)

RAIDER, SHIPS, DICE = "germany", ("battleship", "cruiser"), 2


@rule.on(CONVOY_DICE, Layer.OVERRIDE)
def raid(setting: Setting, about: tuple[State, Group], dice: int) -> int:
    group = about[1]
    return DICE if group.owner == RAIDER and group.type in SHIPS else dice


remind(
    rule,
    "turn-end",
    "each German battleship or cruiser in one of your convoy zones rolls two dice.",
    powers=("ussr", "us", "uk", "anzac", "france"),
)
