import pytest

from rules.campaign.events import Collected
from rules.resolving import remarks
from tests.support.board import Board
from tests.support.core import of
from tests.support.table import started

RULE = "rule-the-waves"
FLEETS = {"sz7": "2 uk destroyers", "sz13": "1 uk cruiser", "sz15": "1 uk submarine"}


def bonus(rules=RULE, board="aa50-1941", power="uk", **seas):
    def collected(switches):
        game = Board(board, f"-national-objectives, {switches}", empty=True)
        for sea, ships in (FLEETS | seas).items():
            game.put(sea, ships, "uk")
        game.start(power).end_turn()
        return sum(event.ipcs for event in of(Collected, game) if event.power == power)

    return collected(rules) - collected("")


def test_the_uk_alone_collects_five():
    assert bonus() == 5
    assert bonus(power="ussr") == 0


@pytest.mark.parametrize("sea", [2, 3, 5, 6, 8, 12, 14, 16, 34])
def test_any_enemy_ship_in_a_listed_zone_stops_it(sea):
    assert bonus(**{f"sz{sea}": "1 german transport"}) == 0


def test_so_does_a_submarine_among_the_fleet_but_no_ship_elsewhere():
    assert bonus(sz7="2 uk destroyers, 1 german submarine") == 0
    assert bonus(sz4="1 german battleship") == 5


@pytest.mark.parametrize(
    "fleet",
    [
        {"sz7": "1 destroyer, 3 transports"},
        {"sz7": "1 destroyer, 1 us destroyer"},
        {"sz7": "1 destroyer", "sz6": "1 destroyer"},
        {"sz15": "1 transport"},
        {"sz15": "none", "sz16": "1 destroyer"},
    ],
)
def test_it_needs_two_british_warships_on_each_station(fleet):
    assert bonus(**fleet) == 0


def test_ships_in_port_do_not_count():
    assert bonus(f"{RULE}, ports", Germany="1 german cruiser") == 5


def test_another_board_waits_for_the_groups_lists():
    assert bonus(board="global-1940") == 0
    assert len(remarks(Board("global-1940", RULE).state.ruleset, RULE)) == 3
    assert bonus(f"{RULE} zones=110 mediterranean=13-15 channel=7", "global-1940") == 5


def test_the_status_says_what_is_lacking():
    channel = started(f"style:board rules:{RULE}")
    channel.ok("@gm /edit turn:uk")
    assert "0 of 2 warships in the Channel" in channel.ok("@allies /game status")


def test_a_table_is_reminded_at_the_end_of_the_uks_turn():
    channel = started(f"rules:{RULE}")
    assert "Rule the waves" not in channel.ok("@allies /done power:ussr")
    assert "two warships in 13, 14 or 15 and two in 7" in channel.ok("@allies /done power:uk")
