import pytest

from rules.campaign.advice import advice
from rules.errors import Illegal, Malformed
from rules.house.pacific_variants.china_loans import Lend
from tests.support.board import Board
from tests.support.table import started


def board(rules="china-loans"):
    return Board("pacific-2001", rules)


def hump(face):
    game = board().put("India", "2 inf, 1 bomber").start("india", "combat_move")
    return game.send(Lend("india", "5"), face)


def test_the_us_lends_up_to_10_in_its_combat_move():
    game = board().start("us", "combat_move").send(Lend("us", "6"))
    assert (game.state.ipcs["us"], game.state.ipcs["china_loans"]) == (69, 6)
    with pytest.raises(Malformed, match="1 to 4"):
        game.send(Lend("us", "5"))
    game.send(Lend("us", "4")).end_turn().next_turn_of("us").until("combat_move")
    assert game.send(Lend("us", "10")).state.ipcs["china_loans"] == 20


@pytest.mark.parametrize(("rules", "offered"), [("china-loans", True), ("chinese-economy", False)])
def test_the_card_of_the_combat_move_offers_a_loan(rules, offered):
    lines = advice(board(rules).start("us", "combat_move").state, "us")
    assert ("/loan can send China up to 10 IPCs." in lines) == offered


def test_without_the_rule_allies_never_lend():
    with pytest.raises(Illegal, match="never lend"):
        board("chinese-economy").start("us", "combat_move").send(Lend("us", "1"))


def test_china_spends_a_loan_from_its_next_turn():
    game = board().start("us")
    with pytest.raises(Illegal, match="combat move"):
        game.send(Lend("us", "3"))
    game.until("combat_move").send(Lend("us", "3")).next_turn_of("us")
    assert game.buy("1 art", "china").state.reserve["china"] == {"artillery": 1}


def test_the_burma_road_must_be_open():
    with pytest.raises(Illegal, match="Burma Road is closed"):
        board().own("japan", "Yunnan").start("us", "combat_move").send(Lend("us", "1"))


def test_a_bomber_crosses_the_hump_and_does_nothing_else():
    game = hump("2")
    assert (game.state.ipcs["india"], game.state.ipcs["china_loans"]) == (10, 5)
    with pytest.raises(Illegal):
        game.attack("Siam", "1 bomber", "India", power="india")
    with pytest.raises(Illegal):
        game.until("noncombat_move").move("1 bomber", "India", "Burma", power="india")


def test_on_a_1_bomber_and_money_are_lost():
    game = hump("1")
    assert (game.state.ipcs["india"], game.state.ipcs["china_loans"]) == (10, 0)
    assert game.units("India") == {"infantry": 2}


def test_cancelling_an_attack_does_not_bring_the_bomber_back():
    game = board().put("India", "1 ftr, 1 bomber").start("india", "combat_move")
    game.attack("Siam", "1 ftr", "India", power="india").send(Lend("india", "1"), "1")
    assert game.answer("cancel").units("India") == {"fighter": 1}


def test_the_hump_takes_a_bomber_5_at_most_and_one_flight():
    with pytest.raises(Illegal, match="needs a bomber"):
        board().start("india", "combat_move").send(Lend("india", "5"))
    game = board().put("India", "2 bombers").start("india", "combat_move")
    with pytest.raises(Malformed, match="1 to 5"):
        game.send(Lend("india", "6"))
    with pytest.raises(Illegal, match="all that you may"):
        game.send(Lend("india", "2"), "6").send(Lend("india", "2"))


def test_at_a_table_the_referee_rolls_for_the_hump():
    channel = started("board:pacific-2001 rules:china-loans")
    assert "The bomber and the money are lost" in channel.ok("@allies /loan 5 power:india", 1)
