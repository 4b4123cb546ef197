"""China in the Anniversary edition and in 1940."""

import pytest

from tests.campaign.accounts import bare, collect, refused, take
from tests.support.board import Board


@pytest.mark.parametrize(
    ("lost", "won", "infantry"),
    [((), (), 3), (("Fukien", "Hupeh"), (), 2), ((), ("Kiangsu",), 4)],
)
def test_an_infantry_for_every_two_free_territories(lost, won, infantry):
    board = bare().own("japan", *lost).own("china", *won).start("us")
    assert board.state.reserve["china"] == {"infantry": infantry}


def test_china_has_a_turn_of_its_own_and_no_money():
    board = Board().start("us").end_turn()
    assert (board.state.turn.movers, board.phase) == (("china",), "combat_move")
    assert board.end_turn().state.ipcs["china"] == 0
    assert "china" not in board.state.reserve


def test_chinese_land_pays_only_the_axis():
    board = take(bare(switches="-national-objectives"), "japan", "Fukien", "Kiangsu")
    assert collect(board, "japan") == 17 + 1
    board = take(bare(switches="-national-objectives"), "us", "Kiangsu", "Fukien")
    assert (board.owner("Kiangsu"), collect(board, "us")) == ("china", 40)


def test_infantry_is_counted_before_the_attack_and_goes_where_fewer_than_three_stand():
    board = Board().put("Kiangsu").own("china", "Manchuria").start("us")
    board.state.reserve["china"]["infantry"] += 1  # one more than the rules give, to try
    board.end_turn().attack("Kiangsu", "1 inf", "Hupeh").fight().until("mobilize")
    board.place("1 inf", "Kiangsu").place("3 inf", "Yunnan")
    assert board.units("Yunnan") == {"infantry": 4, "fighter": 1}
    assert board.state.reserve["china"] == {"infantry": 1}
    with refused("fewer than 3 Chinese units"):
        board.place("1 inf", "Yunnan")


@pytest.mark.parametrize(
    ("id", "units", "source", "to", "allowed"),
    [
        ("aa50-1941", "1 inf", "Fukien", "Kwangtung", True),
        ("aa50-1941", "1 inf", "Yunnan", "Burma", False),
        ("aa50-1941", "1 ftr", "Yunnan", "India", False),
        ("pacific-1940", "1 inf", "Yunnan", "Burma", True),
        ("pacific-1940", "1 inf", "Yunnan", "Shan State", False),
        ("pacific-1940", "1 ftr", "Yunnan", "India", False),
        ("pacific-2001", "1 inf", "Yunnan", "Shan State", True),
    ],
)
def test_where_chinese_units_may_go(id, units, source, to, allowed):
    board = bare(id).put(source, units, "china").start("china", "noncombat_move")
    if allowed:
        assert board.move(units, source, to, power="china").units(to, "china")
    else:
        with refused("Chinese units stay"):
            board.move(units, source, to)


@pytest.mark.parametrize(
    ("id", "zone", "sea"), [("aa50-1941", "Fukien", "sz61"), ("pacific-2001", "Kiangsi", "sz45")]
)
def test_chinese_units_never_board(id, zone, sea):
    board = bare(id).put(zone, "1 inf", "china").put(sea, "1 transport", "us")
    with refused("."):
        board.start("china", "noncombat_move").move("1 inf", zone, sea, power="china")
    board = bare(id).put(zone, "1 inf", "us").put(sea, "1 transport", "us")
    assert "infantry" in board.start("us", "noncombat_move").move("1 inf", zone, sea).units(sea)


def test_kwangtung_goes_to_the_uk():
    board = take(bare().own("japan", "Kwangtung"), "china", "Kwangtung", "Fukien")
    assert board.owner("Kwangtung") == "uk"


def test_an_axis_factory_in_china_is_useless_to_the_allies():
    board = bare().own("china", "Kiangsu").change("Kiangsu", facilities=("factory",))
    with refused("no factory"):
        board.start("us").buy("1 inf").until("mobilize").place("1 inf", "Kiangsu")


def test_in_1940_china_collects_with_6_for_the_burma_road():
    assert collect(bare("pacific-1940").start("china"), "china") == 12 + 6
    assert collect(bare("pacific-1940").own("japan", "Burma").start("china"), "china") == 12


def test_artillery_needs_the_road_and_nothing_else_is_sold():
    board = bare("pacific-1940").start("china").buy("1 inf, 1 art")
    with refused("only infantry and artillery"):
        board.buy("1 aa")
    with refused("Burma Road is closed"):
        bare("pacific-1940").own("japan", "Yunnan").start("china").buy("1 art")


def test_china_places_any_number_in_a_territory_just_taken_whose_factory_is_removed():
    board = bare("pacific-1940").change("Kiangsu", facilities=("factory_minor", "air_base"))
    board.put("Anhwe", "1 inf").start("china").buy("4 inf").done()
    board.attack("Kiangsu", "1 inf", "Anhwe").fight().until("mobilize").place("all", "Kiangsu")
    assert board.units("Kiangsu") == {"infantry": 5}
    assert board.state.zone("Kiangsu").facilities == ("air_base",)


def test_china_keeps_its_cash_with_no_territory_left():
    board = bare("pacific-1940")
    held = [zone for zone in board.state.board.places if board.state.owner(zone) == "china"]
    board.own("japan", *(zone for zone in held if zone != "Szechwan"))
    assert take(board, "japan", "Szechwan", "Yunnan").state.ipcs["china"] == 12


def test_kwangtung_held_for_a_fallen_india_keeps_its_factory_and_takes_no_recruits():
    board = bare("pacific-1940").own("japan", "India", "Kwangtung").own("china", "Kwangsi")
    board.change("Kwangtung", facilities=("factory_minor",)).put("Kwangsi", "1 inf")
    board.start("china").buy("1 inf").done().attack("Kwangtung", "1 inf", "Kwangsi").fight()
    assert board.owner("Kwangtung") == "china"
    assert board.state.zone("Kwangtung").facilities == ("factory_minor",)
    with refused("only in Chinese territories"):
        board.until("mobilize").place("1 inf", "Kwangtung")
