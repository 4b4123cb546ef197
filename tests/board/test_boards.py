"""Each board against the figures of the printed game. These need no reference files."""

import pytest

from rules.board.loading import DEFAULT_BOARD, OPEN, board_ids, load_board
from rules.board.model import NEUTRAL, Canal
from rules.board.paths import distances
from rules.editions import editions
from rules.errors import Malformed
from rules.units import ABOARD, Group, tally

# Land, sea and borders in TripleA's files, with the differences that test_reference.py explains.
COUNTS = {
    "aa50-1941": (97, 65, 407),
    "aa50-1942": (97, 65, 407),
    "1942": (96, 65, 403),
    "global-1940": (204 + 1, 128, 829 + 11 + 4),  # the Sahara, and the Pripet Marshes' borders
    "europe-1940": (127 - 6 + 1, 65, 476 - 2 + 11 + 4),
    "pacific-1940": (86 - 3, 63, 334 - 6),
    "pacific-2001": (62, 54, 244 + 2),
}
BOTH = {"Berlin": "Germany", "Paris": "France", "London": "United Kingdom", "Moscow": "Russia"}
BOTH |= {"Washington": "Eastern United States"}
EAST = {"Tokyo": "Japan", "Shanghai": "Kiangsu", "Calcutta": "India"}
EAST |= {"Honolulu": "Hawaiian Islands", "San Francisco": "Western United States"}
SECOND = BOTH | EAST | {"Rome": "Italy", "Leningrad": "Karelia S.S.R."}
SECOND |= {"Manila": "Philippine Islands"}
ANNIVERSARY = SECOND | {"Warsaw": "Poland", "Ottawa": "Eastern Canada", "Sydney": "Australia"}
ANNIVERSARY |= {"Hong Kong": "Kwangtung", "Stalingrad": "Caucasus"}
EUROPE = BOTH | {"Warsaw": "Poland", "Rome": "Southern Italy", "Cairo": "Egypt"}
EUROPE |= {"Ottawa": "Ontario", "Leningrad": "Novgorod", "Stalingrad": "Volgograd"}
PACIFIC = EAST | {"Hong Kong": "Kwangtung", "Manila": "Philippines", "Sydney": "New South Wales"}


@pytest.fixture(params=COUNTS)
def board(request):
    return load_board(request.param)


def where(board, test):
    return {name for name, place in load_board(board).places.items() if test(place)}


def seas(*numbers):
    return {f"{number} Sea Zone" for number in numbers}


def test_the_boards_are_listed_with_the_default_first():
    assert set(board_ids()) == {*COUNTS, "open"}
    assert board_ids()[0] == DEFAULT_BOARD == "aa50-1941"


@pytest.mark.parametrize("id", ["", "classic", "maps/aa50", "../powers"])
def test_an_unknown_board_is_refused_with_the_choices(id):
    with pytest.raises(Malformed, match="global-1940"):
        load_board(id)


def test_the_open_board_has_no_map():
    board = load_board(OPEN)
    assert (board.edition, board.places, board.setup, board.capital("uk")) == ("", {}, {}, "")


def test_counts(board):
    sea = sum(place.sea for place in board.places.values())
    ends = sum(len(place.neighbours) for place in board.places.values())
    assert (len(board.places) - sea, sea, ends / 2) == COUNTS[board.id]


def test_every_border_is_listed_once_from_each_side(board):
    for name, place in board.places.items():
        assert name not in place.neighbours
        for other in place.neighbours:
            assert board.places[other].neighbours.count(name) == 1, (name, other)


def test_every_zone_can_be_reached(board):
    assert distances(board, board.capital("us"), 99).keys() == board.places.keys()


@pytest.mark.parametrize(
    ("id", "cities", "count"),
    [
        ("aa50-1941", ANNIVERSARY, 18),
        ("aa50-1942", ANNIVERSARY, 18),
        ("1942", SECOND, 13),
        ("europe-1940", EUROPE, 11),
        ("pacific-1940", PACIFIC, 8),
        ("global-1940", EUROPE | PACIFIC, 19),
        ("pacific-2001", {}, 0),
    ],
)
def test_victory_cities(id, cities, count):
    found = {p.victory_city: p.name for p in load_board(id).places.values() if p.victory_city}
    assert (found, len(found)) == (cities, count)


@pytest.mark.parametrize(
    ("id", "power", "capital"),
    [
        ("aa50-1941", "ussr", "Russia"),
        ("aa50-1941", "china", ""),
        ("aa50-1941", "", ""),
        ("global-1940", "china", ""),
        ("global-1940", "uk", "United Kingdom"),
        ("global-1940", "uk_pacific", "India"),
        ("global-1940", "us", "Eastern United States"),
        ("europe-1940", "italy", "Southern Italy"),
        ("pacific-1940", "uk", "India"),
        ("pacific-1940", "us", "Western United States"),
        ("pacific-2001", "china", "Szechwan"),
        ("pacific-2001", "australia", "New South Wales"),
    ],
)
def test_capitals(id, power, capital):
    assert load_board(id).capital(power) == capital


def test_every_power_but_china_starts_in_its_capital(board):
    for power in set(board.powers) - {"china"}:
        assert board.places[board.capital(power)].owner == power


def test_a_board_uses_only_what_its_edition_has(board):
    edition = editions()[board.edition]
    assert set(board.powers) <= set(edition.powers)
    assert {f for p in board.places.values() for f in p.facilities} <= set(edition.facilities)
    assert {g.type for force in board.setup.values() for g in force} <= set(edition.units)


