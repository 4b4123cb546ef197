import pytest

from rules.campaign.victory import points_of
from tests.campaign.accounts import bare, take
from tests.support.table import Channel, started

ON = "victory-points"


def test_japan_scores_for_each_full_10_that_it_collects():
    # 26 for its land, and 10 for trade with the US.
    assert points_of(bare("pacific-1940", ON).start().end_turn().state, "japan") == 3
    assert points_of(bare("pacific-1940").start().end_turn().state, "japan") == 0


@pytest.mark.parametrize(("target", "winner"), [("6", "axis"), ("7", ""), ("none", "")])
def test_it_wins_on_reaching_the_target_if_there_is_one(target, winner):
    game = bare("pacific-1940", f"{ON} target={target}").start().end_turn()
    assert not game.state.winner
    assert game.next_turn_of("japan").end_turn().state.winner == winner


def test_seized_money_scores_nothing():
    game = take(
        bare("aa50-1941", f"{ON}, -national-objectives").own("japan", "Urals"),
        "japan",
        "Russia",
        "Urals",
    )
    assert game.state.ipcs["japan"] == 17 + 30
    assert points_of(game.end_turn().state, "japan") == 2  # 17, the Urals' 1 and Russia's 6


def test_an_edition_that_scores_already_scores_once():
    game = bare("pacific-2001", f"{ON} target=1").start().end_turn()
    assert (points_of(game.state, "japan"), game.state.winner) == (1, "axis")


@pytest.mark.parametrize(
    ("rules", "unset"),
    [
        ("", []),
        ("pacific40-house", ["allied-income", "japan-income", "target"]),
        (f"{ON} target=30, economic-victory allied-income=120", ["japan-income"]),
    ],
)
def test_the_start_names_each_unset_threshold(rules, unset):
    channel = Channel()
    channel.ok("/game new board:pacific-1940" + f" rules:{rules}" * bool(rules))
    channel.ok("/game join all")
    lines = [line for line in channel.ok("/game start").splitlines() if "nobody wins" in line]
    assert [line.split(" has no ")[1].split()[0] for line in lines] == unset


def test_at_a_table_it_scores_from_the_record_or_a_declared_income():
    channel = started(f"board:pacific-1940 rules:{ON} target=9")
    assert "scores 2 victory points, and has 2" in channel.ok("@axis /done")
    assert "scores 3 victory points, and has 3" in channel.ok("@axis /income 36 IPCs")
    channel.ok("@axis /buy 1 inf")
    channel.ok("@axis /income 41")
    assert "and has 7" in channel.ok("@axis /done")
    text = channel.ok("@axis /done")
    assert "and has 9" in text and "The Axis wins" in text


def test_with_no_map_it_waits_for_the_income():
    channel = started(f"board:open edition:1940 rules:{ON}")
    assert "/income" in channel.ok("@axis /done power:japan")
    assert "and has 5" in channel.ok("@axis /income 59")


def test_an_income_is_refused_where_it_means_nothing():
    channel = started(f"board:pacific-1940 rules:{ON}")
    assert "from 0 to 999" in channel.refused("@axis /income lots")
    assert "No rule" in started("board:pacific-1940").refused("@axis /income 30")
    on_board = started(f"board:pacific-1940 style:board rules:{ON}")
    assert "by itself" in on_board.refused("@axis /income 30")
