import pytest
from msgspec.structs import replace

from tests.missions.flying import Game
from tests.support.board import arranged, refusal


def off_japan(fleet="1 cruiser, 1 destroyer", zone="sz6", board="global-1940"):
    game = Game(board, power="us")
    game.attack(zone, f"{fleet} defenders:1 destroyer against:japan")
    return game


def test_strikes_hit_their_named_target_at_2_before_the_battle():
    game = off_japan()
    report = game.fight("23 6 1", "kamikaze 2 cruiser")
    assert "2 shots at 2: [2] 3" in report
    assert "US loses 1 cruiser" in report
    assert "cruiser at 3" not in report
    assert "Kamikaze left: 4" in game.say("/game status")
    assert "4 left" in game.say("/zone sz6")


def test_a_spare_hit_does_not_pass_to_another_ship():
    assert "1 destroyer at 2: [1]" in off_japan().fight("11 1 6", "kamikaze 2 cruiser")


def test_a_bare_number_goes_for_the_ship_worth_most():
    assert "US loses 1 cruiser" in off_japan().fight("1 6 1", "kamikaze 1")


def test_without_orders_japan_keeps_them():
    game = off_japan("1 destroyer")
    game.fight("6 1")
    assert "Kamikaze left: 6" in game.say("/game status")


def test_a_standing_order_answers_the_card():
    game = off_japan("1 destroyer")
    game.reply("/orders power:japan text:kamikaze 1")
    assert "No attacker is left" in game.fight("1")


def test_six_is_all_there_are_in_a_game():
    game = off_japan("1 destroyer")
    game.attack("sz19", "1 destroyer defenders:1 destroyer against:japan")
    game.fight("1666 16", "decide sz6: kamikaze 4; sz19: kamikaze 4")
    game.next_turn()
    game.attack("sz6", "1 destroyer")
    assert "kamikaze" not in game.say("/fight")


@pytest.mark.parametrize(
    ("board", "zone", "fleet", "offered"),
    [
        ("global-1940", "sz6", "1 destroyer", "1 destroyer"),
        ("global-1940", "sz7", "1 destroyer", ""),
        ("global-1940", "sz6", "1 submarine, 1 transport", ""),
        ("pacific-2001", "sz36", "1 submarine, 1 transport", "1 transport"),
        ("aa50-1942", "sz62", "1 destroyer", ""),
    ],
)
def test_each_edition_has_its_zones_and_targets(board, zone, fleet, offered):
    card = off_japan(fleet, zone, board).say("/fight")
    assert f"kamikaze may strike {offered};" in card if offered else "kamikaze" not in card


def test_a_board_without_japan_shows_none():
    assert "Kamikaze" not in Game("europe-1940").say("/game status")


@pytest.mark.parametrize(
    ("answer", "dice", "bombards"), [("kamikaze 1", "6 1 6", False), ("ready", "6 1 6", True)]
)
def test_even_a_miss_stops_the_bombardment(answer, dice, bombards):
    game = Game("global-1940", power="us")
    game.attack("Okinawa", "1 inf via:sz19 bombard:1 battleship defenders:1 inf")
    assert ("1 battleship at 4" in game.fight(dice, answer)) == bombards
    assert game.owner("Okinawa") == "us"


def test_fighters_outlive_their_carrier():
    report = off_japan("1 carrier w/ 2 ftr").fight("11 16 6", "kamikaze 2 carrier")
    assert "US loses 1 carrier" in report
    assert "2 fighters at 3" in report


def test_the_choice_is_sealed_until_the_attack_is_final():
    game = off_japan()
    game.attack("sz110", "1 destroyer defenders:1 destroyer against:germany")
    game.say("/fight")
    assert "kamikaze 2" not in game.reply("/answer correct sz110: 2 dd; sz6: kamikaze 2")
    assert "Kamikaze left: 6" in game.say("/game status")


def test_on_the_board_ships_that_a_strike_missed_have_still_made_their_move():
    forces = {"sz22": ("us", "1 dd, 1 trn (1 inf)"), "Philippines": ("us", "1 inf")}
    board = arranged("", forces, "pacific-1940").start("us")
    board.state = replace(board.state, peace=())
    board.until("combat_move").attack("Iwo Jima", "1 inf", "sz22").move("1 dd", "sz22", "sz17")
    board.fight("6", "kamikaze 1")
    assert board.owner("Iwo Jima") == "us"
    assert "have moved" in refusal(board.move, "1 dd", "sz17", "sz22")
