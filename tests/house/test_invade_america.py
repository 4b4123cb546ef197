import pytest

from rules.campaign.events import Collected
from tests.support.board import Board
from tests.support.core import of
from tests.support.table import started

RULE = "invade-america"


def bonus(power, *zones, rules=RULE, board="aa50-1941"):
    def collected(switches):
        game = Board(board, switches, empty=True).own("japan", *zones[:1])
        game.own(next(iter(game.state.ruleset.powers)), *zones[1:]).start(power).end_turn()
        return sum(event.ipcs for event in of(Collected, game) if event.power == power)

    return collected(rules) - collected("")


@pytest.mark.parametrize(("power", "due"), [("germany", 5), ("japan", 5), ("italy", 5), ("uk", 0)])
def test_each_axis_power_collects_for_two_held_between_them(power, due):
    assert bonus(power, "Alaska", "Mexico") == due


@pytest.mark.parametrize(
    "zone",
    [
        *("Western Canada", "Eastern Canada", "Mexico"),
        *("Western United States", "Central United States", "Eastern United States"),
    ],
)
def test_these_are_north_american(zone):
    assert bonus("italy", "Alaska", zone) == 5


def test_one_is_not_enough_and_three_pay_no_more():
    assert bonus("japan", "Alaska", "Hawaiian Islands", "Brazil") == 0
    assert bonus("japan", "Alaska", "Mexico", "Western Canada") == 5


def test_places_that_a_board_lacks_are_skipped():
    assert bonus("japan", "Alaska", "Mexico", board="pacific-1940") == 5


def test_a_group_can_set_the_list():
    rules = f"{RULE} territories=Brazil, hawaiian islands"
    assert bonus("japan", "Hawaiian Islands", "Brazil", rules=rules) == 5
    assert bonus("japan", "Alaska", "Mexico", rules=rules) == 0


@pytest.mark.parametrize("board", ["aa50-1941", "open"])
def test_a_table_is_told_when_it_is_earned(board):
    channel = started(f"board:{board} rules:{RULE}")
    channel.ok("@gm /edit zone:alaska owner:japan")
    assert "Invade America" not in channel.ok("@axis /done power:germany")
    channel.ok("@gm /edit zone:mexico owner:japan")
    assert "Invade America" not in channel.ok("@allies /done power:ussr")
    assert "Invade America: collect 5 more" in channel.ok("@axis /done power:japan")
