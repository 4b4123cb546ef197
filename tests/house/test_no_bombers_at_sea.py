import pytest

from rules.errors import Illegal
from tests.support.board import arranged, refusal
from tests.support.core import (
    EDITIONS,
    Table,
    battle,
)
from tests.support.table import started

RULE = "no-bombers-at-sea"


@pytest.mark.parametrize("edition", EDITIONS)
def test_bombers_cannot_attack_ships(edition):
    assert battle("1 bmb, 1 dd", "1 dd", "61 6", edition).defender == {}
    with pytest.raises(Illegal, match=RULE):
        battle("1 bmb, 1 dd", "1 dd", "", edition, switches=RULE)


def test_the_declaration_is_refused_before_any_die():
    with pytest.raises(Illegal, match=RULE):
        Table(switches=RULE).attack("sz 5", "1 bmb", "1 dd")


def test_they_cannot_attack_ships_in_a_safe_harbour():
    attack = "@axis /mission kind:safe-harbours zone:Hawaiian Islands units:1 bmb defenders:1 bb"
    started("board:pacific-1940 rules:safe-harbours").ok(attack)
    assert RULE in started(f"board:pacific-1940 rules:safe-harbours,{RULE}").refused(attack)


def test_they_still_attack_on_land_and_support_landings():
    result = battle("1 inf, 1 bmb", "1 inf", "6 64 6", switches=RULE, bombard="1 bb")
    assert result.defender == {}


def test_fighters_and_tactical_bombers_still_attack_ships():
    assert battle("1 ftr, 1 tac", "2 dd", "34 66", "1940", switches=RULE).defender == {}


def test_on_the_board_the_order_is_refused_and_the_sea_can_still_be_crossed():
    forces = {"Japan": ("japan", "1 bomber"), "sz62": ("us", "1 dd"), "Buryatia": ("ussr", "1 inf")}
    board = arranged("no-bombers-at-sea", forces).start("japan", "combat_move")
    assert "cannot attack ships" in refusal(board.attack, "sz62", "1 bomber", "Japan")
    assert board.attack("Buryatia", "1 bomber").units("Buryatia", "japan") == {"bomber": 1}
    off = arranged("", forces).start("japan", "combat_move").attack("sz62", "1 bomber")
    assert off.units("sz62", "japan") == {"bomber": 1}
