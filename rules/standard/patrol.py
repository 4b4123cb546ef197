from rules.hooks import Param, Rule
from rules.missions.patrols import patrolling

rule = Rule(
    "patrol",
    "Patrol",
    "In the non-combat move, a land-based fighter that has not moved may patrol an adjacent sea "
    "zone that is free of enemies. It defends there, and lands when its owner's next turn begins.",
    rulings=(
        "At a table, submarines on record do not bar a patrol, as they may be submerged.",
        "A landing from the patrolled sea zone must fight the patrol first.",
        "If its territory has fallen, it flies up to two zones to friendly ground, or is lost.",
    ),
    params={"needs-empty-sea": Param(True, "whether enemies in the sea zone bar it")},
)

patrolling(rule)
