"""Clocks, undo and exports when the referee holds the board."""

from bot.app.declarations import COMMANDS, Command
from bot.app.dice.shown import quoting
from rules.events import DiceRolled
from tests.support.board import Do
from tests.support.table import CHAIN, Channel, started


def owed(channel, player):
    return [wait["what"] for wait in channel.data(f"@{player} /waiting")["waiting"]]


def test_the_mover_is_awaited_in_every_phase_and_each_move_restarts_his_clock():
    channel = started("board:1942 style:board")
    assert (owed(channel, "allies"), owed(channel, "axis")) == (["play USSR's turn"], [])
    channel.later(hours=19)
    channel.ok("@allies /buy 2 inf")
    assert channel.later(hours=19) == ""
    channel.ok("@allies /done")
    before = channel.state
    assert "@allies your time to play USSR's turn has run out" in channel.later(days=9)
    assert channel.state == before


def test_an_undo_gives_back_the_money_and_the_phases_card():
    channel = started("board:1942 style:board")
    channel.ok("@allies /buy 2 inf")
    channel.ok("@allies /done")
    assert "/buy" in channel.ok("@allies /game undo 2")
    assert channel.data("/game status")["ipcs"]["ussr"] == 24
    assert "/buy" in channel.ok("@allies /game status")
    assert "/buy" not in channel.ok("@axis /game status")


def test_a_whole_board_moves_to_another_referee(tmp_path):
    old, new = started("board:global-1940 style:board"), Channel()
    old.ok("@axis /buy 2 inf")
    old.ok(f"@gm /game export {tmp_path / 'a.json'}")
    assert "/buy" in new.ok(f"/game import {tmp_path / 'a.json'}")
    assert new.state == old.state


def test_the_roll_that_wins_a_game_can_be_verified(monkeypatch):
    def win(context):
        faces, first = context.roll(2, 6)
        roll = DiceRolled(first, tuple(faces))
        context.events += [roll, quoting("The last roll", [roll])]
        context.play(Do(lambda play: play.update(winner="axis")))

    monkeypatch.setitem(COMMANDS, "win", Command("win", "", (), win))
    channel = started("board:1942 style:board", source=CHAIN)
    channel.ok("/win")
    assert channel.game.status == "ended"
    assert channel.data("/dice verify") == {
        "verified": True,
        "dice": 2,
        "unchecked": 0,
        "problems": [],
    }
