"""The whole Pacific 1940 pack with officers. `python -m benchmarks.packs` plays it from round 1."""

from msgspec.structs import replace

from rules.events import BattleBegan
from tests.campaign.audit import Ledger
from tests.campaign.strategist import BOMB, Strategist
from tests.support.board import Board
from tests.support.core import notes, of

RULES = "pacific40-house, chain-of-command"


def arranged(board, rules, round=1, effort=0.7):
    player = Strategist(board.state.board_id, rules=rules, effort=effort)
    player.state = replace(board.state, round=round)
    player.ledger = Ledger(player.state)
    return player


def test_it_is_played_past_round_12_with_the_bomb_and_the_soviets():
    rules = f"{RULES}, {BOMB} surrender-on=7"
    board = Board("pacific-1940", rules).own("us", "Iwo Jima", "Formosa")
    board.put("Iwo Jima", "9 inf, 4 bombers").put("Formosa", "9 inf, 4 bombers")
    player = arranged(board, rules, round=10).play(rounds=14)
    assert player.state.round > 12
    assert player.seen["soviet-deploy"] == 1
    assert "The atomic bomb falls" in notes(player)
    assert any(len({g.owner for g in e.attackers}) > 1 for e in of(BattleBegan, player))


def test_france_falls_on_the_global_board_and_play_goes_on():
    board = Board("global-1940", RULES).put("France")
    player = arranged(board, RULES, effort=0.5)
    player.play(rounds=2)
    assert "France falls" in notes(player)
    assert player.state.round == 3
