import pytest

from tests.support.board import arranged
from tests.support.core import battle, hits, thrown, volleys
from tests.support.reports import report, why


def fight(attacker, defender, dice, power="japan", switches="codebreaking"):
    return battle(attacker, defender, dice, "pacific2001", "", switches, attacking_power=power)


def test_japanese_carrier_fighters_lose_their_first_strike():
    forces = ("1 cv w/ 1 ftr", "1 dd")
    assert hits(fight(*forces, "63 1"), "defender") == [1]
    assert hits(fight(*forces, "3", switches="carrier-first-strike"), "defender") == []


def test_allied_fighters_keep_theirs():
    assert hits(fight("1 cv w/ 1 ftr", "1 dd", "3", "us"), rule="surprise-strike") == [1]


def test_japanese_submarines_keep_theirs():
    result = fight("1 sub, 1 cv w/ 1 ftr", "1 trn", "2")
    assert [thrown(volley) for volley in volleys(result)] == ["1@2"]


def test_the_report_names_the_rule():
    result = fight("1 cv w/ 1 ftr", "1 dd", "63 6")
    assert "Japan has no first strike with 1 fighter (codebreaking)." in report(result)
    assert "codebreaking" in why(result)


@pytest.mark.parametrize(
    ("rules", "dice", "left"),
    [
        ("codebreaking, carrier-first-strike", "1 1", {}),
        ("carrier-first-strike", "1", {"fighter": 1}),
    ],
)
def test_on_the_board_the_ship_that_a_japanese_fighter_sinks_fires_back(rules, dice, left):
    forces = {"sz62": ("japan", "1 cv, 1 ftr"), "sz60": ("us", "1 dd")}
    board = arranged(rules, forces).start("japan", "combat_move").attack("sz60", "1 ftr", "sz62")
    assert board.fight(dice).units("sz60") == left
