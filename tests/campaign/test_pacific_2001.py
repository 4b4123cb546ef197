"""Money, shared turns, China and convoys in Pacific (2001)."""

import pytest

from rules.campaign.advice import advice
from tests.campaign.accounts import bare, collect, refused, take


def pacific():
    return bare("pacific-2001")


def test_india_and_australia_share_a_turn_and_the_convoy_money():
    board = pacific().start("india")
    assert board.state.turn.movers == ("india", "australia")
    board.buy("1 battleship", "india")  # 15 of its own, and 9 of the 12
    with refused("Australia has 23"):
        board.buy("1 battleship", "australia")
    board.buy("1 bomber, 1 sub", "australia")
    assert [board.state.ipcs[purse] for purse in ("india", "australia", "uk")] == [0, 0, 0]
    board.buy("none", "india")
    assert [board.state.ipcs[purse] for purse in ("india", "australia", "uk")] == [15, 0, 9]
    board.end_turn()
    assert [board.state.ipcs[purse] for purse in ("india", "australia", "uk")] == [30, 20, 21]


def test_a_shared_phase_waits_for_both():
    board = pacific().start("india").done(power="india")
    assert (board.phase, board.state.turn.awaited) == ("purchase", ("australia",))


def test_each_places_at_its_own_factory():
    board = pacific().start("india").buy("1 inf", "india").buy("1 cv", "australia")
    with refused("no factory"):
        board.until("mobilize").place("1 inf", "New South Wales", "india")
    assert board.place("all", "sz30", "australia").units("sz30") == {"carrier": 1}


def test_australia_has_the_convoy_money_when_india_falls():
    board = take(pacific().own("japan", "Burma"), "japan", "India", "Burma")
    assert board.state.ipcs["japan"] == 19 + 15
    board.end_turn()
    assert board.state.turn.awaited == ("australia",)
    assert board.buy("4 sub", "australia").end_turn().state.ipcs["uk"] == 12


@pytest.mark.parametrize("goods", ["1 marine", "1 factory", "1 air base"])
def test_only_the_us_buys_marines_and_factories_and_nobody_bases(goods):
    with refused("buys"):
        pacific().start().buy(goods)


def test_printed_factories_have_no_limit_and_a_new_one_has():
    board = pacific().change("Philippines", facilities=("factory",)).start("us")
    board.buy("24 inf", "us").until("mobilize")
    board.place("all", "Philippines", "us").place("all", "Hawaiian", "us")
    assert [board.units(zone)["infantry"] for zone in ("Philippines", "Hawaiian")] == [3, 21]


@pytest.mark.parametrize(
    ("lost", "won", "infantry"),
    [
        ((), (), 3),
        (("Yunnan",), (), 2),
        (("Sikang",), ("Korea", "Siam"), 4),
        (("Szechwan",), (), 0),
    ],
)
def test_china_gains_one_for_each_valued_territory_and_one_for_the_road(lost, won, infantry):
    board = pacific().own("japan", *lost).own("china", *won).start("us")
    assert board.state.reserve.get("china", {}).get("infantry", 0) == infantry


def test_chinese_infantry_is_placed_in_szechwan_in_the_us_turn():
    board = pacific().start("us")
    assert (board.state.turn.movers, board.state.turn.awaited) == (("us", "china"), ("us",))
    board.buy("1 inf", "us").until("mobilize")
    for power, zone in (("china", "Sikang"), ("us", "Szechwan")):
        with refused("no factory"):
            board.place("1 inf", zone, power)
    board.place("all", "Szechwan", "china").end_turn()
    assert (board.units("Szechwan"), board.state.ipcs["china"]) == ({"infantry": 3}, 0)


@pytest.mark.parametrize(
    ("power", "zone", "source", "owner"),
    [
        ("us", "Manchuria", "Anhwe", "china"),
        ("india", "Shantung", "Anhwe", "china"),
        ("australia", "Siam", "Malaya", "india"),
        ("australia", "French Indo-China", "Yunnan", "india"),
        ("us", "Siam", "Malaya", "us"),
        ("china", "French Indo-China", "Yunnan", "china"),
    ],
)
def test_who_gets_a_conquest(power, zone, source, owner):
    assert take(pacific(), power, zone, source).owner(zone) == owner


