from msgspec.structs import replace

from rules.hooks import Layer, Param, Rule, Setting
from rules.stats import STATS, Measure, Rating

rule = Rule(
    "combined-arms",
    "Combined arms",
    "In attack, each artillery raises one infantry's number by 1. In 1940 it may support "
    "mechanized infantry instead, and each fighter or tank raises one tactical bomber's.",
    rulings=("Pairs are counted afresh each round.",),
    params={"pairs": Param((), "which units gain 1 from which partners")},
)


@rule.on(STATS, Layer.ADD)
def pair_off(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    if measure.stat != "attack":
        return ratings
    for pair in setting.params["pairs"]:
        partners = sum(r.group.count for r in ratings if r.group.type in pair["partners"])
        paired = []
        for rating in ratings:
            group = rating.group
            count = (
                min(partners, group.count)
                if group.type in pair["units"] and not rating.alone
                else 0
            )
            partners -= count
            if count:
                part = replace(rating, group=group.times(count))
                paired.append(part.changed(rating.value + 1, rule.id))
            if count < group.count:
                paired.append(replace(rating, group=group.times(group.count - count)))
        ratings = paired
    return ratings
