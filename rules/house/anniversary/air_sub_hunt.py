from rules.combat.scene import Scene
from rules.hooks import Rule
from rules.house.hunting import RULINGS, hunters
from rules.units import DOGFIGHTING, Group

rule = Rule(
    "air-sub-hunt",
    "Air sub-hunt",
    "Aircraft hit submarines only when sent hunting that round, which needs a friendly destroyer "
    "or cruiser in the battle. Hunters roll apart, at 2. Their hits fall only on submarines, and "
    "spare ones are wasted.",
    rulings=(
        "Dogfighting aircraft cannot hunt, and hunting never raises a hit number.",
        *RULINGS,
    ),
    requires=("submarine",),
    switch=True,
)

SPOTTERS = ("destroyer", "cruiser")


def _guided(scene: Scene, group: Group) -> bool:
    return DOGFIGHTING not in group.marks and any(g.type in SPOTTERS for g in scene.present)


hunters(rule, lambda scene, group: scene.ruleset.domain(group) == "air", _guided)
