import pytest

from tests.support.core import ONE_ROUND, Table, battle, hits, survivors, volleys


def carry(attacker, defender, **options):
    return battle(attacker, defender, mode="no-luck-carry", **options)


def sums(played, role):
    """Each pool as its own points, those carried in, and its hits."""
    return [(p.points, p.carried, p.hits) for v in volleys(played, role) for p in v.pools]


def flights(table, *sizes, against="uk"):
    """A turn of Germany's for each flight, over a lone AA gun."""
    for size in sizes:
        table.attack("Malta", f"{size} ftr", "1 aa", against=against).fight().done()
    return table


def test_each_full_six_hits_and_the_remainder_is_carried_to_the_next_round():
    result = carry("10 inf", "3 tanks")
    assert sums(result, "attacker") == [(10, 0, 1), (9, 4, 2)]
    assert sums(result, "defender") == [(9, 0, 1), (6, 3, 1)]
    assert survivors(result) == ({"infantry": 8}, {})


def test_five_points_are_no_hit():
    assert hits(carry("5 inf", "1 inf"), "attacker") == [0, 1]


@pytest.mark.parametrize(("aircraft", "downed"), [(2, 0), (3, 1), (8, 1), (9, 2), (15, 3)])
def test_aa_scores_at_three_and_again_while_its_total_stays_at_three(aircraft, downed):
    assert hits(carry(f"{aircraft} ftr", "1 aa")) == [downed]


def test_the_aa_total_runs_across_turns_and_goes_below_zero():
    table = flights(Table(mode="no-luck-carry"), 2, 1, 5, 1)
    assert sums(table, "defender") == [(2, 0, 0), (1, 2, 1), (5, -3, 0), (1, 2, 1)]


def test_a_hit_cost_of_three_gives_the_other_reading():
    table = flights(Table(mode="no-luck-carry hit-cost=3"), 2, 1, 7, 2)
    assert sums(table, "defender") == [(2, 0, 0), (1, 2, 1), (7, 0, 2), (2, 1, 1)]


def test_the_aa_total_runs_across_the_battles_of_one_turn():
    table = Table(mode="no-luck-carry")
    table.attack("Malta", "2 ftr", "1 aa").attack("Egypt", "1 bomber", "1 aa").fight()
    assert hits(table) == [0, 1]


def test_each_power_has_its_own_aa_total():
    table = flights(Table(mode="no-luck-carry"), 2)
    table.attack("Russia", "2 ftr", "1 aa", against="ussr").fight().done()
    assert hits(flights(table, 1)) == [0, 0, 1]


def test_bombardment_keeps_a_running_total_across_turns():
    table = Table(mode="no-luck-carry")
    for beach in ("Malta", "Egypt", "Cyprus"):
        table.attack(beach, "6 inf", "1 inf", via="sz 15", bombard="1 battleship").fight().done()
    assert hits(table, rule="bombardment") == [1, 0, 1]  # totals of 4, 2 and 6


def test_a_power_keeps_its_aa_and_bombardment_totals_apart():
    table = flights(Table(mode="no-luck-carry"), 3)
    table.attack("Libya", "6 inf", "1 inf", "uk", against="italy", via="sz 14", bombard="1 cruiser")
    assert hits(table.fight(), rule="bombardment") == [1]


def two_battles(mode):
    table = Table(mode=mode)
    table.attack("Egypt", "10 inf", "1 inf").fight().done()
    return table.attack("Sudan", "2 inf", "2 inf").fight(attacker=ONE_ROUND)


def test_remainders_end_with_the_battle():
    table = two_battles("no-luck-carry")
    assert (sums(table, "attacker")[1], sums(table, "defender")[1]) == ((2, 0, 0), (4, 0, 0))


def test_between_battles_each_power_keeps_its_remainder():
    table = two_battles("no-luck-carry between-battles=true")
    assert (sums(table, "attacker")[1], sums(table, "defender")[1]) == ((2, 4, 1), (4, 2, 1))


def test_between_battles_the_attack_and_defence_remainders_are_apart():
    table = Table(mode="no-luck-carry between-battles=true")
    table.attack("Egypt", "10 inf", "1 inf").fight().done()
    table.attack("Libya", "6 inf", "1 inf", "uk", against="germany").fight()
    assert (sums(table, "attacker")[1], sums(table, "defender")[1]) == ((6, 0, 1), (2, 0, 0))


def test_pools_that_join_bring_both_remainders():
    # The cruisers sink the submarine, after which the fighter has the same targets as they.
    result = carry(
        "3 cruisers, 1 ftr",
        "1 sub, 1 carrier",
        attacker_orders="retreat after round 2",
    )
    assert sums(result, "attacker") == [(9, 0, 1), (3, 0, 0), (12, 6, 3)]


def test_a_pool_that_splits_spends_its_remainder_once():
    # With the destroyer gone, the fighter can no longer hit the submarine.
    result = carry(
        "1 destroyer, 1 cruiser, 1 ftr",
        "1 sub, 2 battleships",
        attacker_orders="lose destroyer; retreat after round 2",
    )
    first, *split = sums(result, "attacker")
    assert first == (8, 0, 1)
    assert [points for points, _, _ in split] == [3, 3]
    assert sorted(carried for _, carried, _ in split) == [0, 2]


def test_a_surprise_strike_carries_its_own_remainder():
    result = carry("2 subs, 1 cruiser", "1 carrier")
    assert sums(result, "attacker") == [(4, 0, 0), (3, 0, 0), (4, 4, 1)]
