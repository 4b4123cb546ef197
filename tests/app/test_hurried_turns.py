"""Turns in board style, as club players type them."""

import pytest

from tests.support.table import started


def germany(board="aa50-1941"):
    return started(f"board:{board} style:board")


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("sub 124 -> 111", "1 submarine from 124 Sea Zone"),
        ("bb 113 -> 111", "1 battleship from 113 Sea Zone"),
        ("tank 3 from holland -> france", "3 tanks from Holland Belgium"),
        ("mech 4 -> france", "4 mechanized infantry from Western Germany"),
        ("3 inf wgermany -> france", "3 infantry from Western Germany"),
    ],
)
def test_a_number_after_ships_is_their_sea_zone_and_after_troops_their_count(line, read):
    text = germany("global-1940").ok(f"@axis /turn text:{line}")
    assert read in text
    assert "✗" not in text


def test_a_low_number_is_a_sea_zone_only_if_such_ships_are_there():
    channel = germany()
    assert "1 submarine from 5 Sea Zone" in channel.ok("@axis /turn text:sub 5 -> 6")
    assert "2 submarines from 7 Sea Zone" in channel.ok("@axis /turn text:subs 2 -> sz9")


def test_dow_declares_war():
    channel = germany("global-1940")
    channel.ok("@axis /turn text:dow russia; 3 inf poland -> baltic confirm:yes")
    assert channel.state.at_war("germany", "ussr")


def test_one_reading_marks_the_faults_of_the_purchase_the_attacks_and_the_placement():
    text = germany().ok(
        "@axis /turn text:buy 9 bb; 9 inf poland -> baltic; 2 inf bulg -> ukr; place 1 bb atlantis"
    )
    assert "3 lines need mending" in text
    assert "✗ 9 inf poland -> baltic\nGermany cannot move 9 infantry" in text
    assert "Germany: 2 infantry from Bulgaria Romania\nUSSR: 2 infantry" in text


def test_a_form_gives_advice_in_its_own_words_and_once():
    text = germany().ok("@axis /turn text:2 tanks -> east poland; 9 inf germany -> karelia")
    assert 'Where do 2 tanks come from? After the units, add "from" and' in text
    assert text.count("cannot move 9 infantry") == 1


def test_a_draft_for_a_later_turn_reads_as_sentences():
    text = germany("global-1940").ok(
        "@allies /turn text:USSR's turn; war on japan; 6 inf amur -> korea, retreat after round 1"
    )
    assert "Declare war on Japan\nAttack Korea with 6 infantry from Amur\n" in text
    assert "Your orders for Korea: retreat after round 1" in text


def test_a_combat_move_with_no_battle_is_in_the_summary():
    channel = germany()
    channel.ok("@gm /edit zone:sz13 units:+1 UK destroyer")
    channel.ok("@axis /done")
    channel.ok("@axis /move units:1 trn from:sz13 to:sz14")
    channel.ok("@axis /done")
    text = channel.ok("@axis /done")
    assert "Combat move\nTo 14 Sea Zone: 1 transport from 13 Sea Zone." in text
