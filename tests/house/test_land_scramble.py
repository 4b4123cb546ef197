import pytest

from tests.missions.flying import Game
from tests.support.board import arranged
from tests.support.core import thrown, volleys

RULE = "land-scramble"


def on_burma(aircraft="1 fighter", rules=RULE, attackers="1 tank"):
    game = Game("global-1940", rules, power="japan")
    game.edit("India", f"units:{aircraft}")
    game.attack("Burma", f"{attackers} defenders:1 inf")
    return game


def test_nothing_comes_with_the_rule_off():
    game = on_burma(rules="")
    game.reply("/orders power:uk text:scramble all")
    game.fight("1 6")
    assert game.owner("Burma") == "japan"


def test_any_number_of_fighters_and_tactical_bombers_defend_from_round_1_and_go_home():
    game = on_burma("4 fighters, 1 tac, 1 bomber")
    report = game.fight("6 6 6 4666", "scramble all")
    assert "4 fighters at 4" in report
    assert "1 tactical bomber at 3" in report
    assert game.units("India") == {"fighter": 4, "tactical_bomber": 1, "bomber": 1}
    assert game.units("Burma") == {"infantry": 1}


def test_the_base_must_be_working():
    game = on_burma()
    game.edit("India", "damage:air base 3")
    assert "may scramble" not in game.say("/fight")


def test_the_base_must_be_adjacent():
    game = Game("global-1940", RULE, power="japan")
    game.attack("Shan State", "1 tank defenders:1 inf")
    assert "may scramble" not in game.say("/fight")


def test_they_may_leave_after_a_round_and_the_garrison_may_not():
    game = on_burma()
    game.reply("/orders power:uk text:scramble all; retreat after round 1")
    report = game.fight("6 6 6 1 6")
    assert "retreats to India: 1 fighter (land scramble)" in report
    assert (game.owner("Burma"), game.units("India")) == ("japan", {"fighter": 1})


def test_each_fights_one_battle_a_turn():
    game = on_burma()
    game.attack("West India", "1 tank defenders:1 inf")
    report = game.fight("6 6 1 1 6", "scramble all")
    assert report.count("1 fighter at 4") == 1
    assert game.units("India") == {"fighter": 1}


def test_those_that_are_back_do_not_defend_a_base_that_falls():
    game = on_burma()
    game.attack("India", "1 tank defenders:1 inf, 1 ftr")
    report = game.fight("6 6 1 1 6", "Burma: scramble 1")
    assert "land within one zone, or be lost" in report
    assert game.units("India") == {"tank": 1}


@pytest.mark.parametrize(
    ("attackers", "dice", "come"), [("2 tanks", "66 1 1", True), ("3 tanks", "166 6", False)]
)
def test_without_orders_they_come_only_if_that_evens_the_fight(attackers, dice, come):
    assert ("scrambles" in on_burma(attackers=attackers).fight(dice)) == come


def test_the_card_says_that_they_may_leave():
    game = on_burma()
    assert "may leave after any round" in game.say("/fight")


def normandy(rules=RULE, defenders="1 inf"):
    forces = {"Normandy Bordeaux": ("france", defenders), "France": ("france", "1 ftr")}
    forces["Holland Belgium"] = ("germany", "1 tank")
    board = arranged(rules, forces, "europe-1940").start("germany", "combat_move")
    return board.attack("Normandy Bordeaux", "1 tank")


def test_on_the_board_only_the_real_aircraft_come_and_they_fall_back_when_told():
    board = normandy().fight("6 66 1 6", "scramble 3; fall back all")
    assert [thrown(volley) for volley in volleys(board, "defender")] == ["1@2 1@4", "1@2"]
    assert (board.units("France"), board.owner("Normandy Bordeaux")) == ({"fighter": 1}, "germany")
    assert thrown(volleys(normandy("").fight("1 6"), "defender")[0]) == "1@2"
