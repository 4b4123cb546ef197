from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.volley import Second, Terms, Volley
from rules.hooks import Layer, Rule, Setting
from rules.standard import surprise_strike
from rules.standard.surprise_strike import STRIKERS
from rules.units import Force

rule = Rule(
    "sub-surprise",
    "Submarine surprise",
    "Attacking submarines strike first only in round 1. In that strike each miss is re-rolled "
    "once, and the attacker chooses the casualties. An enemy destroyer or cruiser cancels it all.",
    rulings=(
        "He may choose any ship, transports included. Without a `target` order he sinks the most "
        "that he can.",
        "Defending submarines keep the edition's rule.",
        "In the other dice modes a submarine counts 3⅓, and the total is rounded down.",
    ),
    conflicts=("sub-duels", "carrier-first-strike"),
    requires=("submarine",),
    switch=True,
)


@rule.on(STRIKERS, Layer.CAP)
def once(setting: Setting, scene: Scene, units: Force) -> Force:
    escorted = any(group.type == "cruiser" for group in scene.enemy.present)
    return () if scene.role == "attacker" and (scene.battle.round > 1 or escorted) else units


@rule.on(VOLLEYS, Layer.OVERRIDE)
def deadly(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    if step != surprise_strike.rule.id or scene.role != "attacker":
        return volleys
    return tuple(
        replace(
            volley,
            shots=tuple(replace(s, second=Second(rule.id, "miss", s.at)) for s in volley.shots),
            rule=rule.id,
            terms=Terms(firer_chooses=True),
        )
        for volley in volleys
    )
