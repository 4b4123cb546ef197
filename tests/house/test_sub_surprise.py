import pytest

from tests.house.clashes import afloat
from tests.support.core import (
    ONE_ROUND,
    Table,
    battle,
    hits,
    losses,
    survivors,
    volleys,
)
from tests.support.reports import report, why


def fight(attacker, defender, dice, orders=ONE_ROUND, switches="sub-surprise", **options):
    return battle(attacker, defender, dice, switches=switches, attacker_orders=orders, **options)


def test_attacking_submarines_strike_first_only_in_round_1():
    result = fight("1 sub", "1 cv", "6 6 6 1 1", "")
    assert survivors(result) == ({}, {})
    assert "no first strike with 1 submarine from round 2 (sub-surprise)" in report(result)
    assert survivors(fight("1 sub", "1 cv", "6 6 1", "", "")) == ({"submarine": 1}, {})


def test_each_miss_is_rolled_again_once():
    result = fight("3 sub", "3 cv", "156 26 6")
    assert losses(result, "defender") == [{"carrier": 2}]
    assert "Submarine surprise re-rolls at 2" in report(result)
    assert "sub-surprise" in why(result)


def test_the_attacker_chooses_the_casualties_and_by_default_the_dearest():
    forces = ("1 sub", "1 cv, 1 trn, 1 sub")
    assert losses(fight(*forces, "1 6"), "defender")[0] == {"carrier": 1}
    assert losses(fight(*forces, "1 6 6", switches=""), "defender") == [{"submarine": 1}]


def test_two_hits_sink_a_battleship_and_one_is_not_wasted_on_it():
    assert losses(fight("2 sub", "1 bb, 1 cv", "11 6"), "defender") == [{"battleship": 1}]
    assert losses(fight("1 sub", "1 bb, 1 cv", "1 6"), "defender") == [{"carrier": 1}]


def test_he_may_choose_transports_by_a_standing_order():
    result = fight("2 sub", "2 cv, 2 trn", "11 6", f"target 1 transport; {ONE_ROUND}")
    assert losses(result, "defender") == [{"transport": 1, "carrier": 1}]


def test_he_cannot_choose_aircraft():
    result = fight("2 sub", "1 cv w/ 2 ftr", "11", "target fighters")
    assert result.defender == {"fighter": 2}


def test_an_attacker_who_wants_asking_is_the_one_asked():
    table = Table(switches="sub-surprise").attack("sz 5", "1 sub", "1 cv, 1 trn")
    table.orders("germany", "ask me; never submerge").fight("1")
    assert table.asked == [("casualties", "germany")]
    assert losses(table.answer("lose 1 transport", "6"), "uk") == [{"transport": 1}]


@pytest.mark.parametrize("escort", ["destroyer", "cruiser"])
def test_a_destroyer_or_a_cruiser_cancels_it_all(escort):
    result = fight("2 sub", f"1 {escort}, 1 cv", "16 11", defender_orders="cheapest first")
    assert [volley.rule for volley in volleys(result)] == ["", ""]
    assert (losses(result, "defender"), result.attacker) == ([{escort: 1}], {})


def test_defending_submarines_keep_the_editions_rule():
    result = fight("1 ca", "1 sub", "6 6 1", "")
    assert hits(result, "defender", "surprise-strike") == [0, 1]
    assert result.attacker == {}


def test_both_sides_strike_before_losses_are_removed():
    assert survivors(fight("1 sub", "1 sub", "1 1")) == ({}, {})


@pytest.mark.parametrize(("subs", "points"), [(1, 3), (2, 6), (3, 10)])
def test_under_low_luck_a_submarine_counts_three_and_a_third_rounded_down(subs, points):
    result = fight(f"{subs} sub", f"{3 + points // 6} cv", "6" * bool(points % 6), mode="low-luck")
    assert volleys(result)[0].pools[0].points == points
    assert "3⅓ each" in report(result)


@pytest.mark.parametrize(("mode", "on", "off"), [("no-luck", 3, 2), ("no-luck-carry", 2, 1)])
def test_without_luck_five_submarines_count_16_for_10(mode, on, off):
    assert hits(fight("5 sub", "4 cv", "", mode=mode))[0] == on
    assert hits(fight("5 sub", "4 cv", "", switches="", mode=mode))[0] == off


def test_the_victim_still_assigns_the_hits_of_a_carriers_first_strike():
    switches = "sub-surprise, carrier-first-strike"
    result = fight("1 sub, 1 cv w/ 1 ftr", "1 bb, 1 trn", "6 6 1 6 6", switches=switches)
    assert losses(result, "defender") == [{"damaged battleship": 1}]


@pytest.mark.parametrize(
    ("rules", "dice", "left"),
    [("sub-surprise", "6 1 6", {"carrier": 1}), ("", "6 6", {"carrier": 1, "transport": 1})],
)
def test_on_the_board_a_miss_is_rolled_again_and_the_attacker_picks_the_victim(rules, dice, left):
    orders = "target transport; retreat after round 1"
    board = afloat(rules, "1 sub", "1 cv, 1 trn", germany=orders)
    assert board.fight(dice).units("sz6", "uk") == left


@pytest.mark.parametrize(
    ("rules", "dice", "left"), [("sub-surprise", "6 6 6 1 1", {}), ("", "6 6 1", {"submarine": 1})]
)
def test_on_the_board_there_is_no_surprise_after_round_1(rules, dice, left):
    assert afloat(rules, "1 sub", "1 cv").fight(dice).units("sz6") == left
