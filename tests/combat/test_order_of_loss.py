"""Which units take the hits: by standing orders, and by default."""

import pytest

from rules.events import Lost
from rules.units import SEABORNE, size
from tests.support.core import ONE_ROUND, Table, battle, losses, of


def struck(role, force, enemy, hits, orders="", edition="aa50"):
    """The force's losses when it takes so many hits in one round, and scores none."""
    table = Table(edition)
    sea = any(
        ship in f"{force} {enemy}" for ship in ("sub", "destroyer", "cruiser", "carrier", "ship")
    )
    zone = "6 Sea Zone" if sea else "Egypt"
    power = "germany" if role == "attacker" else "uk"
    sides = (force, enemy) if role == "attacker" else (enemy, force)
    table.orders(power, orders).attack(zone, *sides).answer(ONE_ROUND)
    (attack,) = table.state.turn.attacks
    units = attack.waves[0].units if role == "attacker" else attack.defenders
    misses = "6" * size(units)
    scored = ("1" * hits).ljust(int(enemy.split()[0]), "6")
    table.answer("ready", f"{misses} {scored}" if role == "attacker" else f"{scored} {misses}")
    return table


def attacker_loses(force, hits, orders="", enemy="", edition="aa50"):
    table = struck("attacker", force, enemy or f"{hits} inf", hits, orders, edition)
    return losses(table, "germany")[0]


def defender_loses(force, hits, orders="", edition="aa50"):
    return losses(struck("defender", force, f"{hits} bombers", hits, orders, edition), "uk")[0]


def test_by_default_the_cheapest_go_first():
    force = "1 bomber, 1 ftr, 1 tank, 1 art, 1 inf"
    assert attacker_loses(force, 2) == {"infantry": 1, "artillery": 1}
    assert defender_loses(force, 3) == {"infantry": 1, "artillery": 1, "tank": 1}


def test_by_default_the_attacker_keeps_his_best_land_unit_to_take_the_territory():
    assert attacker_loses("1 inf, 1 tank, 2 ftr", 2) == {"infantry": 1, "fighter": 1}


def test_by_default_the_last_destroyer_is_kept_while_the_enemy_has_submarines():
    result = battle("1 destroyer, 1 ftr", "1 sub, 1 cruiser", "66 61", attacker_orders=ONE_ROUND)
    assert losses(result, "attacker") == [{"fighter": 1}]


def test_by_default_a_battleship_is_not_sunk_to_keep_the_last_destroyer():
    result = battle("1 sub, 2 ftr", "1 destroyer, 1 bb", "611 66", attacker_orders=ONE_ROUND)
    assert result.defender == {"battleship": 1}


def test_by_default_every_battleship_is_damaged_before_anything_sinks():
    assert defender_loses("2 battleships, 1 destroyer", 2) == {"damaged battleship": 2}


def test_by_default_a_1940_carrier_keeps_its_deck_open_while_a_cheaper_ship_can_go():
    assert defender_loses("1 carrier, 1 destroyer, 2 ftr", 1, edition="1940") == {"destroyer": 1}
    assert defender_loses("1 carrier, 1 destroyer", 1, edition="1940") == {"damaged carrier": 1}


def test_by_default_the_fighter_with_less_range_left_is_lost():
    fleet = "1 destroyer, 1 ftr (2 moves left), 1 ftr (1 move left)"
    table = struck("attacker", fleet, "1 cruiser", 1, "lose ftr")
    assert [(g.type, g.moves) for g in of(Lost, table)[0].units] == [("fighter", 1)]


def test_by_default_a_seaborne_unit_is_lost_before_one_that_can_retreat():
    table = Table().attack("Egypt", "2 inf, 2 seaborne inf", "3 inf").fight("6666 166", "ask")
    table.answer("default")
    assert [(g.count, SEABORNE in g.marks) for g in of(Lost, table)[0].units] == [(1, True)]


@pytest.mark.parametrize(
    ("orders", "lost"),
    [
        ("lose bomber, tank, inf", {"bomber": 1, "tank": 2}),
        ("lose tank", {"tank": 2, "infantry": 1}),
        ("lose 1 inf, bomber, tank", {"infantry": 1, "bomber": 1, "tank": 1}),
        ("lose all but 1 inf, bomber", {"infantry": 2, "bomber": 1}),
        ("lose inf, bomber, 2 inf", {"infantry": 2, "bomber": 1}),
        ("lose art, cruiser, ftr", {"infantry": 3}),
        ("keep 2 inf", {"infantry": 1, "tank": 2}),
        ("lose tank, bomber; keep 1 tank", {"tank": 1, "bomber": 1, "infantry": 1}),
    ],
)
def test_a_list_is_followed_to_the_letter_and_then_the_cheapest_go(orders, lost):
    assert defender_loses("3 inf, 2 tanks, 1 bomber", 3, orders) == lost


@pytest.mark.parametrize("orders", ["lose inf, ftr", "cheapest first", "keep nothing"])
def test_orders_may_give_up_the_last_land_unit(orders):
    assert attacker_loses("1 inf, 1 ftr", 1, orders) == {"infantry": 1}


def test_keeping_land_units_overrides_the_list():
    orders = "lose inf, tank, ftr; keep 2 land units"
    assert attacker_loses("2 inf, 1 tank, 2 ftr", 2, orders) == {"infantry": 1, "fighter": 1}


def test_a_kept_unit_is_lost_when_nothing_else_is_left():
    assert attacker_loses("1 inf, 1 ftr", 2, "keep 1 land unit") == {"infantry": 1, "fighter": 1}


def test_a_count_in_a_list_is_for_the_whole_battle():
    result = battle(
        "1 ftr",
        "2 inf, 1 tank",
        "1 666 1 66",
        attacker_orders="retreat after round 2",
        defender_orders="lose 1 inf, tank",
    )
    assert losses(result, "defender") == [{"infantry": 1}, {"tank": 1}]


@pytest.mark.parametrize(
    ("orders", "hits", "lost"),
    [
        ("lose destroyer, battleship", 1, {"damaged battleship": 1}),
        ("lose destroyer, tip battleship", 1, {"destroyer": 1}),
        ("sink battleship, destroyer", 2, {"battleship": 1}),
    ],
)
def test_free_hits_come_first_unless_the_list_places_them(orders, hits, lost):
    assert defender_loses("1 battleship, 1 destroyer", hits, orders) == lost


def test_allies_defend_together_under_one_order_of_loss():
    table = struck("defender", "1 inf, 1 US tank", "1 bomber", 1, "lose tank")
    assert [(g.owner, g.type) for g in of(Lost, table)[0].units] == [("us", "tank")]
