"""The printed option that closes the Black Sea."""

import pytest

from tests.house.fronts import Front
from tests.support.board import Board, arranged, refusal

ON = "turkish-straits"
boards = pytest.mark.parametrize("board", ["aa50-1941", "1942"])


@boards
@pytest.mark.parametrize(("ship", "start", "end"), [("1 dd", 15, 16), ("1 sub", 16, 15)])
def test_no_ship_sails_in_or_out(board, ship, start, end):
    def sail(rules):
        game = arranged(rules, {f"sz{start}": ("germany", ship)}, board)
        return game.start("germany", "noncombat_move").move(ship, f"sz{start}", f"sz{end}")

    assert sail("").units(f"sz{end}")
    assert "Turkish Straits are closed" in refusal(sail, ON)


def test_no_landing_is_made_through_them():
    def land(rules):
        game = arranged(rules, {"sz15": ("germany", "1 trn (1 inf)")})
        return game.start("germany", "combat_move").attack("Caucasus", "1 inf", "sz15").fight()

    assert land("").owner("Caucasus") == "germany"
    assert ON in refusal(land, ON)


@boards
def test_aircraft_fly_in(board):
    forces = {"sz15": ("germany", "1 cv, 1 ftr"), "sz16": ("ussr", "1 dd")}
    game = arranged(ON, forces, board).start("germany", "combat_move")
    assert game.attack("sz16", "1 ftr", "sz15").fight("1 6").units("sz16") == {"fighter": 1}


def test_ships_are_built_there_and_carry_troops_within_it():
    game = arranged(ON, {}).start("ussr").buy("1 trn").until("mobilize").place("1 trn", "sz16")
    game.put("Caucasus", "1 inf").next_turn_of("ussr").until("combat_move")
    assert game.attack("Bulgaria Romania", "1 inf", "Caucasus").fight().owner("Bulgaria") == "ussr"


@pytest.mark.parametrize(("rules", "open"), [("", True), (ON, False)])
def test_no_ship_retreats_through_them(rules, open):
    war = Front(f"sea-retreats, {rules}")
    war.attack("sz 15", "1 dd", "1 dd", "from:sz 14 against:uk")
    war.fight("6 6", defender="ask")
    assert ("retreat to 16 Sea Zone" in war.choices("retreat")) == open


@pytest.mark.parametrize(("rules", "closed"), [("", False), (ON, True)])
def test_a_table_is_warned(rules, closed):
    war = Front(rules)
    assert "they are closed" not in war.attack("sz 15", "1 dd", "1 dd", "from:sz 14 against:uk")
    assert "they are closed" not in war.attack("sz 16", "1 ftr", "1 dd", "from:sz 14 against:ussr")
    reading = war.attack("sz 16", "1 dd", "1 dd", "from:sz 15 against:ussr")
    assert ("they are closed" in reading) == closed
    assert ("Straits are closed" in war.ok("/zone sz 16")) == closed


@pytest.mark.parametrize("board", ["europe-1940", "pacific-2001"])
def test_other_editions_have_no_such_option(board):
    assert "needs straits that can be closed" in refusal(Board, board, ON)
