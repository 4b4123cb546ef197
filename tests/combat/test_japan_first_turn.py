import pytest

from tests.support.core import ONE_ROUND, Table, battle, hits, thrown, volleys


def attack(table, defender, against="us", zone="Wake"):
    return table.attack(zone, "2 inf", defender, "japan", against=against)


@pytest.mark.parametrize(
    ("power", "unit", "face", "scored"),
    [
        ("us", "infantry", 2, 0),
        ("us", "marine", 2, 0),
        ("india", "fighter", 2, 0),
        ("china", "infantry", 2, 1),
        ("us", "infantry", 1, 1),
        ("us", "marine", 1, 1),
    ],
)
def test_allied_defenders_hit_only_on_one_but_the_chinese_are_exempt(power, unit, face, scored):
    table = attack(Table("pacific2001"), f"1 {unit}", power).fight(f"66 {face}", ONE_ROUND)
    assert hits(table, "defender") == [scored]


def test_it_holds_in_every_round_and_goes_by_each_unit_s_owner():
    table = attack(Table("pacific2001"), "1 inf, 1 US ftr", "china")
    table.fight("66 66 66 66", "retreat after round 2")
    assert [thrown(volley) for volley in volleys(table, "defender")] == ["1@1 1@2"] * 2


def test_it_is_over_by_japan_s_second_turn():
    table = attack(Table("pacific2001").done("japan"), "1 inf").fight("66 2", ONE_ROUND)
    assert hits(table, "defender") == [1]


def test_japanese_defenders_are_not_weakened_in_the_first_round():
    table = Table("pacific2001").attack("Wake", "1 inf", "1 inf", "us", against="japan")
    assert hits(table.fight("6 2"), "defender") == [1]


def test_a_group_can_switch_it_off():
    table = attack(Table("pacific2001", switches="-japan-first-turn"), "1 inf")
    assert hits(table.fight("66 2", ONE_ROUND), "defender") == [1]


@pytest.mark.parametrize(("switches", "winner"), [("", "none"), ("japan-first-turn", "attacker")])
def test_a_single_battle_has_it_only_when_it_is_named(switches, winner):
    result = battle("1 inf", "1 inf", "1 2", "pacific2001", "", switches, attacking_power="japan")
    assert result.winner == winner
