"""Short random games. `python -m benchmarks.campaign` plays the long ones."""

import pytest

from rules.events import BattleEnded, Captured
from rules.units import ABOARD, MOVED, Group
from tests.campaign.audit import Ledger, check_position
from tests.campaign.random_player import BOARDS, RandomPlayer, action
from tests.support.board import Board, Do
from tests.support.core import of


@pytest.mark.parametrize("board", BOARDS)
def test_two_rounds_are_played_and_accounted_for(board):
    player = RandomPlayer(board).play(rounds=2)
    assert player.state.round == 3 or player.state.winner
    assert of(BattleEnded, player)
    assert of(Captured, player)
    assert all(player.seen[action] for action in ("buy", "march", "sail", "fly", "place"))


def test_an_action_can_be_added_and_is_audited_too():
    class Forger(RandomPlayer):
        @action("purchase", weight=1000)
        def forge(self, power):
            self.attempt(Do(lambda play: play.update(ipcs=play.state.ipcs | {power: 999})))

    with pytest.raises(AssertionError, match="money with no event"):
        Forger("1942").play(rounds=1)


def test_the_audit_notices_units_that_vanish():
    board = Board()
    with pytest.raises(AssertionError, match="units with no event"):
        Ledger(board.state).check(board.put("Poland").state)


@pytest.mark.parametrize(
    ("zone", "group", "fault"),
    [
        ("Poland", Group("ussr", "infantry", 1), "enemies share it"),
        ("Poland", Group("germany", "tank", 1).marked(MOVED), "left over"),
        ("sz5", Group("germany", "fighter", 1), "no deck"),
        ("sz5", Group("germany", "tank", 1), "without a ship"),
        ("sz5", Group("germany", "tank", 2, hold=1).marked(ABOARD), "does not fit"),
    ],
)
def test_the_audit_notices_an_illegal_position(zone, group, fault):
    board = Board().put("sz5", "1 transport (1 inf)", "germany")
    check_position(board.state)
    units = (*board.state.zone(board.name(zone)).units, group)
    with pytest.raises(AssertionError, match=fault):
        check_position(board.change(zone, units=units).state)
