import pytest

from tests.campaign.accounts import bare, refused
from tests.support.table import started

ON = "cheap-factories"


def placing(power, goods, rules=ON, game=None):
    game = game or bare("pacific-1940", rules)
    return game.start(power, ipcs=game.state.ipcs | {power: 99}).buy(goods).until("mobilize")


@pytest.mark.parametrize(
    ("goods", "cheap", "printed"),
    [("minor factory", 6, 12), ("major factory", 15, 30), ("upgrade", 9, 20)],
)
def test_prices(goods, cheap, printed):
    paid = [99 - placing("japan", f"1 {goods}, 1 inf", r).state.ipcs["japan"] for r in (ON, "")]
    assert paid == [cheap + 3, printed + 3]


@pytest.mark.parametrize("island", ["Hawaiian Islands", "Philippines"])
def test_a_minor_may_stand_on_the_listed_islands(island):
    game = placing("us", "1 minor factory").place("1 minor factory", island)
    assert "factory_minor" in game.state.zone(island).facilities
    with refused("worth 2|island"):
        placing("us", "1 minor factory", "").place("1 minor factory", island)


def test_a_minor_needs_a_value_of_2_and_no_other_island():
    game = placing("anzac", "1 minor factory")
    with refused("worth 2"):
        game.place("1 minor factory", "Victoria")
    with refused("island"):
        game.place("1 minor factory", "New Zealand")
    assert "factory_minor" in game.place("all", "Queensland").state.zone("Queensland").facilities


def test_a_major_needs_a_value_of_3_and_no_island_but_may_be_on_conquered_land():
    game = placing("japan", "1 major factory", game=bare("pacific-1940", ON).own("japan", "Java"))
    with refused("worth 3"):
        game.place("1 major factory", "Shantung")
    with refused("island"):
        game.place("1 major factory", "Java")
    assert game.place("all", "Manchuria").state.zone("Manchuria").facilities == ("factory_major",)
    with refused("original"):
        placing("japan", "1 major factory", "").place("1 major factory", "Manchuria")


def test_hawaii_is_not_exempt_for_a_major():
    with refused("worth 3"):
        placing("us", "1 major factory, 1 inf").place("1 major factory", "Hawaiian Islands")


@pytest.mark.parametrize("ship", ["battleship", "carrier"])
def test_a_minor_places_3_but_no_battleship_or_carrier(ship):
    game = placing("anzac", f"1 {ship}, 4 cruisers")
    with refused("need a major factory"):
        game.place(f"1 {ship}", "sz62")
    with refused("places 3"):
        game.place("4 cruisers", "sz62")
    assert game.place("3 cruisers", "sz62").units("sz62") == {"cruiser": 3}
    assert placing("anzac", f"1 {ship}", "").place("all", "sz62").units("sz62") == {ship: 1}


def test_an_upgraded_factory_is_minor_for_that_turn():
    game = bare("pacific-1940", ON).change("Japan", facilities=("factory_minor",))
    game = placing("japan", "1 upgrade, 1 battleship, 1 inf", game=game).place("upgrade", "Japan")
    with refused("need a major factory"):
        game.place("1 battleship", "sz6")


def test_a_major_places_its_territorys_value_of_any_kind():
    game = placing("uk", "1 battleship, 3 inf").place("1 battleship", "sz39")
    with refused("India places 3"):
        game.place("3 inf", "India")
    assert placing("uk", "10 inf", "").place("all", "India").units("India") == {"infantry": 10}


def test_a_buyer_with_no_major_is_warned():
    channel = started(f"board:pacific-1940 style:board rules:{ON}")
    assert "you have none" not in channel.ok("@axis /buy 1 carrier")
    channel.ok("@gm /edit zone:Japan facilities:minor factory reason:test")
    assert "you have none" in channel.ok("@axis /buy 1 inf")


def test_at_a_table_the_price_is_charged_and_the_rest_is_a_reminder():
    text = started(f"board:pacific-1940 rules:{ON}").ok("@axis /buy 1 minor factory, 1 carrier")
    assert "22 IPCs" in text and "Neither stands on an island" in text and "need a major" in text
    assert "28 IPCs" in started("board:pacific-1940").ok("@axis /buy 1 minor factory, 1 carrier")
