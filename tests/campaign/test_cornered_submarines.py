"""Submarines that start their turn among enemy warships."""

from rules.campaign.advice import advice
from tests.campaign.moves import COMBAT, NONCOMBAT, at, refused, targets


def beside(enemy, switches="", **more):
    units = {"sz7": f"2 sub, 1 UK {enemy}", "Germany": "1 inf"}
    return at(COMBAT, units | more, switches=switches)


def test_beside_a_destroyer_they_fight():
    assert targets(beside("dd")) == ["7 Sea Zone"]


def test_they_may_leave_in_the_combat_move_and_then_move_no_more():
    game = beside("dd").move("2 sub", "sz7", "sz8")
    assert targets(game) == []
    with refused("have moved or fought"):
        game.until(NONCOMBAT).move("2 sub", "sz8", "sz9")


def test_with_no_destroyer_they_submerge_unasked_and_stay():
    game = beside("ca")
    assert targets(game) == []
    assert "cannot move later" in "".join(advice(game.state, "germany"))
    with refused("have moved or fought"):
        game.until(NONCOMBAT).move("2 sub", "sz7", "sz8")
    assert targets(game.next_turn_of("germany").until(COMBAT).attack("sz7", "2 sub", "sz7"))


def test_a_transport_holds_nobody():
    game = beside("trn").until(NONCOMBAT).move("2 sub", "sz7", "sz8")
    assert game.units("sz8") == {"submarine": 2}


def test_nor_do_warships_that_come_after_the_combat_move():
    game = beside("trn", sz5="1 dd", sz6="1 UK sub").attack("sz6", "1 dd").done()
    game.put("sz7", "2 sub, 1 UK ca", "germany").answer("ready", "1 6")
    assert game.move("2 sub", "sz7", "sz8").units("sz8") == {"submarine": 2}


def test_in_pacific_2001_they_lie_low():
    game = at(COMBAT, {"sz25": "1 sub, 1 US dd"}, board="pacific-2001")
    assert targets(game) == []
