import pytest

from tests.missions.flying import Game
from tests.support.board import arranged, refusal

RULE, SEA = "combat-air-patrol", "61 Sea Zone"


def patrolled(rules=RULE):
    """The US is to move, against a fighter from Formosa."""
    game = Game("aa50-1942", rules, power="us")
    game.reply(f"/mission kind:cap zone:{SEA} units:1 fighter from:Formosa power:japan")
    game.reply("/done")
    return game


def test_it_cannot_be_flown_with_the_rule_off():
    assert "no mission in this game" in Game().refusal(RULE, "sz5", "1 fighter")


@pytest.mark.parametrize(
    ("units", "reason"),
    [
        ("1 bomber from:Germany", "Only fighters"),
        ("1 fighter from:Italy", "friendly territory that touches"),
        ("1 fighter from:Karelia", "friendly territory that touches"),
        ("1 fighter", "Say which territory"),
    ],
)
def test_it_takes_a_fighter_from_a_friendly_shore(units, reason):
    assert reason in Game(rules=RULE).refusal(RULE, "sz5", units)


def test_it_is_a_non_combat_move():
    game = Game(rules=RULE)
    game.attack("Karelia", "1 inf")
    assert "non-combat" in game.refusal(RULE, "sz5", "1 fighter from:Germany")


def test_it_defends_round_after_round_without_a_carrier():
    game = patrolled(f"{RULE}, air-needs-carriers")
    game.attack(SEA, "1 destroyer")
    report = game.fight("6 6 6 4")
    assert report.count("1 fighter at 4") == 2
    assert "no deck" not in report
    assert "On patrol in 61 Sea Zone" in game.say("/game status")


@pytest.mark.parametrize("listed", ["1 destroyer", "1 destroyer, 1 fighter"])
def test_it_defends_once_whether_or_not_the_attacker_lists_it(listed):
    game = patrolled()
    game.attack(SEA, f"1 destroyer defenders:{listed}")
    assert "1 fighter at 4: [4]" in game.fight("6 6 4")


def test_a_landing_must_fight_it_first():
    game = patrolled()
    assert "patrol in 61 Sea Zone will fight" in game.attack("Kiangsu", f"1 inf via:{SEA}")
    assert "Nothing gets ashore" in game.fight("4")
    assert game.owner("Kiangsu") == "japan"


def test_it_returns_when_its_owner_s_turn_begins():
    game = patrolled()
    assert "returns to Formosa" in game.reply("/done power:japan")
    assert (game.units("Formosa"), game.units(SEA)) == ({"fighter": 1}, {})


def test_one_that_is_shot_down_does_not_return():
    game = patrolled()
    game.attack(SEA, "1 destroyer")
    game.fight("1 6")
    game.next_turn()
    game.reply("/done power:japan")
    assert game.units("Formosa") == {}


def test_if_its_territory_has_fallen_it_has_two_zones_to_land():
    game = patrolled()
    game.edit("Formosa", "owner:us")
    assert "land within two zones, or be lost" in game.reply("/done power:japan")
    assert game.units("Formosa") == game.units(SEA) == {}


def over_the_north_sea(rules="combat-air-patrol"):
    board = arranged(rules, {"Norway": ("germany", "1 ftr")}).start("germany", "noncombat_move")
    return board.mission("cap", "sz6", "1 ftr")


def test_on_the_board_a_real_fighter_goes_up_and_comes_back_with_its_whole_range():
    board = over_the_north_sea().end_turn()
    assert (board.units("Norway"), board.units("sz6")) == ({}, {"fighter": 1})
    board.next_turn_of("germany").until("noncombat_move")
    assert board.move("1 ftr", "Norway", "Italy").units("Italy") == {"fighter": 1}
    assert "no mission" in refusal(over_the_north_sea, "")


def test_on_the_board_a_fighter_that_has_moved_cannot_patrol():
    board = arranged("combat-air-patrol", {"Finland": ("germany", "1 ftr")})
    board.start("germany", "noncombat_move").move("1 ftr", "Finland", "Norway")
    assert "have moved" in refusal(board.mission, "cap", "sz6", "1 ftr", "Norway")


def test_on_the_board_a_patrol_meets_the_real_ships_of_a_landing():
    board = (
        over_the_north_sea()
        .put("sz7", "1 trn (1 inf)", "uk")
        .next_turn_of("uk")
        .until("combat_move")
    )
    board.attack("Norway", "1 inf", "sz7", "sz6").fight("1")
    assert (board.owner("Norway"), board.units("sz6")) == ("germany", {"fighter": 1})


def test_on_the_board_a_patrol_whose_base_has_fallen_flies_two_zones():
    board = over_the_north_sea().own("uk", "Norway", "Northwestern Europe", "France")
    board.own("uk", "Finland", "Poland").next_turn_of("germany")
    assert (board.units("Germany"), board.units("sz6")) == ({"fighter": 1}, {})
