import pytest

from rules.errors import Illegal
from tests.support.board import Board
from tests.support.table import started

RULE = "capital-shipyards"


def placing(units, rules=RULE, new="France", **changes):
    game = Board(switches=rules).change(new, facilities=("factory",))
    for zone, change in changes.items():
        game.change(zone, **change)
    return game.start("germany", ipcs={"germany": 99}).buy(units).until("mobilize")


@pytest.mark.parametrize("ship", ["battleship", "carrier"])
def test_capital_ships_need_a_factory_of_the_set_up(ship):
    assert placing(ship, "").place(ship, "sz7").units("sz7", "germany")[ship] == 1
    with pytest.raises(Illegal, match="there at set-up"):
        placing(ship).place(ship, "sz7")
    assert placing(ship).place(ship, "sz5").units("sz5")[ship] == 1


def test_other_ships_are_built_anywhere():
    assert placing("cruiser").place("cruiser", "sz7").units("sz7", "germany")["cruiser"] == 1


def test_a_captured_factory_still_counts():
    game = placing("carrier", Caucasus={"owner": "germany", "units": ()})
    assert game.place("carrier", "sz16").units("sz16")["carrier"] == 1


def test_an_upgraded_factory_still_counts():
    game = Board("global-1940", RULE).change("Quebec", facilities=("factory_major",))
    game.start("uk").buy("carrier").until("mobilize").place("carrier", "sz106")
    assert game.units("sz106")["carrier"] == 1


def test_it_comes_out_of_the_old_factorys_output():
    game = placing("2 carriers", new="Poland", Germany={"damage": {"factory": 9}})
    with pytest.raises(Illegal, match="room for 1 more"):
        game.place("2 carriers", "sz5")


def test_a_table_is_reminded_once_when_one_is_bought():
    channel = started(f"rules:{RULE}")
    assert "set-up" not in channel.ok("@axis /buy units:1 cruiser power:germany")
    assert "Capital shipyards: battleships and carriers" in channel.ok("@axis /buy 1 carrier")
    assert "set-up" not in channel.ok("@axis /buy 1 carrier")


def test_a_port_is_no_way_round_it():
    rules = f"{RULE}, ports"
    with pytest.raises(Illegal, match="there at set-up"):
        placing("carrier", rules, "Norway").place("carrier", "Norway")
    assert (
        placing("carrier", "ports", "Norway").place("carrier", "Norway").units("Norway")["carrier"]
    )
    assert placing("carrier", rules).place("carrier", "Germany").units("Germany")["carrier"]
