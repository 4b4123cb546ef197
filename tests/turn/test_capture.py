import pytest

from rules.events import Captured
from rules.turn.editing import Edit
from tests.support.core import Table, of


def held(board, **owners):
    """A board on which some territories, given by their new owner, have changed hands."""
    table = Table(board=board)
    for owner, zones in owners.items():
        for zone in zones:
            table.send(Edit(zone, owner=owner))
    return table


def walk_in(table, power, zone, defenders="none"):
    return table.attack(zone, "1 inf", defenders, power).fight()


@pytest.mark.parametrize(
    ("units", "dice", "owner"),
    [
        ("1 tank", "1 6", "germany"),
        ("1 ftr", "1 6", "uk"),
        ("1 tank", "1 1", "uk"),
        ("1 tank", "6 1", "uk"),
    ],
)
def test_only_a_surviving_land_unit_takes_a_territory(units, dice, owner):
    assert Table().attack("Egypt", units, "1 inf").fight(dice).state.owner("Egypt") == owner


def test_nobody_takes_a_sea_zone():
    table = Table().attack("sz 6", "1 cruiser", "1 destroyer").fight("1 6")
    assert (of(Captured, table), table.state.owner("6 Sea Zone")) == ([], "")


def test_the_captor_gets_the_factory_and_the_gun():
    table = walk_in(held("aa50-1941"), "germany", "Karelia", "1 aa")
    karelia = table.state.zone("Karelia S.S.R.")
    assert (karelia.owner, karelia.facilities) == ("germany", ("factory",))
    assert table.units("Karelia S.S.R.", "germany") == {"infantry": 1, "aa_gun": 1}


def test_in_1940_a_captured_major_factory_becomes_a_minor_one():
    table = walk_in(held("global-1940"), "germany", "France")
    assert table.state.zone("France").facilities == ("factory_minor", "air_base")


def test_an_ally_s_territory_is_liberated():
    table = walk_in(held("aa50-1941", germany=["Karelia"]), "uk", "Karelia")
    (event,) = of(Captured, table)
    assert (event.power, event.owner, event.previous, event.rule) == (
        "uk",
        "ussr",
        "germany",
        "liberation",
    )
    assert table.units("Karelia S.S.R.", "uk") == {"infantry": 1}


def test_the_captor_keeps_it_while_the_ally_s_capital_is_held_and_returns_it_afterwards():
    table = walk_in(held("aa50-1941", germany=["Karelia", "Russia", "Ukraine"]), "uk", "Karelia")
    assert table.state.owner("Karelia S.S.R.") == "uk"
    walk_in(table.done("uk"), "us", "Russia")
    owners = map(table.state.owner, ["Russia", "Karelia S.S.R.", "Ukraine"])
    assert list(owners) == ["ussr", "ussr", "germany"]


def test_freeing_india_returns_the_territories_of_britain_s_pacific_treasury():
    table = walk_in(held("global-1940", japan=["India", "Malaya"]), "us", "Malaya")
    assert table.state.owner("Malaya") == "us"
    assert walk_in(table, "us", "India").state.owner("Malaya") == "uk"


def test_an_enemy_s_original_territory_goes_to_its_captor():
    table = walk_in(held("aa50-1941"), "italy", "Egypt")
    assert table.state.owner("Egypt") == "italy"


@pytest.mark.parametrize(("board", "power"), [("aa50-1941", "ussr"), ("pacific-2001", "us")])
def test_manchuria_goes_to_china(board, power):
    assert walk_in(held(board), power, "Manchuria").state.owner("Manchuria") == "china"


def test_survivors_stay_on_record_and_attacking_aircraft_leave_when_the_turn_ends():
    table = Table().attack("Egypt", "2 inf, 1 ftr", "1 inf").fight("661 1").done()
    assert table.units("Egypt") == {"infantry": 1}
