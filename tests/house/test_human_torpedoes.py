import pytest

from tests.house.clashes import clash, thrown_in
from tests.support.core import battle
from tests.support.reports import report, why


def fight(attacker, defender, dice, switches="human-torpedoes", mode="", **powers):
    powers = powers or {"attacking_power": "japan"}
    return battle(attacker, defender, dice, "pacific2001", mode, switches, **powers)


def test_japanese_submarines_attack_at_3():
    assert fight("1 sub", "1 dd", "3 1").defender == {}
    assert fight("1 sub", "1 dd", "3 1", "").defender == {"destroyer": 1}


def test_they_defend_as_before():
    result = fight("1 dd", "1 sub", "1 3", defending_power="japan")
    assert result.attacker == {"destroyer": 1}


def test_allied_submarines_attack_as_before():
    assert fight("1 sub", "1 dd", "3 1", attacking_power="us").defender == {"destroyer": 1}


def test_their_surprise_strike_and_its_re_roll_are_at_3():
    assert fight("1 sub", "1 cv", "4 3", "human-torpedoes, sub-surprise").defender == {}


def test_under_low_luck_two_make_a_sure_hit():
    assert fight("2 sub", "1 cv", "", mode="low-luck").defender == {}


def test_the_report_names_the_rule():
    result = fight("1 sub", "1 cv", "3")
    assert "1 submarine at 3 (human torpedoes)" in report(result)
    assert "human-torpedoes" in why(result)


@pytest.mark.parametrize(("rules", "fire"), [("human-torpedoes", "1@3"), ("", "1@2")])
def test_on_the_board_a_japanese_submarine_attacks_at_3(rules, fire):
    assert (
        thrown_in(clash(rules, ("sz62", "japan", "1 sub"), ("sz60", "us", "1 dd")).fight("1 6"))[0]
        == fire
    )
