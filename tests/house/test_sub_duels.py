import pytest

from rules.events import Submerged
from tests.house.clashes import afloat
from tests.support.board import arranged, refusal
from tests.support.core import (
    MODERN,
    battle,
    of,
    outcomes,
    survivors,
    volleys,
)
from tests.support.reports import report, why

OLD = "pacific-variants-1.0"


def fight(attacker, defender, dice, switches="sub-duels", edition="pacific2001", **orders):
    return battle(attacker, defender, dice, edition, "", switches, **orders)


def test_submarines_can_attack_submarines():
    assert fight("1 sub", "1 sub", "2").defender == {}


def test_in_version_1_0_they_cannot():
    result = fight("1 sub", "1 sub", "", OLD)
    assert outcomes(result) == ["stalemate"]
    assert "cannot hit submarines (sub-duels)" in report(result)


def test_in_version_1_0_their_hits_go_on_other_ships():
    result = fight("1 sub", "1 sub, 1 cv", "1", OLD)
    assert result.defender == {"submarine": 1}


def test_a_surprise_attacker_has_two_shots_and_faces_one_round_of_fire():
    result = fight("1 sub", "1 bb", "6 6 6", attacker_orders="submerge")
    assert [volley.role for volley in volleys(result)] == ["attacker", "defender", "attacker"]
    assert [dive.rule for dive in of(Submerged, result)] == ["sub-duels"]
    assert len(volleys(fight("1 sub", "1 bb", "6 6", "", attacker_orders="submerge"))) == 2


def test_an_attacker_without_surprise_may_submerge_after_round_1():
    result = fight("1 sub", "1 dd", "6 6", attacker_orders="submerge")
    assert len(of(Submerged, result)) == 1


@pytest.mark.parametrize("edition", MODERN)
def test_a_defender_cannot_submerge_before_facing_fire(edition):
    options = {"edition": edition, "defender_orders": "submerge"}
    assert fight("1 ca", "1 sub", "6 3", **options).defender == {}
    assert fight("1 ca", "1 sub", "6 6", **options).defender == {"submarine": 1}
    assert fight("1 ca", "1 sub", "", "", **options).defender == {"submarine": 1}


def test_a_destroyer_still_stops_the_dive_where_the_edition_says_so():
    result = fight("1 dd", "1 sub", "6 6 1 6", edition="aa50", defender_orders="submerge")
    assert result.defender == {}


def test_any_number_may_submerge():
    result = fight("3 sub", "1 bb", "666 6 666 6 11", attacker_orders="submerge 1")
    assert [dive.units[0].count for dive in of(Submerged, result)] == [1]
    assert survivors(result) == ({"submarine": 3}, {})


def test_the_report_names_the_rule():
    result = fight("1 sub", "1 bb", "6 6 6", attacker_orders="submerge")
    assert "only after facing a round of fire (sub-duels)" in report(result)
    assert "sub-duels" in why(result)


def test_on_the_board_a_submarine_blocks_nothing():
    def sail(rules):
        forces = {"sz1": ("us", "1 dd"), "sz2": ("japan", "1 sub")}
        board = arranged(rules, forces, "pacific-2001").start("us", "noncombat_move")
        return board.move("1 dd", "sz1", "sz3", "sz2", power="us")

    assert sail("sub-duels").units("sz3") == {"destroyer": 1}
    assert "the enemy holds it" in refusal(sail, "")


@pytest.mark.parametrize(
    ("rules", "dice", "left"), [("sub-duels", "6 1", {}), ("", "", {"submarine": 1})]
)
def test_on_the_board_a_submarine_dives_only_after_facing_fire(rules, dice, left):
    board = afloat(rules, "1 ca", "1 sub", uk="submerge").fight(dice)
    assert board.units("sz6", "uk") == left
