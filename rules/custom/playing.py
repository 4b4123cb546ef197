"""What a group's own rules do, beyond the modifiers that any rule may have."""

from msgspec.structs import replace

from rules.campaign.hooks import PRICE, Sale
from rules.dice.modes import SIDES
from rules.hooks import OWN_RULE, OWN_UNITS, Layer, Setting
from rules.ruleset import Ruleset
from rules.stats import STATS, Measure, Rating, covers, is_due
from rules.units import Group

ROLLED = ("attack", "defence", "bombard", "anti-air")


@OWN_RULE.on(STATS)
def credit(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    """A report names the file's units where their numbers are not the printed ones."""
    if setting.id != OWN_UNITS or measure.stat not in ROLLED:
        return ratings
    ruleset = measure.state.ruleset

    def differs(id: str) -> bool:
        old = ruleset.printed_units.get(id)
        return not old or old.stats.get(measure.stat) != ruleset.units[id].stats.get(measure.stat)

    return [
        replace(r, rules=(*r.rules, setting.id)) if differs(r.group.type) else r for r in ratings
    ]


@OWN_RULE.on(STATS, Layer.CAP)
def bound(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    """Modifiers may add up to a number that no die has."""
    floored = [replace(r, value=0) if r.value < 0 else r for r in ratings]
    if measure.stat not in ROLLED:
        return floored
    return [replace(r, value=SIDES) if r.value > SIDES else r for r in floored]


def _price(layer: Layer) -> None:
    @OWN_RULE.on(PRICE, layer)
    def price(setting: Setting, sale: Sale, cost: int) -> int:
        state, group = sale.state, Group(sale.power, sale.item, 1)
        for modifier in setting.modifiers if sale.item in state.ruleset.units else ():
            fits = (modifier.stat, modifier.layer) == ("cost", layer) and is_due(modifier, state)
            if fits and covers(modifier, state.ruleset, group):
                cost = max(1, modifier.applied(cost))
        return cost


for _layer in (Layer.ADD, Layer.OVERRIDE, Layer.CAP):
    _price(_layer)


def with_own_units(ruleset: Ruleset) -> Ruleset:
    """The ruleset with its file's units in play or not, as their rule is switched."""
    if ruleset.own is None:
        return ruleset
    printed = ruleset.printed_units
    on = any(setting.id == OWN_UNITS for setting in ruleset.rules)
    units = printed | ruleset.own.units if on else printed
    displaced = {id: printed.get(id) for id in ruleset.own.units if on}
    return remembering(replace(ruleset, units=units, displaced=displaced), ruleset)


def remembering(ruleset: Ruleset, before: Ruleset) -> Ruleset:
    """A unit that leaves the rules is kept as retired, because the game's log may name it."""
    gone = {
        id: replace(u, retired=True) for id, u in before.units.items() if id not in ruleset.units
    }
    if not gone:
        return ruleset
    displaced = ruleset.displaced | dict.fromkeys(gone)
    return replace(ruleset, units=ruleset.units | gone, displaced=displaced)
