"""What players do on phones, at a table. None of it may cost a territory or an officer."""

import pytest

from tests.support.table import started


def two_unknown_garrisons():
    channel = started(ann="germany", bob="ussr")
    for zone in ("Ukraine", "Belorussia"):
        channel.ok(f"@ann /attack zone:{zone} units:1 tank from:Poland")
    channel.ok("@ann /fight")
    return channel


@pytest.mark.parametrize("answer", ["ok", "yes"])
def test_agreeing_does_not_say_that_a_zone_is_empty(answer):
    assert "What defends Ukraine and Belorussia?" in two_unknown_garrisons().refused(
        f"@bob /answer {answer}"
    )


@pytest.mark.parametrize("answer", ["ask", "orders lose art"])
def test_orders_do_not_say_that_a_zone_is_empty(answer):
    channel = two_unknown_garrisons()
    assert "Now say what defends Ukraine and Belorussia." in channel.ok(f"@bob /answer {answer}")
    assert channel.waiting == ["ussr"]


def test_a_zone_left_out_of_the_forces_is_asked_about_again():
    channel = two_unknown_garrisons()
    assert "Now say what defends Belorussia." in channel.ok("@bob /answer Ukraine: 1 inf")
    text = channel.ok("@bob /answer 2 inf")
    assert "USSR: 1 infantry (corrected)" in text and "USSR: 2 infantry (corrected)" in text
    text = channel.ok("@ann /fight", 6, 1, 6, 1, 1)
    assert "USSR holds Ukraine" in text and "USSR holds Belorussia" in text


def test_the_rest_can_then_be_called_empty():
    channel = two_unknown_garrisons()
    channel.ok("@bob /answer Ukraine: 1 inf")
    channel.ok("@bob /answer Nothing is there")
    assert "takes Belorussia unopposed" in channel.ok("@ann /fight", 6, 1)


def test_an_attack_sent_twice_is_pointed_out():
    channel = started(ann="germany", bob="ussr")
    line = "@ann /attack zone:Ukraine units:3 inf from:Poland"
    assert "⚠" not in channel.ok(line)
    assert "⚠ 3 infantry from Poland is declared 2 times" in channel.ok(line)


@pytest.mark.parametrize(
    ("typed", "doubted"),
    [("Kwangssi", True), ("kwang", True), ("Kiangsu", False), ("sz5", False)],
)
def test_a_new_name_close_to_a_known_one_is_pointed_out(typed, doubted):
    channel = started(ann="japan", bob="china")
    channel.ok("@ann /attack zone:Kwangsi units:3 inf from:sz6")
    text = channel.ok(f"@ann /attack zone:{typed} units:1 ftr")
    assert ("is taken as a new zone" in text) == doubted
    assert ("Did you mean Kwangsi?" in text) == doubted


def test_a_form_gives_that_warning_once():
    channel = started(ann="germany", bob="ussr")
    text = channel.ok("@ann /turn text:3 inf Poland -> Ukraine; 1 ftr Poland -> Ukrain")
    assert text.count("Did you mean Ukraine?") == 1


def test_an_attack_may_run_on_in_its_units():
    channel = started("board:aa50-1942")
    text = channel.ok("@axis /attack zone:kar units:2 inf From Poland via sz5 vs. 1 art")
    assert "Germany: 2 seaborne infantry from Poland via 5 Sea Zone\nUSSR: 1 artillery" in text
    text = channel.ok("@axis /mission kind:raid zone:UK units:1 bomber from France")
    assert "1 bomber from France" in text
    line = "@axis /attack zone:kar units:1 inf from Finland from:Baltic"
    assert "once for each place" in channel.refused(line)


def test_an_owner_named_first_defends_but_one_named_later_may_be_a_guest():
    channel = started()
    line = "@axis /attack zone:Luzon units:3 inf power:japan defenders:"
    assert "Who defends" in channel.refused(line + "2 inf, 1 US ftr")
    assert "US: 2 infantry, 1 fighter" in channel.ok(line + "2 US inf 1 ftr")


@pytest.mark.parametrize("line", ["/buy 1 inf", "/done", "/turn text:buy 1 inf confirm:yes"])
def test_the_power_that_a_player_was_told_to_play_needs_no_naming(line):
    channel = started("board:aa50-1942")
    assert "to play UK's turn" in channel.ok("@axis /done power:germany")
    channel.ok(f"@allies {line}")
    assert (channel.state.turn.power if channel.state.turn else channel.state.played[-1]) == "uk"


def test_only_the_attacker_is_reminded_of_his_range():
    channel = started("board:aa50-1942 rules:half-range")
    assert "Half range" in channel.ok("@axis /attack zone:kar units:1 ftr from:Poland")
    assert "Half range" not in channel.ok("@axis /fight")


def test_a_shared_turn_ends_in_one_line_with_each_reminder_once():
    rules = "joint-allied-turn, commerce-raiders"
    channel = started(f"edition:1940 rules:{rules}")
    channel.ok("@allies /attack zone:Siam units:1 inf defenders:none against:japan power:uk")
    channel.ok("@allies /fight")
    channel.ok("@axis /answer ready")
    text = channel.ok("@allies /done")
    assert "USSR, US, China, UK, ANZAC and France end their turn in round 1. Taken: Siam." in text
    assert "ends its turn" not in text
    assert text.count("Commerce raiders") == 1


