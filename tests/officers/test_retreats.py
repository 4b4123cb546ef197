"""Officers and camps in partial retreats, and in contested zones."""

from tests.house.fronts import Front
from tests.support.core import ONE_ROUND

ZONE = "East Poland"


def front(rules):
    return Front(f"chain-of-command, {rules}")


def camp(rules):
    """Germany holds East Poland, and a Soviet captive in a camp there."""
    war = front(rules)
    war.capture()
    war.ok(f"@axis /pow transfer officer:1 zone:{ZONE}")
    return war


def soviet_attack(war, defenders="2 inf"):
    war.attack(ZONE, "2 inf", defenders, "from:Ukraine", "ussr")
    return war


def contested_camp():
    war = soviet_attack(camp("combat-zones"))
    war.fight("66 66 " * 3)
    war.done("ussr")
    return war


def test_an_officer_stays_until_the_last_of_his_side_retreat():
    war = front("land-retreats")
    war.appoint("ussr", 1, ZONE)
    war.east("3 inf").orders(
        "ussr", "retreat 1 inf to Ukraine; retreat after round 2 to Belorussia"
    )
    war.fight("666 11 6 6 6")
    assert war.where(1) == "Belorussia"


def test_he_follows_those_that_got_away_when_the_rest_are_destroyed():
    war = front("land-retreats")
    war.appoint("ussr", 1, ZONE)
    war.east("3 inf").orders("ussr", "retreat 1 inf to Ukraine")
    assert "fate" not in war.fight("666 11 1 6 6")
    assert war.where(1) == "Ukraine"


def test_at_sea_too():
    war = front("sea-retreats")
    war.appoint("uk", 1, "6 Sea Zone")
    war.at_sea("3 dd").orders("uk", "retreat 1 dd to sz 7")
    war.fight("666 11 1 1")
    assert war.where(1) == "7 Sea Zone"


def test_he_stays_ashore_when_only_some_go_back_aboard():
    war = front("land-retreats")
    war.appoint("germany", 1, "15 Sea Zone", "branch:army")
    war.attack("Egypt", "2 inf", "1 inf", "from:sz 15")
    war.orders("germany", "retreat 1 inf").fight("11 6")
    assert war.where(1) == "Egypt"


def test_a_defender_who_runs_earns_no_award_when_the_winner_sails_away():
    war = front("sea-retreats").at_sea("4 dd", "1 dd")
    war.orders("uk", ONE_ROUND).orders("germany", "pull back all").fight("6666 6")
    assert (war.officers, war.asked) == ([], [])


def test_a_contested_territory_earns_no_award_until_it_is_cleared():
    war = front("combat-zones").east()
    war.fight("66 66 " * 3)
    assert war.officers == []
    war.done()
    war.ok(f"@allies /attack zone:{ZONE} units:2 inf from:{ZONE} power:ussr")
    assert "held the border territory" in war.fight("11 66 11")


def contested_with(power):
    war = front("combat-zones").east()
    war.fight("66 66 " * 3)
    war.done()
    war.appoint(power, 1, ZONE)
    return war


def test_he_leaves_a_contested_zone_with_the_last_of_his_units():
    war = contested_with("ussr")
    war.ok("@allies /retreat units:1 inf to:Ukraine")
    assert war.where(1) == ZONE
    war.ok("@allies /retreat to:Belorussia")
    assert war.where(1) == "Belorussia"


def test_an_ally_left_alone_there_rolls_for_his_fate():
    war = contested_with("uk")
    assert "he is dead" in war.ok("@allies /retreat to:Ukraine power:ussr", "6")


def test_the_guard_is_the_last_infantry_to_retreat():
    war = soviet_attack(camp("land-retreats")).orders("germany", "retreat 1 inf to Poland")
    war.fight("66 16 6 1")
    assert war.camps == {ZONE: ("germany", 1)}


def test_prisoners_go_free_when_he_retreats_although_the_territory_is_held():
    war = soviet_attack(camp("land-retreats"), "1 inf, 1 tank")
    war.orders("germany", "retreat 1 inf to Poland")
    assert "its guard has left" in war.fight("66 16 6 1")
    assert (war.camps, war.state.owner(ZONE)) == ({}, "germany")


def test_a_camp_lasts_while_its_owner_fights_on_in_a_contested_zone():
    war = contested_camp()
    war.ok(f"@axis /attack zone:{ZONE} units:2 inf from:{ZONE} power:germany")
    war.fight("66 16 6 66 6 66")
    assert (war.camps, war.has(ZONE, "germany")) == ({ZONE: ("germany", 1)}, {"infantry": 1})


def test_prisoners_go_free_at_once_when_he_leaves_a_contested_zone():
    war = contested_camp()
    war.ok("@axis /retreat to:Poland")
    assert (war.camps, war.where(1), war.state.owner(ZONE)) == ({}, ZONE, "ussr")
