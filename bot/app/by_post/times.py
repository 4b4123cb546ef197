"""Reading time zones, quiet hours, lengths of time and dates, as players type them."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from bot.app.by_post.clock import QUARTER
from rules.errors import Ambiguous, Malformed
from rules.notation.text import fold, quoted
from rules.wording import counted, listed

OFF = ("off", "none", "never", "no", "0")
MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
HOURS_IN = {"hours": 1, "hrs": 1, "days": 24, "weeks": 168, "wks": 168}
LONGEST_QUIET = 14  # hours
# A short name stands for a place, so that the referee follows its summer time.
SHORT_NAMES = {
    "et est edt eastern": ["America/New_York"],
    "ct cdt central": ["America/Chicago"],
    "mt mst mdt mountain": ["America/Denver"],
    "pt pst pdt pacific": ["America/Los_Angeles"],
    "cet cest": ["Europe/Paris"],
    "eet eest": ["Europe/Athens"],
    "bst uk": ["Europe/London"],
    "jst": ["Asia/Tokyo"],
    "aedt": ["Australia/Sydney"],
    "nzst nzdt": ["Pacific/Auckland"],
    "utc gmt z": ["UTC"],
    "aest": ["Australia/Sydney", "Australia/Brisbane"],
    "cst": ["America/Chicago", "Asia/Shanghai"],
    "ist": ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
}


@cache
def zone_names() -> list[str]:
    # Etc/GMT+5 is five hours behind, which nobody expects.
    return sorted(name for name in available_timezones() if "/" in name and name[:4] != "Etc/")


def read_timezone(text: str) -> str:
    key = fold(text)
    offset = re.fullmatch(r"(?:utc|gmt)?([+-])(\d\d?)(?::?(00|30|45))?", _bare(text))
    if offset and int(offset[2]) <= 14:
        minutes = f":{offset[3]}" if offset[3] not in (None, "00") else ""
        return f"UTC{offset[1]}{int(offset[2])}{minutes}"
    cities = {name: fold(name.rpartition("/")[2]) for name in zone_names()}
    found = (
        next((zones for names, zones in SHORT_NAMES.items() if key in names.split()), None)
        or [name for name in cities if fold(name) == key]
        # One city under two names keeps the same time under both.
        or [name for name, city in cities.items() if city == key][:1]
    )
    if len(found) > 1:
        raise Ambiguous(f"{quoted(text)} could be {listed(found, 'or')}. Say which.")
    if not found:
        near = get_close_matches(fold(text.rpartition("/")[2]), set(cities.values()), 1, 0.75)
        hint = next((f" Did you mean {n}?" for n, city in cities.items() if city in near), "")
        raise Malformed(
            f"{quoted(text)} is no time zone.{hint} Give a big city, as in Berlin or New York, "
            "or an offset, as in UTC+2."
        )
    return found[0]


def _bare(text: str) -> str:
    return re.sub("[−–—]", "-", "".join(text.casefold().split()))


def read_quiet(text: str) -> tuple[int, int] | None:
    if fold(text) in OFF:
        return None
    clock = r"(\d\d?)(?:[:.h]?([0-5]\d))?h?(am|pm)?"
    typed = re.sub(r"(?<=[ap])\.?m\.?", "m", _bare(text)).replace("midnight", "12am")
    found = re.fullmatch(rf"(?:from)?{clock}(?:-|to|until|till){clock}", typed)
    if not found or max(int(found[1]), int(found[4])) > 24:
        raise Malformed("Give quiet hours as in 22-8, 23:30-7:00 or 10pm-8am, or off.")
    start, end = (
        (int(hour) % (12 if half else 24) + 12 * (half == "pm")) * 60 + int(minute or 0)
        for hour, minute, half in (found.groups()[:3], found.groups()[3:])
    )
    if start % QUARTER or end % QUARTER:
        raise Malformed("Quiet hours start and end on a quarter hour, as in 22:30-7:15.")
    if not 0 < (end - start) % 1440 <= LONGEST_QUIET * 60:
        raise Malformed(
            f"Quiet hours last up to {LONGEST_QUIET} hours, and {write_quiet((start, end))} does "
            "not. Use the 24-hour clock, as in 22-8."
        )
    return start, end


def write_quiet(quiet: tuple[int, int]) -> str:
    return " to ".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in quiet)


def read_hours(text: str, bare: int = 1) -> int | None:
    """A length of time, in whole hours. `bare` is the hours in a number without a unit."""
    typed = re.sub(
        r"^(?:for |in )?(?:an? |one )?",
        lambda m: "1" * m[0].endswith(("a ", "an ", "one ")),
        text.casefold(),
    )
    part = r"([0-9]{1,5}(?:\.[0-9]{1,2})?)([a-z]*)"
    typed = re.sub(r"\s|,(?![0-9])|and", "", typed)
    if not re.fullmatch(r"(?:[0-9]{1,5}(?:\.[0-9]{1,2})?[a-z]+){1,3}|[0-9]{1,5}", typed):
        return None
    hours = 0.0
    for number, unit in re.findall(part, typed):
        each = next((n for name, n in HOURS_IN.items() if name.startswith(unit)), None)
        if each is None:
            return None
        hours += float(number) * (each if unit else bare)
    return int(hours) if hours.is_integer() else None


def write_hours(hours: int) -> str:
    return counted(hours // 24, "day") if hours > 24 and not hours % 24 else counted(hours, "hour")


def read_until(text: str, now: datetime, zone: tzinfo) -> datetime:
    """A length of time from now, or the start of a day in this zone."""
    typed = re.sub(r"^(?:until|till|to) ", "", " ".join(text.casefold().split()))
    if re.fullmatch(r"\d\d?[./-]\d\d?(?:[./-]\d*)?", typed):
        raise Ambiguous(f"{quoted(text)} reads two ways. Name the month, as in 5 Jan.")
    if hours := read_hours(typed, bare=24):
        return now + timedelta(hours=hours)
    try:
        day = _day(typed, now.astimezone(zone).date())
        return datetime.combine(day, time(), zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Malformed(
            f"{quoted(text)} is no day or length of time. Write it as in 3 days, Monday or 5 Jan."
        ) from None


def _day(typed: str, today: date) -> date:
    def place(word: str, names: str) -> int:
        return [len(word) > 2 and name.startswith(word) for name in names.split()].index(True)

    words = re.findall(r"[a-z]+|\d+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the)\b", "", typed))
    numbers = [int(word) for word in words if word.isdecimal()]
    names = [word for word in words if not word.isdecimal()]
    if names == ["tomorrow"] and not numbers:
        return today + timedelta(days=1)
    if len(names) == 1 and not numbers:
        return today + timedelta(days=(place(names[0], WEEKDAYS) - today.weekday() - 1) % 7 + 1)
    if not names and len(numbers) == 3 and len(words[0]) == 4:
        return date(*numbers)
    if len(names) != 1 or len(numbers) > 2:
        raise ValueError(typed)
    month = place(names[0], MONTHS) + 1
    year = today.year + ((month, numbers[0]) < (today.month, today.day))
    return date(numbers[1] if numbers[1:] else year, month, numbers[0])
