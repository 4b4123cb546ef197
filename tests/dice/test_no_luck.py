import pytest

from tests.support.core import EDITIONS, ONE_ROUND, battle, hits, outcomes, survivors, volleys


def no_luck(attacker, defender, edition="aa50", **options):
    return battle(attacker, defender, "", edition, "no-luck", **options)


@pytest.mark.parametrize(("points", "scored"), [(2, 0), (3, 1), (6, 1), (8, 1), (9, 2), (15, 3)])
def test_hits_are_a_sixth_of_the_pool_with_halves_rounded_up(points, scored):
    result = no_luck(f"{points} inf", "3 inf", attacker_orders=ONE_ROUND)
    assert hits(result, "attacker") == [scored]


def test_three_tanks_score_two():
    assert hits(no_luck("3 tanks", "2 inf"), "attacker") == [2]


@pytest.mark.parametrize(("aircraft", "downed"), [(9, 2), (3, 1), (2, 0)])
def test_aa_scores_a_sixth_of_the_aircraft_rounded(aircraft, downed):
    assert hits(no_luck(f"{aircraft} ftr", "1 aa")) == [downed]


@pytest.mark.parametrize("edition", EDITIONS)
def test_both_sides_keep_their_points_after_a_round_without_a_hit(edition):
    result = no_luck("2 inf", "1 inf", edition)
    assert hits(result) == [0, 0, 1, 1]
    assert (outcomes(result), result.attacker) == (["taken"], {"infantry": 1})


def test_points_build_up_over_several_rounds_without_a_hit():
    result = no_luck("1 inf", "1 bomber")
    assert hits(result) == [0, 0, 0, 0, 1, 1]


def test_the_defender_drops_his_points_once_the_attacker_hits():
    # One point a round would otherwise reach 3 in the second round.
    result = no_luck("1 tank", "2 bombers")
    assert hits(result, "defender") == [0, 0]
    assert survivors(result) == ({"tank": 1}, {})


def test_the_attacker_drops_his_points_once_the_defender_hits():
    result = no_luck("2 inf", "2 inf")
    assert hits(result, "attacker") == [0, 0]
    assert survivors(result) == ({}, {"infantry": 2})


def test_points_kept_from_an_empty_round_are_spent_only_once():
    # 2 against 2, then 4 against 4, then 1 against 1 three times over.
    assert hits(no_luck("2 inf", "2 bombers"), "attacker") == [0, 1, 0, 0, 1]


def test_aa_fire_leaves_no_points_for_the_battle():
    result = no_luck("2 ftr", "1 inf, 1 aa")
    assert hits(result, "defender") == [0, 0]


def test_bombardment_is_rounded_by_itself():
    result = no_luck("2 inf", "1 inf", "pacific2001", bombard="1 destroyer")
    assert [(v.rule, v.hits) for v in volleys(result, "attacker")] == [
        ("bombardment", 0),
        ("", 0),
        ("", 1),
    ]


def test_a_surprise_strike_keeps_its_points_like_any_other_pool():
    result = no_luck("1 sub", "1 carrier")
    assert (result.rounds, *survivors(result)) == (2, {"submarine": 1}, {})