@pytest.mark.parametrize(("fighter", "infantry"), [("us", "china"), ("china", "us")])
@pytest.mark.parametrize("air_first", [True, False])
def test_a_joint_conquest_goes_to_the_power_whose_land_units_made_it(fighter, infantry, air_first):
    board = pacific().put("Szechwan", "1 ftr", fighter).put("Yunnan", "1 inf", infantry)
    board.put("French Indo-China", "1 inf").start("us", "combat_move")
    orders = [("1 ftr", "Szechwan", fighter), ("1 inf", "Yunnan", infantry)]
    for units, source, power in orders[:: 1 if air_first else -1]:
        board.attack("French Indo-China", units, source, power=power)
    assert board.fight("11 6").owner("French Indo-China") == infantry


@pytest.mark.parametrize("powers", [("us", "china"), ("china", "us")])
def test_a_mixed_force_takes_it_for_the_power_ordered_first(powers):
    board, sources = pacific(), dict(zip(powers, ("Yunnan", "Shan State"), strict=True))
    for power, source in sources.items():
        board.put(source, "1 inf", power)
    board.start("us", "combat_move")
    for power, source in sources.items():
        board.attack("French Indo-China", "1 inf", source, power=power)
    assert board.fight().owner("French Indo-China") == powers[0]


@pytest.mark.parametrize(
    ("sea", "purse", "income"),
    [("sz3", "us", 65), ("sz6", "us", 70), ("sz15", "uk", 7), ("sz52", "uk", 8), ("sz49", "uk", 9)],
)
def test_a_captured_centre_pays_nobody(sea, purse, income):
    board = pacific().own("japan", sea).start()
    assert collect(board, "japan") == 19
    assert collect(board.next_turn_of("us" if purse == "us" else "india"), purse) == income


def test_a_territory_pays_only_while_its_side_holds_the_route():
    assert collect(pacific().own("japan", "sz43").start("india"), "australia") == 20 - 4
    assert collect(pacific().own("japan", "Java").start(), "japan") == 19
    assert collect(pacific().own("japan", "Java", "sz43").start(), "japan") == 19 + 4


def sailing(ship, sea="sz38", round=2):
    return (
        pacific().own("japan", "sz38").put(sea, ship, "japan").start("japan", "combat_move", round)
    )


def test_a_warship_takes_the_routes_that_it_crosses_and_enters():
    board = sailing("1 dd").move("1 dd", "sz38", "sz43", via="sz44").fight()
    assert (board.owner("sz44"), board.owner("sz43")) == ("japan", "japan")


def test_no_transport_takes_a_route_and_no_ship_in_non_combat():
    board = sailing("1 dd 1 transport").until("noncombat_move").move("1 dd", "sz38", "sz44")
    assert board.end_turn().owner("sz44") == "india"
    board = pacific().put("sz38", "1 transport (1 inf)", "japan").start("japan", "combat_move")
    board.attack("Borneo", "1 inf", "sz38").fight()
    assert (board.owner("Borneo"), board.owner("sz44")) == ("japan", "india")


def test_a_centre_that_is_retaken_goes_back_to_its_owner():
    board = pacific().own("japan", "sz15").put("sz10", "1 dd", "us").start("us", "combat_move")
    board.move("1 dd", "sz10", "sz15", power="us").fight()
    assert collect(board.next_turn_of("india"), "uk") == 12


@pytest.mark.parametrize(("dice", "owner"), [("1 6", "japan"), ("6 1", "india"), ("1 1", "india")])
def test_a_defended_route_falls_only_to_a_survivor(dice, owner):
    board = sailing("1 dd").put("sz44", "1 dd", "india").attack("sz44", "1 dd", "sz38")
    assert board.fight(dice).owner("sz44") == owner


@pytest.mark.parametrize(
    ("ship", "to", "owner"),
    [
        ("1 sub", "", "japan"),
        ("1 sub", "sz42", "japan"),
        ("1 sub", "sz41", "australia"),
        ("1 dd", "", "australia"),
    ],
)
def test_a_submarine_spends_a_move_to_take_the_route_that_it_starts_in(ship, to, owner):
    board = sailing(ship, "sz43")
    assert ("takes the convoy route" in " ".join(advice(board.state, "japan"))) == (ship == "1 sub")
    board.until("noncombat_move")
    if to:
        board.move(ship, "sz43", to)
    assert board.end_turn().owner("sz43") == owner


def test_it_takes_the_route_before_it_is_sunk_next_door():
    board = sailing("1 sub", "sz43").put("sz42", "1 dd", "india").attack("sz42", "1 sub", "sz43")
    assert (board.fight("6 1").units("sz42"), board.owner("sz43")) == ({"destroyer": 1}, "japan")
