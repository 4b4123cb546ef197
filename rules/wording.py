"""Forces and lists in plain words. What `describe` writes, `read_units` reads back."""

from collections.abc import Iterable

from rules.ruleset import Ruleset
from rules.units import ABOARD, SEABORNE, Group, merge, split


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`a, b and c`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def describe(ruleset: Ruleset, force: Iterable[Group], owner: str = "") -> str:
    """A force, as in `2 transports (2 infantry), 1 UK fighter`. Only other owners are named."""
    force = tuple(force)
    holds = {g.hold for g in force if ABOARD in g.marks} & {
        g.hold for g in force if ABOARD not in g.marks
    }
    parts = _parts(ruleset, (g for g in force if g.hold not in holds), owner)
    for hold in sorted(holds):
        cargo, ships = split((g for g in force if g.hold == hold), lambda g: ABOARD in g.marks)
        carried = ", ".join(_parts(ruleset, cargo, owner))
        parts.append(f"{' & '.join(_parts(ruleset, ships, owner))} ({carried})")
    return ", ".join(parts) or "nothing"


def _parts(ruleset: Ruleset, force: Iterable[Group], owner: str) -> list[str]:
    order = list(ruleset.units)
    alike = merge(
        Group(
            g.owner, g.type, g.count, g.damage, moves=_range(ruleset, g), marks=g.marks & {SEABORNE}
        )
        for g in force
    )
    parts = []
    for group in sorted(alike, key=lambda g: (g.owner != owner, g.owner, order.index(g.type))):
        unit = ruleset.units[group.type]
        words = [str(group.count)]
        if group.damage:
            words.append("damaged")
        if SEABORNE in group.marks:
            words.append("seaborne")
        if owner and group.owner != owner:
            words.append(ruleset.adjective(group.owner))
        words.append(unit.name if group.count == 1 else unit.plural)
        if group.moves is not None:
            words.append(f"({counted(group.moves, 'move')} left)")
        parts.append(" ".join(words))
    return parts


def _range(ruleset: Ruleset, group: Group) -> int | None:
    return group.moves if ruleset.domain(group) == "air" else None


# Control characters cannot come from players, so they are safe as marks for a front end to style.
HEADING = "\x02"


def heading(text: str) -> str:
    """A line that starts a section."""
    return HEADING + text
