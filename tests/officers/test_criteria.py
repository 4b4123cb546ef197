"""The seven ways to earn an award, each beside a battle that just misses it.

An award with no officer in the battle rolls two dice, so a script without them proves there was
none.
"""

import pytest

from tests.officers.staff import War


def test_1_the_conquest_that_completes_a_national_objective():
    war = War()  # Germany's takes three of five territories in the east
    war.give("germany", "Ukraine")
    assert "Award" not in war.battle("East Poland", dice="1 6")
    assert "completing a national objective" in war.battle("Baltic States", dice="1 6 11")
    assert "Award" not in war.battle("Belorussia", dice="1 6")


def test_1_an_objective_that_cannot_be_collected_earns_nothing():
    war = War()
    war.give("germany", "Ukraine", "East Poland")
    war.give("uk", "Germany")
    assert "Award" not in war.battle("Baltic States", dice="1 6")


def test_1_an_objectives_proviso_is_asked():
    war = War()
    war.give("germany", "Archangel")
    war.battle("Archangel", "1 inf", "none", power="ussr")
    assert "No other Ally has units" in war.ok("@allies /game status")
    assert "completing a national objective" in war.answer("award-claim", "yes", "11")


@pytest.mark.parametrize(
    ("zone", "unit", "kind", "dice"),
    [
        ("East Poland", "1 inf", "land units", "1 6"),
        ("East Poland", "1 fighter", "aircraft", "1 6"),
        ("6 Sea Zone", "1 dd", "ships", "1 6"),
    ],
)
def test_2_the_last_enemy_units_of_a_kind_are_asked_about_and_the_answer_shown(
    zone, unit, kind, dice
):
    war = War()
    war.battle(zone, "1 dd" if kind == "ships" else "1 inf", unit, dice, "against:ussr")
    assert war.channel.waiting == []
    war.answer("award-claim", "yes", "11")
    assert f"No enemy {kind} are left within two zones" in war.ok("@allies /game log")
    assert war.roster == [("germany", "navy" if kind == "ships" else "army", 1, zone)]


@pytest.mark.parametrize(
    ("zone", "units", "asked"),
    [("Russia", "1 inf", False), ("Russia", "1 fighter", True), ("Urals", "1 inf", True)],
)
def test_2_only_the_same_kind_on_record_within_two_zones_rules_it_out(zone, units, asked):
    war = War()
    war.ok(f"@gm /edit zone:{zone} units:{units}")
    war.battle("East Poland", dice="1 6")
    assert ("award-claim" in war.asked) == asked


def test_2_the_battle_must_have_destroyed_the_last_of_them():
    war = War()
    war.battle("East Poland", "1 inf", "none")
    assert war.asked == []


def test_2_saying_no_makes_no_officer():
    war = War()
    war.battle("East Poland", dice="1 6")
    assert "claims no award" in war.answer("award-claim", "default")
    assert war.officers == []


def test_3_holding_an_original_border_territory_but_not_an_inner_one():
    war = War()
    assert "Award" not in war.battle("Belorussia", dice="6 1")
    assert "held the border territory East Poland" in war.battle("East Poland", dice="6 1 11")
    assert war.roster == [("ussr", "army", 1, "East Poland")]


def test_3_the_border_is_the_one_at_set_up():
    war = War()
    war.give("germany", "East Poland")
    assert "Award" not in war.battle("Belorussia", dice="6 1")


@pytest.mark.parametrize("power", ["ussr", "uk"])
def test_3_retaking_ones_own_or_an_allys_border_territory(power):
    war = War()
    war.give("germany", "East Poland")
    assert "retook the border" in war.battle("East Poland", dice="1 6 11", power=power)
    assert war.roster == [(power, "army", 1, "East Poland")]


def test_3_taking_the_enemys_border_territory_is_not_enough():
    assert "Award" not in War().battle("East Poland", dice="1 6")


def test_3_a_territory_is_held_only_if_a_defender_survives():
    assert "Award" not in War().battle("East Poland", dice="1 1")


