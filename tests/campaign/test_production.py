"""Buying, repairing and placing."""

import pytest

import bot.app.commands  # noqa: F401  (which adds its buttons)
from bot.render.phases import phase_buttons
from rules.campaign.economy.purchasing import PayForRepair
from rules.campaign.economy.treasury import read_purse
from tests.campaign.accounts import bare, collect, refused, take, war
from tests.support.board import Board


def ready(board, power, goods, purse="", cash=99):
    """A power's placement phase, with these bought."""
    board.start(power, ipcs=board.state.ipcs | {purse or power: cash})
    return board.buy(goods, purse).until("mobilize")


def test_buying_deducts_at_once_and_can_be_taken_back():
    board = Board().start().buy("6 inf, 2 tanks")
    assert board.state.ipcs["germany"] == 31 - 18 - 10
    with refused("costs 4 IPCs, and Germany has 3"):
        board.buy("1 art")
    assert board.buy("none").state.ipcs["germany"] == 31
    assert board.state.reserve == {}


@pytest.mark.parametrize(
    ("id", "power", "goods", "cost"),
    [
        ("aa50-1941", "germany", "1 factory", 15),
        ("1942", "ussr", "1 factory", 15),
        ("europe-1940", "germany", "1 minor factory", 12),
        ("europe-1940", "germany", "1 major factory", 30),
        ("europe-1940", "germany", "1 upgrade", 20),
        ("europe-1940", "germany", "1 air base, 1 naval base", 30),
        ("pacific-2001", "us", "1 factory, 1 marine", 19),
    ],
)
def test_prices(id, power, goods, cost):
    board = bare(id)
    before = board.state.ipcs[power]
    assert board.start(power).buy(goods).state.ipcs[power] == before - cost


@pytest.mark.parametrize("id", ["aa50-1941", "1942"])
def test_a_factory_places_its_value_less_damage_ships_included(id):
    board = ready(bare(id).change("Germany", damage={"factory": 7}), "germany", "3 inf, 1 sub")
    board.place("1 sub", "sz5")
    with refused("room for 2"):
        board.place("3 inf", "Germany")
    assert board.place("all", "Germany").units("Germany") == {"infantry": 2}


def test_ships_are_charged_to_whichever_factory_leaves_room():
    board = ready(bare().own("germany", "Karelia"), "germany", "10 inf, 3 sub")
    board.place("2 sub", "sz5").place("10 inf", "Germany")
    with refused("room for 0"):
        board.place("1 sub", "sz5")


def test_repair_costs_1_a_point_and_works_at_once():
    board = bare().change("Italy", damage={"factory": 6}).start("italy")
    board.send(PayForRepair("italy", "Italy", "1"))
    assert board.state.ipcs["italy"] == 9
    board.buy("2 inf").until("mobilize")
    assert board.place("all", "Italy").units("Italy") == {"infantry": 1}


def test_one_point_of_damage_is_repaired_for_1():
    board = Board().change("Germany", damage={"factory": 1}).start()
    board.send(PayForRepair("germany", "Germany"))
    assert (board.state.ipcs["germany"], board.state.zone("Germany").damage) == (30, {})


def test_repairs_beyond_the_treasury_are_refused():
    board = bare().change("Italy", damage={"factory": 12}).start("italy")
    with refused("costs 12 IPCs, and Italy has 10"):
        board.send(PayForRepair("italy", "Italy"))


@pytest.mark.parametrize(
    ("zone", "why"),
    [("Iwo Jima", "worth 1 or more"), ("Japan", "has one already"), ("Poland", "your own")],
)
def test_where_a_new_factory_may_not_go(zone, why):
    with refused(why):
        ready(bare(), "japan", "1 factory").place("1 factory", zone)


def test_a_new_factory_produces_from_the_next_turn():
    board = ready(bare(), "japan", "1 factory, 2 inf").place("1 factory", "Formosa")
    with refused("no factory in Formosa"):
        board.place("1 inf", "Formosa")
    board.next_turn_of("japan").until("mobilize").place("all", "Formosa")
    assert board.units("Formosa") == {"infantry": 1}


