import pytest

from rules.errors import Illegal
from rules.events import Captured
from tests.support.core import (
    EDITIONS,
    ONE_ROUND,
    Table,
    battle,
    hits,
    losses,
    of,
    outcomes,
    survivors,
    thrown,
    volleys,
)

AIMED = pytest.mark.parametrize("edition", ["aa50", "pacific2001"])
CHOSEN = pytest.mark.parametrize("edition", ["1940", "1942"])


@AIMED
@pytest.mark.parametrize("guns", [1, 3])
def test_older_editions_roll_one_die_an_aircraft_however_many_guns(edition, guns):
    result = battle("5 ftr", f"{guns} aa", "12345", edition)
    assert result.attacker == {"fighter": 4}


@CHOSEN
@pytest.mark.parametrize(("guns", "aircraft", "dice"), [(1, 5, 3), (2, 5, 5), (2, 7, 6), (3, 1, 1)])
def test_later_editions_roll_three_a_gun_and_at_most_one_an_aircraft(edition, guns, aircraft, dice):
    result = battle(f"{aircraft} ftr", f"{guns} aa", "2" * dice, edition)
    assert thrown(volleys(result)[0]) == f"{dice}@1"


@AIMED
def test_older_editions_down_the_aircraft_that_the_die_was_for(edition):
    result = battle("2 ftr, 1 bomber", "1 aa", "661", edition, attacker_orders="lose ftr")
    assert losses(result, "attacker") == [{"bomber": 1}]


@CHOSEN
def test_later_editions_let_the_attacker_choose_among_his_aircraft(edition):
    table = Table(edition).attack("Egypt", "1 inf, 2 ftr, 1 bomber", "1 inf, 1 aa")
    table.fight("166", attacker="ask")
    assert table.choices == ["default", "lose 1 fighter", "lose 1 bomber", "lose"]
    with pytest.raises(Illegal, match="Choose from: 2 fighters, 1 bomber"):
        table.answer("lose 1 inf")
    assert losses(table.answer("lose 1 bomber", "666 6"), "germany") == [{"bomber": 1}]


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_downed_aircraft_never_fires(edition):
    result = battle("1 ftr", "1 inf, 1 aa", "1", edition)
    assert (result.winner, result.rounds, outcomes(result)) == ("defender", 0, ["held"])


@pytest.mark.parametrize("edition", EDITIONS)
def test_guns_fire_before_round_one_and_never_again(edition):
    orders = "retreat after round 2"
    result = battle("1 ftr", "1 inf, 1 aa", "6 6 6 6 6", edition, attacker_orders=orders)
    assert [volley.round for volley in volleys(result, rule="aa-fire")] == [0]


def test_guns_do_not_fire_without_aircraft():
    assert hits(battle("1 tank", "1 inf, 1 aa", "1 6"), rule="aa-fire") == []


@AIMED
def test_older_editions_capture_the_gun_and_never_hit_it(edition):
    result = battle("2 tanks", "1 inf, 1 aa", "11 6", edition, defender_orders="lose aa, inf")
    assert losses(result, "defender") == [{"infantry": 1}]
    (capture,) = of(Captured, result)
    assert [(gun.owner, gun.type) for gun in capture.seized] == [("attacker", "aa_gun")]
    assert result.winner == "attacker"


@AIMED
def test_older_editions_leave_a_gun_with_its_owner_when_only_aircraft_win(edition):
    result = battle("1 ftr", "1 inf, 1 aa", "6 1 6", edition)
    assert (outcomes(result), result.defender) == (["cleared"], {"aa_gun": 1})


@CHOSEN
def test_later_editions_let_the_gun_take_a_hit(edition):
    result = battle("1 tank", "1 inf, 1 aa", "1 6", edition, attacker_orders=ONE_ROUND)
    assert result.defender == {"infantry": 1}


@CHOSEN
def test_later_editions_destroy_a_lone_gun_without_dice(edition):
    result = battle("1 inf", "2 aa", "", edition)
    assert (outcomes(result), losses(result, "defender")) == (["taken"], [{"aa_gun": 2}])


@CHOSEN
def test_later_editions_destroy_a_gun_that_outlives_the_garrison(edition):
    result = battle("1 tank", "1 inf, 1 aa", "1 6", edition, defender_orders="lose inf, aa")
    assert (result.rounds, *survivors(result)) == (1, {"tank": 1}, {})


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_gun_cannot_attack(edition):
    with pytest.raises(Illegal, match="non-combat"):
        battle("1 inf, 1 aa", "1 inf", "", edition)
