"""One /attack from several zones."""

import pytest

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
