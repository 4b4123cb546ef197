"""The ways that players say a move."""

import pytest

from rules.errors import Malformed
from tests.campaign.moves import COMBAT, NONCOMBAT, asked, at, reading, refused
from tests.support.table import started

CONVOY = {"Germany": "4 inf, 1 tank", "sz5": "2 trn, 1 ca"}


@pytest.mark.parametrize("source", ["Germany", ""])
@pytest.mark.parametrize(
    "units", ["2 inf", "2 inf 1 trn", "1 trn (2 inf)", "1 transport with 2 inf"]
)
def test_troops_go_by_sea_however_the_ship_is_named(units, source):
    game = at(NONCOMBAT, CONVOY).move(units, source, "Norway")
    assert (game.units("Norway"), game.units("sz5")["transport"]) == ({"infantry": 2}, 2)


@pytest.mark.parametrize("source", ["sz5", ""])
@pytest.mark.parametrize("units", ["2 inf", "2 inf 1 trn", "1 trn (2 inf)", "1 trn"])
def test_cargo_lands_however_it_is_named(units, source):
    game = at(NONCOMBAT, {"sz5": "1 trn (2 inf)"}).move(units, source, "France")
    assert (game.units("France"), game.units("sz7")) == ({"infantry": 2}, {"transport": 1})


@pytest.mark.parametrize("goal", ["France", "sz7"])
def test_ships_named_with_troops_go_along(goal):
    game = at(NONCOMBAT, CONVOY).move("2 inf 1 trn 1 ca", "Germany", goal, "sz7")
    assert (game.units("sz5"), game.units("sz7")["cruiser"]) == ({"transport": 1}, 1)


@pytest.mark.parametrize("source", ["Germany", ""])
def test_warships_named_with_an_assault_bombard(source):
    game = at(COMBAT, CONVOY | {"United Kingdom": "1 inf"})
    game.attack("United Kingdom", "2 inf 1 trn 1 ca", source)
    assert "Bombarding: 1 cruiser" in reading(game)
    assert game.units("sz6") == {"transport": 1, "cruiser": 1, "infantry": 2}


def test_bombard_brings_its_ships_and_takes_only_those_with_guns():
    game = at(COMBAT, CONVOY | {"United Kingdom": "1 inf", "sz7": "1 bb, 1 sub"})
    with refused("1 submarine cannot bombard"):
        game.attack("United Kingdom", "2 inf", "Germany", bombard="1 sub")
    game.attack("United Kingdom", "2 inf", "Germany", bombard="1 bb")
    assert "Bombarding: 1 battleship" in reading(game)


def test_troops_spread_over_the_ships_named_to_leave_room():
    game = at(NONCOMBAT, CONVOY | {"Poland": "2 tank"}).move("2 inf 2 trn", "Germany", "Norway")
    assert game.move("2 tank", "Poland", "Norway").units("Norway") == {"infantry": 2, "tank": 2}


@pytest.mark.parametrize("source", ["sz5", ""])
@pytest.mark.parametrize("units", ["1 cv 2 ftr", "1 cv (2 ftr)", "2 ftr on 1 cv"])
def test_a_carrier_and_its_aircraft_move_in_one_order(units, source):
    game = at(NONCOMBAT, {"sz5": "1 cv, 2 ftr", "France": "2 ftr"}).move(units, source, "sz7")
    assert (game.units("sz5"), game.units("sz7")) == ({}, {"carrier": 1, "fighter": 2})


def test_ships_with_different_loads_are_told_apart_by_their_cargo():
    game = at(NONCOMBAT, {"sz5": "1 trn (2 inf), 1 trn (1 tank), 1 trn"})
    with asked("1 empty transport", "1 transport (1 tank)", "1 transport (2 infantry)"):
        game.move("1 trn", "sz5", "sz6")
    with refused("do not carry 1 artillery"):
        game.move("1 trn (1 art)", "sz5", "sz6")
    game.move("1 empty trn", "sz5", "sz6").move("1 trn 1 tank", "sz5", "sz7")
    assert (game.units("sz6"), game.units("sz7")) == ({"transport": 1}, {"transport": 1, "tank": 1})


def test_a_whole_and_a_damaged_ship_are_told_apart():
    game = at(NONCOMBAT, {"sz102": "1 bb, 1 damaged bb"}, board="global-1940")
    game.move("1 damaged bb", "sz102", "sz103")
    assert [game.state.zone(f"{n} Sea Zone").units[0].damage for n in (102, 103)] == [0, 1]


