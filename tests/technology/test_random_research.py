"""Short random games with research, audited as all random games are."""

import pytest

from rules.technology.advances import ADVANCES, progress
from rules.technology.researching import SetAdvances
from tests.technology.researcher import Researcher


def test_the_whole_anniversary_pack_with_officers_and_technology():
    player = Researcher("aa50-1941", 1, "aa50-house, chain-of-command, technology").play(rounds=2)
    assert player.state.round == 3 or player.state.winner
    assert player.seen["research"]
    assert progress(player.state).advances


@pytest.mark.parametrize("board", ["aa50-1942", "europe-1940"])
def test_every_advance_at_once(board):
    player = Researcher(board, 1, "technology")
    for power in player.state.ruleset.powers:
        player.must(SetAdvances(power, ", ".join(ADVANCES)))
    player.inputs.clear()  # so that it starts the game
    player.play(rounds=2 if "1940" in board else 1)
    assert player.seen["fire_rockets"]
    assert player.seen["drop_paratroopers"]
