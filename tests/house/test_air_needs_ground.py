import pytest

from tests.house.clashes import ashore, thrown_in
from tests.house.fronts import Front
from tests.support.board import arranged
from tests.support.core import ONE_ROUND, battle, outcomes, survivors, thrown, volleys

RULE = "air-needs-ground"
NEAR = ["Baltic States", "Belorussia", "Eastern Ukraine", "Ukraine"]
FURTHER = ["Karelia S.S.R.", "Archangel", "Caucasus", "Russia"]


def test_land_units_cannot_hit_aircraft_which_leave_when_their_troops_are_gone():
    assert battle("1 inf, 1 ftr", "2 inf", "66 11").attacker == {}
    on = battle("1 inf, 1 ftr", "2 inf", "66 11", switches=RULE)
    assert (on.attacker, outcomes(on)) == ({"fighter": 1}, ["retreated"])


def test_aa_guns_still_can():
    assert battle("1 ftr", "1 inf, 1 aa", "1", switches=RULE).attacker == {}


def test_aircraft_alone_hit_only_at_1_and_fight_one_round():
    assert battle("1 ftr", "1 inf", "2 6").defender == {}
    assert battle("1 ftr", "1 inf", "2", switches=RULE).defender == {"infantry": 1}
    assert battle("1 ftr", "1 inf", "1", switches=RULE).defender == {}


def test_defending_aircraft_too_and_an_aa_gun_is_no_support():
    result = battle("1 tank", "1 ftr, 1 aa", "2", switches=RULE)
    assert (outcomes(result), result.defender) == (["taken"], {"fighter": 1})


def test_support_is_judged_at_the_start_of_the_round():
    result = battle("2 tanks", "1 inf, 1 ftr", "16 64", switches=RULE)
    assert survivors(result) == ({"tank": 1}, {"fighter": 1})


def test_dogfight_values_are_not_lowered():
    result = battle("1 ftr", "1 ftr", "2 6", switches=f"{RULE}, dogfights")
    assert ([thrown(v) for v in volleys(result)], result.defender) == (["1@2", "1@2"], {})


def test_it_changes_nothing_at_sea():
    assert survivors(battle("1 ftr", "1 dd", "6 6 3 2", switches=RULE)) == ({}, {})


def test_defenders_fly_to_the_nearest_refuge_or_where_their_orders_say():
    war = Front(RULE).east(defenders="1 ftr")
    assert "to Baltic States: 1 fighter (air needs ground)" in war.fight("6")
    war = Front(RULE).east(defenders="1 ftr").orders("ussr", "retreat to Russia")
    war.fight("6")
    assert (war.units("Russia"), war.state.owner("East Poland")) == ({"fighter": 1}, "germany")


def test_on_the_open_board_their_orders_are_taken_on_trust():
    war = Front(RULE, "open").orders("uk", "retreat to Persia")
    war.attack("Egypt", "1 inf", "1 ftr", "against:uk")
    war.fight("6")
    assert war.units("Persia") == {"fighter": 1}


def test_failing_that_they_join_a_battle_not_yet_fought():
    war = Front(RULE)
    war.give("germany", *NEAR, *FURTHER[:-1])
    war.east(defenders="1 ftr").attack("Russia")
    war.fight("6  6 64")
    assert war.units("Russia") == {"infantry": 1, "fighter": 1}


def test_with_nowhere_to_go_they_are_lost():
    war = Front(RULE)
    war.give("germany", *NEAR, *FURTHER)
    assert "loses 1 fighter (air needs ground)" in war.east(defenders="1 ftr").fight("6")


def test_aircraft_leave_in_the_round_that_their_troops_retreat():
    options = {"switches": f"{RULE}, mobile-retreat", "defender_orders": ONE_ROUND}
    result = battle("1 inf", "1 tank, 1 ftr", "6 66", **options)
    assert (result.rounds, result.defender) == (1, {"tank": 1, "fighter": 1})


@pytest.mark.parametrize(
    ("rules", "dice", "left"), [("air-needs-ground", "6", 1), ("", "6 6 1 1", 0)]
)
def test_on_the_board_a_fighter_that_is_left_alone_leaves_for_a_real_refuge(rules, dice, left):
    forces = {"Poland": ("germany", "1 inf"), "Baltic States": ("ussr", "1 ftr")}
    board = arranged(rules, forces).start("germany", "combat_move")
    board.attack("Baltic States", "1 inf").fight(dice)
    assert board.units("Belorussia").get("fighter", 0) == left


@pytest.mark.parametrize(
    ("rules", "dice", "fire", "left"),
    [("air-needs-ground", "6", ["1@1"], 1), ("", "6 1", ["1@3", "1@2"], 0)],
)
def test_on_the_board_infantry_cannot_hit_aircraft_which_alone_hit_at_1(rules, dice, fire, left):
    board = ashore(rules, "1 ftr", "1 inf").fight(dice)
    assert (thrown_in(board), board.units("East Poland").get("fighter", 0)) == (fire, left)
