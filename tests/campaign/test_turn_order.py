"""The order of play, opening money, and powers with nothing to do."""

import pytest

from rules.campaign.events import PhaseOpened
from rules.events import TurnOpened
from tests.campaign.accounts import bare, collect, refused
from tests.support.board import Board
from tests.support.core import notes, of

OPENINGS = {
    "aa50-1941": "germany 31, ussr 30, japan 17, uk 43, italy 10, us 40, china 0",
    "aa50-1942": "japan 31, ussr 24, germany 37, uk 31, italy 10, us 38, china 0",
    "1942": "ussr 24, germany 41, uk 31, japan 30, us 42",
    "pacific-1940": "japan 26, us 17, china 12, uk 16, anzac 10",
    "europe-1940": "germany 30, ussr 28, us 35, uk 29, italy 10, france 17",
    "global-1940": "germany 30, ussr 37, japan 26, us 52, china 12, uk 28, uk_pacific 17, "
    "italy 10, anzac 10, france 19",
    "pacific-2001": "japan 19, india 15, australia 20, uk 12, us 75, china 0",
}


@pytest.mark.parametrize("id", OPENINGS)
def test_powers_play_in_the_printed_order_and_collect_what_they_began_with(id):
    cash = {purse: int(n) for purse, n in map(str.split, OPENINGS[id].split(", "))}
    objectives = "-national-objectives" * (id not in ("1942", "pacific-2001"))
    board = bare(id, objectives).start()
    assert board.state.ipcs == cash
    while board.state.round == 1:
        board.end_turn()
    powers = [purse for purse in cash if purse in board.state.ruleset.powers]
    assert [event.power for event in of(TurnOpened, board)][: len(powers)] == powers
    assert board.state.ipcs == {purse: 2 * n for purse, n in cash.items()}


def test_the_phases_of_a_turn():
    board = Board().start().buy("1 inf").end_turn()
    phases = [event.phase for event in of(PhaseOpened, board) if event.power == "germany"]
    assert phases == ["purchase", "combat_move", "noncombat_move", "mobilize", "income"]


def test_an_ally_cannot_buy_in_your_turn():
    with refused("turn of Germany"):
        Board().start().buy("1 inf", "italy")


def test_a_power_without_its_capital_buys_and_collects_nothing_but_still_fights():
    board = bare().own("germany", "Russia").put("Archangel", "2 inf").start("ussr")
    assert (board.power, board.phase) == ("ussr", "combat_move")
    board.attack("Russia", "1 inf", "Archangel")
    assert (
        collect(bare().own("germany", "Russia").put("Urals", "1 inf").start("ussr"), "ussr") is None
    )
    assert board.fight().owner("Russia") == "ussr"
    assert collect(board, "ussr") == 30 + 5  # Archangel's objective


def test_a_power_with_no_capital_and_no_units_is_passed_over():
    board = bare().own("germany", "Russia").start().end_turn()
    assert board.power == "japan"
    assert "USSR collects nothing without its capital." in notes(board)


def test_a_power_with_no_units_still_buys_and_places():
    board = bare().start("italy").buy("3 inf").done()
    assert board.phase == "mobilize"
    assert board.place("all", "Italy").units("Italy") == {"infantry": 3}
