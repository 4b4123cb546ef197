import pytest

from rules.game import new_game
from tests.campaign.accounts import bare, refused
from tests.support.table import started

ON = "economic-victory"
LAND = 17 + 12 + 16 + 10
ROAD = 6


@pytest.mark.parametrize(
    ("rules", "winner"),
    [
        (f"{ON} allied-income={LAND + ROAD}", "allies"),
        (f"{ON} allied-income={LAND + ROAD + 1}", ""),
        (ON, ""),
        ("", ""),
    ],
)
def test_the_allies_win_with_enough_income_at_the_end_of_any_turn(rules, winner):
    game = bare("pacific-1940", rules).start()
    assert not game.state.winner
    assert game.end_turn().state.winner == winner


def test_a_power_without_its_capital_adds_nothing():
    def winner(needed):
        game = bare("pacific-1940", f"{ON} allied-income={needed}").own("japan", "New South Wales")
        return game.start().end_turn().state.winner

    assert [winner(LAND + ROAD - 10), winner(LAND + ROAD - 9)] == ["allies", ""]


@pytest.mark.parametrize(
    ("limit", "round", "winner"), [(37, 12, "allies"), (36, 12, ""), (37, 11, "")]
)
def test_or_with_the_bomb_when_japans_income_is_below_the_limit(limit, round, winner):
    game = bare("pacific-1940", f"{ON} japan-income={limit}").start("us", round=round)
    assert game.end_turn().state.winner == winner


def test_only_the_second_win_needs_the_bomb():
    def played(rules, board="pacific-1940"):
        return {setting.id for setting in new_game(board, rules=rules).ruleset.rules}

    assert "atomic-bomb" not in played(f"{ON} allied-income=99", "aa50-1941")
    assert "atomic-bomb" in played(f"{ON} japan-income=9")
    with refused("needs atomic-bomb"):
        played(f"{ON} japan-income=9, -atomic-bomb")
    with refused("Leave that unset"):
        played(f"{ON} japan-income=9", "aa50-1941")


def test_at_a_table_declared_incomes_take_the_records_place():
    channel = started(f"board:pacific-1940 rules:{ON} allied-income={LAND + 30}")
    assert "win" not in channel.ok("@axis /done")
    assert f"come to {LAND} of" in channel.ok("/game status")
    assert "win" not in channel.ok("@allies /income 47 power:us")
    assert "The Allies win" in channel.ok("@allies /done")
    assert "win" not in channel.ok("@allies /done power:china")
    assert "no longer stands" in channel.ok("@allies /income 46 power:us")
