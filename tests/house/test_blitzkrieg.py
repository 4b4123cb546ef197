import pytest

from tests.house.clashes import ashore
from tests.support.core import (
    ONE_ROUND,
    battle,
    hits,
    volleys,
)
from tests.support.reports import report, why


def fight(attacker, defender, dice, switches="blitzkrieg", power="germany", **options):
    options |= {"attacking_power": power, "attacker_orders": ONE_ROUND}
    return battle(attacker, defender, dice, switches=switches, **options)


def test_each_tank_that_hits_rolls_once_more_at_3():
    assert hits(fight("3 tanks", "4 inf", "134 34 6666"), "attacker") == [3]
    assert hits(fight("3 tanks", "4 inf", "134 6666", ""), "attacker") == [2]


def test_the_second_die_earns_no_third():
    assert fight("1 tank", "3 inf", "1 1 666").defender == {"infantry": 1}


def test_a_miss_earns_nothing_and_nor_does_another_units_hit():
    assert hits(fight("1 inf, 1 tank, 1 ftr", "3 inf", "141 666"), "attacker") == [2]


def test_it_holds_in_every_round():
    result = battle(
        "1 tank", "4 inf", "1 1 6666 1 1 66", switches="blitzkrieg", attacking_power="germany"
    )
    assert hits(result, "attacker") == [2, 2]


def test_other_powers_tanks_have_no_second_die():
    assert hits(fight("1 tank", "2 inf", "1 66", power="italy"), "attacker") == [1]


def test_defending_tanks_have_no_second_die():
    result = fight("2 inf", "1 tank", "66 1", power="ussr", defending_power="germany")
    assert hits(result, "defender") == [1]


@pytest.mark.parametrize(("tanks", "points"), [(1, 4), (2, 9), (3, 13), (4, 18)])
def test_under_low_luck_a_tank_counts_four_and_a_half_rounded_down(tanks, points):
    result = fight(f"{tanks} tanks", "3 inf", "6" * bool(points % 6), mode="low-luck")
    assert volleys(result)[0].pools[0].points == points
    assert "blitzkrieg: 4½ each" in report(result)
    assert "blitzkrieg" in why(result)


def test_a_low_luck_die_that_hits_earns_no_second():
    assert hits(fight("1 tank", "3 inf", "4", mode="low-luck"), "attacker") == [1]


@pytest.mark.parametrize("mode", ["no-luck", "no-luck-carry"])
def test_without_luck_four_tanks_score_3_for_2(mode):
    assert hits(fight("4 tanks", "4 inf", "", mode=mode), "attacker") == [3]
    assert hits(fight("4 tanks", "4 inf", "", "", mode=mode), "attacker") == [2]


def test_the_report_shows_the_second_die_under_the_rules_name():
    result = fight("1 tank", "2 inf", "1 5 66")
    assert "1 tank fires again at 3 (blitzkrieg): 5" in report(result)
    assert "blitzkrieg" in why(result)


@pytest.mark.parametrize(
    ("rules", "dice", "owner"), [("blitzkrieg", "1 3 66", "germany"), ("", "1 66", "ussr")]
)
def test_on_the_board_a_tank_that_hits_rolls_once_more(rules, dice, owner):
    board = ashore(rules, "1 tank", "2 inf", germany="retreat after round 1").fight(dice)
    assert board.owner("East Poland") == owner
