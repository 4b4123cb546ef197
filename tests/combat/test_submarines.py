import pytest

from tests.support.core import EDITIONS, MODERN, ONE_ROUND, battle, losses, survivors, volleys

modern = pytest.mark.parametrize("edition", MODERN)
STRIKE = "surprise-strike"


def strikes(result):
    return [(volley.role, volley.round) for volley in volleys(result, rule=STRIKE)]


@modern
def test_two_submarines_strike_at_the_same_time_and_can_sink_each_other(edition):
    result = battle("1 sub", "1 sub", "1 1", edition)
    assert (strikes(result), *survivors(result)) == ([("attacker", 1), ("defender", 1)], {}, {})


@modern
def test_a_submarine_held_back_by_a_destroyer_sinks_unfired(edition):
    result = battle("1 sub, 1 destroyer", "1 sub", "1", edition)
    assert survivors(result) == ({"submarine": 1, "destroyer": 1}, {})


@pytest.mark.parametrize("edition", EDITIONS)
def test_with_a_destroyer_on_each_side_everything_fires_together(edition):
    result = battle("1 sub, 1 destroyer", "1 sub, 1 destroyer", "11 11", edition)
    assert (strikes(result), *survivors(result)) == ([], {}, {})


@modern
def test_a_defending_submarine_strikes_first_too(edition):
    assert survivors(battle("1 cruiser", "1 sub", "1", edition)) == ({}, {"submarine": 1})


def test_submarines_strike_every_round_and_do_not_fire_again_in_it():
    result = battle("1 sub, 1 cruiser", "1 cruiser", "6 6 6 2")
    assert strikes(result) == [("attacker", 1), ("attacker", 2)]


def test_one_destroyer_cancels_the_strike_of_any_number():
    result = battle("4 subs", "1 destroyer", "1111 1")
    assert (strikes(result), result.attacker) == ([], {"submarine": 3})


def test_the_strike_returns_in_the_round_after_the_last_destroyer_sinks():
    result = battle("1 sub", "1 destroyer, 1 cruiser", "1 66 1", defender_orders="lose destroyer")
    assert (strikes(result), result.winner) == ([("attacker", 2)], "attacker")


def test_a_battleship_only_damaged_by_the_strike_fires_back():
    assert survivors(battle("1 sub", "1 battleship", "1 4")) == ({}, {"battleship": 1})


@pytest.mark.parametrize("edition", EDITIONS)
def test_submarines_never_hit_aircraft(edition):
    result = battle("1 destroyer, 1 ftr", "2 subs", "66 11", edition)
    assert survivors(result) == ({"fighter": 1}, {"submarine": 2})


@modern
def test_an_aircraft_s_hit_cannot_go_on_a_submarine_without_a_destroyer(edition):
    result = battle(
        "1 ftr, 1 cruiser",
        "1 sub, 1 carrier",
        "6 61 6",
        edition,
        attacker_orders=ONE_ROUND,
        defender_orders="lose sub, tip carrier" if edition == "1940" else "lose sub",
    )
    assert losses(result, "defender") == [
        {"damaged carrier" if edition == "1940" else "carrier": 1}
    ]


@pytest.mark.parametrize("edition", EDITIONS)
def test_aircraft_hit_submarines_while_their_own_destroyer_is_there(edition):
    assert battle("1 destroyer, 1 bomber", "1 sub", "61 6", edition).winner == "attacker"


def test_the_enemy_s_destroyer_does_not_help_aircraft():
    result = battle("2 ftr", "1 sub, 1 destroyer", "11 6")
    assert survivors(result) == ({"fighter": 2}, {"submarine": 1})


def test_a_destroyer_that_has_been_hit_still_spots_for_defending_aircraft_that_round():
    result = battle("1 sub", "1 destroyer, 1 ftr", "1 61")
    assert survivors(result) == ({}, {"fighter": 1})


def test_as_many_hits_are_placed_as_legally_can_be():
    result = battle(
        "2 bombers, 1 cruiser", "1 cruiser, 2 subs", "66 111 6", attacker_orders=ONE_ROUND
    )
    assert losses(result, "defender") == [{"cruiser": 1, "submarine": 1}]


def test_an_order_of_loss_cannot_waste_a_hit():
    # Giving the destroyer's hit to the cruiser would leave the submarine's with no target.
    result = battle(
        "1 sub, 1 destroyer", "1 destroyer, 1 ftr", "11 66", defender_orders="lose destroyer, ftr"
    )
    assert result.defender == {}


def test_in_pacific_2001_an_attacking_submarine_sinks_a_defending_one_unfired():
    assert survivors(battle("1 sub", "1 sub", "2", "pacific2001")) == ({"submarine": 1}, {})


def test_in_pacific_2001_a_defending_submarine_fires_with_the_rest():
    result = battle("1 carrier", "1 sub", "1 2", "pacific2001")
    assert (strikes(result), *survivors(result)) == ([], {}, {})
