"""The fast path, plain enumeration and sampled play agree under random rules."""

import re
from collections import Counter
from math import sqrt

import pytest
from msgspec.structs import replace

import rules
from rules.odds import crossfire, flow, ladder, situations, trials
from rules.odds.asking import battle_odds
from tests.odds.methods import ANY, FAST, WALK, dice, gap, odds, samples, stopped
from tests.odds.random_battles import battle
from tests.support.core import EDITIONS, MODES


def test_the_fast_path_gives_every_ending_the_chance_that_enumeration_does():
    fast = Counter()
    for seed in range(160):
        ruleset, typed = battle(seed)
        found = battle_odds(ruleset, typed, ANY, dice())
        assert found.exact
        if found.method == "fast":
            assert gap(found, battle_odds(ruleset, typed, WALK, dice())) < 1e-9, (seed, typed)
            fast[found.sea, any(rules.hooks.RULES[s.id].switch for s in ruleset.rules)] += 1
    assert len(fast) == 4 and min(fast.values()) >= 8, "too few battles took the fast path"


@pytest.mark.parametrize("id", [id for id, rule in rules.hooks.RULES.items() if rule.matters])
def test_a_rule_is_left_out_only_where_it_makes_no_difference(id):
    fast = 0
    for seed in range(3000, 3008):
        ruleset, typed = battle(seed, 3, also=[id])
        found = battle_odds(ruleset, typed, ANY, dice())
        if found.method == "fast":
            assert gap(found, battle_odds(ruleset, typed, WALK, dice())) < 1e-9, (seed, typed)
            fast += 1
    assert fast


@pytest.mark.parametrize(
    ("id", "attacker", "defender"),
    [
        ("aa-every-round", "2 inf, 1 ftr", "2 inf, 1 aa"),
        ("dogfights", "2 inf, 1 ftr", "1 inf, 1 ftr"),
        ("air-needs-carriers", "1 dd, 1 bmb", "2 dd"),
        ("air-sub-hunt", "1 dd, 1 ftr", "2 sub"),
        ("capital-sub-hunt", "1 dd, 1 sub", "1 bb"),
        ("sub-surprise", "1 sub, 1 dd", "1 bb"),
        ("sub-duels duels=false", "1 sub, 1 dd", "1 sub, 1 ca"),
        ("carrier-first-strike", "1 cv, 1 ftr", "2 dd"),
    ],
)
def test_a_rule_is_kept_for_as_long_as_it_matters(id, attacker, defender):
    walked = odds(attacker, defender, WALK, "aa50", switches=id)
    assert gap(odds(attacker, defender, ANY, "aa50", switches=id), walked) < 1e-9
    assert gap(odds(attacker, defender, WALK, "aa50"), walked) > 1e-3


@pytest.mark.parametrize(
    ("edition", "pack"),
    [("aa50", "aa50-house"), ("1940", "pacific40-house"), ("pacific2001", "pacific-variants")],
)
@pytest.mark.parametrize(
    "forces", [("20 inf, 6 art, 5 tank, 4 ftr", "30 inf, 3 art"), ("6 dd, 2 bb", "8 dd, 1 bb")]
)
def test_a_whole_pack_keeps_the_fast_path_for_a_plain_battle(edition, pack, forces):
    assert odds(*forces, FAST, edition, switches=pack).method == "fast"


def within(share, chance, fights):
    return abs(share - chance) <= 4 * sqrt(max(chance * (1 - chance), 0) / fights) + 1.5 / fights


@pytest.mark.parametrize("seed", range(1000, 1012))
def test_fought_battles_and_sampled_odds_come_out_as_the_exact_odds_say(seed):
    ruleset, typed = battle(seed, 3)
    exact = battle_odds(ruleset, typed, ANY, dice()).figures()
    roller = dice(seed)
    winners = Counter(rules.fight(ruleset, typed, roller).winner for _ in range(80))
    sampled = battle_odds(ruleset, typed, samples(80), roller)
    for side in ("attacker", "defender"):
        assert within(winners[side] / 80, exact[f"{side}_wins"], 80)
        assert within(sampled.figures()[f"{side}_wins"], exact[f"{side}_wins"], 80)


LAND = "3 inf, 1 art, 1 ftr, 1 bmb", "3 inf, 1 aa"
LANDING = {"seaborne": "2 inf", "bombard": "1 bb"}
SEA = "1 sub, 1 dd, 1 bb, 1 ftr", "1 sub, 1 cv, 1 ftr, 1 trn (1 inf)"


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("mode", MODES[:2])
@pytest.mark.parametrize(
    ("forces", "options"),
    [
        (LAND, {**LANDING, "attacker_orders": "lose art, inf; retreat after round 2"}),
        (SEA, {"attacker_orders": "retreat at 2 units", "defender_orders": "submerge"}),
    ],
    ids=["landing", "sea"],
)
def test_every_edition_has_the_fast_path(edition, mode, forces, options):
    fast, walked = (odds(*forces, budget, edition, mode, **options) for budget in (FAST, WALK))
    assert fast.method == "fast"
    assert gap(fast, walked) < 1e-9


