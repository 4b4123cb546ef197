import pytest

from rules.board.economy import completed, income, payout
from rules.board.loading import OPEN, load_board

AXIS = {"germany", "italy", "japan"}
ALLIES = {"ussr", "uk", "us", "china", "anzac", "france", "india", "australia"}
# In turn order.
INCOMES = {
    "aa50-1941": "germany 31 ussr 30 japan 17 uk 43 italy 10 us 40 china 0",
    "aa50-1942": "japan 31 ussr 24 germany 37 uk 31 italy 10 us 38 china 0",
    "1942": "ussr 24 germany 41 uk 31 japan 30 us 42",
    "pacific-1940": "japan 26 us 17 china 12 uk 16 anzac 10",
    "europe-1940": "germany 30 ussr 28 us 35 uk 29 italy 10 france 17",
    "global-1940": "germany 30 ussr 37 japan 26 us 52 china 12 uk 28 uk_pacific 17 italy 10 "
    "anzac 10 france 19",
    "pacific-2001": "japan 19 india 15 australia 20 us 75 china 0",
}


def allied(one, other):
    return {one, other} <= AXIS or {one, other} <= ALLIES


def owners(board, changes):
    return lambda zone: changes.get(zone, board.places[zone].owner)


def earned(id, changes):
    board = load_board(id)
    return income(board, owners(board, changes))


def conquest(id, power, zone, earlier=None, goes_to=None):
    """The ids of the objectives that taking the zone completes."""
    board, earlier = load_board(id), earlier or {}
    before, after = owners(board, earlier), owners(board, earlier | {zone: goes_to or power})
    return [objective.id for objective in completed(board, power, zone, before, after, allied)]


@pytest.mark.parametrize("id", INCOMES)
def test_turn_order_opening_income_and_cash(id):
    words = INCOMES[id].split()
    expected = dict(zip(words[::2], map(int, words[1::2]), strict=True))
    board = load_board(id)
    assert list(earned(id, {}).items()) == list(expected.items())
    assert board.cash == expected
    assert list(board.powers) == [power for power in expected if power != "uk_pacific"]


def test_nobody_earns_on_the_open_board():
    assert earned(OPEN, {}) == {}


def test_income_follows_a_capture():
    after = earned("aa50-1941", {"Karelia S.S.R.": "germany"})
    assert (after["germany"], after["ussr"]) == (33, 28)


def test_chinese_land_pays_only_the_axis_in_the_anniversary_edition():
    assert earned("aa50-1941", {"Yunnan": "japan"})["japan"] == 18
    assert earned("aa50-1941", {"Manchuria": "china"})["china"] == 0


@pytest.mark.parametrize(
    ("changes", "london", "calcutta"),
    [
        ({"Java": "uk"}, 28, 21),
        ({"Persia": "uk"}, 30, 17),
        ({"West India": "japan"}, 28, 15),
        ({"British Columbia": "japan"}, 27, 17),
    ],
)
def test_british_land_pays_the_treasury_of_its_map_with_two_exceptions(changes, london, calcutta):
    after = earned("global-1940", changes)
    assert (after["uk"], after["uk_pacific"]) == (london, calcutta)


def test_a_captured_convoy_centre_pays_nobody():
    after = earned("pacific-2001", {"3 Sea Zone": "japan", "15 Sea Zone": "japan"})
    assert (after["us"], after["japan"], after["australia"]) == (65, 19, 20)


def test_a_convoy_centre_without_a_recorded_owner_still_pays():
    assert earned("pacific-2001", {"3 Sea Zone": "", "6 Sea Zone": ""})["us"] == 75


def test_an_objective_is_completed_by_the_last_zone_it_needs_and_no_other():
    two = {"Baltic States": "germany", "East Poland": "italy"}
    assert conquest("aa50-1941", "germany", "Ukraine", {"Baltic States": "germany"}) == []
    assert conquest("aa50-1941", "germany", "Ukraine", two) == ["germany-east"]
    assert conquest("aa50-1941", "germany", "Belorussia", two | {"Ukraine": "germany"}) == []


