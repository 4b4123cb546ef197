import pytest

from rules.errors import Illegal
from rules.zones import coast
from tests.support.board import Board
from tests.support.core import notes
from tests.support.table import started

MAINLAND = ("French Indo-China", "Manchuria", "Shantung", "Korea")  # 10 of Japan's 19


def ruined(rules="atomic-strike", lost=MAINLAND):
    game = Board("pacific-2001", rules).own("china", *lost)
    game.put("Japan", "3 inf, 1 art, 1 tank, 1 ftr, 2 bombers")
    for sea in coast(game.state, "Japan"):
        game.put(sea, "none")
    game.sea = coast(game.state, "Japan")[0]
    return game.put(game.sea, "1 trn (2 inf), 1 dd, 1 bb", "japan").start("us", "combat_move")


def strike(game, dice=""):
    return game.mission("atomic-strike", "Japan", "1", power="us").fight(dice)


def test_one_die_gives_the_ipcs_and_the_land_air_and_sea_units_lost():
    game = strike(ruined(), "2")
    assert game.state.ipcs["japan"] == 17
    assert game.units("Japan") == {"infantry": 1, "artillery": 1, "tank": 1, "bomber": 1}
    assert game.units(game.sea) == {"transport": 1, "infantry": 2}


def test_cargo_sinks_with_its_ship():
    game = strike(ruined(), "3")
    assert game.units(game.sea) == {}


def test_japan_chooses_by_its_orders_or_when_asked():
    ordered = strike(ruined().orders("japan", "lose tank, art, inf"), "2")
    assert ordered.units("Japan")["infantry"] == 3
    asked = strike(ruined().orders("japan", "ask me"), "1").answer("lose 1 art")
    assert "artillery" not in asked.units("Japan")


def test_it_waits_until_japan_s_income_is_below_10():
    with pytest.raises(Illegal, match="income is 11"):
        strike(ruined(lost=MAINLAND[:3]))


def test_there_is_one_a_game_and_none_without_the_rule():
    game = strike(ruined(), "1").next_turn_of("us").until("combat_move")
    with pytest.raises(Illegal, match="one atomic strike a game"):
        strike(game)
    with pytest.raises(Illegal, match="no mission in this game"):
        strike(ruined(""))


def test_it_comes_before_any_combat():
    game = ruined().put("Korea", "1 US bomber")
    game.attack("Japan", "1 bomber", "Korea", power="us").orders("us", "retreat after round 1")
    strike(game, "6")
    assert "rolls 6" in notes(game)
    assert game.units("Japan", "japan") == {}


def test_the_allies_still_win_when_japan_next_collects():
    game = strike(ruined(), "1")
    assert not game.state.winner
    assert game.next_turn_of("japan").end_turn().state.winner == "allies"


def test_at_a_table_the_referee_rolls():
    channel = started("board:open edition:pacific2001 rules:atomic-strike")
    channel.ok("@allies /mission kind:atomic-strike zone:Tokyo units:1 defenders:5 inf power:us")
    channel.ok("@allies /fight")
    assert "Lost in Tokyo: 4 infantry" in channel.ok("@axis /answer ready", 4)
