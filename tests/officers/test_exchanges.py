"""Offering and accepting an exchange."""

import pytest

from tests.officers.staff import War


def both_hold(soviets=1):
    """Germany holds the first officers, in Berlin; the UK holds the last, an Italian."""
    war = War()
    war.capture(soviets)
    war.capture(1, "Libya", "italy", "uk")
    return war


def captors(war):
    return [officer["captor"] for officer in war.officers]


def test_nothing_changes_until_the_other_side_accepts_and_play_goes_on():
    war = both_hold()
    assert "offers USSR's Captain #1 for Italy's Captain #2" in war.ok("@axis /pow exchange")
    offer = war.question("exchange").id
    assert "played by @allies" in war.refused(f"@axis /answer choice:accept question:{offer}")
    war.battle("Ukraine", dice="1 6")
    assert captors(war) == ["germany", "uk"]
    war.answer("exchange", "accept")
    assert captors(war) == [None, None]


def test_exchanged_officers_appear_in_the_nearest_friendly_territories():
    war = both_hold()
    war.ok("@axis /pow exchange")
    war.answer("exchange", "accept")
    assert war.where(1) in ("Baltic States", "Karelia S.S.R.")
    assert war.where(2) in ("France", "Northwestern Europe", "Norway")


def test_an_emptied_camp_closes_and_loses_its_guard_but_another_stays():
    war = both_hold(2)
    war.ok("@axis /pow exchange officer:1")
    war.answer("exchange", "accept")
    assert war.camps == {"Germany": ("germany", 1)}
    assert (war.units("Germany"), war.units("United Kingdom")) == ({"infantry": 1}, {})


def test_an_offer_may_be_declined():
    war = both_hold()
    war.ok("@axis /pow exchange")
    war.answer("exchange", "decline")
    assert captors(war) == ["germany", "uk"]
    assert "exchange" not in war.asked


@pytest.mark.parametrize("two", ["1 + 2", "1, 2", "#1 and #2", "#1 Captain, Rock and Sand + 2"])
def test_several_can_be_offered_for_one(two):
    war = both_hold(2)
    war.ok(f"@axis /pow exchange officer:{two} for:3")
    war.answer("exchange", "accept")
    assert captors(war) == [None] * 3


def test_a_prisoner_can_be_offered_for_nothing():
    war = War()
    war.capture()
    assert "for:nothing" in war.refused("@axis /pow exchange")
    war.ok("@axis /pow exchange for:nothing")
    war.answer("exchange", "accept")
    assert captors(war) == [None]


def test_one_offers_only_ones_own_prisoners_for_ones_own_sides_officers():
    war = both_hold()
    assert "no prisoner that you can choose" in war.refused("@axis /pow exchange officer:2")
    assert "no officer to get back" in war.refused("@axis /pow exchange officer:1 for:1")
    assert "no power in this game" in war.refused("@gm /pow exchange")


def test_a_counter_offer_replaces_the_offer():
    war = both_hold(2)
    war.ok("@axis /pow exchange officer:1")
    war.ok("@allies /pow exchange for:1 + 2")
    assert war.asked.count("exchange") == 1
    assert war.question("exchange").power == "germany"


def test_an_offer_lapses_when_one_of_its_officers_goes_free():
    war = both_hold()
    war.ok("@axis /pow exchange")
    war.give("ussr", "Germany")
    assert "exchange" not in war.asked


def test_an_offer_outlasts_a_transfer():
    war = both_hold(2)
    war.ok("@axis /pow exchange officer:1")
    war.ok("@axis /pow transfer officer:1 zone:France")
    war.answer("exchange", "accept")
    assert war.camps == {"Germany": ("germany", 1)}


def test_no_exchange_takes_a_guard_out_of_a_declared_battle():
    war = both_hold()
    war.ok("@axis /pow exchange")
    war.attack("Germany", power="uk")
    assert "under attack" in war.refused(war.answering("exchange", "accept"))


def test_a_default_meant_for_another_question_strikes_no_bargain():
    war = both_hold()
    war.ok("@axis /pow exchange")
    war.attack("Ukraine")
    war.answer("confirm", "end")
    war.ok("@allies /answer default", "1 6")
    assert captors(war) == ["germany", "uk"]