def test_a_territory_just_taken_neither_produces_nor_takes_a_factory():
    board = bare().put("Finland", "1 inf").put("Poland", "1 inf").start().buy("1 inf, 1 factory")
    board.done().attack("Karelia", "1 inf", "Finland").attack("East Poland", "1 inf", "Poland")
    board.fight().until("mobilize")
    with refused("since the turn began"):
        board.place("1 inf", "Karelia")
    with refused("since the turn began"):
        board.place("1 factory", "East Poland")


def test_an_allys_factory_is_not_yours():
    with refused("no factory in Italy"):
        ready(bare(), "germany", "1 inf").place("1 inf", "Italy")


def test_a_ship_is_placed_in_a_hostile_zone_without_a_battle():
    board = ready(Board().put("sz5", "1 destroyer", "uk"), "germany", "1 transport")
    board.place("1 transport", "sz5").end_turn()
    assert board.units("sz5") == {"destroyer": 1, "transport": 1}


def test_a_bought_gun_joins_another():
    board = ready(Board(), "germany", "1 aa").place("1 aa", "Germany")
    assert board.units("Germany")["aa_gun"] == 2


@pytest.mark.parametrize(
    ("afloat", "goods", "placed"),
    [("none", "3 ftr, 1 cv", 2), ("1 cv 1 ftr", "2 ftr", 1), ("1 italian cv", "1 ftr, 1 sub", 0)],
)
def test_new_fighters_go_on_your_own_carriers_new_or_old(afloat, goods, placed):
    board = ready(bare().put("sz5", afloat, "germany"), "germany", goods)
    before = board.units("sz5").get("fighter", 0)
    assert board.place("all", "sz5").units("sz5").get("fighter", 0) == before + placed


@pytest.mark.parametrize(
    ("goods", "zone", "why"),
    [
        ("1 sub", "Germany", "in a sea zone"),
        ("1 bomber", "sz5", "in a territory"),
        ("1 sub", "sz7", "no factory beside"),
        ("2 sub", "sz5", "more than you bought"),
    ],
)
def test_what_goes_where(goods, zone, why):
    with refused(why):
        ready(bare(), "germany", "1 sub, 1 bomber").place(goods, zone)


def test_an_unplaced_transport_waits_in_the_anniversary_edition():
    board = Board().start("uk").buy("1 transport").end_turn()
    assert board.state.reserve["uk"] == {"transport": 1}
    board.next_turn_of("uk").until("mobilize").place("all", "sz3")
    assert board.units("sz3") == {"transport": 1}


def test_what_is_not_placed_is_refunded_in_1940():
    board = bare("europe-1940").start("france").buy("1 inf, 1 transport").until("mobilize")
    board.place("1 inf", "France").end_turn()
    assert (board.state.reserve, board.state.ipcs["france"]) == ({}, 17 - 3 + 17)


@pytest.mark.parametrize(("zone", "most"), [("France", 10), ("Southern France", 3)])
def test_a_major_factory_places_10_and_a_minor_3(zone, most):
    board = ready(bare("europe-1940"), "france", "11 inf").place("all", zone)
    assert board.units(zone) == {"infantry": most}


@pytest.mark.parametrize(
    ("power", "item", "zone", "why"),
    [
        ("japan", "minor", "Shantung", ""),
        ("japan", "minor", "Jehol", "worth 2"),
        ("japan", "major", "Korea", ""),
        ("japan", "major", "Manchuria", "original"),
        ("germany", "major", "Poland", "worth 3"),
        ("anzac", "minor", "Queensland", ""),
        ("anzac", "minor", "New Zealand", "island"),
    ],
)
def test_where_the_factories_of_1940_go(power, item, zone, why):
    board = ready(bare("global-1940"), power, f"1 {item} factory, 1 inf")
    if why:
        with refused(why):
            board.place(f"1 {item} factory", zone)
    else:
        board.place(f"1 {item} factory", zone)
        assert f"factory_{item}" in board.state.zone(zone).facilities


def test_a_captured_major_factory_becomes_a_minor_and_keeps_its_damage():
    board = bare("europe-1940").change("France", damage={"factory_major": 9})
    france = take(board, "germany", "France", "Western Germany").state.zone("France")
    assert (france.facilities, france.damage) == (
        ("factory_minor", "air_base"),
        {"factory_minor": 6},
    )


