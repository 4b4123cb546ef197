"""Forms that could be read in a way that their writer never meant, or be passed by."""

import re

import pytest

from rules.units import tally
from tests.support.table import started

KAR = "Karelia S.S.R."


@pytest.fixture
def board():
    return started("board:aa50-1941 style:board")


@pytest.fixture
def table():
    return started("board:aa50-1942", ann="axis", bob="allies")


def after_the_battle(table):
    table.ok("@ann /turn confirm:fight text:1 tank baltic -> kar vs 1 inf; place 2 inf in ger")
    table.ok("@bob /answer default", 1, 6)


@pytest.mark.parametrize(
    "groups",
    [
        "2 inf germany, 1 inf poland",
        "2 inf ger + 1 inf poland",
        "poland 1 inf, germany 2 inf",
    ],
)
def test_a_capital_with_its_powers_name_is_where_units_start(board, groups):
    board.ok(f"@axis /turn confirm:yes text:ncm; {groups} -> czech")
    before = started("board:aa50-1941 style:board").state
    gone = {
        zone: tally(before.zone(zone).units) - tally(board.state.zone(zone).units)
        for zone in ("Germany", "Poland")
    }
    assert gone == {"Germany": {"infantry": 2}, "Poland": {"infantry": 1}}


def test_and_where_they_are_placed(table):
    text = table.ok("@bob /turn text:USSR's turn; place 4 inf russia, 2 inf cau")
    assert "4 infantry in Russia" in text
    assert "2 infantry in Caucasus" in text


@pytest.mark.parametrize(
    ("board", "line"),
    [
        ("open", "2 inf Germany, 1 inf Poland -> Karelia"),
        ("aa50-1942", "2 inf germany, 1 tank -> kar"),
    ],
)
def test_where_the_groups_cannot_be_told_apart_it_is_asked(board, line):
    channel = started(f"board:{board}", ann="germany", bob="ussr")
    assert "Which of these units go with Germany?" in channel.marked(f"@ann /turn text:{line}")


def test_an_owner_before_his_unit_is_no_zone(table):
    text = table.ok("@ann /turn text:Germany's turn; 2 German inf, 1 germany tank baltic -> kar")
    assert "2 infantry, 1 tank from Baltic States" in text


def test_a_heading_keeps_ships_out_of_a_landing(board):
    board.ok("@gm /edit turn:uk phase:combat_move reason:skip")
    landing = "@allies /turn text:1 inf uk -> norway via sz3"
    assert "After the battles" not in board.ok(f"{landing}; 1 dd 6 -> 3")
    assert "After the battles\nMove 1 destroyer" in board.ok(f"{landing}; NCM; 1 dd 6 -> 3")


def test_ships_that_leave_an_enemy_do_so_before_the_battles(board):
    board.ok("@gm /edit zone:sz5 units:+1 UK destroyer reason:built there")
    board.ok("@gm /edit zone:sz6 units:none reason:sunk")
    board.ok("@axis /turn confirm:yes text:1 trn 1 ca 1 sub 5 -> 6")
    assert not board.state.turn.targets
    assert sum(group.count for group in board.state.zone("6 Sea Zone").units) == 3


def test_a_faulty_bombardment_marks_its_landing(board):
    board.ok("@gm /edit turn:uk phase:combat_move reason:skip")
    lines = "1 inf uk -> norway via sz3, bombard 5 bb; 1 ftr uk -> norway"
    assert "✗ 1 inf uk" in board.marked(f"@allies /turn text:{lines}")


def test_a_form_with_battles_warns_of_more_units_than_can_be_placed(board):
    board.ok("@gm /edit power:germany ipcs:45")
    attack = "4 inf poland -> baltic"
    assert "15 units, and your factories place 10" in board.ok(f"@axis /turn buy 15 inf; {attack}")
    assert "factories place" not in board.ok(f"@axis /turn buy 9 tanks; {attack}")


def test_lines_after_research_are_checked_before_it_is_rolled():
    channel = started("board:aa50-1941 style:board rules:technology")
    assert "refused" not in channel.ok("@axis /turn research 1; 4 inf poland -> baltic")
    text = channel.ok("@axis /turn research 1 chart 2; 9 inf poland -> baltic")
    assert "will be refused:\n✗ 9 inf poland -> baltic" in text
    assert not channel.game.dice_rolled
    assert "Chart 2: 6" in channel.ok("@axis /turn confirm:yes", 6, 6)


