import pytest

from rules.errors import Illegal
from tests.support.core import EDITIONS, ONE_ROUND, Table, battle, losses, notes, survivors

SEA = "6 Sea Zone"


def damage(table, zone=SEA):
    return sum(group.damage * group.count for group in table.state.zone(zone).units)


def damaged_defender(edition):
    return Table(edition).attack(SEA, "1 ftr", "1 battleship", "japan").fight("1 1")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_battleship_takes_two_hits_and_fights_at_full_strength_between(edition):
    result = battle("1 ftr", "1 battleship", "1 6 1 4", edition)
    assert losses(result, "defender") == [{"damaged battleship": 1}, {"battleship": 1}]
    assert survivors(result) == ({}, {})


def test_two_hits_at_once_sink_a_battleship():
    assert losses(battle("2 ftr", "1 battleship", "11 6"), "defender") == [{"battleship": 1}]


def test_a_ship_declared_damaged_sinks_at_the_first_hit():
    assert battle("1 ftr", "1 damaged battleship", "1 6", "1940").defender == {}


@pytest.mark.parametrize("edition", ["aa50", "1942"])
def test_a_battleship_is_whole_when_the_battle_ends(edition):
    table = damaged_defender(edition)
    assert (table.units(SEA), damage(table)) == ({"battleship": 1}, 0)


def test_a_battleship_that_retreats_is_repaired_too():
    table = Table().attack(SEA, "1 battleship", "1 cruiser", source="sz 5")
    table.fight("6 1", attacker=ONE_ROUND)
    assert (table.units("5 Sea Zone"), damage(table, "5 Sea Zone")) == ({"battleship": 1}, 0)


def test_in_pacific_2001_a_battleship_heals_when_the_turn_ends():
    table = damaged_defender("pacific2001")
    assert damage(table) == 1
    assert damage(table.done("japan")) == 0


def test_in_1940_damage_lasts_into_the_next_battle():
    table = damaged_defender("1940").done("japan").attack(SEA, "1 ftr").fight("1 6")
    assert losses(table, "uk") == [{"damaged battleship": 1}, {"battleship": 1}]


def test_in_1940_a_carrier_takes_two_hits():
    result = battle("1 ftr", "1 carrier", "1 6 1 6", "1940")
    assert losses(result, "defender") == [{"damaged carrier": 1}, {"carrier": 1}]


def test_a_carrier_s_own_aircraft_attack_as_separate_units():
    result = battle("1 carrier (2 ftr)", "1 cruiser", "666 1 11 6", attacker_orders="lose carrier")
    assert survivors(result) == ({"fighter": 2}, {})


def test_an_ally_s_aircraft_on_an_attacking_carrier_neither_fire_nor_take_hits_and_sink_with_it():
    result = battle("1 carrier (2 US ftr)", "1 cruiser", "6 1", attacking_power="uk")
    assert losses(result, "uk") == [{"carrier": 1}, {"fighter": 2}]


def test_an_ally_s_aircraft_on_a_defending_carrier_fight_and_can_be_lost():
    result = battle(
        "1 cruiser",
        "1 carrier (1 US ftr)",
        "1 64",
        defending_power="uk",
        defender_orders="lose ftr",
    )
    assert survivors(result) == ({}, {"carrier": 1})


def test_defending_aircraft_outlive_their_carrier_and_are_told_to_find_a_deck():
    result = battle("1 sub", "2 carriers (3 ftr)", "1 1", defender_orders="lose ftr")
    assert result.defender == {"carrier": 1, "fighter": 3}
    assert "no deck for 1 fighter" in notes(result)


def test_in_1940_a_damaged_carrier_is_no_deck():
    result = battle("1 sub", "1 carrier (2 ftr)", "1 1", "1940")
    assert "no deck for 2 fighters" in notes(result)


def test_in_1940_guests_on_a_damaged_carrier_cannot_defend_and_sink_with_it():
    result = battle("1 ftr", "1 damaged carrier (2 US ftr)", "1 6", "1940", defending_power="uk")
    assert losses(result, "uk") == [{"carrier": 1}, {"fighter": 2}]


@pytest.mark.parametrize(
    "fleet", ["1 carrier (3 ftr)", "1 carrier (1 bomber)", "1 cruiser (1 ftr)"]
)
def test_only_carriers_hold_aircraft_and_only_two_small_ones(fleet):
    with pytest.raises(Illegal, match="cannot carry"):
        battle("1 sub", fleet)


def test_allies_never_attack_together():
    with pytest.raises(Illegal, match="never attack together"):
        battle("1 cruiser, 1 US destroyer", "1 sub", attacking_power="uk")


def test_an_ally_s_destroyer_in_the_zone_takes_no_part_and_cancels_nothing():
    table = Table().attack(SEA, "1 sub", "1 destroyer", against="us").fight("6 6", ONE_ROUND).done()
    table.attack(SEA, "1 cruiser", "1 sub", "uk", against="germany").fight("1")
    assert losses(table, "uk") == [{"cruiser": 1}]
    assert table.units(SEA) == {"destroyer": 1, "submarine": 1}
