from rules.campaign.hooks import CARRIES
from rules.hooks import Layer, Rule, Setting
from rules.reminders import Occasion, declared_in, remind
from rules.state import State
from rules.units import SEABORNE, Group

rule = Rule(
    "no-allied-cargo",
    "No allied cargo",
    "Transports and carriers carry only their own power's units.",
    rulings=(
        "An ally's carrier is no landing place, even for aircraft that have lost their own.",
        "Troops that are aboard when the rule is switched on may still go ashore.",
    ),
    table="A reminder with a turn's first landing, or a battle with an ally's cargo in it.",
    switch=True,
    sees=(),
)


@rule.on(CARRIES, Layer.CAP)
def own_only(setting: Setting, load: tuple[State, Group, Group], carries: bool) -> bool:
    _, ship, unit = load
    return carries and ship.owner == unit.owner


def _cargo(now: Occasion) -> str:
    assert now.attack is not None and now.state.turn is not None
    sent = declared_in(now.attack)
    holds = (
        {group.owner for group in force if group.hold == hold}
        for force in (sent, now.attack.defenders)
        for hold in {group.hold for group in force} - {0}
    )
    if any(group.owner != now.power for group in sent) or any(len(h) > 1 for h in holds):
        return "a ship carries only its own power's units. Check these forces."
    landings = (
        a for a in now.state.turn.targets if any(SEABORNE in g.marks for g in declared_in(a))
    )
    return "the transports must be your own." * (now.attack == next(landings, None))


remind(rule, "reading", _cargo)
