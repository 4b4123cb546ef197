"""The lines of a form that wait for dice, battles or allies, and those of several powers."""

import pytest

from rules.standing import book
from rules.units import tally
from tests.support.table import started

FORESEEN = "⚠ As things stand, this will be refused:"
BALTIC = "4 inf poland -> baltic"


@pytest.fixture
def board():
    return started("board:aa50-1941 style:board")


@pytest.fixture
def joint():
    """The Allies' shared turn. @cat plays UK and ANZAC, which both have infantry in Malaya."""
    seats = {"ann": "japan", "bob": "us", "cat": "uk, anzac"}
    options = "board:pacific-1940 style:board rules:joint-allied-turn"
    channel = started(options, source=lambda count, _: [6] * count, **seats)
    channel.ok("@ann /turn confirm:yes text:war on all; end turn")
    return channel


def pass_phases(channel, count):
    for _ in range(count):
        channel.ok("@bob /done")
        channel.ok("@cat /done")


def foreseen(text):
    return [line[2:] for line in text.partition(FORESEEN)[2].splitlines() if line[:1] == "✗"]


def test_every_fault_after_the_battles_is_told_before_them(board):
    faulty = [
        "9 inf ger -> poland",  # there are 3
        "1 inf france -> poland",  # two moves
        "1 inf poland -> ger",  # all four attack
        "1 inf baltic -> poland",  # and do not move again
        "1 ftr norway -> baltic",  # no landing on what was just taken
        "/move units:1 inf from:ger to:polland",
        "place 1 inf in poland",  # no factory
        "place 4 inf in ger",  # 3 are bought
    ]
    before = board.state
    text = board.ok(f"@axis /turn buy 3 inf; {BALTIC}; ncm; {'; '.join(faulty)}; end turn")
    assert foreseen(text) == faulty
    assert board.state == before


def test_what_a_victory_would_allow_is_not_warned_of(board):
    lines = (
        f"buy 3 inf; {BALTIC}; 1 ftr ger -> baltic (land poland); 2 inf ger -> kar; bmb sbr uk; "
        "2 sub 7 -> 6; ncm; 1 bmb uk -> france; 1 inf finland -> kar; 1 tank czech -> baltic; "
        "1 sub 5 -> 6; place all; end turn"
    )
    assert FORESEEN not in board.ok(f"@axis /turn {lines}")


def test_a_choice_of_place_is_asked_before_the_battles():
    channel = started("board:1942 style:board")
    text = channel.ok("@allies /turn buy 2 inf; 3 inf russia -> west russia; place all")
    assert foreseen(text) == ["place all"]
    assert all(zone in text.partition(FORESEEN)[2] for zone in ("Russia", "Caucasus", "Karelia"))


def test_a_fault_is_told_on_declaring_and_while_the_defender_thinks(board):
    line = "9 inf ger -> poland"
    assert foreseen(board.ok(f"@axis /turn confirm:fight text:{BALTIC}; {line}")) == [line]
    assert foreseen(board.ok("@axis /turn 1 inf france -> poland"))
    assert board.waiting == ["ussr"]


def test_faults_are_told_while_allies_are_awaited(joint):
    faulty = ["9 inf burma -> india", "place 3 inf in burma"]
    assert foreseen(joint.ok(f"@cat /turn UK buys 3 inf; {'; '.join(faulty)}")) == faulty


def test_combat_lines_wait_as_they_were_written():
    channel = started("board:aa50-1941 style:board rules:technology")
    lines = ["Baltic:", "4 inf poland", "1 ftr ger (land poland)", "retreat after round 2"]
    channel.ok(f"@axis /turn confirm:yes text:research 1; {'; '.join(lines)}", 1)
    assert channel.game.drafts["axis"].splitlines()[-5:] == ["Combat move", *lines]
    channel.ok("@axis /turn confirm:yes")
    assert len(channel.state.turn.attack("Baltic States").waves) == 2
    assert "Baltic States" in book(channel.state, "germany").battles
    assert channel.game.drafts["axis"].endswith("land 1 ftr from Baltic States -> Poland")


@pytest.mark.parametrize(
    "line", ["1 ftr nwe escorts UK", "escort UK with 1 ftr nwe", "escorts 1 ftr from nwe"]
)
def test_escorts_on_a_line_of_their_own(board, line):
    board.ok(f"@axis /turn confirm:yes text:1 bmb ger sbr UK; {line}")
    missions = board.state.turn.target("United Kingdom").missions
    assert [m.source for m in missions if m.escorts] == ["Northwestern Europe"]


def test_escorts_need_a_mission(board):
    assert "No line here sends a mission" in board.marked("@axis /turn 1 ftr nwe escorts UK")


