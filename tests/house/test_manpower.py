import pytest

from rules.errors import Illegal
from tests.support.board import Board
from tests.support.table import started


def cost(power, *orders, rules="manpower", board="aa50-1941"):
    game = Board(board, rules)
    game.start(power, ipcs=game.state.ipcs | {power: 100})
    for units in orders:
        game.buy(units, power)
    return 100 - game.state.ipcs[power]


@pytest.mark.parametrize(
    ("power", "prices"),
    [("germany", [3, 3, 3, 3, 4, 4, 5, 5]), ("ussr", [3, 3, 3, 3, 3, 4, 4, 4])],
)
def test_each_further_infantry_has_its_price(power, prices):
    assert [cost(power, f"{n} inf") for n in range(1, 9)] == [sum(prices[:n]) for n in range(1, 9)]


def test_eight_cost_30_or_27_and_24_without_the_rule():
    assert (cost("germany", "8 inf"), cost("ussr", "8 inf")) == (30, 27)
    assert cost("germany", "8 inf", rules="") == 24


def test_a_turns_purchases_count_together_and_other_units_do_not():
    assert cost("germany", "3 inf, 5 art", "5 inf") == 30 + 20
    assert cost("germany", "8 inf", "none", "4 inf") == 12


def test_the_count_starts_again_each_turn():
    game = Board(switches="manpower").start("germany").buy("6 inf").next_turn_of("germany")
    assert game.buy("3 inf").state.ipcs["germany"] == 31 - 20 - 9


def test_the_price_must_be_affordable():
    with pytest.raises(Illegal, match="costs 35 IPCs"):
        Board(switches="manpower").start("germany").buy("9 inf")


def test_the_british_treasuries_count_as_one_power():
    game = Board("global-1940", "manpower").start("uk").buy("4 inf").buy("3 inf", "uk_pacific")
    assert (game.state.ipcs["uk"], game.state.ipcs["uk_pacific"]) == (28 - 12, 17 - 13)


def test_free_infantry_does_not_count():
    game = Board(switches="manpower").start("us")
    assert game.state.reserve["china"]["infantry"]
    assert game.buy("4 inf", "us").state.ipcs["us"] == 40 - 12


def test_the_card_gives_the_next_prices():
    channel = started("style:board rules:manpower")
    assert "next infantry cost 3, 4, 4, then 5 each" in channel.ok("@axis /buy 3 inf")
    assert "next infantry cost 5 each" in channel.ok("@axis /buy 3 inf")


def test_a_table_is_told_the_price():
    channel = started("rules:manpower")
    assert "for 12 IPCs." in channel.ok("@axis /buy units:4 inf power:germany")
    assert "for 18 IPCs (manpower). That makes 30" in channel.ok("@axis /buy 4 inf")
