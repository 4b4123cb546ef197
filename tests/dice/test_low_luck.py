import pytest

from tests.support.core import EDITIONS, ONE_ROUND, battle, hits, losses, thrown, volleys


def low_luck(attacker, defender, dice="", edition="aa50", aa="pooled", **options):
    options.setdefault("attacker_orders", ONE_ROUND)
    return battle(attacker, defender, dice, edition, f"low-luck aa={aa}", **options)


def pools(volley):
    """Each pool's sure hits, then the number of each die it rolls."""
    return [(pool.sure, *(d.at for d in pool.dice for _ in d.faces)) for pool in volley.pools]


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_full_six_hits_and_one_die_is_rolled_at_any_remainder(edition):
    result = low_luck("4 inf, 1 ftr", "2 inf", "2 4 3", edition, attacker_orders="")
    assert [pools(volley) for volley in volleys(result)] == [[(1, 1)], [(0, 4)], [(1,)], [(0, 2)]]
    assert result.attacker == {"infantry": 3, "fighter": 1}


def test_artillery_support_counts_towards_the_pool():
    assert pools(volleys(low_luck("3 inf, 1 art", "3 inf"))[0]) == [(1,)]


def test_bombardment_is_a_pool_of_its_own():
    result = low_luck("6 inf", "3 inf", "2", bombard="2 battleships")
    bombardment, landing, _ = volleys(result)
    assert (bombardment.rule, pools(bombardment), pools(landing)) == (
        "bombardment",
        [(1, 2)],
        [(1,)],
    )


def test_aa_against_nine_aircraft_is_a_hit_and_a_die_at_three():
    result = low_luck("5 ftr, 4 bombers", "1 aa", "3")
    assert pools(volleys(result)[0]) == [(1, 3)]
    assert losses(result, "attacker") == [{"fighter": 2}]


def test_aa_against_twenty_four_aircraft_downs_exactly_four():
    result = low_luck("11 ftr, 11 tac, 2 bombers", "8 aa", edition="1940")
    assert hits(result) == [4]


def test_aa_adds_only_the_shots_that_the_edition_allows():
    result = low_luck("9 ftr", "1 aa", "4", "1942")
    assert pools(volleys(result)[0]) == [(0, 3)]


def test_the_attacker_picks_the_victims_of_pooled_aa_even_in_anniversary():
    result = low_luck("5 ftr, 1 bomber", "1 aa", attacker_orders="lose bomber")
    assert losses(result, "attacker") == [{"bomber": 1}]


@pytest.mark.parametrize(("edition", "guns"), [("aa50", 1), ("1942", 3)])
def test_aa_per_type_makes_a_pool_of_each_type_and_hits_only_that_type(edition, guns):
    result = low_luck("7 ftr, 2 bombers", f"{guns} aa", "22", edition, "per-type")
    assert pools(volleys(result)[0]) == [(1, 1), (0, 2)]
    assert losses(result, "attacker") == [{"fighter": 1, "bomber": 1}]


def test_aa_per_plane_rolls_a_die_for_each_and_leaves_other_fire_pooled():
    result = low_luck("6 ftr", "3 inf, 1 aa", "116666", aa="per-plane")
    aa, attack, defence = volleys(result)
    assert (thrown(aa), aa.hits, pools(attack), pools(defence)) == ("6@1", 2, [(2,)], [(1,)])


@pytest.mark.parametrize(("edition", "victim"), [("aa50", "bomber"), ("1942", "fighter")])
def test_aa_per_plane_finds_its_victim_as_the_edition_does(edition, victim):
    result = low_luck("2 ftr, 1 bomber", "1 aa", "661", edition, "per-plane")
    assert losses(result, "attacker") == [{victim: 1}]


def test_aircraft_and_ships_share_a_pool_when_their_targets_are_the_same():
    result = low_luck("1 cruiser, 1 ftr", "2 cruisers")
    assert pools(volleys(result)[0]) == [(1,)]


def test_aircraft_are_a_pool_apart_when_they_cannot_hit_a_submarine_that_is_there():
    result = low_luck("1 cruiser, 1 ftr", "1 sub, 2 cruisers", "6 66")
    assert pools(volleys(result, "attacker")[0]) == [(0, 3), (0, 3)]


def test_submarines_held_back_by_a_destroyer_share_a_pool_unless_the_enemy_has_aircraft():
    ships = low_luck("2 subs, 1 destroyer", "3 destroyers")
    mixed = low_luck("2 subs, 1 destroyer", "1 destroyer, 1 ftr", "66")
    assert pools(volleys(ships)[0]) == [(1,)]
    assert sorted(pools(volleys(mixed)[0])) == [(0, 2), (0, 4)]


def test_a_surprise_strike_is_a_pool_of_its_own():
    result = low_luck("2 subs, 1 destroyer", "2 cruisers", "6 6")
    assert [pools(volley) for volley in volleys(result, "attacker")] == [[(0, 4)], [(0, 2)]]


def test_a_pool_with_no_legal_target_does_not_fire():
    result = low_luck("1 cruiser, 3 ftr", "1 sub", "6 6")
    assert pools(volleys(result, "attacker")[0]) == [(0, 3)]
