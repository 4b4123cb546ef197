"""The advances that change a unit's numbers or its dice."""

from collections import Counter
from collections.abc import Callable, Collection

from msgspec.structs import replace

from rules.combat.scene import VOLLEYS, Scene
from rules.dice.volley import Second, Shot, Volley
from rules.hooks import Layer, Rule, Setting
from rules.missions.air_fight import AIR_FIGHT
from rules.missions.damage import BOMB_LOAD, Load
from rules.standard import combined_arms
from rules.state import State
from rules.stats import STATS, Measure, Rating
from rules.technology.advances import (
    ARTILLERY,
    BOMBERS,
    JETS,
    MECHANIZED,
    RADAR,
    RANGE,
    SUBMARINES,
    has,
    holders,
    progress,
    rule,
)
from rules.units import DOGFIGHTING, Group

RADAR_HITS, SUBMARINE_ATTACK = 2, 3


@rule.on(STATS, Layer.BASE)
def numbers(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    """They take the printed numbers' place, so that other rules work from them."""
    state, stat, params = measure.state, measure.stat, setting.params
    if not progress(state).advances:
        return ratings

    def improved(rating: Rating) -> Rating:
        unit = state.ruleset.units[rating.group.type]
        advance, value = JETS, params["jets"].get(stat) if "fighter" in unit.traits else None
        if stat == "attack" and "submarine" in unit.traits:
            advance, value = SUBMARINES, SUBMARINE_ATTACK
        elif stat == "anti-air" and rating.value:
            advance, value = RADAR, RADAR_HITS
        elif stat == "blitz" and unit.id in params["tank-supported"]:
            advance, value = MECHANIZED, 1
        if value and has(state, rating.group.owner, advance):
            return rating.changed(value, advance.id)
        return rating

    ratings = list(map(improved, ratings))
    if stat != "attack":
        return ratings
    # Tanks pair off first, which leaves the artillery for the infantry.
    return _pair(
        state,
        ratings,
        MECHANIZED,
        "tank",
        params["tank-supported"],
        lambda rating: replace(rating.changed(max(2, rating.value), MECHANIZED.id), alone=True),
    )


@rule.on(STATS, Layer.CAP)
def further(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    state = measure.state
    if measure.stat != "move":
        return ratings
    return [
        r.changed(r.value + setting.params["more-range"], RANGE.id)
        if state.ruleset.domain(r.group) == "air" and has(state, r.group.owner, RANGE)
        else r
        for r in ratings
    ]


@rule.on(STATS, Layer.ADD)
def second_support(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    if measure.stat != "attack":
        return ratings
    return _pair(
        measure.state,
        ratings,
        ARTILLERY,
        "artillery",
        setting.params["supported"],
        lambda rating: rating.changed(rating.value + 1, ARTILLERY.id),
    )


def _pair(
    state: State,
    ratings: list[Rating],
    advance: Rule,
    partner: str,
    units: Collection[str],
    raised: Callable[[Rating], Rating],
) -> list[Rating]:
    """Each partner of a power with the advance raises one of its units that has no support yet."""
    if not (powers := holders(state, advance)):
        return ratings
    spare: Counter[str] = Counter()
    for group in (r.group for r in ratings if r.group.type == partner and r.group.owner in powers):
        spare[group.owner] += group.count
    paired = []
    for rating in ratings:
        group = rating.group
        free = group.type in units and not (rating.alone or combined_arms.rule.id in rating.rules)
        count = min(spare[group.owner], group.count) * free
        spare[group.owner] -= count
        paired += [raised(replace(rating, group=group.times(count)))] * bool(count)
        paired += [replace(rating, group=group.times(group.count - count))] * (count < group.count)
    return paired


@rule.on(VOLLEYS, Layer.ADD)
def dice(
    setting: Setting, moment: tuple[Scene, str], volleys: tuple[Volley, ...]
) -> tuple[Volley, ...]:
    scene, step = moment
    state = scene.state
    if not (holders(state, RADAR) or holders(state, BOMBERS)):
        return volleys
    dogfight = step == AIR_FIGHT or any(DOGFIGHTING in group.marks for group in scene.aircraft)
    bombing = scene.role == "attacker" and not dogfight

    def improved(shot: Shot) -> tuple[Shot, ...]:
        if shot.aim and not shot.unit:  # a facility's own AA, which has no numbers to rate
            radar = has(state, state.owner(scene.battle.zone) or shot.power, RADAR)
            return (replace(shot, at=RADAR_HITS, rules=(RADAR.id,)) if radar else shot,)
        if not (bombing and _heavy(state, shot.power, shot.unit)):
            return (shot,)
        if setting.params["heavy-bombers"] == "better":
            return (replace(shot, second=Second(BOMBERS.id, "miss", shot.at)),)
        return (shot, replace(shot, rules=(*shot.rules, BOMBERS.id)))

    return tuple(
        replace(v, shots=tuple(s for shot in v.shots for s in improved(shot))) for v in volleys
    )


def _heavy(state: State, power: str, unit: str) -> bool:
    return (
        bool(unit) and "bomber" in state.ruleset.units[unit].traits and has(state, power, BOMBERS)
    )


@rule.on(BOMB_LOAD, Layer.ADD)
def load(setting: Setting, about: tuple[State, Group], load: Load) -> Load:
    state, group = about
    if not _heavy(state, group.owner, group.type):
        return load
    load = replace(load, rules=(*load.rules, BOMBERS.id))
    better = setting.params["heavy-bombers"] == "better"
    return replace(load, best_of=2) if better else replace(load, dice=2 * load.dice)
