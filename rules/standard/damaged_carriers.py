from rules.combat.scene import LAUNCH, Scene
from rules.hooks import Layer, Rule, Setting
from rules.stats import STATS, Measure, Rating
from rules.units import ABOARD, Group

rule = Rule(
    "damaged-carriers",
    "Damaged carriers",
    "No aircraft leaves or lands on a damaged carrier. Those aboard are trapped: they cannot "
    "fight, and they sink with it.",
    rulings=("Aircraft are trapped only if they are declared aboard a damaged carrier.",),
)


@rule.on(STATS, Layer.CAP)
def closed_deck(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    if measure.stat != "deck":
        return ratings
    return [r.changed(0, rule.id) if r.group.damage else r for r in ratings]


@rule.on(LAUNCH, Layer.OVERRIDE)
def trapped(setting: Setting, cargo: tuple[Scene, Group], launches: bool) -> bool:
    scene, group = cargo
    ships = (g for g in scene.force if g.hold == group.hold and ABOARD not in g.marks)
    return launches and not all(ship.damage for ship in ships)
