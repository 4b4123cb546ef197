"""Several orders on one line of a form."""

import pytest

from tests.support.table import started


def sent(text, options="board:aa50-1942", more="power:ussr"):
    channel = started(options)
    return channel, channel.send(f"@allies /turn {more} confirm:yes text:{text}")


def attackers(channel):
    targets = channel.state.turn.targets
    return {a.zone.split()[0]: sum(g.count for w in a.waves for g in w.units) for a in targets}


@pytest.mark.parametrize(
    "text",
    [
        "2 inf. 1 art. cau -> ukr. 1 inf. kar -> belo",
        "2 inf 1 ftr cau -> ukr (land cau). 1 inf kar -> belo",
        "3 inf cau -> ukr. Retreat after round 1. 1 inf kar -> belo.",
        "USSR's turn. 3 inf cau -> ukr. 1 inf kar -> belo",
        "1 inf arch -> Karelia S.S.R. 3 inf cau -> ukr. 1 inf kar -> belo",
        "take ukr with 2 inf from cau and 1 tank from rus; 1 inf takes belo from kar",
    ],
)
def test_they_read_as_if_each_had_a_line(text):
    channel, result = sent(text)
    assert result["ok"], result["error"]
    assert attackers(channel) == {"Ukraine": 3, "Belorussia": 1}


@pytest.mark.parametrize(
    "text",
    ["buy 3 inf. 1 art. 2 inf cau -> ukr", "2 inf cau -> ukr vs 2 inf. 1 art. 1 inf kar -> belo"],
)
def test_units_that_could_belong_to_either_order_are_marked(text):
    assert "✗ 1 art" in sent(text)[1]["error"]


@pytest.mark.parametrize("first", ["buy 3 inf", "attack ukr with 2 inf from cau"])
def test_a_comma_does_not_lend_a_move_s_goal_to_another_order(first):
    assert "looks like two orders" in sent(f"{first}, 1 inf kar -> belo")[1]["error"]


def test_a_declaration_of_war_ends_at_its_stop():
    channel = started("board:pacific-1940 style:board")
    channel.ok("@axis /turn confirm:yes text:dow uk us. 3 inf kiangsi -> kwangtung")
    assert attackers(channel) == {"Kwangtung": 3}


def test_the_stops_in_a_power_s_name_end_nothing():
    channel = started("board:pacific-1940 style:board")
    channel.ok("@axis /turn confirm:yes text:dow U.K. and U.S.")
    assert channel.state.at_war("japan", "us") and channel.state.at_war("japan", "uk")


@pytest.mark.parametrize("sentence", ["g1. ", "buy 1 inf. "])
def test_sentences_count_towards_the_limit_of_orders(sentence):
    assert "limit of 150 orders" in sent(sentence * (3_900 // len(sentence)))[1]["error"]


def test_a_pasted_capture_of_a_sea_zone_is_no_order():
    channel, result = sent("3 inf cau -> ukr; Russians take 16 Sea Zone from Germans")
    assert result["ok"] and attackers(channel) == {"Ukraine": 3}
