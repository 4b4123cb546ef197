import pytest

from rules.events import Retreated
from tests.support.board import arranged
from tests.support.core import (
    ONE_ROUND,
    Table,
    battle,
    hits,
    of,
    survivors,
    thrown,
    volleys,
)
from tests.support.reports import report, why

RULE = "carrier-first-strike"
FLEET = "1 cv w/ 1 ftr"


def fight(attacker, defender, dice, orders=ONE_ROUND, switches=RULE):
    return battle(attacker, defender, dice, "pacific2001", "", switches, attacker_orders=orders)


def struck(played):
    return list(map(thrown, volleys(played, rule="surprise-strike")))


def test_what_a_carrier_fighter_sinks_does_not_fire_back():
    assert survivors(fight(FLEET, "1 dd", "3")) == ({"carrier": 1, "fighter": 1}, {})
    assert hits(fight(FLEET, "1 dd", "63 1", switches=""), "defender") == [1]


def test_they_strike_in_every_round_and_do_not_fire_twice():
    assert struck(fight(FLEET, "1 dd", "6 6 6 3", "")) == ["1@3", "1@3"]


def test_an_enemy_carrier_cancels_the_strike():
    result = fight(FLEET, "1 cv", "63 6")
    assert struck(result) == []
    assert f"no first strike with 1 fighter ({RULE})" in report(result)


def test_in_version_1_0_no_carrier_cancels_it():
    assert struck(fight(FLEET, "1 cv", "3", switches="pacific-variants-1.0")) == ["1@3"]


def test_defending_fighters_never_strike_first():
    assert struck(fight("1 dd", FLEET, "6 66")) == []


def test_fighters_do_not_strike_first_on_land():
    assert struck(fight("1 ftr", "1 inf", "6 6")) == []


def test_with_no_origin_given_as_many_strike_as_the_carriers_hold():
    assert struck(fight("1 cv, 3 ftr", "1 bb", "66 66 6")) == ["2@3"]
    assert struck(fight("2 ftr", "1 bb", "66 6")) == []


@pytest.mark.parametrize(
    ("source", "dice", "strikes"), [("sz 8", "1", ["1@3"]), ("Wake", "1 6", [])]
)
def test_at_a_table_it_goes_by_where_they_took_off(source, dice, strikes):
    table = Table("pacific2001", switches=RULE)
    assert (
        struck(table.attack("sz 9", "1 ftr", "1 dd", "japan", source=source).fight(dice)) == strikes
    )


def test_they_may_withdraw_alone_after_facing_a_round_of_fire():
    result = fight(FLEET, "1 dd", "6 6 6 1 6", "retreat fighters")
    assert [(left.rule, left.units[0].type) for left in of(Retreated, result)] == [
        (RULE, "fighter")
    ]
    assert hits(result, "defender") == [0, 0]
    assert survivors(result) == ({"carrier": 1, "fighter": 1}, {})


def test_in_version_1_0_they_cannot_withdraw_alone():
    result = fight(FLEET, "1 dd", "6 6 6 1", "retreat fighters", "pacific-variants-1.0")
    assert (of(Retreated, result), len(struck(result))) == ([], 2)


def test_the_report_names_the_rule():
    result = fight(FLEET, "1 dd", "3")
    assert "1 fighter at 3 (carrier first strike)" in report(result)
    assert RULE in why(result)


@pytest.mark.parametrize(
    ("rules", "source", "dice"),
    [
        ("carrier-first-strike", "sz62", "1"),
        ("carrier-first-strike", "Japan", "1 6"),
        ("", "sz62", "1 6"),
    ],
)
def test_on_the_board_only_a_fighter_that_took_off_from_a_carrier_strikes_first(
    rules, source, dice
):
    forces = {"sz62": ("japan", "1 cv, 1 ftr"), "Japan": ("japan", "1 ftr"), "sz60": ("us", "1 dd")}
    board = arranged(rules, forces).start("japan", "combat_move")
    board.attack("sz60", "1 ftr", source).fight(dice)
    assert len(volleys(board)) == len(dice.split())
