"""Matching the units a player names to the groups he really has."""

from rules.errors import Illegal
from rules.ruleset import Ruleset
from rules.units import SEABORNE, Force, Group, size, take, without
from rules.wording import describe


def pick(ruleset: Ruleset, force: Force, named: Force, power: str) -> Force:
    """The named units, out of `force`. What a name leaves unsaid goes to the closest match.

    Raises `Illegal` if they are not all there.
    """
    picked: list[Group] = []
    rest = force
    # The most exact names choose first, so that a loose one cannot take their units.
    for name in sorted(named, key=lambda g: (g.owner == power, not g.marks, g.moves is None)):
        fitting = [group for group in rest if _fits(name, group, power)]
        fitting.sort(key=lambda g: (g.owner != name.owner, SEABORNE in g.marks, -g.damage))
        if size(fitting) < name.count:
            raise Illegal(
                f"There is no {describe(ruleset, [name], power)} to choose. "
                f"Choose from: {describe(ruleset, force, power)}."
            )
        chosen = take(fitting, name.count)
        picked += chosen
        rest = without(rest, chosen)
    return tuple(picked)


def _fits(name: Group, group: Group, power: str) -> bool:
    return (
        group.type == name.type
        and name.owner in (power, group.owner)
        and name.damage in (0, group.damage)
        and name.moves in (None, group.moves)
        and (SEABORNE not in name.marks or SEABORNE in group.marks)
    )
