"""`/turn` in both styles. The terminal writes a form's line ends as \\n."""

import re

import pytest

from bot.app.exports import write_export
from rules.units import tally
from tests.support.table import started

KAR = "Karelia S.S.R."
TRIPLEA = """Game History

Round: 1

    Purchase Units - Germans
        Germans buy 2 armour and 5 infantry; Remaining resources: 12 PUs;

    Combat Move - Germans
        3 infantry moved from Baltic States to Karelia S.S.R.
        1 artillery and 1 infantry moved from Germany to 5 Sea Zone
        1 artillery, 1 infantry and 1 transport moved from 5 Sea Zone to 4 Sea Zone
        1 artillery and 1 infantry moved from 4 Sea Zone to Karelia S.S.R.
        1 bomber moved from Germany to United Kingdom

    Combat - Germans
        Strategic bombing raid in United Kingdom
            Bombing raid in United Kingdom rolls: 6 and causes: 6 damage to unit: factory
        Battle in Karelia S.S.R.
            Germans attack with 1 artillery and 4 infantry
            Russians defend with 1 factory and 2 infantry; British defend with 1 fighter
                Germans roll dice for 4 infantry in Karelia S.S.R., round 2 : 3/5 hits
                2 infantry owned by the Russians lost in Karelia S.S.R.
            Germans win, taking Karelia S.S.R. from Russians with 4 infantry remaining.

    Non Combat Move - Germans
        1 bomber moved from United Kingdom to France

    Place Units - Germans
        2 armour and 5 infantry placed in Germany

    Turn Complete - Germans
        Germans collect 39 PUs; end with 51 PUs
"""


def form(text, player="ann", confirm=""):
    return f"@{player} /turn {confirm and 'confirm:' + confirm} text:" + text.replace("\n", "\\n")


def game(channel):
    return channel.store.game("terminal")


@pytest.fixture
def table():
    return started("board:aa50-1942", ann="germany", bob="allies")


@pytest.fixture
def board():
    """Germany moves first, with 31 IPCs."""
    return started("board:aa50-1941 style:board", ann="germany", bob="allies")


def test_the_reading_declares_nothing_and_one_answer_declares_it_all(table):
    before = table.state
    reading = table.ok(form("buy 2 inf\n3 inf 1 art baltic -> kar vs 2 inf\nbmb sbr UK"))
    assert "3 infantry, 1 artillery from Baltic States" in reading
    assert table.state == before
    assert "buys" not in table.ok("@bob /game log")
    posted = table.ok("@ann /turn confirm:yes")
    assert posted.count("== Germany declares") == 1
    assert "Germany buys 2 infantry for 6 IPCs." in posted
    assert [attack.zone for attack in table.state.turn.targets] == [KAR, "United Kingdom"]
    assert "no draft" in table.refused("@ann /turn confirm:yes")


def test_the_form_declares_what_the_commands_would(table):
    typed = started("board:aa50-1942", ann="germany", bob="allies")
    typed.ok("@ann /attack zone:kar units:2 inf from:ger via:sz5 defenders:2 inf bombard:1 ca")
    typed.ok("@ann /attack zone:kar units:1 ftr from:poland")
    typed.ok("@ann /orders zone:kar text:retreat after round 2; lose ftr")
    lines = (
        "1 ftr pol-kar\n2 inf ger-sz5-kar\nvs 2 inf\nbombard 1 ca\nretreat after round 2; lose ftr"
    )
    table.ok(form(lines, confirm="yes"))
    assert (table.state.turn, table.state.orders) == (typed.state.turn, typed.state.orders)


def test_a_typo_keeps_the_draft_and_its_fix_is_one_step(table):
    result = table.send(form("buy 2 inf\n3 inf 1 artt baltic -> kar", confirm="yes"))
    assert [error["line"] for error in result["data"]["errors"]] == [2]
    assert "✗ Line 2" in result["text"]
    assert table.state.turn is None
    table.ok("@ann /turn confirm:mend")
    table.ok("@ann /turn confirm:yes")
    assert tally(table.state.turn.targets[0].waves[0].units) == {"infantry": 3, "artillery": 1}


@pytest.mark.parametrize(
    ("lines", "number", "reason"),
    [
        ("1 inf baltic -> kar\n2 inf france -> kar", 2, "cannot reach"),
        ("1 sub sz7 -> sz12", 1, '"against"'),
        ("NCM\n1 inf baltic -> kar", 2, "held by USSR"),
        ("1 inf baltic -> kar\nbombard egy with 1 bb", 2, "No line here attacks Egypt"),
        ("1 bmb night raid UK", 1, "no mission in this game"),
        ("buy 2 imf", 1, "Did you mean infantry"),
        ("/game end", 1, "Send that by itself"),
        ("Japan's turn\n1 inf man -> bur", 2, "you do not play Japan"),
        ("place 1 dd in germany", 1, "Ships cannot"),
    ],
)
def test_what_the_rules_refuse_marks_its_line(table, lines, number, reason):
    (error,) = table.faulty(form(lines, confirm="yes"))["data"]["errors"]
    assert error["line"] == number
    assert reason in error["error"]
    assert table.state.turn is None


