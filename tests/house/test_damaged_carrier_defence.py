import pytest

from tests.campaign.audit import census
from tests.support.board import arranged
from tests.support.core import ONE_ROUND, battle, notes, thrown, volleys
from tests.support.reports import report, why

CRIPPLE = "1 damaged cv w/ 2 ftr"


def fight(attacker, defender, dice, switches="damaged-carrier-defence"):
    return battle(attacker, defender, dice, "1940", switches=switches, attacker_orders=ONE_ROUND)


def test_aircraft_on_a_damaged_carrier_defend_as_usual():
    assert thrown(volleys(fight("1 ca", CRIPPLE, "6 666"), "defender")[0]) == "1@2 2@4"
    assert thrown(volleys(fight("1 ca", CRIPPLE, "6 6", ""), "defender")[0]) == "1@2"


def test_they_do_not_sink_with_it_but_need_somewhere_to_land():
    result = fight("1 sub", CRIPPLE, "1")
    assert result.defender == {"fighter": 2}
    assert "has no deck for 2 fighters" in notes(result)
    assert fight("1 sub", CRIPPLE, "1", "").defender == {}


def test_they_cannot_land_on_it_again():
    assert "has no deck for 2 fighters" in notes(fight("1 ca", CRIPPLE, "6 661"))


def test_they_still_cannot_take_off_to_attack():
    assert thrown(volleys(fight(f"1 ca, {CRIPPLE}", "1 dd", "6 6"))[0]) == "1@3"


def test_the_report_names_the_rule_only_when_it_frees_aircraft():
    freed, usual = (fight("1 ca", fleet, "6 666") for fleet in (CRIPPLE, "1 cv w/ 2 ftr"))
    assert "Damaged carrier defence" in report(freed)
    assert "damaged-carrier-defence" in why(freed) - why(usual)


@pytest.mark.parametrize(
    ("rules", "dice", "saved"), [("damaged-carrier-defence", "1 61", 1), ("", "1 1", 0)]
)
def test_on_the_board_a_trapped_fighter_defends_and_then_lands(rules, dice, saved):
    forces = {"sz112": ("germany", "1 ca"), "sz110": ("uk", "1 damaged cv w/ 1 ftr")}
    board = arranged(rules, forces, "europe-1940").start("germany", "combat_move")
    board.orders("uk", "lose carrier").attack("sz110", "1 ca").fight(dice)
    assert census(board.state)["uk", "fighter"] == saved
    assert board.units("sz110") == {}
