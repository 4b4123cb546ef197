from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.volley import Volley
from rules.hooks import Layer, Rule, Setting
from rules.missions.air_fight import BATTERIES, RAID_AA, Battery
from rules.state import State

rule = Rule(
    "pooled-raid-aa",
    "Pooled raid AA",
    "A raid's AA dice against bombers and tactical bombers are rolled together, and the defender "
    "assigns the hits.",
    rulings=(
        "Raids only. Without a `target` order the defender takes the dearest aircraft.",
        "Without this rule the raider picks his losses, or loses the aircraft each die was for.",
    ),
    conflicts=("aa-every-round", "low-luck"),
    tolerates={"low-luck": {"aa": "pooled"}},
    switch=True,
)


@rule.on(BATTERIES)
def together(setting: Setting, state: State, batteries: tuple[Battery, ...]) -> tuple[Battery, ...]:
    targets = tuple(target for battery in batteries for target in battery.targets)
    return tuple(replace(battery, targets=targets) for battery in batteries[:1])


@rule.on(VOLLEYS, Layer.OVERRIDE)
def assigned(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    if step != RAID_AA or not any(group.bound for group in scene.enemy.force):
        return volleys
    return tuple(
        replace(
            volley,
            shots=tuple(
                replace(s, targets=frozenset(s.aim for s in volley.shots)) for s in volley.shots
            ),
            rule=rule.id,
            terms=replace(volley.terms, firer_chooses=True),
        )
        for volley in volleys
    )
