from rules.combat.scene import AFTER_FIRE, ANTI_AIR, BEFORE_FIRE, FIRST_STRIKE, TARGETS, Scene
from rules.dice.volley import ROLES
from rules.events import Note
from rules.hooks import Layer, Param, Rule, Setting
from rules.play import Tell
from rules.requests import Task
from rules.standard.submerge import DIVERS, OfferDive
from rules.standard.surprise_strike import strikers
from rules.state import State
from rules.units import Group
from rules.zones import BLOCKS

rule = Rule(
    "sub-duels",
    "Submarine duels",
    "Submarines can attack submarines, and never block movement. They may submerge only after "
    "facing one round of enemy fire, which gives a surprise attacker two shots.",
    rulings=(
        "Attacking submarines that strike first may submerge after their strike in round 2 or "
        "later. All others may after any round.",
    ),
    params={"duels": Param(True, "whether submarines can hit submarines", choices=(True, False))},
    requires=("submarine",),
    switch=True,
    matters=lambda state: any(Scene(state, role).having("submarine") for role in ROLES),
)


def _surprising(scene: Scene) -> bool:
    return scene.role == "attacker" and any(
        scene.ruleset.has(g, "submarine") for g in strikers(scene)
    )


@rule.on(ANTI_AIR, Layer.ADD)
def tell(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """Neither a dive that comes late nor a shot that is never fired would explain itself."""
    sides = [Scene(state, role) for role in ROLES if Scene(state).battle.sea]
    limits = []
    if any(state.ruleset.apply(DIVERS, side, ()) for side in sides):
        limits.append("may submerge only after facing a round of fire")
    if not setting.params["duels"] and sides and all(side.having("submarine") for side in sides):
        limits.append("cannot hit submarines")
    text = f"Submarines {', and '.join(limits)} ({rule.id})."
    return (*tasks, Tell(Note(text, rule=rule.id))) if limits else tasks


@rule.on(BEFORE_FIRE, Layer.OVERRIDE)
def not_yet(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return tuple(task for task in tasks if not isinstance(task, OfferDive))


@rule.on(FIRST_STRIKE, Layer.OVERRIDE)
def after_strike(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    scene = Scene(state)
    faced_fire = scene.battle.round > 1 and _surprising(scene)
    return (*tasks, OfferDive("attacker", rule.id)) if faced_fire else tasks


@rule.on(AFTER_FIRE, Layer.OVERRIDE)
def after_round(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    offers = (OfferDive(role, rule.id) for role in ROLES if not _surprising(Scene(state, role)))
    return (*offers, *not_yet(setting, state, tasks))


@rule.on(TARGETS, Layer.CAP)
def targets(setting: Setting, firer: tuple[Scene, Group], types: frozenset[str]) -> frozenset[str]:
    scene, group = firer
    if setting.params["duels"] or not scene.ruleset.has(group, "submarine"):
        return types
    return frozenset(id for id in types if "submarine" not in scene.ruleset.units[id].traits)


@rule.on(BLOCKS, Layer.OVERRIDE)
def never_block(setting: Setting, about: tuple[State, str, Group], blocking: bool) -> bool:
    return blocking and not about[0].ruleset.has(about[2], "submarine")
