"""When a player may be pinged, and when his time is up."""

from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.store.records import Profile

HOUR = timedelta(hours=1)
QUARTER = 15  # minutes: quiet hours, and every time zone, keep to the quarter hour


def zone_of(profile: Profile) -> tzinfo:
    name = profile.timezone
    if name[:4] in ("UTC+", "UTC-"):
        hours, _, minutes = name[4:].partition(":")
        offset = timedelta(hours=int(hours), minutes=int(minutes or 0))
        return timezone(-offset if name[3] == "-" else offset)
    return ZoneInfo(name) if name not in ("", "UTC") else UTC


def is_quiet(profile: Profile, at: datetime) -> bool:
    if profile.quiet is None:
        return False
    local = at.astimezone(zone_of(profile))
    start, end = profile.quiet
    return (local.hour * 60 + local.minute - start) % 1440 < (end - start) % 1440


def reachable(profile: Profile, at: datetime) -> datetime:
    """The first moment from this one at which he is neither away nor in his quiet hours."""
    at = max(at, profile.away or at)
    # Stepping, unlike adding up wall-clock times, is right on the nights that clocks change.
    while is_quiet(profile, at):
        at = at.replace(second=0, microsecond=0) + timedelta(minutes=QUARTER - at.minute % QUARTER)
    return at


def may_ping(profile: Profile, at: datetime) -> bool:
    return reachable(profile, at) == at


def deadline(profile: Profile, start: datetime, hours: int) -> datetime:
    """One that would fall in his quiet hours waits until an hour after them."""
    due = start + hours * HOUR
    return due if may_ping(profile, due) else reachable(profile, due) + HOUR


def reminder(profile: Profile, start: datetime, due: datetime, hours: int) -> datetime | None:
    """One that would fall in his quiet hours comes after them, if in time, or else before."""
    at = max(due - hours * HOUR, start + (due - start) / 2)
    if may_ping(profile, at):
        return at
    if (after := reachable(profile, at)) <= due - HOUR:
        return after
    while at > start and not (may_ping(profile, at) and may_ping(profile, at + HOUR / 2)):
        at -= HOUR / 2
    return at if at > start + HOUR else None
