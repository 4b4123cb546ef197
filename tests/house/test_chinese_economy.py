import pytest

from rules.errors import Illegal
from tests.support.board import Board, Do
from tests.support.table import started


def china(rules="chinese-economy", **ipcs):
    game = Board("pacific-2001", rules).start("us")
    return game.send(Do(lambda play: play.update(ipcs=play.state.ipcs | ipcs)))


def test_china_collects_2_with_the_us_in_place_of_its_free_infantry():
    plain, paid = china(""), china()
    assert (plain.state.reserve, plain.state.ipcs["china"]) == ({"china": {"infantry": 3}}, 0)
    assert (paid.state.reserve, paid.state.ipcs["china"]) == ({}, 2)
    assert plain.end_turn().state.ipcs["china"] == 0
    assert paid.end_turn().state.ipcs["china"] == 4


def test_it_collects_only_for_what_it_holds():
    game = Board("pacific-2001", "chinese-economy").own("japan", "Sikang").start("us")
    assert game.end_turn().state.ipcs["china"] == 1 + 1


def test_infantry_costs_2():
    game = china().buy("1 inf", "china")
    assert (game.state.ipcs["china"], game.state.reserve["china"]) == (0, {"infantry": 1})
    with pytest.raises(Illegal, match="China buys nothing"):
        china("", china=9).buy("1 inf", "china")


def test_only_lent_money_buys_artillery_at_3():
    with pytest.raises(Illegal):
        china(china=9).buy("1 art", "china")
    game = china(china=2, china_loans=5).buy("1 art, 2 inf", "china")
    assert (game.state.ipcs["china"], game.state.ipcs["china_loans"]) == (0, 0)


def test_artillery_always_or_never():
    always = china("chinese-economy artillery=always", china=3).buy("1 art", "china")
    assert always.state.ipcs["china"] == 0
    with pytest.raises(Illegal, match="China buys only infantry"):
        china("chinese-economy artillery=never", china_loans=9).buy("1 art", "china")


def test_it_buys_nothing_else():
    with pytest.raises(Illegal, match="only infantry and artillery"):
        china(china=20, china_loans=20).buy("1 tank", "china")


def test_in_version_1_the_prices_are_normal():
    game = china("pacific-variants-1.0", china=3, china_loans=4).buy("1 inf, 1 art", "china")
    assert (game.state.ipcs["china"], game.state.ipcs["china_loans"]) == (0, 0)


def test_at_a_table_china_s_purchase_is_priced():
    channel = started("board:pacific-2001 rules:chinese-economy")
    assert "for 7 IPCs" in channel.ok("@allies /buy 2 inf, 1 art power:china")
