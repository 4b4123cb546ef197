import pytest

from tests.house.clashes import ashore
from tests.house.fronts import Front
from tests.support.board import arranged
from tests.support.core import ONE_ROUND, battle

RULE = "mobile-retreat"


def test_only_units_with_a_move_of_2_get_away():
    forces = ("4 tanks", "1 inf, 1 mech, 1 tank, 1 ftr")
    options = {"edition": "1940", "defender_orders": ONE_ROUND}
    off = battle(*forces, "6666 6666 1111 6666", **options)
    on = battle(*forces, "6666 6666 1111 66", switches=RULE, **options)
    assert (off.defender, sorted(on.defender.values()), on.defender["tank"]) == ({}, [1, 1], 1)
    assert not {"infantry", "fighter"} & set(on.defender)


def test_some_may_go_after_any_round_to_an_adjacent_friendly_territory():
    war = Front(RULE).east(defenders="1 inf, 2 tanks")
    war.fight("66 666", defender="ask")
    war.answer("retreat", "fight", "66 666")
    assert "cannot retreat" in war.refused("@allies /retreat units:1 inf to:Ukraine")
    assert "not open" in war.refused("@allies /retreat units:1 tank to:Russia")
    assert "(mobile retreat)" in war.answer("retreat", "retreat 1 tank to Ukraine", "66 66")
    assert war.units("Ukraine") == {"tank": 1}


def test_the_card_offers_it_only_to_those_that_can():
    assert "may retreat" not in Front(RULE).east().card()
    war = Front(RULE).east(defenders="1 inf, 1 tank")
    assert "1 tank may retreat" in war.card()
    war.answer("defend", "fall back tanks", "66 66 16 6")
    assert war.units("Baltic States") == {"tank": 1}


def test_with_no_other_they_enter_a_territory_under_attack():
    war = Front(RULE)
    war.give("germany", "Baltic States", "Belorussia", "Eastern Ukraine")
    war.east(defenders="1 tank").attack("Ukraine")
    war.ok("@allies /retreat zone:East Poland")
    war.fight("66 6  6 63")
    assert war.units("Ukraine") == {"infantry": 1, "tank": 1}


def test_the_attacker_still_retreats_all_together():
    war = Front(RULE).east("1 inf, 1 tank")
    assert "must go together" in war.refused("@axis /retreat units:1 tank")


def test_on_the_board_the_tank_ends_up_next_door():
    forces = {"Poland": ("germany", "1 inf"), "Baltic States": ("ussr", "1 tank")}
    board = arranged("mobile-retreat", forces).start("germany", "combat_move")
    board.orders("ussr", "retreat after round 1 to Karelia").attack("Baltic States", "1 inf")
    assert board.fight("6 6").units("Karelia") == {"tank": 1}
    assert board.owner("Baltic States") == "germany"


@pytest.mark.parametrize(
    ("rules", "dice", "away"),
    [("mobile-retreat", "6 66 1 6", {"tank": 1}), ("", "6 66 1 66 1 6", {})],
)
def test_on_the_board_the_tank_gets_away_and_the_infantry_does_not(rules, dice, away):
    board = ashore(rules, "1 inf", "1 inf, 1 tank", ussr="retreat after round 1 to Ukraine")
    assert (board.fight(dice).units("Ukraine"), board.owner("East Poland")) == (away, "germany")
