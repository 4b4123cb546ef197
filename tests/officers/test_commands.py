"""Names, service records, and who may use each command."""

import pytest

from tests.officers.staff import War
from tests.support.table import Channel


def test_the_service_record_tells_of_battles_promotions_and_captivity():
    war = War()
    war.battle("Karelia", dice="1 6 11")
    war.done()
    war.battle("Karelia", dice="6 6 1", power="ussr")
    war.done("ussr")
    war.battle("Karelia", "1 inf", "none", "3 11", power="ussr")
    war.done("ussr")
    war.give("germany", "Russia")
    story = [
        "Round 1: made Captain in Karelia S.S.R.",
        "Round 1: defended Karelia S.S.R. from USSR, won; 1 of 1 point spent",
        "Round 1: promoted to Major",
        "Round 2: defended Karelia S.S.R. from USSR, lost",
        "Round 2: captured by USSR in Karelia S.S.R.",
        "Round 2: held in Russia",
        "Round 2: freed from Russia",
        "Round 2: returns to Russia",
    ]
    for entry, start in zip(war.record(1), story, strict=True):
        assert entry.startswith(start)


@pytest.mark.parametrize("called", ["1", "#1", "rommel", "Erwin Rommel", "the Colonel", "Poland"])
def test_an_officer_is_called_by_number_name_rank_or_zone(called):
    war = War()
    war.appoint("germany", 3, "Poland")
    war.appoint("germany", 2, "France")
    war.ok("@axis /officer name officer:1 name:Erwin  Rommel")
    assert "Colonel Erwin Rommel moves" in war.ok(f"@axis /officer move {called} zone:Germany")


def test_an_unclear_or_unknown_officer_is_refused_with_the_choices():
    war = War()
    assert "no officer of yours" in war.refused("@axis /officer move zone:Germany")
    war.appoint("germany", 3, "Poland")
    war.appoint("germany", 3, "France")
    for called in ("Colonel", "Patton", "7"):
        why = war.refused(f"@axis /officer move officer:{called} zone:Germany")
        assert "#1 Colonel, Poland or #2 Colonel, France" in why


@pytest.mark.parametrize(
    ("name", "why"),
    [("x" * 33, "32 characters"), ("12", "letter"), ("No #1", "#"), ("KURT", "Another")],
)
def test_a_name_must_be_short_readable_and_his_own(name, why):
    war = War()
    war.appoint("germany", 1, "Poland")
    war.appoint("ussr", 1, "Russia", "name:Kurt")
    assert why in war.refused(f"@axis /officer name officer:1 name:{name}")


def test_a_prisoner_is_still_named_by_his_own_player():
    war = War()
    war.capture()
    war.ok("@allies /officer name officer:1 name:Yakov")
    assert "Captain Yakov (#1)" in war.ok("/pow list")


@pytest.mark.parametrize("command", ["move zone:Germany", "assign zone:Ukraine", "name name:Fritz"])
def test_only_his_own_player_commands_an_officer(command):
    war = War()
    war.appoint("germany", 5, "Poland")
    assert "played by @axis" in war.refused(f"@allies /officer {command} officer:1")
    assert "no power in this game" in war.refused(f"@gm /officer {command} officer:1")


def test_only_the_game_master_appoints_and_dismisses_and_not_during_battles():
    war = War()
    war.appoint("germany", 1, "France")
    lines = ("/officer appoint power:germany rank:1 zone:Poland", "/officer dismiss officer:1")
    assert all("game master" in war.refused(f"@axis {line}") for line in lines)
    war.attack("Ukraine")
    war.answer("confirm", "end")
    assert all("under way" in war.refused(f"@gm {line}") for line in lines)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("rank:10 zone:Poland", "rank"),
        ("rank:Admiral zone:Poland", "army rank"),
        ("rank:1 zone:Poland branch:navy", "stay at sea"),
        ("rank:1 zone:Poland branch:air", "branch"),
        ("rank:1 zone:Atlantis", "Atlantis"),
    ],
)
def test_an_appointment_needs_a_real_rank_branch_and_zone(options, why):
    assert why in War().refused(f"@gm /officer appoint power:germany {options}")


def test_a_rank_may_be_given_in_stars():
    war = War()
    assert war.rank(war.appoint("germany", "2-star", "Poland")) == 5


def test_a_dismissed_prisoner_closes_his_camp_and_his_number_is_not_reused():
    war = War()
    war.capture()
    war.ok("@gm /officer dismiss officer:1")
    assert (war.camps, war.asked) == ({}, [])
    assert war.appoint("ussr", 1, "Russia") == 2


def test_points_need_a_declared_battle():
    war = War()
    war.appoint("germany", 5, "Poland")
    assert "declared battle" in war.refused("@axis /officer assign officer:1 zone:Ukraine")
    war.attack("East Poland")
    assert "No attack" in war.refused("@axis /officer assign officer:1 zone:Ukraine")


@pytest.mark.parametrize("line", ["/officer list", "/pow list", "/officer move zone:Poland"])
def test_without_a_game_the_commands_say_so(line):
    assert "no game" in Channel().refused(line)