def test_fight_works_once_the_attacks_are_declared(table):
    table.ok("@ann /turn confirm:yes text:1 tank baltic -> kar vs 1 inf; place 2 inf in ger")
    assert "[Fight]" in table.ok("@ann /turn")
    table.ok("@ann /turn confirm:fight")
    assert table.waiting == ["ussr"]


def test_done_does_not_pass_a_turn_that_is_still_a_draft():
    table = started("board:aa50-1942", ann="japan", bob="allies")
    table.faulty("@ann /turn 2 inf fic -> yunan vs 2 inf")
    assert "still a draft" in table.marked("@ann /done")
    table.ok("@ann /turn confirm:no")
    assert "Japan ends its turn" in table.ok("@ann /done")


def test_a_draft_for_another_power_holds_no_turn_up(table):
    table.ok("@ann /turn Germany's turn; 1 tank baltic -> kar")
    assert "Japan ends its turn" in table.ok("@ann /done power:japan")


def test_done_does_not_drop_the_lines_that_waited(table):
    after_the_battle(table)
    assert "places 2 infantry" in table.marked("@ann /done")
    assert "places 2 infantry" in table.ok("@ann /turn confirm:end")
    assert table.state.turn is None


def test_on_the_board_only_the_phase_of_a_waiting_line_is_held(board):
    board.ok("@axis /turn confirm:fight text:buy 2 inf; 4 inf poland -> east poland; place all")
    board.ok("@allies /answer default", 1, 1, 6, 6, 6, 6)
    board.ok("@axis /done")
    assert "still a draft" in board.marked("@axis /done")


def test_the_from_box_takes_the_way_too(table):
    table.ok("@ann /attack zone:kar units:1 inf from:germany via sz5 defenders:1 inf")
    assert "5 Sea Zone" in {group.origin for group in table.state.turn.attack(KAR).waves[0].units}


@pytest.mark.parametrize("style", ["table", "board"])
@pytest.mark.parametrize(
    "line",
    [
        "/turn 1 bmb ger sbr UK, escorts 1 ftr from nwe",
        "/mission kind:raid zone:uk units:1 bmb from ger escorts 1 ftr from nwe",
    ],
)
def test_escorts_name_their_own_base(style, line):
    channel = started(f"board:aa50-1941 style:{style}", ann="germany", bob="uk")
    if style == "board":
        channel.ok("@ann /done")
    assert re.search("Escort: 1 fighter .*from Northwestern Europe", channel.ok(f"@ann {line}"))


@pytest.mark.parametrize("style", ["table", "board"])
def test_bombarding_ships_name_their_own_zone(style):
    channel = started(f"board:aa50-1941 style:{style}", ann="germany", bob="allies")
    channel.ok("@gm /edit zone:sz3 units:1 German cruiser reason:a second one in range")
    channel.ok("@ann /turn confirm:yes text:1 inf ger -> sz5 -> kar, bombard 1 ca from 5")
    assert tally(channel.state.turn.attack(KAR).bombard) == {"cruiser": 1}


def test_done_does_not_pass_by_a_form_that_was_only_read(board):
    board.ok("@axis /turn buy 2 inf")
    assert "still a draft" in board.marked("@axis /done")
    board.ok("@axis /turn Japan's turn; buy 2 inf")
    board.ok("@axis /done")
    assert board.state.turn.phase == "combat_move"


def test_a_form_written_during_the_battles_comes_back_after_them(table):
    table.ok("@ann /attack zone:kar units:1 tank from:baltic defenders:1 inf")
    table.ok("@ann /fight")
    assert "waits for the battles" in table.ok("@ann /turn place 2 inf in ger")
    assert "Rest of my turn" in table.ok("@bob /answer default", 1, 6)


def test_one_tap_does_not_end_a_turn_with_units_to_place(board):
    assert "Declare and end turn" not in board.ok("@axis /turn buy 2 inf")
    assert "Declare and end turn" in board.ok("@axis /turn buy 2 inf; place all in ger")


def test_a_bare_purchase_is_warned_of_too(board):
    board.ok("@gm /edit power:germany ipcs:45")
    assert "15 units, and your factories place 10" in board.ok("@axis /turn buy 15 inf")


