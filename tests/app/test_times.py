"""Reading times, and the arithmetic of quiet hours."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.app.by_post import clock
from bot.app.by_post.times import read_quiet, read_timezone, read_until
from bot.store.records import Profile
from rules.errors import Ambiguous, Malformed
from tests.support.table import MONDAY_NOON, Channel


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("europe/berlin", "Europe/Berlin"),
        (" New  York ", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("PST", "America/Los_Angeles"),
        ("gmt", "UTC"),
        ("GMT −5", "UTC-5"),
        ("+05:30", "UTC+5:30"),
    ],
)
def test_time_zones(typed, zone):
    assert read_timezone(typed) == zone


def test_a_doubtful_time_zone_is_asked_about():
    with pytest.raises(Ambiguous, match="Asia/Shanghai"):
        read_timezone("CST")
    with pytest.raises(Malformed, match="Did you mean Europe/Berlin"):
        read_timezone("Berlinn")
    with pytest.raises(Malformed):
        read_timezone("../../etc/passwd")


def test_an_offset_west_of_greenwich_is_behind():
    assert "it is 08:30" in Channel().ok("/me timezone:UTC-3:30")


@pytest.mark.parametrize(
    "typed", ["22-8", "22:00 – 08:00", "10 p.m. to 8am", "2200-0800", "22h-8h"]
)
def test_quiet_hours(typed):
    assert read_quiet(typed) == (22 * 60, 8 * 60)


@pytest.mark.parametrize("typed", ["10-8", "8-8", "25-3", "22:10-8", "night", "22"])
def test_quiet_hours_that_cannot_be(typed):
    with pytest.raises(Malformed):
        read_quiet(typed)


def test_quiet_hours_need_a_time_zone_and_outlast_a_move():
    channel = Channel()
    assert "timezone:" in channel.refused("/me quiet:23-7")
    channel.ok("/me timezone:Oslo quiet:23-7")
    assert channel.data("/me Tokyo") == {"timezone": "Asia/Tokyo", "quiet": "23:00 to 07:00"}
    assert channel.data("/me quiet:off")["quiet"] is None


@pytest.mark.parametrize(
    ("typed", "until"),
    [
        ("3", "01-07T12"),
        ("for a week", "01-11T12"),
        ("36h", "01-06T00"),
        ("tomorrow", "01-04T23"),
        ("Monday", "01-10T23"),
        ("until 9th Jan", "01-08T23"),
        ("January 9, 2027", "01-08T23"),
        ("2027-01-09", "01-08T23"),
    ],
)
def test_a_day_starts_at_the_players_own_midnight(typed, until):
    read = read_until(typed, MONDAY_NOON, ZoneInfo("Europe/Berlin"))
    assert read == datetime.fromisoformat(f"2027-{until}:00Z")


@pytest.mark.parametrize("typed", ["01/02", "1.2.2027", "30 Feb", "soon", "Jan", "9" * 50 + " Jan"])
def test_a_doubtful_day_is_never_guessed(typed):
    with pytest.raises((Ambiguous, Malformed)):
        read_until(typed, MONDAY_NOON, UTC)


def test_the_morning_comes_at_the_right_hour_when_the_clocks_change():
    berlin = Profile("Europe/Berlin", (22 * 60, 8 * 60))
    for night, morning in (("03-27T23", "03-28T06"), ("10-30T23", "10-31T07")):
        at, end = (datetime.fromisoformat(f"2027-{t}:00Z") for t in (night, morning))
        assert clock.reachable(berlin, at) == end


def test_no_reminder_or_deadline_ever_falls_in_quiet_hours():
    chance = random.Random(5)
    for _ in range(500):
        zone = chance.choice(["Asia/Kathmandu", "America/St_Johns", "Australia/Lord_Howe"])
        first, length = chance.randrange(24), chance.randint(1, 14)
        profile = Profile(zone, (first * 60, (first + length) % 24 * 60))
        start = clock.reachable(profile, MONDAY_NOON + timedelta(minutes=chance.randrange(525_600)))
        hours = chance.choice([1, 12, 24, 72])
        due = clock.deadline(profile, start, hours)
        reminder = clock.reminder(profile, start, due, 4)
        assert due >= start + timedelta(hours=hours)
        assert start < reminder < due if reminder else hours < 24
        for at in filter(None, (start, due, reminder)):
            assert (at.astimezone(ZoneInfo(zone)).hour - first) % 24 >= length
