import pytest

from rules.errors import Illegal
from rules.house.pacific_variants.playing import PlayVariant
from tests.support.board import Board
from tests.support.table import started


def us_buys(played, rules="panama-canal"):
    game = Board("pacific-2001", rules).start("japan")
    if played:
        game.send(PlayVariant("japan"))
    return game.next_turn_of("us").buy("1 dd, 1 inf", "us").until("mobilize")


def test_once_played_us_ships_take_two_turns():
    assert us_buys(played=False).state.reserve["us"] == {"destroyer": 1, "infantry": 1}
    game = us_buys(played=True).place("1 inf", "United States", "us")
    with pytest.raises(Illegal, match="more than you bought"):
        game.place("1 dd", "5", "us")
    before = game.units("5").get("destroyer", 0)
    game.end_turn().next_turn_of("us").until("mobilize").place("1 dd", "5", "us")
    assert game.units("5")["destroyer"] == before + 1


def test_it_is_played_at_the_start_of_an_axis_turn():
    game = Board("pacific-2001", "panama-canal").start("japan", "combat_move")
    with pytest.raises(Illegal, match="start of a turn"):
        game.attack("Anhwe", "1 inf", "Shantung").send(PlayVariant("japan"))
    with pytest.raises(Illegal, match="no variant"):
        game.send(PlayVariant("us"))
    with pytest.raises(Illegal, match="turn of"):
        game.next_turn_of("us").send(PlayVariant("japan"))


def test_without_the_rule_there_is_nothing_to_play():
    with pytest.raises(Illegal, match="no variant"):
        Board("pacific-2001").start("japan").send(PlayVariant("japan"))


def test_at_a_table_the_us_is_reminded():
    channel = started("board:pacific-2001 rules:panama-canal")
    assert "crippled" in channel.ok("@axis /variant play:yes")
    channel.ok("@axis /done")
    assert "placed in the next" in channel.ok("@allies /done power:us")
