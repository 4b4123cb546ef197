import pytest

from tests.house.clashes import ashore
from tests.house.fronts import Front
from tests.support.core import battle, hits, losses, volleys

RULE = "aa-every-round"


def test_guns_fire_again_in_round_2_and_the_aircraft_they_hit_does_not():
    forces = ("1 inf, 1 ftr", "1 inf, 1 aa")
    assert battle(*forces, "6 66 6  16 6").attacker["fighter"] == 1
    on = battle(*forces, "6 66 6  1 1 6", switches=RULE)
    assert (hits(on, rule=RULE), "fighter" in on.attacker) == ([0, 1], False)


def test_each_hit_falls_on_the_type_that_it_was_rolled_for():
    forces = ("1 inf, 1 ftr, 1 bomber", "1 inf, 1 aa")
    off = battle(*forces, "61 11 6", "1942")
    on = battle(*forces, "61 11 6", "1942", switches=RULE)
    assert (losses(off, "attacker"), losses(on, "attacker")) == ([{"fighter": 1}], [{"bomber": 1}])


def test_no_other_land_unit_can_hit_aircraft():
    result = battle("1 inf, 1 ftr", "2 inf, 1 aa", "6 66 11", switches=RULE)
    assert result.attacker == {"fighter": 1}


def test_under_low_luck_each_type_is_a_pool_of_its_own():
    forces = ("3 ftr, 3 bombers", "1 inf, 1 aa")
    on = battle(*forces, "66", mode="low-luck", switches=RULE)
    assert [len(volley.pools) for volley in volleys(on, rule=RULE)] == [2]
    assert hits(on, rule=RULE) == [0]  # pooled, six aircraft would be a sure hit


def test_the_report_names_the_rule():
    war = Front(RULE).east("1 inf, 1 ftr", "1 inf, 1 aa")
    assert "aa every round" in war.fight("6 16 6").lower()


@pytest.mark.parametrize(
    ("rules", "dice", "left"),
    [
        ("aa-every-round, air-needs-ground", "6 66 6 1 1 6", 0),
        ("air-needs-ground", "6 66 6 16 6", 1),
    ],
)
def test_on_the_board_the_gun_fires_again_in_round_2(rules, dice, left):
    board = ashore(rules, "1 inf, 1 ftr", "1 inf, 1 aa").fight(dice)
    assert board.units("East Poland").get("fighter", 0) == left
