import pytest

from rules.errors import Refusal
from tests.house.clashes import clash
from tests.support.board import arranged
from tests.support.core import (
    ONE_ROUND,
    Table,
    battle,
    losses,
    notes,
    thrown,
    volleys,
)
from tests.support.reports import report, why

RULE = "super-carriers"


def fight(attacker, defender, dice, switches=RULE, power="us"):
    options = {"defending_power": power, "attacker_orders": ONE_ROUND}
    return battle(attacker, defender, dice, "pacific2001", "", switches, **options)


def test_a_us_carrier_holds_three_fighters():
    result = fight("1 dd", "1 cv w/ 3 ftr", "6 6661")
    assert thrown(volleys(result, "defender")[0]) == "1@3 3@4"
    assert "no deck" not in notes(result)


@pytest.mark.parametrize(
    ("fighters", "switches", "power"), [(4, RULE, "us"), (3, "", "us"), (3, RULE, "japan")]
)
def test_no_carrier_holds_more_than_its_due(fighters, switches, power):
    with pytest.raises(Refusal):
        fight("1 dd", f"1 cv w/ {fighters} ftr", "", switches, power)


def test_it_takes_two_hits():
    assert losses(fight("1 dd", "1 cv", "1 6"), "us") == [{"damaged carrier": 1}]
    assert fight("2 dd", "1 cv", "11 6").defender == {}
    assert fight("1 dd", "1 cv", "1 6", "").defender == {}


def test_an_allys_carrier_takes_one():
    assert fight("1 dd", "1 cv", "1 6", power="australia").defender == {}


def test_by_default_it_takes_the_first_hit_and_keeps_its_fighters():
    result = fight("1 dd", "1 cv w/ 3 ftr", "1 6661")
    assert result.defender == {"carrier": 1, "fighter": 3}
    assert "no deck" not in notes(result)


def test_it_is_repaired_when_battleships_are():
    table = Table("pacific2001", switches=RULE).attack("sz 9", "1 dd", "1 cv", "japan").fight("1 1")
    assert [group.damage for group in table.state.zone("9 Sea Zone").units] == [1]
    assert [group.damage for group in table.done("japan").state.zone("9 Sea Zone").units] == [0]


def test_the_report_names_the_rule():
    result = fight("1 dd", "1 cv", "1 6")
    assert "Super carriers: US carriers hold three" in report(result)
    assert RULE in why(result)


def test_on_the_board_a_third_fighter_lands_on_it():
    def land(rules):
        forces = {"sz53": ("us", "1 cv, 2 ftr"), "Western United States": ("us", "1 ftr")}
        board = arranged(rules, forces).own("japan", "Hawaiian Islands", "Midway")
        board.start("us", "noncombat_move").move(
            "1 ftr", "Western United States", "sz53", power="us"
        )
        return board.end_turn().units("sz53")["fighter"]

    assert (land("super-carriers"), land("")) == (3, 2)


@pytest.mark.parametrize(("rules", "left"), [("super-carriers", {"carrier": 1}), ("", {})])
def test_on_the_board_it_takes_two_hits(rules, left):
    board = clash(
        rules, ("sz62", "japan", "1 dd"), ("sz60", "us", "1 cv"), japan="retreat after round 1"
    )
    assert board.fight("1 6").units("sz60", "us") == left
