import pytest

from tests.support.board import arranged
from tests.support.core import (
    Table,
    battle,
    thrown,
    volleys,
)
from tests.support.reports import report, why

RULE = "fortifications"


def fight(attacker, defender, dice, switches=RULE, power="japan"):
    return battle(attacker, defender, dice, switches=switches, defending_power=power)


def defence(played):
    return list(map(thrown, volleys(played, "defender")))


def test_japanese_infantry_defend_at_3_against_a_landing():
    assert fight("1 seaborne inf", "1 inf", "1 3").attacker == {}
    assert fight("1 seaborne inf", "1 inf", "1 3", "").attacker == {"infantry": 1}


def test_other_units_and_other_powers_do_not():
    assert defence(fight("1 seaborne inf", "1 inf, 1 art", "6 11")) == ["1@2 1@3"]
    assert defence(fight("1 seaborne inf", "1 inf", "6 1", power="italy")) == ["1@2"]


def test_a_single_battle_with_an_overland_attacker_is_on_no_island_even_after_he_falls():
    result = fight("1 inf, 1 seaborne tank", "1 inf", "66 1 1 6")
    assert defence(result) == ["1@2", "1@2"]


def test_a_single_battle_stays_on_its_island_after_the_landing_force_falls():
    assert defence(fight("1 seaborne inf, 1 ftr", "2 inf", "66 16 6 16")) == ["2@3", "2@3"]


@pytest.mark.parametrize(
    ("zone", "sea", "number"), [("Iwo Jima", "sz 59", "1@3"), ("Manchuria", "sz 62", "1@2")]
)
def test_a_board_knows_its_islands(zone, sea, number):
    table = Table(board="aa50-1941", switches=RULE)
    table.attack(zone, "1 inf", "1 inf", "us", via=sea).answer("fight")
    assert table.asked == [("defend", "japan")]
    assert defence(table.answer("ready", "1 6")) == [number]


def landing(table, **route):
    return table.attack("Truk", "1 inf", "1 inf", "us", against="japan", **route).answer("fight")


@pytest.mark.parametrize(("answer", "number"), [("ready", "1@3"), ("no fortify", "1@2")])
def test_on_the_open_board_it_is_on_the_defenders_one_card_and_remembered(answer, number):
    table = landing(Table(switches=RULE), via="sz 50")
    assert table.asked == [("defend", "japan")]
    assert "Truk: Taken for an island" in "\n".join(table.prompt.lines)
    table.answer(answer, "6 1").done("us")
    assert defence(landing(table, via="sz 50").answer("ready", "6 1")) == [number, number]


def test_a_defender_who_has_yet_to_declare_his_forces_has_the_same_say():
    table = Table(switches=RULE).attack("Truk", "1 inf", "", "us", against="japan", via="sz 50")
    assert "no fortify" in "\n".join(table.answer("fight").prompt.lines)


def test_a_territory_attacked_overland_is_no_island_whatever_the_orders():
    table = landing(Table(switches=RULE).orders("japan", "fortify"))
    assert "fortify" not in "\n".join(table.prompt.lines)
    assert defence(table.answer("ready", "6 1")) == ["1@2"]


@pytest.mark.parametrize(
    ("attacker", "orders", "number"),
    [("1 ftr", "", "1@2"), ("1 ftr", "fortify", "1@3"), ("1 seaborne inf", "no fortify", "1@2")],
)
def test_in_a_single_battle_the_defenders_orders_say_what_the_place_is(attacker, orders, number):
    options = {"defending_power": "japan", "defender_orders": orders}
    assert defence(battle(attacker, "1 inf", "1 6", switches=RULE, **options)) == [number]


def test_the_report_names_the_rule():
    result = fight("1 seaborne inf", "1 inf", "1 6")
    assert "1 infantry at 3 (fortifications)" in report(result)
    assert RULE in why(result)


@pytest.mark.parametrize(("rules", "number"), [("fortifications", "1@3"), ("", "1@2")])
def test_on_the_board_nobody_is_asked_what_is_an_island(rules, number):
    forces = {"sz60": ("uk", "1 trn (1 inf)"), "Okinawa": ("japan", "1 inf")}
    board = arranged(rules, forces).start("uk", "combat_move").attack("Okinawa", "1 inf").done()
    assert "decide" not in board.choices
    assert thrown(volleys(board.answer("ready", "1 6"), "defender")[0]) == number
