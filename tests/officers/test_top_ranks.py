"""The limits on five and six stars."""

import pytest

from tests.officers.staff import War

APPOINT = "@gm /officer appoint"


def earn(war, id):
    """Germany takes Leningrad with that officer's points."""
    war.attack("Karelia")
    war.ok(f"@axis /officer assign officer:{id}")
    return war.fight("1 6")


def test_a_promotion_to_a_second_five_star_general_in_a_theatre_is_refused():
    war = War()
    war.appoint("germany", 7, "Finland")
    war.appoint("germany", 8, "France")
    assert "only one there" in earn(war, 1)
    assert [officer["rank"] for officer in war.officers] == [7, 8]


@pytest.mark.parametrize(
    "other", [("germany", 8, "Manchuria"), ("germany", 8, "5 Sea Zone"), ("italy", 8, "Italy")]
)
def test_another_theatre_branch_or_power_is_no_obstacle(other):
    war = War()
    war.appoint("germany", 7, "Finland")
    war.appoint(*other)
    earn(war, 1)
    assert war.rank(1) == 8


def test_a_move_into_a_theatre_that_has_its_five_star_is_refused():
    war = War()
    war.appoint("uk", 8, "India")
    war.appoint("uk", 8, "United Kingdom")
    assert "only one there" in war.refused("@allies /officer move officer:1 zone:Persia")


def test_a_five_star_does_not_withdraw_into_a_theatre_that_has_one():
    war = War()
    war.give("japan", "Burma")
    war.appoint("uk", 8, "India")
    war.appoint("uk", 8, "United Kingdom")
    war.battle("India", "1 inf", "none", "1 11", power="japan")
    assert war.officer(1) is None


def test_a_captive_keeps_his_place_in_his_own_theatre():
    war = War()
    war.appoint("uk", 8, "Persia")
    war.battle("Persia", "1 inf", "none", "3", power="japan")
    assert war.where(1) == "Japan"
    assert "only one there" in war.refused(f"{APPOINT} power:uk rank:8 zone:Egypt")
    assert war.rank(war.appoint("uk", 8, "India")) == 8


def test_the_open_board_is_one_theatre_without_capitals():
    war = War("open")
    war.appoint("us", 8, "Normandy")
    assert "only one there" in war.refused(f"{APPOINT} power:us rank:8 zone:Okinawa")
    assert "has none" in war.refused(f"{APPOINT} power:us rank:9 zone:Washington")


def test_a_sixth_star_is_offered_and_sends_him_to_his_capital_for_good():
    war = War()
    war.appoint("germany", 8, "Finland")
    assert "fixed at the capital" in earn(war, 1)
    war.answer("award-offer", "accept")
    assert war.roster == [("germany", "army", 9, "Germany")]
    assert "stays at his capital" in war.refused("@axis /officer move zone:Poland")


def test_a_six_star_admiral_goes_to_a_sea_zone_beside_the_capital():
    war = War()
    war.appoint("uk", 8, "12 Sea Zone")
    war.battle("13 Sea Zone", "4 bb", "4 dd", "1111 6666", "against:italy", "uk")
    war.answer("award-offer", "accept")
    beside = {f"to {n} Sea Zone" for n in (2, 3, 6, 7, 8)}
    assert f"to {war.where(1)}" in beside
    assert set(war.choices("officer-elsewhere")) == beside


def test_a_power_has_one_six_star_in_both_branches_together():
    war = War()
    war.appoint("germany", 8, "Finland")
    war.appoint("germany", 9, "5 Sea Zone")
    assert "only one 6-star" in earn(war, 1)
    assert war.rank(1) == 8


def test_there_is_no_rank_above_six_stars():
    war = War()
    war.appoint("germany", 9, "Germany")
    assert "no higher rank" in earn(war, 1)


def test_a_six_star_needs_a_free_capital_and_an_admiral_a_coast():
    war = War()
    war.give("uk", "Italy")
    assert "has none" in war.refused(f"{APPOINT} power:china rank:9 zone:Yunnan")
    assert "no coast" in war.refused(f"{APPOINT} power:ussr rank:9 zone:4 Sea Zone")
    assert "enemy holds" in war.refused(f"{APPOINT} power:italy rank:9 zone:Libya")


def test_a_six_star_driven_from_his_capital_returns_when_it_is_freed():
    war = War()
    war.appoint("ussr", 9, "Russia")
    war.battle("Russia", "1 inf", "none", "1 11")
    war.done()
    assert war.where(1) != "Russia"
    war.battle("Russia", "1 inf", "none", "5 11", power="uk")
    assert war.where(1) == "Russia"
