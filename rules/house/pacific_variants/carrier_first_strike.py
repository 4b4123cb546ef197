from msgspec.structs import replace

from rules.combat.cargo import fill
from rules.combat.retreat import RETREATS, UNNAMED, Way
from rules.combat.scene import ANTI_AIR, VOLLEYS, Scene, mark
from rules.dice.volley import Shot, Volley
from rules.hooks import Layer, Param, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.standard import surprise_strike
from rules.standard.surprise_strike import FOILS, STRIKERS, Foil, foil
from rules.units import Force, size, take
from rules.zones import is_sea

rule = Rule(
    "carrier-first-strike",
    "Carrier first strike",
    "In sea battles, fighters based on a carrier strike first as submarines do, unless the enemy "
    "has a carrier there. They may withdraw, but only after facing one round of fire.",
    rulings=(
        "Only attacking fighters do: those listed aboard a carrier, or sent from a sea zone. Where "
        "no origin is given, as many as the attacking carriers hold.",
    ),
    params={
        "cancelled": Param(
            True, "whether an enemy carrier cancels the strike", choices=(True, False)
        ),
        "withdraw": Param(True, "whether they may withdraw by themselves", choices=(True, False)),
    },
    conflicts=("dogfights", "air-needs-carriers"),
    requires=("carrier",),
    switch=True,
    matters=lambda state: bool(_based(Scene(state))),
)

CARRIER_BASED = "carrier-based"

rule.on(ANTI_AIR)(lambda setting, state, tasks: (*tasks, SortFighters()))


class SortFighters(Task, frozen=True, tag="sort-fighters"):
    def run(self, play: Play) -> None:
        scene = Scene(play.state)
        fighters = scene.having("fighter") if scene.battle.sea else ()
        afloat = tuple(g for g in fighters if g.origin and is_sea(play.state, g.origin))
        untold = tuple(group for group in fighters if not group.origin)
        launched = tuple(group for group in afloat if group.origin == scene.battle.zone)
        room = size(fill(play.state, launched + untold, scene.present)) - size(launched)
        mark(play, "attacker", afloat + take(untold, room), CARRIER_BASED)


def _based(scene: Scene) -> Force:
    return tuple(group for group in scene.aircraft if CARRIER_BASED in group.marks)


@rule.on(STRIKERS, Layer.ADD)
def strikers(setting: Setting, scene: Scene, units: Force) -> Force:
    return units + _based(scene)


@rule.on(FOILS)
def opposed(setting: Setting, scene: Scene, foils: tuple[Foil, ...]) -> tuple[Foil, ...]:
    decks = any(scene.ruleset.units[g.type].stats.get("deck") for g in scene.enemy.present)
    return (*foils, foil(rule, _based(scene))) if decks and setting.params["cancelled"] else foils


@rule.on(VOLLEYS, Layer.ADD)
def named(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    """The report must say why fighters are in a surprise strike."""
    scene, step = moment
    if step != surprise_strike.rule.id:
        return volleys
    types = {group.type for group in _based(scene)}

    def credited(shot: Shot) -> Shot:
        return replace(shot, rules=(*shot.rules, rule.id)) if shot.unit in types else shot

    return tuple(replace(v, shots=tuple(map(credited, v.shots))) for v in volleys)


@rule.on(RETREATS, Layer.ADD)
def way(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    if not setting.params["withdraw"] or scene.role != "attacker":
        return ways
    # Before the battle opens nobody is marked yet, and any fighter may turn out to be one.
    units = _based(scene) if scene.battle.round else scene.having("fighter") * scene.battle.sea
    return (*ways, Way(rule.id, units, (UNNAMED,), partial=True))
