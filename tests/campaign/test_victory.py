"""Winning on each board."""

import pytest
from msgspec.structs import replace

from rules.campaign.victory import cities, points_of
from tests.campaign.accounts import bare, refused, take
from tests.support.table import started

AA50 = (
    "Berlin Paris Warsaw Rome Tokyo Shanghai Washington San_Francisco Honolulu Manila London "
    "Ottawa Calcutta Sydney Hong_Kong Moscow Leningrad Stalingrad"
)
AA50 = {city.replace("_", " ") for city in AA50.split()}
DROPPED = {"Warsaw", "Ottawa", "Sydney", "Hong Kong", "Stalingrad"}


@pytest.mark.parametrize(
    ("id", "printed"),
    [("aa50-1941", AA50), ("global-1940", AA50 | {"Cairo"}), ("1942", AA50 - DROPPED)],
)
def test_the_victory_cities(id, printed):
    state = bare(id).state
    assert {*cities(state, "axis"), *cities(state, "allies")} == printed


def holding(board, power, count):
    """Give a power's side so many victory cities, capitals last."""
    state = board.state
    side, places = state.ruleset.side(power), state.board.places.values()
    theirs = [p for p in places if p.victory_city and state.ruleset.side(p.owner) != side]
    theirs.sort(key=lambda place: bool(place.capital))
    return board.own(power, *(place.name for place in theirs[: count - len(cities(state, side))]))


def finish_round(board):
    round = board.state.round
    while board.state.turn and board.state.round == round:
        board.end_turn()
    return board


@pytest.mark.parametrize(
    ("id", "power", "side", "needed"),
    [
        ("aa50-1941", "germany", "axis", 15),
        ("aa50-1942", "us", "allies", 15),
        ("1942", "germany", "axis", 9),
        ("1942", "us", "allies", 10),
    ],
)
def test_cities_win_at_the_end_of_the_round(id, power, side, needed):
    assert finish_round(holding(bare(id), power, needed - 1).start()).state.winner == ""
    board = holding(bare(id), power, needed).start().end_turn()
    assert board.state.winner == ""
    assert (finish_round(board).state.winner, board.state.round) == (side, 1)
    with refused("game is over"):
        board.buy("1 inf", power)


@pytest.mark.parametrize(("chosen", "held", "winner"), [(13, 13, "axis"), (18, 17, "")])
def test_the_number_of_cities_can_be_chosen(chosen, held, winner):
    board = holding(bare(switches=f"victory cities={chosen}"), "germany", held)
    assert finish_round(board.start()).state.winner == winner


def test_with_the_rule_off_nobody_wins():
    assert finish_round(holding(bare(switches="-victory"), "germany", 17).start()).state.turn


SIX = "Philippines, Kwangtung, India, New South Wales"
EIGHT = "France, Novgorod, Volgograd, Russia, Egypt"
BOTH = "Germany, Southern Italy"
WESTERN = "Eastern United States, France, Russia, United Kingdom"


@pytest.mark.parametrize(
    ("id", "power", "won", "lost", "winner"),
    [
        ("pacific-1940", "japan", SIX, "", "axis"),
        ("pacific-1940", "japan", SIX, "Kiangsu", ""),
        ("pacific-1940", "us", "Japan", "", "allies"),
        ("pacific-1940", "us", "Japan", "India, New South Wales, Western United States", ""),
        ("europe-1940", "germany", EIGHT, "", "axis"),
        ("europe-1940", "germany", EIGHT, "Poland", ""),
        ("europe-1940", "us", BOTH, "", "allies"),
        ("europe-1940", "us", "Germany", "", ""),
        ("europe-1940", "us", BOTH, WESTERN, ""),
        ("global-1940", "germany", EIGHT, "", "axis"),
        ("global-1940", "japan", SIX, "", "axis"),
        ("global-1940", "japan", f"{SIX}, Hawaiian Islands", "Japan", ""),
        ("global-1940", "germany", "France, Novgorod, Egypt, India, Kwangtung", "", ""),
        ("global-1940", "us", f"{BOTH}, Japan", "", "allies"),
        ("global-1940", "us", BOTH, "", ""),
        ("pacific-2001", "japan", "India", "", "axis"),
        ("pacific-2001", "japan", "New South Wales", "", "axis"),
        ("pacific-2001", "japan", "United States", "", "axis"),
        ("pacific-2001", "us", "Japan", "", "allies"),
    ],
)
def test_a_conquest_wins_when_it_has_lasted_a_full_round(id, power, won, lost, winner):
    board = bare(id).start(power).own(power, *won.split(", "))
    board.own(board.state.ruleset.enemies(power)[0], *filter(None, lost.split(", ")))
    board.end_turn()
    assert board.state.winner == ""
    while board.state.turn and power not in board.state.turn.movers:
        board.end_turn()
    assert (board.state.winner, board.state.round) == (winner, 2)


def test_losing_a_city_for_one_turn_starts_the_round_again():
    board = bare("pacific-1940").start().own("japan", *SIX.split(", ")).end_turn()
    board.own("us", "Philippines").end_turn().own("japan", "Philippines")
    assert finish_round(board).state.winner == ""


def japan(*zones, points=0):
    board = bare("pacific-2001").own("japan", *zones)
    board.state = replace(board.state, totals={"japan/points": points})
    return board


def test_japan_scores_each_full_10_and_drops_the_rest():
    board = japan().start().end_turn()
    assert points_of(board.state, "japan") == 1
    assert points_of(board.next_turn_of("japan").end_turn().state, "japan") == 2


def test_captured_cash_scores_with_that_turns_income():
    board = take(japan("Burma"), "japan", "India", "Burma").end_turn()
    assert points_of(board.state, "japan") == (19 + 1 + 5 + 15) // 10


@pytest.mark.parametrize(("points", "winner"), [(20, ""), (21, "axis")])
def test_japan_wins_with_22_at_the_end_of_its_turn(points, winner):
    assert japan(points=points).start().end_turn().state.winner == winner


@pytest.mark.parametrize(("lost", "winner"), [((), ""), (("Bonin",), "allies")])
def test_the_allies_win_by_cutting_japan_to_9(lost, winner):
    board = japan().own("us", "Manchuria", "Shantung", "Korea", "Siam", *lost)
    assert board.start().end_turn().state.winner == winner


def test_the_channel_is_warned_of_a_victory_and_then_told():
    channel, said = started("board:pacific-2001 style:board"), ""
    channel.ok("@gm /edit zone:India owner:japan units:none reason:a test")
    while turn := channel.state.turn:
        said += channel.ok(f"@{channel.state.ruleset.side(turn.power)} /done")
    assert "That wins, if it lasts until the next turn of Japan." in said
    assert "The Axis wins: Japan holds India" in said
    assert channel.game.status == "ended"


@pytest.mark.parametrize(("dice", "cash", "points"), [("45", 10, 3), ("66", 7, 2)])
def test_a_raid_takes_japans_cash_and_a_point_for_each_full_10(dice, cash, points):
    board = japan(points=3).own("us", "Bonin").put("Bonin", "2 bombers").start("us", "combat_move")
    board.mission("raid", "Japan", "2 bombers", "Bonin", power="us").fight(dice)
    assert (board.state.ipcs["japan"], points_of(board.state, "japan")) == (cash, points)
