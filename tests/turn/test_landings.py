"""Amphibious assaults, and the sea battles that come before them."""

import pytest

from rules.errors import Ambiguous, Illegal
from rules.events import BattleBegan
from rules.units import SEABORNE, tally
from tests.support.core import ONE_ROUND, Table, hits, losses, notes, of, outcomes, thrown, volleys

SEA = "15 Sea Zone"


def assault(fleet="1 cruiser, 1 transport", enemy="1 destroyer", **landing):
    """The landing is declared first, to show that the order of battles does not follow it."""
    table = Table().attack("Egypt", "1 inf, 1 tank", "1 inf", via=SEA, **landing)
    return table.attack(SEA, fleet, enemy, source="sz 14")


def fought(table):
    return [event.zone for event in of(BattleBegan, table)]


def test_the_sea_battle_comes_first_and_then_the_troops_land():
    table = assault().fight("1 6 11 6")
    assert (fought(table), outcomes(table)) == ([SEA, "Egypt"], ["cleared", "taken"])
    assert table.units(SEA) == {"cruiser": 1, "transport": 1}
    assert table.units("Egypt") == {"infantry": 1, "tank": 1}


def test_landings_come_before_other_battles():
    table = Table().attack("Sudan", "1 tank", "1 inf").attack("Malta", "1 tank", "1 inf", via=SEA)
    assert fought(table.fight("1 6 1 6")) == ["Malta", "Sudan"]


def test_troops_listed_in_both_declarations_are_the_same_troops():
    table = assault("1 cruiser, 1 transport (1 inf, 1 tank)").fight("1 6 11 6")
    assert table.units("Egypt") + table.units(SEA) == {
        "infantry": 1,
        "tank": 1,
        "cruiser": 1,
        "transport": 1,
    }


def test_transports_left_out_of_the_sea_battle_are_added_and_shown():
    lines = assault("1 cruiser").prompt.lines
    assert "In all, with the landing's ships: 1 cruiser, 1 transport (1 infantry, 1 tank)" in lines


def test_troops_sink_with_their_transport_and_the_territory_is_untouched():
    table = assault(enemy="2 destroyers").fight("6 11")
    assert losses(table, "germany") == [{"cruiser": 1, "transport": 1}, {"infantry": 1, "tank": 1}]
    assert (fought(table), table.state.owner("Egypt")) == ([SEA], "uk")
    assert table.units("Egypt") == {"infantry": 1}


def test_guests_still_sink_with_a_carrier_that_was_listed_together_with_a_transport():
    table = assault("1 carrier & 1 transport (1 Italian ftr, 1 inf)", "2 cruisers").fight("6 11")
    assert {"fighter": 1} in losses(table, "germany")
    assert table.units(SEA) == {"cruiser": 2}


def test_an_empty_island_stays_with_its_owner_when_the_ship_carrying_the_troops_sinks():
    table = Table("pacific2001").attack("Wake", "1 inf", "none", "japan", via=SEA)
    table.attack(SEA, "1 destroyer (1 inf)", "1 destroyer", "japan").fight("6 1")
    assert losses(table, "japan") == [{"destroyer": 1}, {"infantry": 1}]
    assert table.state.owner("Wake") == "us"


def test_only_the_troops_of_surviving_transports_land():
    table = Table().attack("Egypt", "4 inf", "1 inf", via=SEA)
    table.attack(SEA, "1 destroyer, 1 ftr, 2 transports", "2 subs").fight("11 11 16 6")
    assert losses(table, "germany") == [{"destroyer": 1, "transport": 1}, {"infantry": 2}]
    assert table.units("Egypt") == {"infantry": 2}


def test_troops_leave_with_a_fleet_that_retreats():
    table = assault().fight("6 6", attacker=ONE_ROUND)
    assert table.units("14 Sea Zone") == {"cruiser": 1, "transport": 1, "infantry": 1, "tank": 1}
    assert "Nothing gets ashore in Egypt" in notes(table)