def test_canals_join_neighbouring_seas_beside_their_land(board):
    for canal in board.canals:
        one, other = canal.seas
        assert other in board.places[one].neighbours
        assert set(canal.land) <= set(board.places[one].neighbours)
    counts = {"global-1940": 5, "europe-1940": 5, "pacific-1940": 0, "pacific-2001": 0}
    assert len(board.canals) == counts.get(board.id, 2)


def test_submarines_pass_gibraltar():
    strait = Canal(
        "Strait of Gibraltar", ("91 Sea Zone", "92 Sea Zone"), ("Gibraltar",), ("submarine",)
    )
    assert strait in load_board("europe-1940").canals


@pytest.mark.parametrize(
    ("id", "europe", "pacific"),
    [
        ("aa50-1941", "Persia|Urals|Panama|34 Sea Zone", "India|Chinghai|Mexico|35 Sea Zone"),
        ("1942", "Novosibirsk|East Mexico|19 Sea Zone", "Sinkiang|Malaya|Western Canada"),
        ("global-1940", "West India|Kazakhstan|64 Sea Zone", "India|Timguska|63 Sea Zone"),
    ],
)
def test_the_theatres_meet_where_the_1940_maps_do(id, europe, pacific):
    assert set(europe.split("|")) <= where(id, lambda place: place.theatre == "europe")
    assert set(pacific.split("|")) <= where(id, lambda place: place.theatre == "pacific")


def test_no_zone_is_alone_in_its_theatre(board):
    assert {place.theatre for place in board.places.values()} <= {"europe", "pacific"}
    for name, place in board.places.items():
        assert place.theatre in {board.places[other].theatre for other in place.neighbours}, name


def test_an_island_has_no_land_border():
    islands = where("global-1940", lambda place: place.island)
    assert {"Japan", "Malta", "Java", "New Zealand", "Iwo Jima"} <= islands
    assert not islands & {"United Kingdom", "New Guinea", "Queensland", "Korea", "6 Sea Zone"}


def test_impassable_land():
    impassable = where("global-1940", lambda place: place.impassable)
    assert impassable == {"Himalayas", "Pripet Marshes", "Sahara"}
    assert where("pacific-2001", lambda place: place.impassable) == {"Himalayas", "Soviet Union"}


def test_neutrals_have_an_army_and_no_owner():
    board = load_board("global-1940")
    assert where(board.id, lambda p: p.neutral == "pro-axis") == {"Finland", "Bulgaria", "Iraq"}
    assert (board.places["Turkey"].neutral, board.places["Turkey"].owner) == ("strict", "")
    assert board.setup["Turkey"] == (Group(NEUTRAL, "infantry", 8),)


def test_land_of_powers_that_do_not_play_keeps_its_owner_and_has_no_units():
    board = load_board("pacific-1940")
    zones = {"Amur": "ussr", "French Indo China": "france", "Java": "dutch"}
    assert {zone: board.places[zone].owner for zone in zones} == zones
    assert not zones.keys() & board.setup.keys()


def test_original_owners_in_the_1942_set_up_are_its_controllers_except_in_china():
    moved = where("aa50-1942", lambda place: place.owner != place.original)
    assert moved == {"Manchuria", "Kiangsu"}
    assert load_board("aa50-1942").places["Kiangsu"].original == "china"


def test_convoy_and_kamikaze_zones_of_1940():
    east = seas(1, 6, 10, 19, 20, 26, 35, 36, 37, 39, 41, 42, 43, 44, 54, 62, 63)
    west = seas(70, 71, 72, 80, 82, 85, 89, 93, 97, 98, 99, 101, 105, 106, 109, 119, 125)
    assert where("pacific-1940", lambda place: place.convoy == "zone") == east
    assert where("europe-1940", lambda place: place.convoy == "zone") == west
    assert where("global-1940", lambda place: place.kamikaze) == seas(6, 17, 19, 20, 22, 35)


def test_convoy_centres_routes_and_kamikaze_zones_of_pacific_2001():
    places = load_board("pacific-2001").places.values()
    centres = {int(p.name.split()[0]): p.value for p in places if p.convoy == "centre"}
    assert centres == {3: 10, 6: 5, 15: 5, 52: 4, 49: 3}
    routes = seas(9, 13, 36, 37, 38, 39, 43, 44, 45, 46, 47)
    assert {p.name for p in places if p.convoy == "route"} == routes
    assert {p.route for p in places if p.route in p.neighbours} == routes
    assert {p.name for p in places if p.kamikaze} == seas(23, 24, 25, 35, 36, 37)


def test_british_units_of_pacific_2001_belong_to_india_or_australia():
    setup = load_board("pacific-2001").setup
    zones = {"Malaya": "india", "46 Sea Zone": "india", "Java": "australia"}
    zones |= {"43 Sea Zone": "australia"}
    assert {zone: setup[zone][0].owner for zone in zones} == zones


def test_troops_that_start_at_sea_are_aboard_their_transports():
    fleet = load_board("aa50-1941").setup["61 Sea Zone"]
    assert tally(g for g in fleet if ABOARD in g.marks) == {"infantry": 3, "artillery": 1}
    assert tally(g for g in fleet if g.hold) == {"infantry": 3, "artillery": 1, "transport": 2}
