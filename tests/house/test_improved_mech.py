import pytest
from msgspec.structs import replace

from rules.errors import Illegal
from rules.stats import total
from rules.units import Group
from tests.house.clashes import clash, thrown_in
from tests.support.board import arranged, refusal
from tests.support.core import (
    ONE_ROUND,
    Table,
    battle,
    thrown,
    volleys,
)
from tests.support.reports import report, why


def fight(attacker, dice, power="germany", switches="improved-mech"):
    options = {"attacking_power": power, "attacker_orders": ONE_ROUND}
    return battle(attacker, "1 inf", f"{dice} 6", "1940", switches=switches, **options)


@pytest.mark.parametrize("power", ["germany", "us"])
def test_german_and_us_mechanized_infantry_attack_at_2(power):
    assert fight("1 mech", "2", power).defender == {}
    assert fight("1 mech", "2", power, "").defender == {"infantry": 1}


@pytest.mark.parametrize("power", ["uk", "japan", "ussr"])
def test_other_powers_attack_at_1(power):
    assert thrown(volleys(fight("1 mech", "6", power))[0]) == "1@1"


def test_they_defend_at_2():
    result = battle("1 inf", "1 mech", "6 2", "1940", "", "improved-mech", defending_power="us")
    assert thrown(volleys(result, "defender")[0]) == "1@2"


def test_artillery_adds_nothing_and_is_free_to_support_infantry():
    assert thrown(volleys(fight("1 mech, 1 art", "66"))[0]) == "1@2 1@2"
    assert thrown(volleys(fight("1 inf, 1 mech, 1 art", "666"))[0]) == "1@2 1@2 1@2"


def soviet_turns(table, turns):
    """The number that a Soviet mechanized infantry attacks at in each of its next turns."""
    for turn in range(turns):
        table.attack(f"Village {'ABC'[turn]}", "1 mech", "1 inf", "ussr", against="germany")
        table.fight("1 6").done("ussr")
    return list(map(thrown, volleys(table, "attacker")))


def test_soviet_ones_improve_in_their_third_turn_at_war():
    table = Table("1940", switches="improved-mech").done("ussr").done("ussr")
    assert soviet_turns(table, 3) == ["1@1", "1@1", "1@2"]


def test_being_attacked_starts_the_count():
    table = Table("1940", switches="improved-mech")
    table.attack("Baltic", "1 tank", "1 inf", against="ussr").fight("1 6").done().done("ussr")
    assert soviet_turns(table, 2)[1:] == ["1@1", "1@2"]


def test_a_group_can_end_the_wait_and_artillery_then_adds_nothing():
    result = fight("1 inf, 1 mech, 1 art", "666", "ussr", "improved-mech soviet-wait=0")
    assert thrown(volleys(result)[0]) == "1@2 1@2 1@2"


def test_an_edition_without_the_unit_refuses_it():
    with pytest.raises(Illegal, match="needs mech"):
        Table("aa50", switches="improved-mech")


def test_the_report_names_the_rule():
    result = fight("1 mech", "6")
    assert "at 2 (improved mechanized infantry)" in report(result)
    assert "improved-mech" in why(result)


def test_on_the_board_german_mechanized_infantry_blitz_alone():
    def blitz(rules):
        board = arranged(rules, {"Western Germany": ("germany", "1 mech")}, "europe-1940")
        board.own("uk", "Holland Belgium").start("germany", "combat_move")
        return board.attack("Normandy Bordeaux", "1 mech", "Western Germany", "Holland Belgium")

    assert blitz("improved-mech").fight().owner("Holland Belgium") == "germany"
    assert "only tanks" in refusal(blitz, "")


def test_on_the_board_soviet_ones_wait_for_two_turns_at_war_fought_or_not():
    board = arranged("improved-mech", {}, "europe-1940").start("ussr")
    mech, blitzes = [Group("ussr", "mech_infantry", 1)], []
    for at_war in (False, False, True, True):
        board.state = replace(board.state, peace=() if at_war else board.state.peace)
        blitzes.append(total(board.end_turn().next_turn_of("ussr").state, mech, "blitz"))
    assert blitzes == [0, 0, 0, 1]


@pytest.mark.parametrize(("rules", "fire"), [("improved-mech", "1@2"), ("", "1@1")])
def test_on_the_board_german_ones_attack_at_2(rules, fire):
    attackers, defenders = ("Western Germany", "germany", "1 mech"), ("France", "france", "1 inf")
    assert thrown_in(clash(rules, attackers, defenders, "europe-1940").fight("1 6"))[0] == fire
