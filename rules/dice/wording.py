"""A pool in words: every die, and what it needed."""

from itertools import groupby

from rules.dice.rows import Row, rows
from rules.dice.volley import Dice, Pool
from rules.hooks import OWN
from rules.ruleset import Ruleset
from rules.wording import counted, hit, listed

FRACTIONS = ("", "⅙", "⅓", "½", "⅔", "⅚")


def faces(rolled: tuple[int, ...], at: int) -> str:
    return " ".join(hit(face) if face <= at else str(face) for face in rolled)


def pool_lines(ruleset: Ruleset, power: str, pool: Pool) -> list[str]:
    """`power` is the one that fires. Only its allies' units are named by their owner."""
    # The printed rules' limits are known to all, and a house rule's gets a line of its own.
    known = "" if pool.limited_by else limit(ruleset, pool)
    lines = []
    if pool.summed:
        parts = " + ".join(_firers(ruleset, power, Row(line)) for line in pool.summed)
        lines.append(f"· {parts}{_sum(pool)}{known}")
    for row in rows(pool):
        at = row.dice.at
        if not pool.summed:
            lines.append(f"· {_firers(ruleset, power, row)}: {faces(row.dice.faces, at)}{known}")
        for by, again in groupby(row.rerolls, lambda reroll: reroll.by):
            lines.append(f"· {by} re-rolls at {at}: {faces(tuple(r.face for r in again), at)}")
    return [*lines, _house_limit(ruleset, pool)] if pool.limited_by else lines


def rule_name(ruleset: Ruleset, rule: str) -> str:
    """As it is written within a sentence."""
    name = ruleset.rule(rule).name
    as_written = rule.startswith(OWN) or name[1].isupper() or "'" in name
    return name if as_written else name[0].lower() + name[1:]


def averaged(ruleset: Ruleset, line: Dice) -> list[str]:
    """A second die that is not rolled counts at its average."""
    if not line.second or line.faces:
        return []
    whole, part = divmod(line.worth / line.count, 1)
    return [f"{rule_name(ruleset, line.second.rule)}: {whole}{FRACTIONS[int(part * 6)]} each"]


def _firers(ruleset: Ruleset, power: str, row: Row) -> str:
    line = row.dice
    unit = ruleset.units.get(line.unit)
    owner = "" if line.power == power else f"{ruleset.adjective(line.power)} "
    # A gun's dice count the aircraft that it fires at, not the guns.
    one, many = (
        (unit.name, unit.plural) if unit and "anti-air" not in unit.traits else ("shot", "shots")
    )
    if row.earned:
        one, many = f"{one} fires again", f"{many} fire again"
    rules = [*(rule_name(ruleset, rule) for rule in line.rules), *averaged(ruleset, line)]
    why = f" ({', '.join(rules)})" if rules else ""
    return f"{counted(line.count, owner + one, owner + many)} at {line.at}{why}"


def limit(ruleset: Ruleset, pool: Pool) -> str:
    """What it can hit, as a bracket to follow its firers."""
    if not pool.spared:
        return ""
    units = ruleset.units
    for word, types in (("on", pool.targets), ("not on", pool.spared)):
        if len(types) == 1:
            return f" ({word} {units[types[0]].plural})"
    for word, types in (("on", pool.targets), ("not on", pool.spared)):
        if all(units[type].domain == "air" for type in types):
            return f" ({word} aircraft)"
    return f" (on {listed(units[type].plural for type in pool.targets)})"


def _house_limit(ruleset: Ruleset, pool: Pool) -> str:
    units = ruleset.units
    can, cannot = (
        "aircraft"
        if all(units[type].domain == "air" for type in types)
        and all(units[type].domain != "air" for type in others)
        else listed((units[type].plural for type in types), "or")
        for types, others in ((pool.targets, pool.spared), (pool.spared, pool.targets))
    )
    only = can == "aircraft" or (cannot != "aircraft" and len(pool.targets) <= len(pool.spared))
    limit = f"Can hit only {can}" if only else f"Cannot hit {cannot}"
    return f"↳ {limit} ({', '.join(rule_name(ruleset, id) for id in pool.limited_by)})."


def _sum(pool: Pool) -> str:
    carried = (
        f" {'+' if pool.carried > 0 else '−'} {abs(pool.carried)} carried" if pool.carried else ""
    )
    results = [counted(pool.sure, "hit")] if pool.sure or not pool.dice else []
    results += [f"a die at {die.at}: {faces(die.faces, die.at)}" for die in pool.dice]
    left = f", {pool.left} over" if pool.left else ""
    return f"{carried} = {pool.points + pool.carried} → {' and '.join(results)}{left}"
