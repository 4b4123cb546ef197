import pytest

from tests.campaign.accounts import bare, collect
from tests.support.table import started

ON = "commerce-raiders"


def loss(rules, ships, dice="", owner="germany", mode=""):
    def income(game, dice=""):
        return collect(game.start("uk"), "uk", dice)

    raided = bare("europe-1940", rules, mode).put("sz109", ships, owner)
    return income(bare("europe-1940", rules, mode)) - income(raided, dice)


@pytest.mark.parametrize("ship", ["1 battleship", "1 cruiser"])
def test_german_battleships_and_cruisers_roll_two_dice(ship):
    assert (loss(ON, ship, "23"), loss("", ship, "2")) == (5, 2)


def test_without_luck_they_cost_2_instead_of_1():
    assert [loss(rules, "1 cruiser", mode="no-luck") for rules in (ON, "")] == [2, 1]


def test_destroyers_and_italians_still_roll_one():
    assert (loss(ON, "1 destroyer", "3"), loss(ON, "1 cruiser", "3", "italy")) == (3, 3)


def test_at_a_table_it_is_a_reminder():
    channel = started(f"board:europe-1940 rules:{ON}")
    assert "two dice" not in channel.ok("@axis /done power:germany")
    assert "two dice" in channel.ok("@allies /done power:uk")
