import pytest

from tests.house.clashes import clash
from tests.missions.flying import Game
from tests.support.board import arranged

RULE, SEA = "dislodgement", "39 Sea Zone"


def on_paris(rules=RULE, attackers="1 tank"):
    game = Game("global-1940", rules)
    game.attack("France", f"{attackers} defenders:1 inf, 1 ftr")
    return game


def fallen_port(rules=RULE, orders="", fleet="1 Japanese cruiser"):
    game = Game("global-1940", rules, power="japan")
    game.reply("/port enter zone:India units:1 destroyer power:uk")
    game.reply("/done")
    game.edit("Burma", "owner:japan")
    game.edit(SEA, f"units:{fleet}")
    if orders:
        game.say(f"/orders power:japan text:{orders}")
    game.attack("India", "1 tank from:Burma defenders:1 inf")
    return game


@pytest.mark.parametrize(
    ("rules", "attackers", "offered"),
    [(RULE, "1 tank", True), (RULE, "1 bomber", False), ("safe-harbours", "1 tank", False)],
)
def test_aircraft_may_leave_when_land_units_attack(rules, attackers, offered):
    assert ("1 fighter may fly to" in on_paris(rules, attackers).say("/fight")) == offered


def test_they_leave_before_round_1_for_the_nearest_base():
    game = on_paris()
    assert "to United Kingdom: 1 fighter (dislodgement)" in game.fight("1 6", "evacuate")
    assert game.units("United Kingdom") == {"fighter": 1}


def test_standing_orders_can_name_the_base():
    game = on_paris()
    game.reply("/orders power:france text:evacuate; retreat to Scotland")
    game.fight("1 6")
    assert game.units("Scotland") == {"fighter": 1}


def test_without_orders_they_stay():
    assert "1 fighter at 4" in on_paris().fight("6 6 1")


@pytest.mark.parametrize("zone", ["Burma", "Hawaiian Islands"])
def test_it_takes_a_base_here_and_another_in_range(zone):
    game = Game("global-1940", RULE, power="japan")
    for base in ("Midway", "Wake Island", "Western United States", "Queensland", "Guam"):
        game.edit(base, "owner:japan")
    game.edit("New Zealand", "owner:japan")
    game.attack(zone, "1 tank defenders:1 ftr")
    assert "may fly to" not in game.say("/fight")


def test_the_attacker_may_force_a_battle_on_ships_put_out_of_port():
    game = fallen_port()
    assert "do you force a battle?" in game.fight("1 6")
    assert "forces a battle in 39 Sea Zone" in game.channel.ok("@axis /answer yes", 3, 6)
    assert game.units(SEA) == {"cruiser": 1}


def test_he_may_let_them_go():
    game = fallen_port()
    game.fight("1 6")
    game.say("/answer no")
    assert game.units(SEA) == {"cruiser": 1, "destroyer": 1}


def test_he_needs_ships_there():
    game = fallen_port(fleet="none")
    game.fight("1 6")
    assert "takes ships of yours" in game.channel.refused("@axis /answer yes")
    game.channel.ok("@axis /answer attack 1 battleship", 4, 6)
    assert game.units(SEA) == {"battleship": 1}


@pytest.mark.parametrize(
    ("rules", "orders", "dice", "sunk"),
    [
        (RULE, "force battle", "1 6 3 6", True),
        (RULE, "no force battle", "1 6", False),
        ("safe-harbours", "", "1 6", False),
    ],
)
def test_nobody_is_asked_under_orders_or_with_the_rule_off(rules, orders, dice, sunk):
    game = fallen_port(rules, orders)
    game.fight(dice)
    assert not game.channel.waiting
    assert ("destroyer" not in game.units(SEA)) == sunk


def london_falls(rules, ships):
    forces = {"Scotland": ("germany", "1 inf"), **({"sz110": ("germany", ships)} if ships else {})}
    board = arranged(rules, {"sz110": ("uk", "1 dd")}, "europe-1940").start("uk", "noncombat_move")
    board.move("1 dd", "sz110", "United Kingdom").own("germany", "Scotland")
    for zone, (power, units) in forces.items():
        board.put(zone, units, power)
    board.next_turn_of("germany").until("combat_move")
    return board.attack("United Kingdom", "1 inf", "Scotland").fight()


def test_on_the_board_a_battle_is_forced_with_the_ships_that_are_there():
    board = london_falls("dislodgement", "1 ca")
    assert board.choices == ["no", "yes"]
    assert board.answer("yes", "1 6").units("sz110") == {"cruiser": 1}
    assert london_falls("safe-harbours", "1 ca").units("sz110") == {"cruiser": 1, "destroyer": 1}


@pytest.mark.parametrize("ships", ["", "1 trn"])
def test_on_the_board_nobody_is_asked_who_has_no_warship_there(ships):
    board = london_falls("dislodgement", ships)
    assert (board.asked, board.units("sz110", "uk")) == ([], {"destroyer": 1})


def test_on_the_board_the_aircraft_land_at_the_other_base():
    forces = {"France": ("france", "1 inf, 1 ftr"), "Western Germany": ("germany", "1 inf")}
    board = arranged("dislodgement", forces, "europe-1940").start("germany", "combat_move")
    board.attack("France", "1 inf").fight("1 6", "evacuate all")
    assert board.units("United Kingdom") == {"fighter": 1}


@pytest.mark.parametrize(
    ("rules", "dice", "saved"),
    [("dislodgement, safe-harbours", "1 6", {"fighter": 1}), ("safe-harbours", "6 61", {})],
)
def test_on_the_board_aircraft_that_are_told_to_leave_do_so_only_with_the_rule(rules, dice, saved):
    attackers, defenders = (
        ("Western Germany", "germany", "1 inf"),
        ("France", "france", "1 inf, 1 ftr"),
    )
    board = clash(rules, attackers, defenders, "europe-1940", france="evacuate all")
    assert board.fight(dice).units("United Kingdom") == saved