def test_an_objective_that_pays_for_each_zone_is_completed_by_each():
    found = conquest("global-1940", "germany", "Volgograd", {"Novgorod": "germany"})
    assert found == ["germany-soviet-cities"]


def test_an_allys_conquest_counts_only_where_the_side_may_hold_the_zone():
    assert conquest("global-1940", "germany", "Caucasus", goes_to="italy") == ["germany-caucasus"]
    assert conquest("global-1940", "germany", "Volgograd", goes_to="italy") == []


def test_a_liberation_completes_the_liberators_objective():
    lost = {"Solomon Islands": "japan", "Wake Island": "japan"}
    assert conquest("aa50-1941", "us", "Solomon Islands", lost, "uk") == ["us-pacific-islands"]


def test_nothing_is_completed_without_the_capital():
    assert conquest("aa50-1941", "germany", "Caucasus") == ["germany-soviet-cities"]
    assert conquest("aa50-1941", "germany", "Caucasus", {"Germany": "ussr"}) == []


def test_the_pacific_treasurys_objective_needs_calcutta_and_not_london():
    lost = {"Malaya": "japan"}
    no_london, no_calcutta = lost | {"United Kingdom": "germany"}, lost | {"India": "japan"}
    assert conquest("global-1940", "uk", "Malaya", no_london) == ["uk-far-east"]
    assert conquest("global-1940", "uk", "Malaya", no_calcutta) == []
    assert conquest("pacific-1940", "uk", "Malaya", lost) == ["uk-far-east"]
    assert conquest("pacific-1940", "uk", "Malaya", no_calcutta) == []


def test_china_needs_no_capital():
    assert conquest("pacific-1940", "china", "Yunnan", {"Yunnan": "japan"}) == ["china-burma-road"]


def test_originally_japanese_land_depends_on_the_set_up_and_is_never_chinese():
    assert conquest("aa50-1941", "uk", "Okinawa") == ["uk-japanese-land"]
    assert conquest("aa50-1941", "uk", "Borneo", {"Borneo": "japan"}) == []
    assert conquest("aa50-1942", "uk", "Borneo") == ["uk-japanese-land"]
    assert conquest("aa50-1941", "uk", "Manchuria", goes_to="china") == []


def test_the_dutch_do_not_count_for_anzac():
    assert conquest("global-1940", "anzac", "Dutch New Guinea") == ["anzac-new-guinea"]


@pytest.mark.parametrize(
    ("id", "power", "ipcs"),
    [
        ("aa50-1941", "germany", 5),
        ("aa50-1941", "us", 15),
        ("aa50-1942", "japan", 10),
        ("global-1940", "us", 25),
        ("pacific-1940", "us", 45),
        ("europe-1940", "us", 25),
        ("europe-1940", "ussr", 14),
    ],
)
def test_what_the_opening_owners_are_worth_in_objectives(id, power, ipcs):
    board = load_board(id)
    objectives = [o for o in board.objectives if o.power == power and not o.garrison]
    assert sum(payout(o, owners(board, {}), allied) for o in objectives) == ipcs


@pytest.mark.parametrize("id", ["aa50-1941", "global-1940", "europe-1940", "pacific-1940"])
def test_objectives_name_the_boards_zones_and_put_every_term_into_words(id):
    board = load_board(id)
    for o in board.objectives:
        named = {*o.zones, *o.no_warships, *o.no_surface_warships, *o.not_hostile, o.garrison}
        assert named - {""} <= board.places.keys()
        assert o.power in board.powers
        assert o.needed <= len(o.zones)
        terms = (o.war_with, o.peace_with, o.no_warships, o.no_surface_warships, o.no_allies_on)
        assert any((*terms, o.not_hostile, o.garrison, o.once)) == bool(o.proviso), o.id
