import pytest

from tests.house.clashes import clash, thrown_in
from tests.support.core import (
    Table,
    battle,
    thrown,
    volleys,
)
from tests.support.reports import report, why


def siege(zone, defenders, dice, switches="fortresses", board="pacific-2001", attackers="1 inf"):
    table = Table(board=board, switches=switches).attack(zone, attackers, defenders, "japan")
    return table.fight(dice)


def defence(played):
    return thrown(volleys(played, "defender", "")[0])


@pytest.mark.parametrize("zone", ["Malaya", "Hong Kong"])
def test_defenders_hit_at_4_even_in_japans_first_turn(zone):
    assert defence(siege(zone, "1 inf, 1 bmb", "6 14")) == "1@4 1@4"
    assert defence(siege(zone, "1 inf, 1 bmb", "6 14", "")) == "1@1 1@1"


def test_other_territories_are_as_before():
    assert defence(siege("Burma", "1 inf", "6 1")) == "1@1"


def test_aa_fire_is_unchanged():
    table = siege("Malaya", "1 inf, 1 aa", "2 6 4", attackers="1 ftr")
    assert list(map(thrown, volleys(table, "defender"))) == ["1@1", "1@4"]


def test_japanese_defenders_gain_nothing():
    table = siege("Malaya", "1 inf", "1 6").done("japan")
    table.attack("Malaya", "1 inf", "1 inf", "india").fight("1 6")
    assert thrown(volleys(table, "defender")[-1]) == "1@2"


@pytest.mark.parametrize("board", ["aa50-1941", "pacific-1940"])
def test_hong_kong_is_kwangtung_on_other_boards(board):
    assert defence(siege("Kwangtung", "1 inf", "6 4", board=board)) == "1@4"


def test_the_open_board_goes_by_the_name_typed():
    assert defence(siege("hong kong", "1 inf", "6 4", board="open")) == "1@4"


def test_a_single_battle_is_in_neither_place():
    assert (
        defence(battle("1 inf", "1 inf", "1 6", switches="fortresses", defending_power="uk"))
        == "1@2"
    )


def test_the_report_names_the_rule():
    table = siege("Malaya", "1 inf", "6 4")
    assert "fortresses): " in report(table)
    assert "fortresses" in why(table)


@pytest.mark.parametrize(("rules", "fire"), [("fortresses", "1@4"), ("", "1@1")])
def test_on_the_board_hong_kong_defends_at_4_in_japan_s_first_turn(rules, fire):
    forces = ("Kwangsi", "japan", "1 inf"), ("Hong Kong", "india", "1 inf")
    assert thrown_in(clash(rules, *forces, "pacific-2001").fight("6 1"))[1] == fire
