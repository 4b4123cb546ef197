import pytest

from rules.errors import Illegal
from tests.house.clashes import afloat
from tests.support.core import (
    EDITIONS,
    ONE_ROUND,
    battle,
    losses,
    notes,
    survivors,
)
from tests.support.reports import report, why


def fight(attacker, defender, dice, switches="cruiser-asw", **options):
    return battle(attacker, defender, dice, switches=switches, **options)


@pytest.mark.parametrize("edition", EDITIONS[:3])
def test_a_defending_cruiser_cancels_the_strike_and_so_fires_back(edition):
    assert survivors(fight("1 sub", "1 ca", "1 1", edition=edition)) == ({}, {})
    assert survivors(fight("1 sub", "1 ca", "1", "", edition=edition)) == ({"submarine": 1}, {})


def test_an_attacking_cruiser_cancels_the_defenders_strike():
    assert survivors(fight("1 ca", "1 sub", "1 1")) == ({}, {})
    assert survivors(fight("1 ca", "1 sub", "1", "")) == ({}, {"submarine": 1})


def test_its_own_sides_submarines_still_strike():
    result = fight("1 sub, 1 ca", "1 sub", "1")
    assert survivors(result) == ({"submarine": 1, "cruiser": 1}, {})


def test_the_strike_returns_in_the_round_after_the_cruiser_sinks():
    assert survivors(fight("1 sub", "1 ca, 1 cv", "1 66 1")) == ({"submarine": 1}, {})


def test_it_does_not_stop_submarines_submerging():
    assert fight("1 ca", "1 sub", "", defender_orders="submerge").defender == {"submarine": 1}


def test_it_does_not_let_aircraft_hit_submarines():
    result = fight("1 ftr, 1 ca", "1 sub, 1 cv", "61 66", attacker_orders=ONE_ROUND)
    assert losses(result, "defender") == [{"carrier": 1}]


def test_the_report_names_the_rule_once():
    result = fight("1 sub", "1 ca", "6 6 6 6 1 1")
    assert report(result).count("has no first strike with 1 submarine") == 1
    assert "cruiser-asw" in why(result)


def test_it_is_named_only_once_no_destroyer_does_the_work():
    result = fight("1 sub", "1 dd, 1 ca", "1 66 1 1", defender_orders="lose dd")
    assert (
        notes(result) == "Attacker has no first strike with 1 submarine from round 2 (cruiser-asw)."
    )


def test_an_edition_without_cruisers_refuses_it():
    with pytest.raises(Illegal, match="needs cruiser"):
        fight("1 sub", "1 dd", "", edition="pacific2001")


@pytest.mark.parametrize(
    ("rules", "dice", "left"), [("cruiser-asw", "1 1", {}), ("", "1", {"submarine": 1})]
)
def test_on_the_board_a_cruiser_that_is_hit_fires_back(rules, dice, left):
    assert afloat(rules, "1 sub", "1 ca").fight(dice).units("sz6") == left