@pytest.mark.parametrize(
    ("zone", "works"), [("Quebec", "factory"), ("Iceland", "air base"), ("Gibraltar", "naval base")]
)
@pytest.mark.parametrize(("dice", "deed"), [("1 6", "Germany took"), ("6 1", "UK held")])
def test_4_taking_or_holding_a_factory_or_base(zone, works, dice, deed):
    war = War("global-1940")
    offered = zone == "Iceland" and "took" in deed  # an island is taken by a landing
    report = war.battle(zone, dice=dice if offered else f"{dice} 11")
    assert f"{deed} {zone} with its" in report
    assert works in report.split("with its")[1]


def test_4_clearing_a_factory_from_the_air_is_not_taking_it():
    assert "Award" not in War().battle("Caucasus", "1 fighter", dice="1 6")


def landing(zone):
    war = War()
    war.battle(zone, dice="1 6", more="from:Germany via:5 Sea Zone")
    return war


@pytest.mark.parametrize(("branch", "zone"), [("army", "Karelia S.S.R."), ("navy", "5 Sea Zone")])
def test_5_a_landing_on_a_factory_makes_an_army_or_a_navy_officer_not_both(branch, zone):
    war = landing("Karelia")
    assert war.choices("award-offer") == ["create army", "create navy", "decline"]
    war.answer("award-offer", f"create {branch}", "22")
    assert war.roster == [("germany", branch, 2, zone)]
    assert war.asked == []


def test_5_a_landing_on_a_bare_coast_earns_nothing():
    assert "award-offer" not in landing("Baltic States").asked


def test_5_the_admiral_who_cleared_the_way_may_be_promoted():
    war = War()
    war.appoint("germany", 4, "6 Sea Zone")
    war.attack("5 Sea Zone", "1 dd, 1 transport", "1 dd", "against:ussr")
    war.attack("Karelia", more="from:Germany via:5 Sea Zone")
    war.fight("1 6  1 6")
    war.answer("award-offer", "promote #1")
    assert war.roster == [("germany", "navy", 5, "6 Sea Zone")]


@pytest.mark.parametrize(("dice", "deed"), [("1 6", "Germany took"), ("6 1", "UK held")])
def test_6_taking_or_holding_a_victory_city(dice, deed):
    war = War()
    assert f"{deed} the victory city Ottawa" in war.battle("Eastern Canada", dice=f"{dice} 11")


def test_6_the_territory_next_to_it_is_no_victory_city():
    assert "Award" not in War().battle("Western Canada", dice="1 6")


def test_7_beating_four_units_without_a_loss():
    assert "beat 4 units" in War().battle("East Poland", "4 tank", "4 inf", "1111 6666 11")


@pytest.mark.parametrize(("defenders", "dice"), [("3 inf", "1111 666"), ("4 inf", "1111 1666")])
def test_7_three_units_or_one_loss_is_not_enough(defenders, dice):
    assert "Award" not in War().battle("East Poland", "4 tank", defenders, dice)


def test_7_counts_for_a_defender_too():
    assert "USSR beat 4 units" in War().battle("Belorussia", "4 inf", "4 inf", "6666 1111 11")


def test_7_at_sea_a_damaged_battleship_is_no_loss():
    war = War()
    war.battle("6 Sea Zone", "4 bb", "4 dd", "1111 1666 33", "against:uk")
    assert war.roster == [("germany", "navy", 3, "6 Sea Zone")]


def test_with_no_map_the_player_says_which_criterion_is_met():
    war = War("open")
    card = war.battle("Front", "1 inf", "none", more="against:ussr")
    for fact in ("objective", "border territory", "factory or a base", "victory city"):
        assert fact in card
    assert "up to 4" in war.refused(war.answering("award-claim", "yes 5"))
    assert "Germany says of Front: It is a victory city" in war.answer("award-claim", "yes 4", "11")
    assert war.roster == [("germany", "army", 1, "Front")]


def test_with_no_map_a_declared_factory_needs_no_question():
    war = War("open")
    war.battle("Front", "1 inf", "1 inf, factory", "1 6 11", "against:ussr")
    assert war.roster == [("germany", "army", 1, "Front")]
