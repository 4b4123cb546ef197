import pytest

from rules.errors import Refusal
from tests.support.board import arranged, refusal
from tests.support.core import (
    Table,
    battle,
    survivors,
)
from tests.support.reports import report, why

SEA = "49 Sea Zone"


def fight(attacker, defender, dice, switches="tokyo-express", power="japan"):
    return battle(attacker, defender, dice, switches=switches, attacking_power=power)


@pytest.mark.parametrize(("ship", "value"), [("destroyer", 2), ("cruiser", 3)])
def test_a_loaded_warship_fights_as_usual_and_its_cargo_does_not(ship, value):
    result = fight(f"1 {ship} (1 inf)", "1 dd", f"{value} 6")
    assert survivors(result) == ({"infantry": 1, ship: 1}, {})
    with pytest.raises(Refusal):
        fight(f"1 {ship} (1 inf)", "1 dd", "", "")


@pytest.mark.parametrize("fleet", ["1 dd (2 inf)", "1 ca (1 art)", "1 ca (1 tank)", "1 bb (1 inf)"])
def test_it_is_one_infantry_on_a_destroyer_or_a_cruiser(fleet):
    with pytest.raises(Refusal):
        fight(fleet, "1 dd", "")


def test_only_japan_may():
    with pytest.raises(Refusal):
        fight("1 dd (1 inf)", "1 dd", "", power="germany")


def test_the_cargo_sinks_with_the_ship():
    assert fight("1 ca (1 inf)", "1 dd", "6 1").attacker == {}


def test_an_empty_ship_is_lost_before_a_loaded_one():
    assert fight("1 dd (1 inf), 1 dd", "1 dd", "16 1").attacker == {"infantry": 1, "destroyer": 1}


def assault(fleet):
    table = Table(switches="tokyo-express").attack("Wake", "1 inf", "none", "japan", via=SEA)
    return table.attack(SEA, fleet, "1 dd", "japan")


def test_infantry_lands_from_a_cruiser_that_wins_its_sea_battle():
    table = assault("1 ca").fight("1 6")
    assert (table.units(SEA), table.state.owner("Wake")) == ({"cruiser": 1}, "japan")


def test_an_empty_island_is_not_taken_if_the_cruiser_is_sunk_first():
    table = assault("1 ca").fight("1 1")
    assert (table.units("Wake"), table.units(SEA)) == ({}, {})
    assert table.state.owner("Wake") != "japan"


def test_troops_ride_a_listed_transport_first():
    table = assault("1 ca, 1 trn").fight("1 1")
    assert table.state.owner("Wake") == "japan"


def test_a_pacific_destroyer_still_carries_only_one():
    with pytest.raises(Refusal):
        battle(
            "1 dd (2 inf)", "1 dd", "", "pacific2001", "", "tokyo-express", attacking_power="japan"
        )


def test_the_report_names_the_rule_only_when_a_warship_is_loaded():
    loaded = fight("1 ca (1 inf)", "1 dd", "1 6")
    assert "Tokyo Express" in report(loaded)
    assert "tokyo-express" in why(loaded) - why(fight("1 ca, 1 trn (1 inf)", "1 dd", "1 6"))


def express(rules="tokyo-express"):
    forces = {"sz62": ("japan", "1 dd, 1 ca"), "Japan": ("japan", "3 inf, 1 tank")}
    return arranged(rules, forces).start("japan", "noncombat_move")


def test_on_the_board_each_warship_loads_one_infantry_and_nothing_heavier():
    board = express()
    for load in ("3 inf", "1 tank"):
        assert "No transport with room" in refusal(board.move, load, "Japan", "Okinawa")
    assert board.move("2 inf", "Japan", "Okinawa").units("sz60") == {"destroyer": 1, "cruiser": 1}
    assert "No transport with room" in refusal(express("").move, "1 inf", "Japan", "Okinawa")
