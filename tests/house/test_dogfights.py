import pytest

from tests.house.clashes import ashore, thrown_in
from tests.support.core import (
    battle,
    losses,
    survivors,
    thrown,
    volleys,
)
from tests.support.reports import report, why


def fight(attacker, defender, dice, switches="dogfights", rounds=1, **options):
    orders = f"retreat after round {rounds}"
    return battle(attacker, defender, dice, switches=switches, attacker_orders=orders, **options)


def test_bombers_dogfight_at_1_and_fighters_at_2_on_both_sides():
    forces = ("1 ftr, 1 bmb", "1 ftr, 1 bmb", "66 66")
    assert list(map(thrown, volleys(fight(*forces)))) == ["1@1 1@2", "1@1 1@2"]
    assert list(map(thrown, volleys(fight(*forces, "")))) == ["1@3 1@4", "1@1 1@4"]


def test_tactical_bombers_dogfight_at_1_even_beside_a_fighter():
    result = fight("1 ftr, 1 tac", "1 tac", "66 6", edition="1940")
    assert list(map(thrown, volleys(result))) == ["1@1 1@2", "1@1"]


def test_their_hits_fall_only_on_aircraft_and_spare_ones_are_wasted():
    forces = ("2 ftr", "2 inf, 1 ftr")
    assert losses(fight(*forces, "11 6"), "defender") == [{"fighter": 1}]
    assert losses(fight(*forces, "11 666", ""), "defender") == [{"infantry": 2}]


def test_land_units_cannot_hit_them():
    result = fight("1 inf, 1 ftr", "2 inf, 1 ftr", "66 611")
    assert losses(result, "attacker") == [{"infantry": 1}]


def test_ships_cannot_hit_them():
    result = fight("1 dd, 1 ftr", "2 ca, 1 cv w/ 1 ftr", "66 1116")
    assert losses(result, "attacker") == [{"destroyer": 1}]


def test_aa_guns_still_hit_them():
    result = fight("1 inf, 2 ftr", "1 aa, 1 ftr", "16 6 6")
    assert losses(result, "attacker") == [{"fighter": 1}]


def test_aa_guns_that_fire_every_round_hit_them_in_later_rounds():
    result = fight(
        "2 ftr, 1 tank", "1 inf, 1 aa, 1 ftr", "66 666 66 16 66 66", "dogfights, aa-every-round", 2
    )
    assert losses(result, "attacker") == [{"fighter": 1}]


def test_with_aircraft_on_one_side_only_all_is_as_usual():
    result = fight("1 ftr", "1 inf", "3 2")
    assert survivors(result) == ({}, {})
    assert "dogfights" not in why(result)


def test_normal_values_return_in_the_round_after_the_last_enemy_aircraft_falls():
    result = fight("1 ftr", "1 inf, 1 ftr", "2 6 3 6", rounds=2)
    assert list(map(thrown, volleys(result, "attacker"))) == ["1@2", "1@3"]
    assert survivors(result) == ({"fighter": 1}, {})


@pytest.mark.parametrize(("end", "second"), [("no-aircraft", "1@1"), ("no-fighters", "1@4")])
def test_a_group_chooses_what_ends_the_dogfight(end, second):
    result = fight("1 bmb", "1 ftr", "6 6 6 6", f"dogfights ends-when={end}", 2)
    assert list(map(thrown, volleys(result, "attacker"))) == ["1@1", second]


def test_under_low_luck_the_aircraft_are_a_pool_of_their_own():
    result = fight("3 ftr, 2 tanks", "2 inf, 2 bmb", "66", mode="low-luck")
    assert [pool.points for pool in volleys(result)[0].pools] == [6, 6]
    assert losses(result, "defender") == [{"infantry": 1, "bomber": 1}]


def test_the_report_names_the_rule():
    result = fight("1 inf, 1 ftr", "1 inf, 1 ftr", "66 66")
    assert "1 fighter at 2 (dogfights)" in report(result)
    assert "Cannot hit aircraft (dogfights)" in report(result)
    assert "dogfights" in why(result)


@pytest.mark.parametrize(
    ("rules", "dice", "fire", "left"),
    [
        ("dogfights", "1 6", ["1@1", "1@2"], {"infantry": 1}),
        ("", "1 66", ["1@4", "1@2 1@4"], {"fighter": 1}),
    ],
)
def test_on_the_board_aircraft_fire_at_dogfight_values_and_only_at_each_other(
    rules, dice, fire, left
):
    board = ashore(rules, "1 bomber", "1 inf, 1 ftr", germany="retreat after round 1")
    assert (thrown_in(board.fight(dice)), board.units("East Poland", "ussr")) == (fire, left)
