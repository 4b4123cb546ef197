import pytest

from tests.house.clashes import clash
from tests.missions.flying import Game
from tests.support.board import arranged, blockaded, refusal

RULE = "safe-harbours"


def japan(rules=RULE):
    return Game("global-1940", rules, power="japan")


def moored(ships="1 destroyer"):
    game = japan()
    game.reply(f"/port enter zone:Malaya units:{ships} power:uk")
    game.reply("/done")
    return game


@pytest.mark.parametrize(("rules", "zone"), [("", "Malaya"), (RULE, "Burma")])
def test_only_a_naval_base_shelters_ships_and_only_under_the_rule(rules, zone):
    line = f"@allies /port enter zone:{zone} units:1 destroyer power:uk"
    assert "no friendly port" in japan(rules).channel.refused(line)


def test_ships_leave_as_from_any_port():
    game = moored()
    game.reply("/port leave zone:Malaya")
    assert game.units("37 Sea Zone") == {"destroyer": 1}


def test_only_aircraft_can_attack_them():
    assert "Leave out 1 cruiser" in moored().refusal(RULE, "Malaya", "1 fighter, 1 cruiser")


def test_the_base_fires_before_round_1_and_then_it_is_a_normal_battle():
    game = moored()
    report = game.fly(RULE, "Malaya", "2 fighters", "12 6 6 3 6")
    assert "2 shots at 1: [1] 2" in report
    assert report.count("1 fighter at 3") == 2
    assert game.units("Malaya") == {}


def test_moored_submarines_can_be_hit():
    game = moored("1 submarine")
    game.reply("/orders power:uk text:submerge")
    game.fly(RULE, "Malaya", "1 fighter", "6 3")
    assert game.units("Malaya") == {}


def test_a_gun_fires_in_the_base_s_place_and_is_no_casualty():
    game = moored()
    game.fly(RULE, "Malaya", "4 fighters defenders:1 aa", "666 1111 6")
    assert game.units("Malaya") == {"aa_gun": 1}


def test_a_base_that_is_out_of_order_does_not_fire():
    game = moored()
    game.edit("Malaya", "damage:3")
    assert "AA fire" not in game.fly(RULE, "Malaya", "1 fighter", "1 6")


@pytest.mark.parametrize(
    ("rules", "defenders", "dice", "shots"),
    [
        (RULE, "1 inf", "6666 1666 6", "4 shots at 1"),
        (RULE, "1 inf, 1 aa", "666 1166 6", "3 shots at 1"),
        ("", "1 inf", "1666 6", ""),
    ],
)
def test_an_air_base_fires_when_no_gun_does(rules, defenders, dice, shots):
    game = japan(rules)
    game.attack("Guam", f"4 fighters defenders:{defenders}")
    report = game.fight(dice)
    assert shots in report if shots else "AA fire" not in report


def test_a_landing_does_not_force_them_out():
    game = moored()
    game.attack("Malaya", "1 inf via:sz37 defenders:1 inf")
    game.fight("6 1")
    assert game.units("Malaya") == {"destroyer": 1, "infantry": 1}


def channel(forces, rules="safe-harbours"):
    return blockaded(
        rules, forces, "1 dd", "United Kingdom", "sz110", "uk", "germany", "europe-1940"
    )


def test_on_the_board_ships_in_harbour_are_safe_from_ships_and_not_from_aircraft():
    board = channel({"sz112": ("germany", "1 ca"), "Holland Belgium": ("germany", "1 ftr")})
    assert "no enemy holds" in refusal(board.attack, "sz110", "1 ca", "sz112")
    board.mission("safe-harbours", "United Kingdom", "1 ftr").fight("6 1 6")
    assert board.end_turn().units("United Kingdom") == {}
    assert board.units("Holland Belgium") == {"fighter": 1}


def test_on_the_board_only_a_naval_base_is_a_harbour():
    board = arranged("safe-harbours", {"sz111": ("uk", "1 dd")}, "europe-1940")
    board.start("uk", "noncombat_move")
    assert "cannot enter" in refusal(board.move, "1 dd", "sz111", "Scotland")


@pytest.mark.parametrize(
    ("rules", "garrison", "dice", "left"),
    [
        ("safe-harbours", "1 bomber", "1", {"bomber": 1}),
        ("safe-harbours", "1 bomber, 1 aa", "6 1", {"aa_gun": 1}),
        ("", "1 bomber", "1", {}),
    ],
)
def test_an_air_base_fires_at_an_airfield_strike_unless_a_gun_does(rules, garrison, dice, left):
    forces = {"Western Germany": ("germany", "1 bomber"), "France": ("france", garrison)}
    board = arranged(f"airfield-strike, {rules}", forces, "europe-1940")
    board.start("germany", "combat_move").mission("airfield-strike", "France", "1 bomber")
    assert board.fight(dice).units("France", "france") == left


@pytest.mark.parametrize(("rules", "dice", "left"), [("safe-harbours", "1", 0), ("", "6 6", 1)])
def test_on_the_board_an_air_base_fires_at_an_attack(rules, dice, left):
    attackers, defenders = ("Western Germany", "germany", "1 ftr"), ("France", "france", "1 inf")
    board = clash(rules, attackers, defenders, "europe-1940", germany="retreat after round 1")
    assert board.fight(dice).units("France").get("fighter", 0) == left
