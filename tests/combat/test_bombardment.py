import pytest

from rules.errors import Illegal
from tests.support.core import EDITIONS, MODERN, battle, notes, outcomes, survivors, thrown, volleys


def shelling(result):
    return [thrown(volley) for volley in volleys(result, rule="bombardment")]


@pytest.mark.parametrize("edition", MODERN)
def test_battleships_fire_at_four_and_cruisers_at_three_once(edition):
    ships = "1 battleship, 1 cruiser"
    result = battle("2 inf", "1 inf", "45 66 6 16 6", edition, bombard=ships)
    assert (shelling(result), result.rounds) == (["1@3 1@4"], 2)
    assert result.attacker == {"infantry": 2}


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_unit_hit_from_the_sea_still_fires_in_round_one(edition):
    result = battle("1 inf", "1 inf", "4 2", edition, bombard="1 battleship")
    assert (outcomes(result), *survivors(result)) == (["destroyed"], {}, {})


def test_a_unit_hit_from_the_sea_is_not_hit_again_and_is_gone_by_round_two():
    result = battle("1 tank", "3 inf", "1 1 666 1 6", bombard="1 cruiser")
    assert (result.rounds, *survivors(result)) == (2, {"tank": 1}, {})


@pytest.mark.parametrize("edition", MODERN)
def test_one_ship_fires_for_each_unit_landed_and_the_strongest_do(edition):
    ships = "2 cruisers, 1 battleship"
    result = battle("3 inf", "1 inf", "66 166 6", edition, seaborne="2 inf", bombard=ships)
    assert shelling(result) == ["1@3 1@4"]
    assert "Only 2 ships of 3" in notes(result)


def test_in_pacific_2001_destroyers_bombard_at_two_and_there_is_no_limit():
    ships = "2 destroyers, 1 battleship"
    result = battle("1 inf", "1 inf", "335 1 6", "pacific2001", bombard=ships)
    assert shelling(result) == ["2@2 1@4"]


def test_aa_fire_comes_before_the_bombardment():
    result = battle("1 inf, 1 ftr", "1 inf, 1 aa", "1 6 1 6", bombard="1 cruiser")
    assert [volley.rule for volley in volleys(result)] == ["aa-fire", "bombardment", "", ""]


def test_ships_do_not_fire_at_an_empty_beach():
    assert outcomes(battle("1 inf", "none", bombard="1 battleship")) == ["taken"]


def test_bombarding_ships_cannot_be_hit_and_do_not_keep_the_battle_going():
    result = battle("1 inf", "2 inf", "6 6 11", bombard="1 battleship")
    assert (result.winner, *survivors(result)) == ("defender", {}, {"infantry": 2})


@pytest.mark.parametrize("ship", ["destroyer", "submarine", "carrier", "fighter"])
def test_no_other_unit_bombards(ship):
    with pytest.raises(Illegal, match="cannot bombard"):
        battle("1 inf", "1 inf", bombard=f"1 {ship}")


@pytest.mark.parametrize(("attacker", "seaborne"), [("1 inf", "none"), ("1 ftr", "")])
def test_there_is_no_bombardment_without_a_landing(attacker, seaborne):
    with pytest.raises(Illegal, match="only for a landing"):
        battle(attacker, "1 inf", seaborne=seaborne, bombard="1 cruiser")