def test_with_no_from_each_type_comes_from_the_only_place_it_can():
    units = {"Poland": "2 inf", "Bulgaria Romania": "1 inf", "Germany": "5 inf, 1 tank, 1 ftr"}
    game = at(COMBAT, units)
    with asked("Poland or Bulgaria Romania"):
        game.attack("East Poland", "2 inf")
    with refused("does not have 4 infantry that can reach East Poland"):
        game.attack("East Poland", "4 inf")
    game.attack("East Poland", "3 inf 1 tank 1 ftr")
    assert game.units("East Poland") == {"infantry": 3, "tank": 1, "fighter": 1}


def test_with_no_from_aircraft_that_could_not_get_back_are_not_offered():
    game = at(COMBAT, {"Germany": "1 ftr", "Norway": "1 ftr", "sz2": "1 UK dd"})
    assert game.attack("sz2", "1 ftr").units("Norway") == {}


@pytest.mark.parametrize(
    ("units", "left"),
    [
        ("all", {"aa_gun": 1}),
        (" Everything. ", {"aa_gun": 1}),
        ("all units", {"aa_gun": 1}),
        ("all but 1 inf", {"infantry": 1, "aa_gun": 1}),
        ("ALL, except 1 inf and 1 ftr", {"infantry": 1, "fighter": 1, "aa_gun": 1}),
        ("all tanks", {"infantry": 3, "fighter": 1, "aa_gun": 1}),
        ("all my inf and all tanks", {"fighter": 1, "aa_gun": 1}),
        ("all tanks 2 inf", {"infantry": 1, "fighter": 1, "aa_gun": 1}),
    ],
)
def test_all_leaves_aa_guns_out_of_an_attack(units, left):
    game = at(COMBAT, {"Poland": "3 inf, 2 tank, 1 ftr, 1 aa"})
    assert game.attack("East Poland", units, "Poland").units("Poland") == left


def test_all_is_what_is_free_to_move_and_is_ones_own():
    game = at(NONCOMBAT, {"Poland": "1 inf", "Germany": "1 inf, 1 aa, 1 Italian inf"})
    game.move("all", "Poland", "Germany").move("all", "Germany", "France")
    assert (game.units("France"), game.units("Germany")) == (
        {"infantry": 1, "aa_gun": 1},
        {"infantry": 2},
    )
    with refused("nothing to move from Germany"):
        game.move("all", "Germany", "France")
    with asked("All from where"):
        game.move("all", "", "France")
    with refused("units", kind=Malformed):
        game.move("all wombats", "France", "Germany")


def test_all_at_sea_sails_or_lands_and_on_land_only_aircraft_attack_ships():
    game = at(
        COMBAT, {"sz5": "1 trn (1 inf), 1 cv, 1 ftr", "Norway": "1 inf, 1 bmb", "sz6": "1 UK dd"}
    )
    game.attack("sz6", "all", "Norway").attack("sz6", "all", "sz5")
    assert (game.units("sz5"), game.units("Norway")) == ({}, {"infantry": 1})
    game = at(NONCOMBAT, {"sz5": "1 trn (1 inf), 1 ca"}).move("all", "sz5", "Norway")
    assert game.units("Norway") == {"infantry": 1}


def test_via_in_a_mixed_order_is_not_the_aircrafts_way():
    game = at(COMBAT, {"Norway": "1 inf, 1 ftr", "sz5": "1 trn"})
    game.attack("United Kingdom", "1 inf 1 ftr", "Norway", "sz5, sz6, sz3")
    assert "1 fighter (2 moves left)" in reading(game)


def test_the_commands_take_them_as_typed():
    channel = started("board:aa50-1941 style:board")
    channel.ok("@axis /done")
    assert "from Poland" in channel.ok("@axis /attack zone:Baltic States units:all from:Poland")
    channel.ok("@axis /answer cancel")
    channel.ok("@axis /done")
    text = channel.ok("@axis /move units:2 inf 1 trn from:Germany to:Norway")
    assert "from Germany via 5 Sea Zone to Norway" in text
    assert "one territory only" in channel.refused(
        "@axis /move units:1 tank from:Poland to:Finland via:sz5"
    )
