import pytest

from tests.missions.flying import Game
from tests.support.board import arranged
from tests.support.core import thrown, volleys

LONDON, CHANNEL = "United Kingdom", "110 Sea Zone"


def england(aircraft="2 fighters", board="global-1940"):
    game = Game(board)
    game.edit(LONDON, f"units:{aircraft}")
    return game


def at_sea(game, units="1 destroyer"):
    game.attack(CHANNEL, f"{units} defenders:1 destroyer against:uk")


def test_the_choice_is_on_the_defender_s_card_before_any_die():
    game = england("3 fighters")
    at_sea(game)
    card = game.say("/fight")
    assert "up to 3 aircraft may scramble from United Kingdom. On record: 3 fighters." in card
    assert game.channel.waiting == ["uk"]


def test_scrambled_aircraft_defend_at_their_usual_values_and_go_home():
    game = england("1 fighter, 1 tactical bomber, 1 bomber")
    at_sea(game)
    report = game.fight("6 6 6 4", "scramble all")
    assert "1 tactical bomber at 3: 6" in report
    assert "1 fighter at 4: [4]" in report
    assert game.units(LONDON) == {"fighter": 1, "tactical_bomber": 1, "bomber": 1}
    assert game.units(CHANNEL) == {"destroyer": 1}


def test_an_edition_without_air_bases_has_no_scramble():
    game = england(board="aa50-1942")
    game.attack("sz7", "1 destroyer defenders:1 destroyer against:uk")
    assert "scramble" not in game.say("/fight")


def test_three_of_six_scramble_and_the_report_says_which_stay():
    game = england("6 fighters")
    at_sea(game, "4 cruisers")
    game.attack(LONDON, "1 bomber")
    report = game.fight("1111 6 666 6 111", "scramble all")
    assert "scrambles 3 fighters" in report
    assert "Staying there: 3 fighters." in report
    assert game.units(LONDON) == {"fighter": 3}


def test_each_base_sends_its_own_three():
    game = england("4 fighters")
    game.edit("Scotland", "units:4 fighters")
    game.attack("sz109", "1 destroyer defenders:1 destroyer against:uk")
    assert "6 fighters at 4" in game.fight("6 6 166666", "scramble all")


def test_an_order_can_name_the_base():
    game = england()
    game.edit("Scotland", "units:2 fighters")
    game.attack("sz109", "1 destroyer defenders:1 destroyer against:uk")
    report = game.fight("6 6 1", "scramble 1 ftr from Scotland")
    assert "1 fighter to 109 Sea Zone from Scotland" in report


@pytest.mark.parametrize(("damage", "offered"), [(2, True), (3, False)])
def test_the_base_must_be_working(damage, offered):
    game = england()
    game.edit(LONDON, f"damage:air base {damage}")
    at_sea(game)
    assert ("may scramble" in game.say("/fight")) == offered


def test_a_base_knocked_out_in_the_same_turn_has_already_launched():
    game = england()
    at_sea(game)
    game.mission("raid", LONDON, "1 bomber target:air base")
    report = game.fight("6 4 6 6 16", "scramble 2")
    assert game.damage(LONDON) == {"air_base": 6}
    assert "2 fighters at 4" in report


def test_it_answers_a_landing_next_door_and_stops_the_bombardment():
    game = england("1 fighter")
    game.attack("Normandy", "1 inf via:sz110 bombard:1 battleship defenders:1 UK inf")
    report = game.fight("1 6 1 6", "scramble 1")
    assert "stops the bombardment" in report
    assert (game.owner("Normandy Bordeaux"), game.units(LONDON)) == ("germany", {})


def test_unescorted_transports_are_caught():
    game = england("1 fighter")
    game.attack(LONDON, "2 infantry via:sz110")
    assert "Nothing gets ashore" in game.fight("1", "scramble 1")


def test_they_fight_nowhere_else_and_must_land_elsewhere_if_home_falls():
    game = england("1 fighter")
    at_sea(game)
    game.edit("Scotland", "owner:germany")
    game.attack(LONDON, "1 tank from:Scotland")
    report = game.fight("6 6 1", "scramble 1")
    assert "land within one zone, or be lost" in report
    assert game.units(LONDON) == {"tank": 1}


@pytest.mark.parametrize(
    ("attackers", "dice", "scrambles"),
    [("1 cruiser", "6 1 66", True), ("3 battleships", "111 6", False)],
)
def test_without_orders_they_go_only_if_that_evens_the_fight(attackers, dice, scrambles):
    game = england()
    at_sea(game, attackers)
    assert ("scrambles" in game.fight(dice)) == scrambles


def test_a_standing_order_answers_the_card():
    game = england()
    game.reply("/orders power:uk text:no scramble")
    at_sea(game)
    assert "scrambles" not in game.fight("6 1")


def test_a_number_on_the_card_is_the_defender_s_word_for_aircraft_not_on_record():
    game = Game("global-1940")
    at_sea(game)
    assert "scrambles 3 fighters" in game.fight("6 6 166", "scramble 5")
    assert game.units(LONDON) == {"fighter": 3}


def test_a_choice_for_one_landing_does_not_outlive_it():
    game = england("1 fighter")
    game.attack("Normandy", "1 inf via:sz110 defenders:1 UK inf")
    game.fight("1 6", "no scramble")
    game.next_turn()
    at_sea(game)
    assert "scrambles 1 fighter" in game.fight("6 1 6")


def off_london(aircraft):
    forces = {
        "United Kingdom": ("uk", aircraft),
        "sz110": ("uk", "1 dd"),
        "sz112": ("germany", "1 ca"),
    }
    board = arranged("", forces, "europe-1940").start("germany", "combat_move")
    return board.orders("uk", "scramble 3", "110 Sea Zone").attack("sz110", "1 ca")


def test_on_the_board_a_number_scrambles_no_more_than_are_there_and_they_go_home():
    board = off_london("1 ftr").fight("6 61")
    assert (board.units("United Kingdom"), board.units("sz110")) == (
        {"fighter": 1},
        {"destroyer": 1},
    )
    assert thrown(volleys(off_london("none").fight("6 1"), "defender")[0]) == "1@2"
