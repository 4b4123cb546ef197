import pytest

from rules.errors import Illegal
from tests.support.board import Board
from tests.support.table import started

WAY = "5, 4, 10, 16, 27"  # six moves from one air base to another


def fighter(rules, phase):
    game = Board("pacific-2001", rules).put("United States", "1 fighter")
    return game.put("27", "1 Japanese transport").put("16", "1 US carrier").start("us", phase)


def test_a_base_adds_nothing_to_a_combat_move():
    plain = fighter("", "combat_move").move("1 carrier", "16", "27", power="us")
    assert plain.attack("27", "1 fighter", "United States", power="us").units("27")["fighter"] == 1
    game = fighter("noncombat-air-bases", "combat_move").move("1 carrier", "16", "27", power="us")
    with pytest.raises(Illegal, match=r"needs 5 moves.*range is 4"):
        game.attack("27", "1 fighter", "United States", power="us")


def test_bases_still_count_in_non_combat():
    game = fighter("noncombat-air-bases", "noncombat_move")
    game.move("1 fighter", "United States", "New Britain", WAY, power="us")
    assert game.units("New Britain", "us") == {"fighter": 1}


@pytest.mark.parametrize("rules", ["noncombat-air-bases", ""])
def test_at_a_table_the_reading_reminds(rules):
    channel = started(f"board:pacific-2001 rules:{rules}")
    text = channel.ok("@axis /attack zone:Hong Kong units:2 ftr from:Formosa defenders:2 inf")
    assert ("the base adds nothing" in text) == bool(rules)
