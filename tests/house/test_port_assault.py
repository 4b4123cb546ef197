import pytest

from tests.missions.flying import Game
from tests.support.board import blockaded, refusal

RULE, SEA = "port-assault", "35 Sea Zone"


def japan(rules=RULE):
    return Game("aa50-1942", rules, power="japan")


def assault(game, ships, defenders, dice, answer="ready"):
    return game.fly(RULE, "India", f"{ships} defenders:{defenders}", dice, answer)


def test_ships_in_port_are_safe_with_the_rule_off():
    assert "no mission in this game" in japan("ports").refusal(RULE, "India", "1 cruiser")


@pytest.mark.parametrize(
    ("zone", "units", "reason"),
    [
        ("India", "1 bomber defenders:1 dd", "made by ships"),
        ("India", "1 cruiser defenders:1 inf", "No ship is in port"),
        ("Egypt", "1 cruiser", "no port"),
    ],
)
def test_it_takes_ships_on_both_sides_and_a_port(zone, units, reason):
    assert reason in japan().refusal(RULE, zone, units)


def test_the_sea_zone_must_hold_no_enemy_ships():
    game = japan()
    game.edit(SEA, "units:1 UK submarine")
    assert "must be clear" in game.refusal(RULE, "India", "1 cruiser defenders:1 dd")


def test_the_port_first_fires_a_die_at_each_ship_and_hits_that_ship_on_1():
    game = japan()
    report = assault(game, "1 destroyer, 1 cruiser", "1 dd", "2 1 1 6")
    assert "Japan loses 1 cruiser" in report
    assert "cruiser at 3" not in report
    assert "No ship is left in port" in report
    assert (game.units(SEA), game.units("India")) == ({"destroyer": 1}, {})


def test_artillery_cannot_be_hit_and_the_battle_ends_without_it():
    game = japan()
    report = assault(game, "2 destroyers", "1 dd, 1 art, 1 inf", "66 11 6 6")
    assert "1 artillery at 2" in report
    assert game.units("India") == {"artillery": 1, "infantry": 1}


def test_artillery_hits_only_destroyers_and_transports():
    game = japan()
    game.reply("/orders power:uk text:port defence all")
    game.say("/orders power:japan text:lose cruiser, destroyer")
    assault(game, "1 destroyer, 1 cruiser", "1 cruiser, 2 art", "6 6 6 1 11 6")
    assert game.units(SEA) == {"cruiser": 1}


def test_fighters_need_no_carrier_and_fight_on_when_the_ships_are_sunk():
    game = japan(f"{RULE}, air-needs-carriers")
    report = assault(game, "1 cruiser", "1 dd, 1 ftr", "6 1 6 6 6 4")
    assert report.count("1 fighter at 4") == 2
    assert (game.units(SEA), game.units("India")) == ({}, {"fighter": 1})


def test_the_defender_may_keep_them_out_on_his_card():
    game = japan()
    game.mission(RULE, "India", "1 cruiser defenders:1 dd, 1 art, 1 ftr")
    assert "1 artillery, 1 fighter may help" in game.say("/fight")
    game.reply("/answer no port defence", "6 1 6")
    assert game.units("India") == {"artillery": 1, "fighter": 1}


def test_ships_in_port_can_neither_retreat_nor_submerge():
    game = japan(f"{RULE}, sea-retreats")
    game.reply("/orders power:uk text:retreat after round 1; submerge")
    assault(game, "1 cruiser", "1 submarine", "6 6 6 6 1")
    assert game.units("India") == {}


def test_the_attacker_may_break_off_and_stays_in_the_sea_zone():
    game = japan()
    game.say("/orders power:japan text:retreat after round 1")
    assert "Still in port: 1 destroyer" in assault(game, "1 cruiser", "1 dd", "6 6 6")
    assert game.units(SEA) == {"cruiser": 1}
    assert "In port, off 35 Sea Zone" in game.say("/zone India")


def test_on_the_board_the_ships_sail_to_the_port_and_stay_off_it():
    board = blockaded("port-assault", {"sz7": ("uk", "1 ca"), "sz8": ("uk", "1 bb")})
    assert "needs 3 moves" in refusal(board.mission, "port-assault", "Germany", "1 bb", "sz8")
    board.mission("port-assault", "Germany", "1 ca").fight("6 1 6")
    assert [board.units(zone) for zone in ("sz7", "sz5", "Germany")] == [{}, {"cruiser": 1}, {}]


def test_on_the_board_the_sea_zone_must_really_be_clear():
    board = blockaded("port-assault", {"sz7": ("uk", "1 ca"), "sz5": ("germany", "1 sub")})
    assert "must be clear" in refusal(board.mission, "port-assault", "Germany", "1 ca", "sz7")


def test_ships_that_find_the_port_emptied_by_a_strike_stay_on_the_board():
    forces = {"sz7": ("uk", "1 ca"), "United Kingdom": ("uk", "1 bomber")}
    board = blockaded("port-assault, port-strike", forces)
    board.mission("port-strike", "Germany", "1 bomber").mission("port-assault", "Germany", "1 ca")
    assert board.fight("1").units("sz5") == {"cruiser": 1, "bomber": 1}


def test_on_the_board_the_port_s_fire_sinks_a_ship_and_only_with_the_rule():
    def fly(rules):
        board = blockaded(rules, {"sz7": ("uk", "1 ca")})
        return board.mission("port-assault", "Germany", "1 ca")

    board = fly("port-assault, ports").fight("1")
    assert (board.units("sz5"), board.units("Germany")) == ({}, {"destroyer": 1})
    assert "no mission" in refusal(fly, "ports")
