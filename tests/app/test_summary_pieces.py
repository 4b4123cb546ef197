"""The summary's lines for pieces that no plain move accounts for."""

import pytest

from tests.app.test_summary import KAR, changes, table

MOVE = "Move here, if not there yet"


@pytest.mark.parametrize(
    ("way", "start", "line"),
    [
        ("Morocco via:sz13", "Zone not stated", "Remove from wherever they stood: 2 transports"),
        (
            "Italy via:sz14, sz13",
            "Zone not stated",
            "Remove from wherever they stood: 2 transports",
        ),
        ("sz14 via:sz13", "14 Sea Zone", "Remove: 2 infantry, 1 artillery, 2 transports"),
    ],
)
def test_transports_in_a_sea_battle_start_where_the_troops_were_already_aboard(way, start, line):
    channel = table(ann="axis", bob="us")
    channel.ok(f"@bob /attack zone:France units:2 inf 1 art from:{way} defenders:1 inf")
    channel.ok("@bob /attack zone:sz13 units:1 dd from:sz12 defenders:1 italian bb")
    channel.ok("@bob /fight")
    channel.ok("@ann /answer ready", 6, 1)
    board = changes(channel.ok("@bob /done"))
    assert "13 Sea Zone" not in board
    assert board[start] == [line]
    assert "Add: 2 infantry, 1 artillery, 2 transports" in board["12 Sea Zone"]


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("1 inf ger -> sz5 -> kar", [f"{MOVE}: the transports of the landing in {KAR}"]),
        (
            "1 inf ger -> sz5 -> kar bombard 1 ca",
            [f"{MOVE}: 1 cruiser and the transports of the landing in {KAR}"],
        ),
        ("1 inf sz5 -> kar", ["Remove: 1 infantry"]),
        ("1 trn sz6 -> sz5; 1 inf ger -> sz5 -> kar", ["Add: 1 transport"]),
    ],
)
def test_a_landing_s_ships_end_off_its_beach(lines, told):
    channel = table()
    channel.ok(f"@ann /turn confirm:fight text:{lines} vs none")
    channel.ok("@bob /answer ready")
    assert changes(channel.ok("@ann /done"))["5 Sea Zone"] == told


@pytest.mark.parametrize("opening", ["@bob /buy 1 inf", "@bob /officer list"])
def test_an_appointed_officer_stands_on_the_board_already(opening):
    channel = table("board:aa50-1942 rules:officers", ann="germany", bob="ussr")
    channel.ok(opening)
    channel.ok("@gm /officer appoint power:germany rank:1 zone:Belorussia name:Model")
    channel.ok("@gm /officer appoint power:germany rank:1 zone:Poland name:Kluge")
    channel.ok("@bob /attack zone:Belorussia units:3 tanks from:Russia defenders:1 inf")
    channel.ok("@bob /fight")
    channel.ok("@ann /answer ready", 1, 1, 1, 6, 6, 6)
    board = changes(channel.ok("@bob /done"))
    assert "Remove: Germany's Captain Model" in board["Belorussia"]
    assert "Poland" not in board


def test_a_correction_leaves_the_other_officers_changes():
    channel = table("board:aa50-1942 rules:officers", ann="germany", bob="ussr")
    channel.ok("@gm /officer appoint power:germany rank:1 zone:Poland name:Kluge")
    channel.ok("@ann /officer move zone:baltic")
    channel.ok("@gm /officer appoint power:ussr rank:1 zone:Russia")
    assert changes(channel.ok("@ann /done")) == {
        "Poland": ["Remove: Germany's Captain Kluge"],
        "Baltic States": ["Add: Germany's Captain Kluge"],
    }


def test_an_exchange_that_closes_a_camp_removes_its_guard():
    channel = table("board:aa50-1942 rules:pow-camps", ann="germany", bob="ussr")
    channel.ok("@gm /officer appoint power:germany rank:1 zone:Poland")
    channel.ok("@gm /edit officer:1 captor:ussr zone:Russia")
    channel.ok("@bob /pow exchange for:nothing")
    channel.send("@ann /answer accept")
    board = changes(channel.ok("@bob /done"))
    assert "Remove: USSR's POW camp, and the infantry that guards it" in board["Russia"]


def test_cargo_in_port_and_ships_that_leave_it():
    channel = table("board:aa50-1942 rules:ports")
    channel.ok("@ann /port enter zone:germany units:1 trn (1 inf) from:sz5")
    channel.ok("@ann /move units:1 tank from:Poland to:Germany")
    assert changes(channel.ok("@ann /done"))["Germany"] == [
        "Add: 1 tank",
        "Add in port: 1 infantry, 1 transport",
    ]
    channel.ok("@ann /port leave zone:germany")
    assert "Remove from port: 1 transport" in changes(channel.ok("@ann /done"))["Germany"]


def test_a_patrol():
    channel = table("board:aa50-1942 rules:combat-air-patrol")
    channel.ok("@ann /mission kind:combat-air-patrol zone:sz5 units:1 ftr from:Germany")
    assert changes(channel.ok("@ann /done"))["5 Sea Zone"] == ["Add on patrol: 1 fighter"]


def test_kept_researchers_roll_among_the_purchases():
    channel = table("board:aa50-1942 style:board rules:technology", ann="axis", bob="allies")
    channel.ok("@gm /edit turn:germany")
    channel.ok("@ann /research 1", 1)
    channel.ok("@gm /edit turn:uk round:2")
    channel.ok("@gm /edit turn:germany")
    channel.ok("@ann /done", 2)
    said = ""
    while "germany" in channel.state.turn.movers:
        said = channel.ok("@ann /done")
    assert "Purchases\nGermany researches: 2." in said