def test_a_correction_does_not_draw_an_officer_into_another_battle():
    channel = started("board:aa50-1942 rules:officers")
    channel.ok("@gm /officer appoint power:germany rank:2 zone:Ukraine name:Hoth")
    channel.ok("@gm /edit zone:Eastern Ukraine owner:ussr")
    channel.ok("@axis /attack zone:Caucasus units:6 inf from:Ukraine defenders:1 inf")
    channel.ok("@axis /attack zone:Eastern Ukraine units:3 inf from:Ukraine")
    channel.ok("@axis /fight")
    text = channel.ok("@allies /answer Eastern Ukraine: 5 inf")
    assert "USSR: 1 infantry\nGoing along: Major Hoth." in text


def test_a_word_of_consent_is_no_place_for_an_officer():
    channel = started("board:open rules:officers", ann="germany", bob="ussr")
    channel.ok("@gm /officer appoint power:ussr rank:1 zone:Kiev")
    channel.ok("@ann /attack zone:Kiev units:1 tank defenders:none")
    channel.ok("@ann /fight")
    assert "where does he go?" in channel.ok("@bob /answer ready", 1)
    assert "Name the zone" in channel.refused("@bob /answer sure")
    assert "goes to Kursk" in channel.ok("@bob /answer Kursk")


def test_a_re_roll_by_the_last_casualty_says_who_is_firing():
    channel = started("board:aa50-1942 rules:officers")
    channel.ok("@gm /officer appoint power:ussr rank:1 zone:Karelia")
    channel.ok("@axis /attack zone:kar units:1 tank from:Baltic defenders:1 inf")
    channel.ok("@axis /fight")
    text = channel.ok("@allies /answer ask", 1, 6)
    assert "1 infantry at 2: 6\nUSSR has only this round's casualties." in text


def test_a_command_without_its_group_is_given_in_full():
    assert "Use /game undo." in started().refused("@axis /undo")


def test_a_form_is_not_tried_past_twenty_refused_lines():
    channel = started("board:aa50-1942")
    lines = "Germany's turn;" + "attack Poland with 1 inf;" * 30
    assert len(channel.faulty(f"@axis /turn text:{lines}")["data"]["errors"]) == 20


def test_the_next_power_is_not_taken_to_attack_a_zone_that_borders_only_another():
    channel = started("board:aa50-1942")
    line = "@axis /attack zone:kar units:1 inf"
    channel.ok("@allies /done power:uk")
    assert "Germany or Italy" in channel.refused(line)
    assert "Italy declares" in channel.ok(line + " as Italy")


@pytest.mark.parametrize("words", ["I have 2 units left", "2 units are left", "at 2 units"])
def test_the_box_of_retreat_if_may_finish_that_sentence(words):
    channel = started()
    channel.ok("@axis /attack zone:Kiev units:3 tank defenders:4 inf against:ussr power:germany")
    channel.ok(f"@axis /answer if {words}")
    assert channel.state.orders_for("germany", "Kiev").retreat.at_units == 2


def test_a_choice_may_end_in_its_zone():
    channel = started("board:global-1940 style:board")
    channel.ok("@axis /turn text:sub 103 -> 110; sub 124 -> 111 confirm:fight")
    text = channel.send("@allies /answer scramble 1 to 110, no scramble in sz111", *[1] * 30)[
        "text"
    ]
    assert "scrambles 1 fighter to 110 Sea Zone" in text
    assert "to 111 Sea Zone from" not in text


def test_ships_of_a_power_at_peace_make_no_attack_of_a_move():
    channel = started("board:global-1940 style:board")
    channel.ok("@gm /edit turn:ussr")
    text = channel.ok("@allies /turn text:sub 115 -> 114")
    assert "moves 1 submarine from 115 Sea Zone to 114 Sea Zone" in text


def won_and_asked():
    channel = started("board:aa50-1941 rules:land-retreats")
    channel.ok("@axis /attack zone:Baltic units:2 tank 1 inf from:Poland defenders:1 inf")
    channel.ok("@axis /answer ask")
    assert "stay or retreat" in channel.ok("@allies /answer ready", 6, 1, 6, 6)
    return channel


def test_a_conquest_after_a_question_is_told_once():
    assert won_and_asked().ok("@axis /answer stay").count("takes Baltic States") == 1


def test_those_who_retreat_may_be_named_without_a_count():
    assert "to Poland: 1 tank" in won_and_asked().ok("@axis /answer retreat a tank")


def test_an_undo_says_that_a_form_goes_whole():
    channel = started("board:aa50-1941")
    channel.ok("@axis /turn text:buy 2 inf; 2 inf Poland -> Baltic vs 1 inf confirm:yes")
    assert "A whole form: Germany buys" in channel.ok("@axis /game undo")


def test_an_answer_too_many_is_not_taken_for_an_optional_question():
    channel = started("board:aa50-1941 rules:officers")
    channel.ok("@gm /officer appoint power:ussr rank:1 zone:East Poland")
    channel.ok("@axis /attack zone:East Poland units:1 tank from:Poland defenders:none")
    channel.ok("@axis /fight")
    assert "you may choose his place" in channel.ok("@allies /answer ready", 1)
    assert "Nothing waits for you" in channel.refused("@allies /answer ready")
    assert "Nothing is asked of you" in channel.refused("@axis /answer ready")


def test_an_undone_form_is_back_in_the_draft():
    channel = started("board:aa50-1941")
    form = "2 inf Poland -> Baltic vs 1 inf; place 2 inf in Germany"
    channel.ok(f"@axis /turn text:{form} confirm:yes")
    assert "back in your draft" in channel.ok("@axis /game undo")
    assert channel.game.drafts == {"axis": form}