def test_the_other_attackers_still_fight_a_round_when_the_landing_fails():
    table = assault().attack("Egypt", "1 art, 1 ftr", source="Libya").fight("6 6 66 6", ONE_ROUND)
    assert tally(of(BattleBegan, table)[1].attackers) == {"artillery": 1, "fighter": 1}
    assert outcomes(table) == ["retreated", "retreated"]


@pytest.mark.parametrize(("enemy", "dice"), [("1 destroyer", "1 6"), ("1 transport", "")])
def test_any_sea_battle_stops_the_bombardment(enemy, dice):
    table = assault(enemy=enemy, bombard="1 cruiser")
    assert f"⚠ A sea battle in {SEA} stops the bombardment." in table.prompt.lines
    assert hits(table.fight(f"{dice} 11 6"), rule="bombardment") == []


def test_a_sea_battle_in_an_earlier_fight_of_the_turn_stops_it_too():
    table = Table().attack(SEA, "1 cruiser", "1 transport").fight()
    table.attack("Egypt", "1 tank", "1 inf", via=SEA, bombard="1 cruiser").fight("1 6")
    assert "stops the bombardment" in notes(table)


def test_a_sea_battle_elsewhere_does_not():
    table = Table().attack("Egypt", "1 tank", "1 inf", via=SEA, bombard="1 cruiser")
    table.attack("sz 34", "1 sub", "1 transport").fight("1 6")
    assert hits(table, rule="bombardment") == [1]


def test_submarines_that_submerge_do_not_stop_the_landing():
    table = assault(enemy="1 sub").orders("uk", "submerge").fight("11 6")
    assert table.state.owner("Egypt") == "germany"


def test_nothing_lands_later_from_a_zone_that_enemy_warships_held():
    table = Table().attack(SEA, "1 cruiser", "1 destroyer").fight("6 1")
    with pytest.raises(Illegal, match="still hold"):
        table.attack("Egypt", "1 inf", "1 inf", via=SEA)


def test_one_fleet_can_land_on_two_beaches():
    table = assault("1 cruiser").attack("Cyprus", "2 inf", "none", via=SEA).fight("1 6 11 6")
    assert (table.units("Egypt"), table.units("Cyprus")) == (
        {"infantry": 1, "tank": 1},
        {"infantry": 2},
    )
    assert table.units(SEA) == {"cruiser": 1, "transport": 2}


def test_marines_keep_their_bonus_after_a_sea_battle():
    table = Table("pacific2001").attack("Wake", "1 marine", "1 inf", "us", via=SEA, against="japan")
    table.attack(SEA, "1 destroyer", "1 destroyer", "us", against="japan").fight("1 6 2 6")
    assert thrown(volleys(table, "attacker")[1]) == "1@2"


@pytest.mark.parametrize(
    ("zone", "route"),
    [
        ("Karelia", {"source": "sz 5"}),
        ("Karelia", {"source": "Germany", "via": "sz 5"}),
        ("Iceland", {}),
    ],
)
def test_units_that_come_by_sea_or_attack_an_island_are_seaborne(zone, route):
    table = Table(board="aa50-1941").attack(zone, "1 inf", "none", against="uk", **route).fight()
    assert [SEABORNE in group.marks for group in of(BattleBegan, table)[0].attackers] == [True]


@pytest.mark.parametrize(
    ("zone", "route", "refusal", "reason"),
    [
        ("Russia", {"via": "sz 5"}, Illegal, "no coast"),
        ("Karelia", {"via": "sz 13"}, Ambiguous, "does not touch"),
        ("Karelia", {"source": "Germany"}, Ambiguous, "cannot reach"),
    ],
)
def test_a_route_that_the_map_rules_out_is_refused(zone, route, refusal, reason):
    with pytest.raises(refusal, match=reason):
        Table(board="aa50-1941").attack(zone, "1 inf", "none", **route)
