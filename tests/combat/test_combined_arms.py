import pytest

from tests.support.core import EDITIONS, battle, volleys


def numbers(attacker, edition, defender="1 inf", role="attacker", **options):
    """How many of each type fire at each number, round by round."""
    result = battle(attacker, defender, "", edition, "no-luck", **options)
    return [
        {(line.unit, line.at): line.count for pool in volley.pools for line in pool.summed}
        for volley in volleys(result, role)
    ]


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_artillery_raises_one_infantry_to_two(edition):
    assert numbers("3 inf, 2 art", edition) == [
        {("infantry", 1): 1, ("infantry", 2): 2, ("artillery", 2): 2}
    ]


def test_spare_artillery_adds_nothing():
    assert numbers("1 inf, 3 art", "aa50") == [{("infantry", 2): 1, ("artillery", 2): 3}]


def test_support_is_for_the_attack_only():
    defence = numbers("9 tanks", "1940", "1 inf, 1 art, 1 tank, 1 tac", "defender")
    assert defence == [
        {("infantry", 2): 1, ("artillery", 2): 1, ("tank", 3): 1, ("tactical_bomber", 3): 1}
    ]


def test_pairs_are_counted_afresh_each_round():
    first, second = numbers("3 inf, 1 art", "aa50", "2 inf", attacker_orders="lose art")
    assert (first[("infantry", 2)], second) == (1, {("infantry", 1): 3})


def test_in_1940_artillery_supports_mechanized_infantry_too_but_one_partner_each():
    assert numbers("1 inf, 2 mech, 2 art", "1940") == [
        {("infantry", 2): 1, ("mech_infantry", 2): 1, ("mech_infantry", 1): 1, ("artillery", 2): 2}
    ]


def test_in_1940_each_fighter_or_tank_raises_one_tactical_bomber_to_four():
    (attack,) = numbers("3 tac, 1 ftr, 1 tank, 1 bomber", "1940")
    assert (attack[("tactical_bomber", 4)], attack[("tactical_bomber", 3)]) == (2, 1)


def test_a_fighter_supports_a_tactical_bomber_at_sea_but_a_tank_in_a_hold_does_not():
    (attack,) = numbers("2 tac, 1 ftr, 1 transport (1 tank)", "1940", "1 destroyer")
    assert (attack[("tactical_bomber", 4)], attack[("tactical_bomber", 3)]) == (1, 1)


def test_marines_attack_at_two_from_the_sea_and_at_one_overland():
    assert numbers("3 marines", "pacific2001", seaborne="2 marines") == [
        {("marine", 1): 1, ("marine", 2): 2}
    ]


def test_marines_attack_at_three_from_the_sea_with_artillery():
    assert numbers("2 marines, 1 art", "pacific2001", seaborne="all") == [
        {("marine", 2): 1, ("marine", 3): 1, ("artillery", 2): 1}
    ]