@pytest.mark.parametrize("edition", ["1940", "1942"])
def test_the_ways_of_an_armada_are_exact_for_a_fleet(monkeypatch, edition):
    forces = "1 sub, 1 dd, 1 bb, 1 ftr", "1 sub, 1 UK dd, 1 US dd, 1 cv, 1 ftr"
    powers = {"attacking_power": "germany", "defending_power": "uk"}
    walked = odds(*forces, WALK, edition, **powers)
    assert gap(odds(*forces, FAST, edition, **powers), walked) < 1e-9
    monkeypatch.setattr(flow, "FEW_LEVELS", 0)
    monkeypatch.setattr(crossfire, "FEW", 0)
    monkeypatch.setattr(crossfire, "BLOCK", 2)
    assert gap(odds(*forces, FAST, edition, **powers), walked) < 1e-9


@pytest.mark.parametrize("mode", MODES[2:])
def test_without_luck_the_one_ending_is_the_battles_own(mode):
    forces = "300 inf, 90 art, 40 ftr", "380 inf, 20 ftr, 3 aa"
    found = odds(*forces, mode=mode)
    fought = rules.fight(rules.resolve("1942", mode), rules.SingleBattle(*forces), None)
    assert found.exact and found.endings.chance.tolist() == [1]
    assert found.likely_survivors("attacker") == fought.attacker
    assert found.likely_survivors("defender") == fought.defender


NO_WALK = replace(samples(30), clock=stopped, fast=1, sample=0)


ALIKE = {"battleship": "carrier", "carrier": "battleship", "fighter": "bomber", "tank": "artillery"}


def varied(force):
    """Other numbers, other types and another order, but mostly the same kinds."""
    entries = re.findall(r"\d[\w ]+(?:\(.*?\))?", force)[::-1]
    units = (re.sub(r"^1 (\w+)$", lambda m: f"2 {ALIKE.get(m[1], m[1])}", e) for e in entries)
    return ", ".join(units)


def test_what_is_kept_from_one_battle_holds_for_other_units():
    reused = 0
    for seed in range(2000, 2030):
        ruleset, one = battle(seed)
        other = replace(one, attacker=varied(one.attacker), defender=varied(one.defender))
        try:
            situations.kept.cache_clear()
            battle_odds(ruleset, one, NO_WALK, dice())
            later = battle_odds(ruleset, other, NO_WALK, dice())
        except rules.Refusal:
            continue
        reused += situations.kept.cache_info().hits > 0
        situations.kept.cache_clear()
        assert gap(later, battle_odds(ruleset, other, NO_WALK, dice())) < 1e-12, (seed, one)
    assert reused >= 10


def test_a_fleet_of_the_same_kinds_needs_no_trial(monkeypatch):
    forces = "1 ftr, 1 ca, 1 sub", "1 ca, 1 dd"
    walked = odds(*forces, WALK)
    situations.kept.cache_clear()
    odds("2 sub, 1 cv, 2 bmb", "2 dd, 1 cv", FAST)
    monkeypatch.delattr(trials.Trials, "run")
    assert gap(odds(*forces, FAST), walked) < 1e-9


@pytest.mark.parametrize(
    "other",
    [{"defender_orders": "submerge"}, {"switches": "cruiser-asw"}, {"edition": "1940"}],
    ids=["orders", "rules", "edition"],
)
def test_nothing_is_kept_for_other_orders_or_rules(other):
    forces = "1 ca, 1 ftr", "2 sub, 1 cv"
    before = odds(*forces, FAST)
    walked = odds(*forces, WALK, **other)
    after = odds(*forces, ANY, **other)
    assert after.method == "fast"
    assert gap(after, walked) < 1e-9 < gap(before, walked)


def test_a_large_land_battle_loses_nothing_to_its_trimmed_bands(monkeypatch):
    forces = "30 inf, 8 art, 12 ftr", "40 inf, 4 ftr, 4 aa"
    for orders in ("", "retreat after round 2"):
        trimmed = odds(*forces, FAST, attacker_orders=orders)
        with monkeypatch.context() as untrimmed:
            untrimmed.setattr(ladder, "FEW_STATES", 10**6)
            assert gap(trimmed, odds(*forces, FAST, attacker_orders=orders)) < 1e-9