def test_an_upgrade_takes_effect_on_the_next_turn():
    board = ready(bare("europe-1940"), "italy", "1 upgrade, 5 inf")
    board.place("1 upgrade", "Southern Italy").place("all", "Southern Italy")
    assert "factory_major" in board.state.zone("Southern Italy").facilities
    assert board.units("Southern Italy") == {"infantry": 3}


@pytest.mark.parametrize(
    ("zone", "why"),
    [("Southern Italy", "undamaged"), ("Southern France", "original"), ("Northern Italy", "minor")],
)
def test_an_upgrade_needs_an_undamaged_minor_where_a_major_is_allowed(zone, why):
    board = bare("europe-1940").own("italy", "Southern France")
    board.change("Southern Italy", damage={"factory_minor": 1})
    board.change("Albania", facilities=())
    with refused(why):
        ready(board.own("italy", "Northern Italy"), "italy", "1 upgrade, 1 inf").place(
            "upgrade", zone
        )


def test_the_two_british_treasuries_buy_place_and_collect_apart_in_one_turn():
    board = bare("global-1940").start("uk").buy("2 inf").buy("1 tank", "uk_pacific")
    with refused("UK Pacific has 11"):
        board.buy("1 bomber", "uk_pacific")
    board.until("mobilize")
    for goods, zone in (("1 tank", "United Kingdom"), ("1 inf", "India")):
        with refused("no factory"):
            board.place(goods, zone)
    board.place("1 tank", "India").place("2 inf", "United Kingdom")
    assert board.units("India", "uk") == {"tank": 1}
    assert collect(board, "uk") == 28 + 5
    assert (board.state.ipcs["uk_pacific"], board.power) == (11 + 17, "italy")


def test_calcutta_pays_for_its_own_repairs():
    board = bare("global-1940").change("India", damage={"factory_major": 4}).start("uk")
    board.send(PayForRepair("uk", "India"))
    assert (board.state.ipcs["uk"], board.state.ipcs["uk_pacific"]) == (28, 13)


def test_a_british_conquest_pays_the_treasury_of_its_map():
    board = bare("global-1940").put("Shan State", "1 inf").put("Kenya", "1 inf")
    war(board.start("uk", "combat_move"), "japan")
    board.attack("Siam", "1 inf", "Shan State").attack("Ethiopia", "1 inf", "Kenya").fight()
    board.end_turn()
    assert (board.state.ipcs["uk"], board.state.ipcs["uk_pacific"]) == (28 + 29 + 5, 17 + 18 + 5)


@pytest.mark.parametrize(
    ("text", "purse"),
    [("Pacific", "uk_pacific"), ("UK pacific", "uk_pacific"), ("europe", "uk"), ("UK", "uk")],
)
def test_naming_a_treasury(text, purse):
    assert read_purse(Board("global-1940").state, text) == purse


def test_placing_all_leaves_a_base_until_the_units_are_down():
    board = ready(bare("europe-1940"), "germany", "1 inf, 1 air base").place("all", "Germany")
    assert board.state.reserve["germany"] == {"air_base": 1}
    assert "air_base" in board.place("all", "Poland").state.zone("Poland").facilities


def test_the_card_offers_repairs_and_each_treasury_only_when_they_apply():
    def offered(board):
        return {button.label for button in phase_buttons(board.start("uk").state, 1)}

    extras = {"Repair…", "Buy for UK Europe…", "Buy for UK Pacific…"}
    assert extras <= offered(bare("global-1940").change("India", damage={"factory_major": 1}))
    assert not extras & offered(bare("europe-1940"))


def test_ic_means_the_one_kind_of_factory_that_was_bought():
    game = Board("global-1940").start("germany", ipcs={"germany": 60})
    game.buy("1 minor factory").until("mobilize").place("ic", "Romania")
    assert game.state.zone("Romania").facilities == ("factory_minor",)
    game = Board("global-1940").start("germany", ipcs={"germany": 60})
    game.buy("1 minor factory, 1 major factory").until("mobilize")
    with refused("Say which"):
        game.place("ic", "Romania")