def test_answer_fight_declares_and_fights(board):
    board.ok("@axis /turn 4 inf poland -> baltic")
    board.ok("@axis /answer fight")
    assert board.waiting == ["ussr"]


def test_an_escort_joins_a_landing_whose_way_is_not_given(board):
    board.ok("@gm /edit turn:uk phase:combat_move reason:skip")
    assert "After the battles" not in board.ok("@allies /turn 1 dd 6 -> 3; 1 inf uk -> norway")


def test_an_undo_says_that_it_takes_back_the_end_of_a_turn(board):
    board.ok("@axis /turn confirm:end text:buy 1 inf; place all in ger")
    assert "Germany ends its turn" in board.ok("@allies /game undo")


def test_a_late_move_is_told_of_the_nearest_phase(board):
    board.ok("@axis /buy 1 inf")
    for _ in range(3):
        board.ok("@axis /done")
    late = "@axis /move units:1 inf from:germany to:poland"
    assert "That is for the non-combat move" in board.refused(late)


@pytest.fixture
def joint():
    seats = {"ann": "japan", "bob": "us", "cat": "uk, anzac"}
    options = "board:pacific-1940 style:board rules:joint-allied-turn"
    channel = started(options, source=lambda count, _: [6] * count, **seats)
    channel.ok("@ann /turn confirm:yes text:war on all; end turn")
    return channel


def test_a_second_powers_heading_is_refused(joint):
    lines = "UK's turn; 2 inf burma -> india; ANZAC's turn; 1 inf malaya -> shan state"
    assert "✗ ANZAC's turn" in joint.marked(f"@cat /turn {lines}")


def test_a_form_for_two_powers_stays_theirs_while_it_waits(joint):
    buying = "UK buys 3 inf; ANZAC buys 3 inf"
    moving = "ANZAC: 1 ftr queensland, 1 inf malaya -> shan state"
    joint.ok(f"@cat /turn confirm:yes text:{buying}; {moving}")
    assert set(joint.state.turn.awaited) == {"us", "china"}
    for player in ("bob", "bob", "cat"):
        joint.ok(f"@{player} /done")
    text = joint.send("@cat /turn")["text"]
    assert "ANZAC moves 1 infantry from Malaya" in text


def test_a_fault_in_the_escorts_marks_their_line_and_its_advice_can_be_followed():
    channel = started("board:aa50-1941 style:board rules:aa50-house")
    form = "@axis /turn text:bmb ger sbr uk; 1 ftr escorts uk"
    assert "✗ 1 ftr escorts uk\nWhere does 1 fighter come from?" in channel.send(form)["error"]
    assert "1 fighter (2 moves left) from Norway" in channel.ok(f"{form} from norway")
    assert "✗ bmb libya sbr uk" in channel.send(form.replace("ger", "libya"))["error"]


def test_only_a_line_of_the_form_ends_a_turn_with_units_to_place(board):
    assert "left to place" in board.send("@axis /turn confirm:end text:buy 2 inf")["error"]
    assert board.state.turn.phase == "purchase" and board.game.drafts["axis"] == "buy 2 inf"
    board.ok("@axis /turn confirm:yes text:buy 2 inf; end turn")
    assert board.state.turn.power == "ussr"


@pytest.mark.parametrize("style", ["board", "table"])
def test_war_on_powers_that_only_spaces_part(style):
    channel = started(f"board:pacific-1940 style:{style}")
    said = channel.ok("@axis /turn confirm:yes text:dow uk united states")
    assert re.search("declares war on UK(, ANZAC)? and US", said)


def test_confirm_end_leaves_no_end_of_turn_waiting_behind_the_battles(board):
    board.ok("@axis /turn confirm:end text:buy 5 inf; 2 inf poland -> baltic")
    assert board.state.turn.targets and not board.game.drafts


def test_a_form_that_is_fought_unread_still_gives_its_warnings(table):
    table.ok("@gm /edit zone:sz35 units:Japan: 1 cv, 2 ftr")
    form = "Japan's turn; 1 dd sz37 -> sz35 vs 1 UK dd; Japanese win"
    said = table.ok(f"@ann /turn confirm:fight text:{form}")
    assert "too: 1 carrier, 2 fighters" in said and 'not orders: "Japanese win"' in said
