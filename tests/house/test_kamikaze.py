import pytest

from tests.missions.flying import Game
from tests.support.board import arranged
from tests.support.core import notes

SEA = "60 Sea Zone"


def japan(rules="kamikaze"):
    return Game("aa50-1942", rules, power="japan")


def test_there_are_none_with_the_rule_off():
    assert "no mission in this game" in japan("").refusal("kamikaze", SEA, "1")


def test_each_hits_at_2_and_japan_assigns_the_hits():
    game = japan()
    report = game.fly("kamikaze", SEA, "2 defenders:1 destroyer, 1 carrier against:us", "23")
    assert "2 shots at 2: [2] 3" in report
    assert game.units(SEA) == {"destroyer": 1}
    assert "Kamikaze left: 4" in game.say("/game status")


def test_japan_may_be_asked_where_the_hits_go():
    game = japan()
    game.say("/orders power:japan text:ask me")
    game.fly("kamikaze", SEA, "1 defenders:1 destroyer, 1 carrier against:us", "1")
    assert game.channel.waiting == ["japan"]
    game.say("/answer 1 destroyer")
    assert game.units(SEA) == {"carrier": 1}


@pytest.mark.parametrize("ship", ["submarine", "transport"])
def test_any_ship_is_a_target(ship):
    game = japan()
    game.fly("kamikaze", SEA, f"1 defenders:1 {ship} against:us", "2")
    assert game.units(SEA) == {}


@pytest.mark.parametrize("zone", ["sz57", "sz64"])
def test_only_in_zones_58_to_63(zone):
    assert "only in 58 Sea Zone" in japan().refusal("kamikaze", zone, "1 against:us")


def test_only_japan_has_them():
    assert "Only Japan" in Game(rules="kamikaze").refusal("kamikaze", SEA, "1 against:us")


@pytest.mark.parametrize(("rules", "left"), [("kamikaze", 4), ("kamikaze attacks=3", 1)])
def test_no_more_can_be_declared_than_are_left(rules, left):
    game = japan(rules)
    game.mission("kamikaze", SEA, "2 defenders:1 destroyer against:us")
    assert f"has {left} kamikaze left" in game.refusal("kamikaze", "sz61", "5 against:us")


def test_they_come_before_all_other_combat_and_their_damage_lasts_into_the_battle():
    game = japan()
    game.attack("India", "1 tank from:Burma defenders:1 inf")
    game.attack(SEA, "1 destroyer defenders:1 battleship against:us")
    report = game.fly("kamikaze", SEA, "1", "2 1 6 1 6")
    assert report.index("Kamikaze") < report.index("India")
    assert game.units(SEA) == {"destroyer": 1}


def test_a_battleship_that_is_only_damaged_is_whole_again_afterwards():
    game = japan()
    game.fly("kamikaze", SEA, "1 defenders:1 battleship against:us", "2")
    assert [ship.damage for ship in game.channel.state.zone(SEA).units] == [0]


def test_in_an_enemy_s_turn_they_answer_his_final_moves():
    game = Game("aa50-1942", "kamikaze", power="us")
    game.attack("Okinawa", f"2 inf via:{SEA}  defenders:1 inf")
    assert "kamikaze may strike 1 transport; 6 left" in game.say("/fight")
    report = game.reply("/answer kamikaze 1", "2")
    assert "US loses 2 infantry (cargo)" in report
    assert game.owner("Okinawa") == "japan"


def test_it_replaces_the_edition_s_own():
    game = Game("global-1940", "kamikaze zones=7", power="us")
    for zone in ("sz6", "sz7"):
        game.attack(zone, "1 destroyer defenders:1 destroyer against:japan")
    card = game.say("/fight")
    assert "7 Sea Zone: kamikaze" in card
    assert "6 Sea Zone: kamikaze" not in card


def test_on_the_board_japan_gets_its_combat_move_with_nothing_else_to_attack_with():
    board = arranged("kamikaze", {"sz58": ("us", "1 dd")}).start("japan", "combat_move")
    assert board.mission("kamikaze", "sz58", "1").fight("2").units("sz58") == {}


def at_anchor(rules="kamikaze", order="kamikaze 2"):
    forces = {"sz58": ("us", "1 bb, 1 dd"), "Archangel": ("ussr", "1 inf")}
    board = arranged(rules, forces).own("germany", "Karelia").orders("japan", order, "58 Sea Zone")
    return board.start("ussr", "combat_move")


def test_in_an_enemy_s_turn_an_order_for_their_zone_strikes_ships_that_only_lie_there():
    board = at_anchor().attack("Karelia", "1 inf").fight("12")
    assert (board.units("sz58"), board.owner("Karelia")) == ({"destroyer": 1}, "ussr")
    assert at_anchor("").attack("Karelia", "1 inf").fight().units("sz58")["battleship"] == 1


def test_that_order_needs_no_battle_and_is_carried_out_once():
    board = at_anchor(order="kamikaze 1 bb").done("2")
    assert [ship.damage for ship in board.state.zone("58 Sea Zone").units] == [0, 0]
    assert "5 strikes left" in notes(board)
    board.end_turn().next_turn_of("us").end_turn()
    assert "4 strikes left" not in notes(board)


def test_at_a_table_that_order_strikes_the_ships_on_record():
    game = Game("aa50-1942", "kamikaze", power="us")
    game.channel.ok("@gm /edit zone:sz58 units:1 us destroyer")
    game.channel.ok("@axis /orders zone:sz58 power:japan text:kamikaze 1")
    game.attack("Okinawa", f"2 inf via:{SEA}  defenders:1 inf")
    game.say("/fight")
    game.reply("/answer ready", "2 11 6")
    assert not game.units("58 Sea Zone")
