"""Convoy disruption in 1940."""

import pytest

from tests.campaign.accounts import bare, collect

PLAIN = "-national-objectives"


def raided(fleet, sea="sz109", mode=""):
    """Sea zone 109 serves the United Kingdom, worth 6, and Scotland, worth 2."""
    return bare("europe-1940", PLAIN, mode).put(sea, fleet, "germany")


@pytest.mark.parametrize(
    ("fleet", "dice", "lost"),
    [
        ("1 bb 1 ca 1 dd", "123", 6),
        ("1 sub", "34", 3),
        ("1 sub", "56", 0),
        ("1 cv 1 ftr 1 tac", "1111", 4),
        ("1 cv 1 transport", "", 0),
        ("2 sub", "3333", 8),
    ],
)
def test_faces_of_1_to_3_are_lost_up_to_the_value_of_the_coast(fleet, dice, lost):
    assert collect(raided(fleet).start("uk"), "uk", dice) == 29 - lost


def test_a_territory_served_by_two_zones_loses_its_value_once():
    board = raided("2 sub").put("sz119", "1 sub", "germany").start("uk")
    assert collect(board, "uk", "3333 33") == 29 - 8


def test_two_zones_share_a_coast_in_the_way_that_costs_most():
    board = raided("1 sub").put("sz119", "1 sub", "germany").start("uk")
    assert collect(board, "uk", "33 26") == 29 - 8


def test_other_seas_and_other_powers_coasts_lose_nothing():
    assert collect(raided("2 sub", "sz110").start("uk"), "uk") == 29
    assert collect(raided("2 sub").start("france"), "france") == 17


def test_only_an_enemy_at_war_raids():
    assert collect(raided("2 sub", "sz101").start("us"), "us") == 35


def test_without_luck_a_die_costs_1():
    assert collect(raided("1 sub 1 dd", mode="no-luck").start("uk"), "uk") == 29 - 3


def test_each_british_treasury_bears_its_own_loss():
    board = bare("global-1940", PLAIN).put("sz43", "1 sub", "germany").start("uk")
    assert collect(board, "uk_pacific", "33") == 17 - 4
    assert board.state.ipcs["uk"] == 28 + 28


def test_china_has_no_convoys():
    board = bare("pacific-1940", PLAIN).own("china", "Kiangsu").put("sz19", "1 sub", "japan")
    assert collect(board.start("china"), "china") == 12 + 3


def test_the_convoy_zones():
    places = bare("global-1940").state.board.places.values()
    assert sorted(int(place.name.split()[0]) for place in places if place.convoy) == [
        *(1, 6, 10, 19, 20, 26, 35, 36, 37, 39, 41, 42, 43, 44, 54, 62, 63),
        *(70, 71, 72, 80, 82, 85, 89, 93, 97, 98, 99, 101, 105, 106, 109, 119, 125),
    ]
