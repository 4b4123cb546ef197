from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.volley import Second, Shot, Volley
from rules.hooks import Layer, Rule, Setting

rule = Rule(
    "blitzkrieg",
    "Blitzkrieg",
    "Each attacking German tank that hits rolls once more that round, at 3. The second die earns "
    "no third.",
    rulings=("In the other dice modes a tank counts 4.5, and the total is rounded down.",),
    requires=("germany", "tank"),
    switch=True,
    sees=(),
)


@rule.on(VOLLEYS, Layer.ADD)
def second_die(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    if moment[0].role != "attacker":
        return volleys
    return tuple(replace(volley, shots=tuple(map(_blitzing, volley.shots))) for volley in volleys)


def _blitzing(shot: Shot) -> Shot:
    panzer = (shot.power, shot.unit) == ("germany", "tank")
    return replace(shot, second=Second(rule.id, "hit", 3)) if panzer else shot