def test_all_is_answered_with_the_list(table):
    table.ok("@gm /edit zone:poland units:2 inf, 1 aa")
    assert "2 infantry, 1 AA gun" in table.marked(form("all from poland to baltic"))


def test_a_turn_pasted_from_triplea(table):
    text = table.ok(form(TRIPLEA, confirm="yes"))
    assert "moves 1 transport from 5 Sea Zone to 4 Sea Zone" in text
    karelia, raid = table.state.turn.target(KAR), table.state.turn.target("United Kingdom")
    assert [(tally(w.units), w.source, w.via) for w in karelia.waves] == [
        ({"infantry": 3}, "Baltic States", ()),
        ({"artillery": 1, "infantry": 1}, "Germany", ("5 Sea Zone", "4 Sea Zone")),
    ]
    assert {(g.owner, g.count) for g in karelia.defenders} == {("ussr", 2), ("uk", 1)}
    assert [mission.kind for mission in raid.missions] == ["raid"]
    assert (game(table).dice_rolled, table.state.owner(KAR)) == (0, "ussr")
    assert "placed in Germany" in game(table).drafts["ann"]


def test_later_lines_wait_and_only_survivors_land(table):
    lines = (
        "1 tank baltic -> kar vs 1 inf\n2 ftr ger -> kar (land pol)\nlose ftr\nplace 2 inf in ger"
    )
    table.ok(form(lines, confirm="fight"))
    assert "waits for the battles" in table.ok("@ann /turn confirm:yes")
    assert "Rest of my turn" in table.ok("@bob /answer default", 1, 1, 1, 1)
    summary = table.ok("@ann /turn confirm:end")
    assert f"moves 1 fighter from {KAR} to Poland" in summary
    assert table.data("/zone poland")["units"] == {"germany": {"fighter": 1}}
    assert (table.state.turn, game(table).drafts) == (None, {})


def test_lines_that_waited_lapse_with_their_turn(table):
    table.ok(form("1 tank baltic -> kar vs 1 inf\nplace 2 inf in ger", confirm="fight"))
    table.ok("@bob /answer default", 1, 6)
    table.ok("@gm /edit turn:japan reason:skip")
    assert game(table).drafts == {}


def test_a_turn_can_be_written_during_anothers(table):
    table.ok("@bob /attack zone:baltic units:1 inf from:kar defenders:1 inf")
    assert "draft is kept" in table.ok(form("2 inf finland -> kar", confirm="yes"))
    table.ok("@bob /answer cancel")
    table.ok("@ann /turn confirm:yes")
    assert table.state.turn.power == "germany"


def test_a_draft_and_its_orders_reach_nobody_else(table):
    table.ok(form("7 inf baltic -> kar; retreat after round 4\nplace 9 bmb in ger", confirm="yes"))
    seen = [table.send(f"@bob /{line}")["text"] for line in ("turn", "game status", "game log")]
    assert not any("9 b" in text or "round 4" in text for text in seen)
    log = [row.entry() for row in table.store.history.log(game(table).id)]
    export, _ = write_export(game(table), log)
    assert b"Karelia" in export
    assert b"9 bmb" not in export


def test_the_power_is_told_from_the_zones_or_asked():
    channel = started("board:aa50-1942")
    assert "Japan's turn" in channel.ok(form("1 inf manchuria -> buryatia", "axis"))
    assert "Whose turn" in channel.marked(form("buy 1 inf", "axis"))
    channel.ok("@axis /turn power:italy")
    assert "Italy buys" in channel.ok("@axis /turn confirm:yes")


def test_the_open_board():
    channel = started(ann="germany", bob="ussr")
    lines = "3 inf Mordor -> Gondor vs 1 inf\n1 tank Mordro -> gondor\nNCM\n1 inf Moria -> Mordor"
    assert "Mordro is taken as a new zone. Did you mean Mordor?" in channel.ok(form(lines))
    channel.ok("@ann /turn confirm:fight")
    channel.ok("@bob /answer default", 1, 1, 1, 1, 6)
    summary = channel.ok("@ann /turn confirm:end")
    assert "Gondor\nOwner: Germany, was USSR" in summary
    assert "Moria\nRemove: 1 infantry" in summary


def test_a_move_on_the_players_word_moves_units_on_record(table):
    table.ok("@gm /edit zone:poland units:3 inf")
    table.ok(form("2 inf poland -> baltic\n1 tank france -> germany", confirm="yes"))
    units = [table.data(f"/zone {zone}")["units"] for zone in ("poland", "baltic", "germany")]
    assert units == [{"germany": {"infantry": 1}}, {"germany": {"infantry": 2}}, {}]


def test_officers_and_a_spelt_out_command():
    channel = started("board:aa50-1942 rules:officers", ann="germany", bob="ussr")
    channel.ok("@gm /officer appoint power:germany rank:2 zone:baltic name:Rommel")
    lines = "officer Rommel -> kar\n/attack zone:kar units:2 inf from:baltic defenders:1 inf"
    assert "Rommel will go along" in channel.ok(form(lines, confirm="yes"))


