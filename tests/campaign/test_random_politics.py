"""The random player, taught to declare war."""

import pytest

from rules.campaign.events import WarDeclared
from tests.campaign.diplomat import Diplomat
from tests.support.core import of


@pytest.mark.parametrize("board", ["pacific-1940", "europe-1940", "global-1940"])
def test_wars_are_declared_and_fought(board):
    player = Diplomat(board, effort=0.6).play(rounds=2)
    assert player.seen["declare_war"] == len(of(WarDeclared, player)) > 0
