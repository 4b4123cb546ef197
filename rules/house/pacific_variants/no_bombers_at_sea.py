from rules.combat.forces import OBJECTIONS
from rules.hooks import Rule, Setting
from rules.state import State
from rules.units import Force

rule = Rule(
    "no-bombers-at-sea",
    "No bombers at sea",
    "Bombers cannot attack ships.",
    rulings=("Tactical bombers still can.",),
    conflicts=("port-strike",),
    switch=True,
)


@rule.on(OBJECTIONS)
def grounded(
    setting: Setting, attack: tuple[State, Force, bool], found: tuple[str, ...]
) -> tuple[str, ...]:
    state, force, sea = attack
    if sea and any(state.ruleset.has(group, "bomber") for group in force):
        return (*found, f"Bombers cannot attack ships ({rule.id}). Leave them out.")
    return found
