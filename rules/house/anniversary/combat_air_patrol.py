from rules.hooks import Rule
from rules.missions.patrols import patrolling

rule = Rule(
    "combat-air-patrol",
    "Combat air patrol",
    "In non-combat, a fighter that made no combat move may patrol an adjacent sea zone. It defends "
    "there, needing no carrier, until its owner's next turn begins, and then returns to its "
    "territory without spending a move.",
    rulings=(
        "If that has fallen, it flies up to two zones to friendly ground, or is lost.",
        "A landing from the patrolled sea zone must fight the patrol first.",
    ),
    replaces=("patrol",),
    table="The referee keeps the patrol on record, adds it to the defence of its sea zone, and "
    "ends it with its owner's next turn.",
    switch=True,
)

patrolling(rule)
