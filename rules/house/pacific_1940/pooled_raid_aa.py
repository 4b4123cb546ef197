from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.volley import Volley
from rules.hooks import Layer, Rule, Setting
from rules.missions.air_fight import BATTERIES, RAID_AA, Battery
from rules.state import Attack, State
from rules.turn.hooks import REMARKS
from rules.turn.missions import kinds

rule = Rule(
    "pooled-raid-aa",
    "Pooled raid AA",
    "A raid's AA dice against bombers and tactical bombers are rolled together, and the defender "
    "assigns the hits.",
    rulings=(
        "Raids only. Without a `target` order the defender takes the dearest aircraft.",
        "Where AA guns fire at escorts too, those dice join the pool.",
        "Without this rule the raider picks his losses, or loses the aircraft each die was for.",
    ),
    conflicts=("aa-every-round", "low-luck"),
    tolerates={"low-luck": {"aa": "pooled"}},
    switch=True,
)


@rule.on(REMARKS)
def card(setting: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, attack = about
    raids = [mission for mission in attack.missions if kinds(state)[mission.kind].aimed]
    if len({group.type for raid in raids for group in raid.units}) < 2:
        return lines
    text = (
        "Pooled raid AA: the defender assigns the hits, to the dearest unless he orders a target."
    )
    return (*lines, text)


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