def test_on_the_board_the_form_ends_each_phase(board):
    lines = "buy 5 inf\n2 inf 2 tanks poland -> baltic\nNCM\n1 inf ger -> pol\nplace all in germany"
    before = board.state
    board.ok(form(lines))
    assert board.state == before
    posted = board.ok("@ann /turn confirm:yes")
    assert re.findall("== (.*Germany.*) ==", posted) == ["Germany declares 1 attack"]
    assert (board.state.ipcs["germany"], board.state.turn.phase) == (16, "combat_move")
    board.ok("@ann /fight")
    assert "Rest of my turn" in board.ok("@bob /answer default", *[1] * 4, *[6] * 3)
    summary = board.ok("@ann /turn confirm:end")
    assert board.state.turn.power == "ussr"
    assert board.data("/zone poland")["units"]["germany"]["infantry"] == 4 - 2 + 1
    steps = ["Purchases", "Combat move", "Battles", "Non-combat move", "Placement", "Income"]
    assert [line for line in summary.splitlines() if line in steps] == steps
    assert "On your board" not in summary


def test_on_the_board_a_turn_without_battles_is_one_step(board):
    board.ok(form("buy 2 inf\n1 inf ger -> pol\nplace 2 inf in ger\ndone", confirm="yes"))
    assert (board.state.turn.power, board.state.reserve) == ("ussr", {})


def test_on_the_board_units_are_counted(board):
    (error,) = board.faulty(form("3 inf poland -> baltic\n2 inf poland -> east poland"))["data"][
        "errors"
    ]
    assert error["line"] == 2


def test_on_the_board_a_raid_finds_its_only_bomber(board):
    board.ok(form("bmb sbr UK", confirm="yes"))
    assert board.state.turn.targets[0].missions[0].source == "Germany"


def test_on_the_board_a_landing_in_three_legs(board):
    lines = (
        "Combat Move - Germans\n1 infantry moved from Germany to 5 Sea Zone\n"
        "1 infantry moved from 5 Sea Zone to Karelia S.S.R."
    )
    board.ok(form(lines, confirm="yes"))
    assert tally(board.state.turn.target(KAR).waves[0].units) == {"infantry": 1}


def test_on_the_board_war_comes_first_and_each_treasury_pays():
    channel = started("board:global-1940 style:board", ann="axis", bob="allies")
    channel.ok(form("1 inf poland -> baltic states\nwar on ussr", confirm="yes"))
    assert channel.state.turn.target("Baltic States")
    channel.ok("@ann /answer cancel")
    channel.ok("@gm /edit turn:uk")
    channel.ok(form("buy 1 inf\nUK Pacific buys 1 tank", "bob", "yes"))
    assert channel.state.reserve == {"uk": {"infantry": 1}, "uk_pacific": {"tank": 1}}


def test_dice_that_a_line_sets_off_are_rolled_only_when_it_is_declared():
    channel = started("board:pacific-1940 style:board", ann="japan", bob="allies")
    channel.ok("@gm /edit zone:sz19 units:1 US sub")
    channel.ok(form("war on us\nend turn"))
    assert game(channel).dice_rolled == 0
    channel.ok("@ann /turn confirm:yes", 2, 3)
    assert (game(channel).dice_rolled, game(channel).drafts) == (2, {})
    assert channel.state.turn.power != "japan"


def test_an_answer_declares_and_one_undo_takes_the_lot_back(table):
    table.ok(form("buy 1 inf\n1 inf baltic -> kar\n1 ftr ger -> kar"))
    table.ok("@ann /answer yes")
    assert len(table.state.turn.targets[0].waves) == 2
    table.ok("@ann /game undo")
    table.ok("@ann /turn confirm:no")
    assert "buys" not in table.ok("@ann /done")


def test_a_reading_rolls_no_die_and_spends_none():
    """The scripted dice fail any test that draws one."""
    hotseat = started("board:aa50-1942", ann="all")
    assert "Declare and fight" in hotseat.ok(form("1 inf baltic -> kar vs 1 inf\nfight"))
    assert (game(hotseat).dice_rolled, hotseat.state.turn) == (0, None)


def test_ic_is_placed_as_the_kind_of_factory_that_the_form_buys():
    channel = started("board:global-1940 style:board")
    channel.ok("@axis /turn text:buy 1 major ic; place ic in greater southern germany")
    assert "places 1 major factory" in channel.ok("@axis /turn confirm:yes")


def test_a_form_buys_and_places_an_upgrade():
    channel = started("board:global-1940 style:board")
    channel.ok("@gm /edit zone:Romania facilities:minor factory reason:test")
    channel.ok("@axis /turn text:buy 1 upgrade, 2 inf; place upgrade in Romania")
    assert "for 26 IPCs" in channel.ok("@axis /turn confirm:yes")
    assert channel.state.zone("Romania").facilities == ("factory_major",)
