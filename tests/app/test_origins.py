"""One /attack, /move or /mission from several zones."""

import pytest

from rules.units import size
from tests.support.table import started

KAR = "@axis /attack zone:kar units:"


def ways(channel):
    (attack,) = channel.state.turn.targets
    return [(wave.units[0].type, wave.source, *wave.via) for wave in attack.waves]


@pytest.mark.parametrize(
    "units",
    [
        "2 inf 1 art from finland, 1 tank from baltic",
        "2 inf, 1 art From Finland and 1 tank from Baltic States vs 3 inf, 1 art",
        "2 inf 1 art from finland 1 tank from:baltic",
        "2 inf 1 art from finland, tank from baltic",
        "2 inf 1 art from finland and tank from baltic",
    ],
)
def test_each_group_has_its_own_zone_and_all_share_one_reading(units):
    channel = started("board:aa50-1942")
    said = channel.ok(KAR + units)
    assert ways(channel) == [("infantry", "Finland"), ("tank", "Baltic States")]
    assert "2 infantry, 1 artillery from Finland" in said
    assert said.count("check the reading") == 1


@pytest.mark.parametrize("via", ["6 Sea Zone, 5 Sea Zone", "sz 6, sz 5", "sz6, sz5"])
def test_a_sea_zone_s_number_is_no_count(via):
    channel = started("board:aa50-1942")
    said = channel.ok(f"{KAR}2 inf from sz 7 via {via}, 1 ftr from ger bombard 1 bb from sz6")
    assert ways(channel) == [
        ("infantry", "7 Sea Zone", "6 Sea Zone", "5 Sea Zone"),
        ("fighter", "Germany"),
    ]
    assert "Bombarding: 1 battleship from 6 Sea Zone\n" in said


def test_on_the_board():
    channel = started("board:aa50-1941 style:board")
    channel.ok("@axis /done")
    channel.ok("@axis /attack zone:baltic units:1 ftr from poland, 1 tank from czech")
    assert ways(channel) == [("fighter", "Poland"), ("tank", "Czechoslovakia Hungary", "Poland")]


def test_a_fault_in_one_group_declares_nothing():
    channel = started("board:aa50-1942")
    assert "cannot reach" in channel.refused(f"{KAR}2 inf from finland, 1 inf from france")
    assert "Who comes" in channel.refused(f"{KAR}2 inf from ger, 1 inf from finland via:sz5")
    assert channel.state.turn is None


@pytest.mark.parametrize("board", ["board:aa50-1942", "edition:aa50"])
def test_two_zones_in_from_are_refused_with_the_way_to_say_it(board):
    said = started(board).refused(f"{KAR}2 inf 1 tank from:Finland, Poland")
    assert "2 inf from Poland, 1 tank from Germany" in said


def test_a_group_with_no_count_is_not_part_of_the_way_before_it():
    channel = started("board:aa50-1942")
    channel.ok(f"{KAR}inf from sz 7 via sz6, sz5, ftr from ger")
    assert ways(channel) == [
        ("infantry", "7 Sea Zone", "6 Sea Zone", "5 Sea Zone"),
        ("fighter", "Germany"),
    ]


def test_a_move_on_the_board():
    channel = started("board:aa50-1941 style:board")
    channel.ok("@axis /done")
    channel.ok("@axis /done")
    before = channel.data("@axis /zone Poland")["units"]["germany"]
    move = "@axis /move to:poland units:1 inf from germany, "
    channel.refused(move + "1 tank from libya")
    channel.ok(move + "1 tank from czech")
    after = channel.data("@axis /zone Poland")["units"]["germany"]
    assert [after[unit] - before[unit] for unit in ("infantry", "tank")] == [1, 1]


def test_a_move_at_a_table():
    channel = started("board:aa50-1942")
    said = channel.ok("@axis /move to:poland units:1 inf from germany, 2 tanks from france")
    assert "1 infantry from Germany" in said and "2 tanks from France" in said


RAID = "@axis /mission kind:raid zone:uk units:1 bmb from ger, 2 bmb from france"


def test_a_mission_has_its_escorts_once():
    channel = started("board:aa50-1942 rules:day-raid")
    channel.ok(f"{RAID} escorts 1 ftr from norway".replace("kind:raid", "kind:day-raid"))
    (attack,) = channel.state.turn.targets
    assert [(m.source, size(m.units), size(m.escorts)) for m in attack.missions] == [
        ("Germany", 1, 0),
        ("France", 2, 0),
        ("Norway", 0, 1),
    ]


@pytest.mark.parametrize(("extra", "asked"), [("escorts:1 ftr", "Where"), ("cargo:1 inf", "Who")])
def test_what_goes_with_one_of_the_groups_is_asked_about(extra, asked):
    assert asked in started("board:aa50-1942").refused(f"{RAID} {extra}")
