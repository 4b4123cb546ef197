"""`/edit`, beyond a zone's owner and borders."""

import pytest

from rules.units import MOVED, PATROL
from tests.support.table import started


def table(options=""):
    return started(f"board:aa50-1942 {options}", ann="germany", bob="ussr", cat="uk")


@pytest.fixture
def board():
    return started("board:aa50-1941 style:board", ann="axis", bob="allies")


def test_the_round_and_the_turn_in_public_with_the_reason():
    channel = table()
    channel.ok("@ann /done")
    channel.ok("@gm /edit round:4 turn:ussr reason:we began by email")
    assert "it is round 4, not 1; it is USSR's turn. Reason: we began by email" in channel.ok(
        "@cat /game log"
    )
    assert "USSR's turn is open" in channel.refused("@ann /attack zone:kar units:1 inf")
    channel.ok("@gm /edit turn:nobody")
    assert "round 4" in channel.ok("@ann /done")


def test_contested():
    channel = table("rules:combat-zones")
    assert "both sides" in channel.refused("@gm /edit zone:kar contested:yes")
    channel.ok("@gm /edit zone:kar units:2 inf, 1 german tank contested:yes")
    assert "1 tank from Karelia" in channel.ok("@ann /attack zone:kar units:1 inf from:baltic")


def test_kamikaze_left():
    channel = started("board:pacific-1940")
    assert "2, not 6" in channel.ok("@gm /edit kamikaze:2")
    channel.ok("@gm /edit kamikaze:+1")
    assert "Kamikaze left: 3" in channel.ok("/game status")


def test_a_carried_total_changes_the_next_fire():
    def fighter_falls(edit):
        channel = table("dice:no-luck-carry")
        channel.ok(f"@gm /edit total:ussr/aa-fire = {edit}")
        channel.ok("@ann /attack zone:kar units:3 tanks 1 ftr from:baltic defenders:1 aa 1 inf")
        channel.ok("@ann /fight")
        return "loses 1 fighter" in channel.ok("@bob /answer default")

    assert (fighter_falls(0), fighter_falls(2)) == (False, True)


def test_a_patrol_outlasts_an_edit_of_the_ships_under_it():
    channel = table("rules:combat-air-patrol")
    channel.ok("@gm /edit zone:sz7 patrol:2 UK ftr from UK")
    channel.ok("@gm /edit zone:sz7 units:2 ftr, 1 dd")
    assert "On patrol in 7 Sea Zone: 2 UK fighters" in channel.ok("/game status")
    channel.ok("@gm /edit zone:sz7 patrol:none")
    assert not any(PATROL in group.marks for group in channel.state.zone("7 Sea Zone").units)
    assert channel.data("/zone sz7")["units"] == {"uk": {"destroyer": 1}}


def test_ships_in_port_sail_to_where_they_came_from():
    channel = table("rules:ports")
    channel.ok("@gm /edit zone:UK units:1 inf")
    assert "came from" in channel.refused("@gm /edit zone:UK port:1 bb")
    channel.ok("@gm /edit zone:UK port:1 bb from sz7")
    assert "into 7 Sea Zone: 1 UK battleship" in channel.ok("@cat /port leave zone:UK")
    assert channel.data("/zone UK")["units"] == {"uk": {"infantry": 1}}


def test_an_officer_is_promoted_imprisoned_and_freed():
    channel = table("rules:chain-of-command")
    channel.ok("@gm /officer appoint power:ussr rank:1 zone:kar")

    def now(edit):
        channel.ok(f"@gm /edit officer:1 {edit}")
        (officer,) = channel.data("/officer list")["officers"]
        camps = [camp["zone"] for camp in channel.data("/pow list")["camps"]]
        return officer["rank"], officer["zone"], officer["captor"], camps

    assert now("rank:3 zone:archangel") == (3, "Archangel", None, [])
    assert now("captor:germany zone:poland") == (3, "Poland", "germany", ["Poland"])
    assert now("zone:france") == (3, "France", "germany", ["France"])
    assert "enemy holds France" in channel.refused("@gm /edit officer:1 captor:nobody")
    assert now("captor:nobody zone:russia") == (3, "Russia", None, [])


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ("round:0", "from 1"),
        ("round:soon", "whole number"),
        ("phase:purchase turn:uk", "only in board style"),
        ("kamikaze:2", "no kamikaze"),
        ("total:luck = 2", "no running total"),
        ("power:uk ipcs:3", "your own table"),
        ("zone:sz7 patrol:1 UK ftr from UK", "no patrols"),
        ("zone:UK port:1 bb", "no port"),
        ("zone:kar units:-1 inf", "cannot be taken away"),
        ("units:1 inf", "with zone:"),
    ],
)
def test_refusals(edit, reason):
    assert reason in table().refused(f"@gm /edit {edit}")


def test_only_the_master_corrects_the_round():
    assert "Only the game master" in table().refused("@ann /edit round:2")


def test_money_and_the_reserve(board):
    board.ok("@gm /edit power:germany ipcs:+9")
    board.ok("@ann /edit power:germany ipcs:-4")
    assert "whose loss" in board.refused("@ann /edit power:germany ipcs:+1")
    assert "whose loss" in board.refused("@ann /edit power:uk ipcs:0")
    assert "whose loss" in board.refused("@ann /edit power:germany reserve:1 inf")
    assert board.data("/game status")["ipcs"]["germany"] == 36
    board.ok("@gm /edit power:germany reserve:2 tanks phase:placement")
    board.ok("@ann /place units:2 tanks zone:germany")


def test_the_turn_on_the_board(board):
    assert "your purchase phase" in board.ok("@gm /edit turn:uk round:2")
    assert (board.state.turn.power, board.state.played) == ("uk", ("germany", "ussr", "japan"))


def test_units_that_stay_keep_their_marks(board):
    board.ok("@gm /edit phase:noncombat-move")
    board.ok("@gm /edit zone:poland units:none")
    board.ok("@ann /move units:2 inf from:germany to:poland")
    before = board.state.zone("Poland").units
    assert before[0].moves == 0 or MOVED in before[0].marks
    board.ok("@gm /edit zone:poland units:2 inf, 1 art")
    board.ok("@gm /edit zone:poland units:+1 tank, -1 art")
    assert board.state.zone("Poland").units[0] == before[0]
    board.refused("@ann /move units:1 inf from:poland to:germany")
    board.ok("@ann /move units:1 tank from:poland to:germany")


def test_an_edit_outlasts_a_change_of_the_combat_move(board):
    board.ok("@ann /done")
    board.ok("@ann /attack zone:baltic units:1 inf from:poland")
    assert "Cancel those moves" in board.refused("@gm /edit zone:poland units:+1 inf")
    board.ok("@gm /edit zone:france units:7 inf")
    board.ok("@ann /answer cancel")
    assert board.data("/zone france")["units"] == {"germany": {"infantry": 7}}