def test_a_way_or_a_landing_place_on_a_line_of_its_own(board):
    text = board.ok(f"@axis /turn 1 ftr ger -> baltic; via sz5; {BALTIC}; land in poland")
    assert "from Germany via 5 Sea Zone" in text
    assert "Land 1 fighter from Baltic States to Poland" in text
    assert "Which units is this for?" in board.marked(f"@axis /turn {BALTIC}; land in poland")


def test_a_heading_yields_to_units_that_only_a_partner_has(joint):
    pass_phases(joint, 2)
    text = joint.ok("@cat /turn UK's turn; 2 inf queensland -> nsw; 1 inf malaya -> shan state")
    assert "ANZAC moves 2 infantry from Queensland" in text
    assert "UK moves 1 infantry from Malaya" in text


def test_but_not_to_another_players(joint):
    pass_phases(joint, 2)
    assert "UK cannot move" in joint.marked("@cat /turn UK's turn; 1 inf hunan -> yunnan")


def test_a_partners_attack_keeps_its_orders_and_its_landing(joint):
    pass_phases(joint, 1)
    joint.ok("@gm /edit zone:shan state units:1 ANZAC ftr reason:in range")
    attack = "1 ftr shan state -> siam (land burma), retreat after round 1"
    text = joint.ok(f"@cat /turn UK's turn; {attack}")
    assert "Siam: retreat after round 1" in text
    joint.ok("@cat /turn confirm:fight")
    assert "Siam" in book(joint.state, "anzac").battles
    joint.ok("@bob /done")
    joint.ok("@ann /answer default")
    assert "ANZAC moves 1 fighter from Siam to Burma" in joint.ok("@cat /turn")


def test_any_line_can_start_with_its_power(joint):
    assert "Start the line with UK or ANZAC" in joint.marked("@cat /turn buy 1 inf")
    joint.ok("@cat /turn confirm:yes text:UK buys 2 inf; ANZAC: buy 1 inf")
    pass_phases(joint, 3)
    text = joint.ok("@cat /turn ANZAC places all; UK: place 1 inf")
    assert "ANZAC places 1 infantry in New South Wales.\nUK places 1 infantry in India." in text
    assert "⚠ UK: Still to place" in text


def test_place_all_is_for_each_of_his_powers(joint):
    joint.ok("@cat /turn confirm:yes text:UK buys 2 inf; ANZAC buys 1 inf")
    pass_phases(joint, 3)
    before = tally(joint.state.zone("India").units)
    joint.ok("@cat /place all")
    assert not joint.state.reserve
    assert tally(joint.state.zone("India").units) - before == {"infantry": 2}


def test_place_all_fills_the_only_factory_and_keeps_the_rest(board):
    board.ok("@gm /edit power:germany ipcs:45")
    board.ok("@axis /turn confirm:yes text:buy 15 inf; place all")
    assert board.state.reserve == {"germany": {"infantry": 15 - 10}}


def test_done_names_all_the_powers_that_it_is_for(joint):
    pass_phases(joint, 1)
    assert "US and China: the combat move is done" in joint.ok("@bob /done")


@pytest.mark.parametrize(
    ("units", "reason"),
    [
        ("1 inf", "needs at least 3 moves to reach Trans-Jordan, and its range is 1. To go by sea"),
        ("1 inf 1 art", "Germany cannot move 1 artillery from Italy"),
    ],
)
def test_a_refusal_names_no_way_through_turkey(units, reason):
    channel = started("board:1942 style:board")
    channel.ok("@gm /edit turn:germany phase:combat_move")
    for sea in ("sz5", "sz15"):
        channel.ok(f"@gm /edit zone:{sea} units:none")
    error = channel.refused(f"@axis /attack zone:tj units:{units} from:italy")
    assert reason in error
    assert "Turkey" not in error


@pytest.mark.parametrize(("power", "name"), [("china", "China"), ("uk", "UK")])
def test_a_conquest_is_credited_to_the_power_that_made_it(joint, power, name):
    """Either way Anhwe goes to China."""
    joint.ok("@gm /edit zone:anhwe owner:japan units:none")
    joint.ok("@gm /edit zone:kweichow units:+1 UK inf")
    pass_phases(joint, 1)
    player = "bob" if power == "china" else "cat"
    joint.ok(f"@{player} /attack zone:anhwe units:1 inf from:kweichow power:{power}")
    pass_phases(joint, 1)
    joint.ok("@bob /done")
    summary = joint.ok("@cat /done")
    assert f"{name} ends its turn in round 1. Taken: Anhwe." in summary
    assert "is done" not in summary
