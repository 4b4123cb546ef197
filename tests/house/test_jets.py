import pytest

from tests.house.clashes import clash, thrown_in
from tests.missions.flying import Game
from tests.support.core import battle, thrown, volleys


@pytest.mark.parametrize(
    ("switches", "attacker", "defender", "defence"),
    [("jets", "us", "japan", "1@5"), ("", "us", "japan", "1@4"), ("jets", "japan", "us", "1@4")],
)
def test_japanese_fighters_defend_at_5_and_attack_as_before(switches, attacker, defender, defence):
    sides = {"attacking_power": attacker, "defending_power": defender}
    result = battle("1 fighter", "1 fighter", "1 1", switches=switches, **sides)
    assert [thrown(volley) for volley in volleys(result)] == ["1@3", defence]


def test_they_intercept_a_raid_at_3():
    game = Game("pacific-2001", "jets", power="us")
    report = game.fly("raid", "Japan", "1 bomber defenders:1 fighter", "3")
    assert "1 fighter at 3 (jets)" in report
    assert "US loses 1 bomber" in report


def test_without_the_rule_a_3_misses():
    game = Game("pacific-2001", power="us")
    assert "Japan pays 4" in game.fly("raid", "Japan", "1 bomber defenders:1 fighter", "3 4")


@pytest.mark.parametrize(("rules", "fire"), [("jets", "1@5"), ("", "1@4")])
def test_on_the_board_a_japanese_fighter_defends_at_5(rules, fire):
    board = clash(rules, ("Buryatia", "ussr", "1 inf"), ("Manchuria", "japan", "1 ftr"))
    assert thrown_in(board.fight("6 1"))[1] == fire
