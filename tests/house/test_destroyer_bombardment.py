import pytest

from rules.errors import Illegal
from tests.house.clashes import thrown_in
from tests.house.fronts import Front
from tests.support.board import arranged, refusal
from tests.support.core import battle, hits, losses

RULE = "destroyer-bombardment"
BOTH = f"{RULE}, coastal-defence"


def test_without_the_rule_destroyers_cannot_bombard():
    with pytest.raises(Illegal, match="cannot bombard"):
        battle("1 inf", "1 inf", bombard="1 dd")


def test_they_bombard_at_their_attack_value():
    result = battle("2 inf", "1 inf", "23 6", switches=RULE, bombard="2 dd")
    assert (hits(result, rule="bombardment"), result.defender) == ([1], {})


def test_coastal_fire_can_hit_one_that_bombards():
    result = battle("1 inf", "1 art", "6 1  1", switches=BOTH, bombard="1 dd")
    assert (losses(result, "attacker"), result.attacker) == ([{"destroyer": 1}], {"infantry": 1})


def test_the_report_names_the_rule():
    war = Front(RULE)
    war.attack("Egypt", "1 inf", "1 inf", "via:sz 15 bombard:1 dd")
    assert "destroyer bombardment" in war.fight("6 1 6").lower()


def test_the_attacker_may_take_that_hit_on_a_transport_instead():
    options = {"switches": BOTH, "bombard": "1 dd", "attacker_orders": "lose transport"}
    assert losses(battle("1 inf", "1 art", "6 1", **options), "attacker")[0] == {"transport": 1}


def test_on_the_board_a_destroyer_bombards_at_its_attack_value():
    def land(rules):
        forces = {"sz61": ("japan", "1 dd, 1 trn (1 inf)"), "Kwangtung": ("uk", "1 inf")}
        board = arranged(rules, forces).start("japan", "combat_move")
        return board.attack("Kwangtung", "1 inf", "sz61", bombard="1 dd")

    assert thrown_in(land("destroyer-bombardment").fight("6 1 6")) == ["1@2", "1@1", "1@2"]
    assert "bombard" in refusal(land, "")
