from rules.combat.forces import OBJECTIONS
from rules.hooks import Rule, Setting
from rules.state import State
from rules.stats import total
from rules.units import ABOARD, Force

rule = Rule(
    "armed-attack",
    "Armed attack",
    "Transports and carriers cannot attack without a unit that has an attack value.",
)


@rule.on(OBJECTIONS)
def unarmed(
    setting: Setting, attack: tuple[State, Force, bool], found: tuple[str, ...]
) -> tuple[str, ...]:
    state, force, _ = attack
    own = {group.owner for group in force if ABOARD not in group.marks}
    fighters = (
        g
        for g in force
        if ABOARD not in g.marks or (state.ruleset.domain(g) == "air" and g.owner in own)
    )
    return found if total(state, fighters, "attack") else (*found, f"{rule.text} Add one.")
