"""Turns in board style, as club players type them."""

import pytest

from tests.support.table import Channel, started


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
    text = germany().marked(
        "@axis /turn text:buy 9 bb; 9 inf poland -> baltic; 2 inf bulg -> ukr; place 1 bb atlantis"
    )
    assert "3 lines need mending" in text
    assert "✗ 9 inf poland -> baltic\nGermany cannot move 9 infantry" in text
    assert "Germany: 2 infantry from Bulgaria Romania\nUSSR: 2 infantry" in text


def test_a_form_gives_advice_in_its_own_words_and_once():
    text = germany().marked("@axis /turn text:2 tanks -> east poland; 9 inf germany -> karelia")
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


def attacking():
    channel = germany()
    channel.ok("@axis /done")
    channel.ok("@axis /attack sz6 units:1 sub from:sz5")
    channel.ok("@axis /attack ukraine units:all from:bulgaria")
    return channel


def test_a_reading_repeats_only_the_attacks_that_have_changed():
    channel = attacking()
    text = channel.ok("@axis /attack baltic units:2 inf from:poland")
    assert "== Germany declares 3 attacks ==\nBaltic States\n" in text
    assert "As before\n6 Sea Zone and Ukraine\n" in text
    assert "Bulgaria" not in text
    assert "[Show all]" in text
    assert "from Bulgaria Romania" in channel.ok("@axis /game status")
    assert "from Bulgaria Romania" in channel.ok("@axis /fight")


def test_a_warning_stays_in_a_shortened_reading():
    channel = attacking()
    channel.ok("@axis /attack baltic units:2 inf from:germany")
    text = channel.ok("@axis /attack east poland units:2 inf from:poland")
    assert "As before\n6 Sea Zone, Ukraine and Baltic States\n⚠ 1 cruiser in 5 Sea Zone" in text


def test_empty_territories_are_taken_in_a_line_each():
    channel = germany()
    for zone in ("baltic", "east poland"):
        channel.ok(f"@gm /edit zone:{zone} units:none")
    text = channel.ok("@axis /turn text:2 inf pol -> baltic; tank pol -> e pol confirm:fight")
    assert (
        "Germany takes Baltic States unopposed, with 2 infantry.\n"
        "Germany takes East Poland unopposed, with 1 tank.\n"
    ) in text
    assert "Germany v USSR" not in text


def placing(purchase, board="aa50-1941"):
    channel = germany(board)
    channel.ok(f"@axis /buy {purchase}")
    channel.ok("@axis /done")
    channel.ok("@axis /done")
    return channel, channel.ok("@axis /done")


def test_units_with_one_place_to_go_need_no_zone():
    channel, card = placing("2 inf 1 sub")
    assert "[Place all]" in card
    text = channel.ok("@axis /place all")
    assert "Germany places 2 infantry in Germany." in text
    assert "Germany places 1 submarine in 5 Sea Zone." in text
    assert "[Place all]" not in text


@pytest.mark.parametrize(
    ("purchase", "board"), [("2 inf", "global-1940"), ("cv, ftr", "aa50-1941")]
)
def test_a_choice_of_place_is_left_to_the_player(purchase, board):
    channel, card = placing(purchase, board)
    before = channel.state
    assert "[Place all]" not in card
    assert "opens a form" in channel.send("@axis /place all")["text"]
    assert channel.state == before


def test_the_summary_says_what_was_left_unplaced():
    channel, _ = placing("2 inf")
    assert "Germany keeps 2 infantry to place in a later turn." in channel.ok("@axis /done")


def test_the_start_card_says_how_each_style_is_played():
    for style, says in (("board", "Follow each phase's card"), ("table", "Declare with /attack")):
        channel = Channel()
        channel.ok(f"@gm /game new style:{style}")
        channel.ok("@gm /game join all")
        text = channel.ok("@gm /game start")
        assert says in text
        assert ("/attack" in text) == (style == "table")


def test_the_phases_card_offers_the_rest_of_a_draft_with_no_second_ping():
    channel = germany()
    channel.ok("@axis /turn text:4 inf pol -> baltic; 1 inf fin -> norway confirm:fight")
    text = channel.ok("@allies /answer ready", 1, 1, 1, 6, 6, 6, 6)
    assert text.count("@axis") == 1
    assert text.index("non-combat move ==") < text.index("[Rest of my turn]")


def test_a_survivor_is_offered_its_landing_when_the_attackers_own_answer_ends_the_battle():
    channel = started("board:aa50-1941")
    channel.ok("@axis /turn text:inf pol -> baltic; ftr pol -> baltic (land pol) confirm:fight")
    channel.ok("@allies /answer correct 1 inf")
    text = channel.ok("@axis /answer end", 1, 1, 6)
    assert "Germany moves 1 fighter from Baltic States to Poland." in text


def test_a_form_asks_where_units_go_only_if_there_is_a_choice():
    form = "@axis /turn text:buy 2 inf; place all"
    assert "Germany places 2 infantry in Germany." in germany().ok(form)
    assert "✗ place all\nSay where they are placed" in germany("global-1940").marked(form)


def test_walking_into_a_friendly_neutral_is_no_attack_and_needs_no_heading():
    channel = germany("global-1940")
    channel.ok("@axis /turn text:1 inf romania -> bulgaria confirm:yes")
    assert channel.state.owner("Bulgaria") == "germany"
    assert "Neutral: 5 infantry" in germany("global-1940").ok("@axis /turn text:2 inf rom -> yugo")


def test_all_of_one_type_is_answered_with_what_is_there():
    text = germany().marked("@axis /turn text:all inf poland -> baltic")
    assert 'A form takes numbers, not "all". List the units. There: 4 infantry' in text


def test_a_blitz_that_comes_home_is_a_combat_move_with_no_heading():
    channel = germany()
    channel.ok("@gm /edit zone:baltic units:none")
    channel.ok("@axis /turn text:tank pol -> baltic -> pol confirm:fight")
    assert channel.state.owner("Baltic States") == "germany"
    assert not channel.state.zone("Baltic States").units
