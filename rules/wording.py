"""Forces and lists in plain words. What `describe` writes, `read_units` reads back."""

from collections.abc import Iterable

from rules.ruleset import Ruleset
from rules.units import ABOARD, SEABORNE, Group, split


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`a, b and c`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def describe(ruleset: Ruleset, force: Iterable[Group], owner: str = "") -> str:
    """A force, as in `2 transports (2 infantry), 1 UK fighter`. Only other owners are named."""
    force = tuple(force)
    holds = {g.hold for g in force if ABOARD in g.marks}
    if not holds:
        return ", ".join(_parts(ruleset, force, owner)) or "nothing"
    holds &= {g.hold for g in force if ABOARD not in g.marks}
    parts = _parts(ruleset, (g for g in force if g.hold not in holds), owner)
    for hold in sorted(holds):
        cargo, ships = split((g for g in force if g.hold == hold), lambda g: ABOARD in g.marks)
        carried = ", ".join(_parts(ruleset, cargo, owner))
        parts.append(f"{' & '.join(_parts(ruleset, ships, owner))} ({carried})")
    return ", ".join(parts) or "nothing"


def _parts(ruleset: Ruleset, force: Iterable[Group], owner: str) -> list[str]:
    units, order = ruleset.units, ruleset.unit_order
    alike: dict[tuple[str, str, int, bool, int | None], int] = {}
    for g in force:
        moves = g.moves if units[g.type].domain == "air" else None
        key = (g.owner, g.type, g.damage, SEABORNE in g.marks, moves)
        alike[key] = alike.get(key, 0) + g.count
    parts = []
    for key in sorted(alike, key=lambda key: (key[0] != owner, key[0], order[key[1]])):
        (power, type, damage, seaborne, moves), count = key, alike[key]
        if not count:
            continue
        words = units[type].name if count == 1 else units[type].plural
        if owner and power != owner:
            words = f"{ruleset.adjective(power)} {words}"
        if seaborne:
            words = f"seaborne {words}"
        if damage:
            words = f"damaged {words}"
        if moves is not None:
            words = f"{words} ({counted(moves, 'move')} left)"
        parts.append(f"{count} {words}")
    return parts


# Control characters cannot come from players, so they are safe as marks for a front end to style.
HEADING = "\x02"
HIT = "\x03"  # on both sides of a die's face


def hit(face: int) -> str:
    return f"{HIT}{face}{HIT}"


def heading(text: str) -> str:
    """A line that starts a section."""
    return HEADING + text
