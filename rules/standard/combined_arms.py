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
    kin = measure.state.ruleset.kin
    for pair in setting.params["pairs"]:
        helping, helped = pair["partners"], pair["units"]
        partners = sum([r.group.count for r in ratings if kin[r.group.type] in helping])
        if not partners:
            continue
        paired = []
        for rating in ratings:
            group = rating.group
            if not partners or kin[group.type] not in helped or rating.alone:
                paired.append(rating)
                continue
            count = min(partners, group.count)
            partners -= count
            paired.append(Rating(group.times(count), rating.value + 1, (*rating.rules, rule.id)))
            if count < group.count:
                paired.append(Rating(group.times(group.count - count), rating.value, rating.rules))
        ratings = paired
    return ratings
