"""A side's fire in words: every die, and what it needed."""

from itertools import groupby

from bot.render.cards import hit
from rules.dice.volley import Dice, Pool
from rules.events import Fired
from rules.hooks import OWN, RULES
from rules.ruleset import Ruleset
from rules.wording import counted, listed

FRACTIONS = ("", "⅙", "⅓", "½", "⅔", "⅚")


def faces(rolled: tuple[int, ...], at: int) -> str:
    return " ".join(hit(face) if face <= at else str(face) for face in rolled)


def fire_lines(ruleset: Ruleset, fired: Fired, under: str = "") -> list[str]:
    """`under` is the rule that the report's title names already."""
    unusual = fired.rule and (
        fired.round or (RULES[fired.rule].switch and fired.rule != under and fired.pools[0].name)
    )
    step = f", {_name(ruleset, fired.rule)}" if unusual else ""
    lines = [f"{ruleset.power_name(fired.power)}{step}: {counted(fired.hits, 'hit')}"]
    for pool in fired.pools:
        # The printed rules' limits are known to all, and a house rule's gets a line of its own.
        limit = "" if pool.limited_by else _limit(ruleset, pool)
        if pool.summed:
            parts = " + ".join(_firers(ruleset, fired, line) for line in pool.summed)
            lines.append(f"· {parts}{_sum(pool)}{limit}")
        else:
            lines += [
                f"· {_firers(ruleset, fired, line)}: {faces(line.faces, line.at)}{limit}"
                for line in pool.dice
            ]
        rerolls = [(r.by, pool.dice[r.line].at, r.face) for r in pool.rerolls]
        for (by, at), again in groupby(rerolls, lambda reroll: reroll[:2]):
            lines.append(f"· {by} re-rolls at {at}: {faces(tuple(r[2] for r in again), at)}")
        lines += [_house_limit(ruleset, pool)] if pool.limited_by else []
    return lines


def _name(ruleset: Ruleset, rule: str) -> str:
    name = ruleset.rule(rule).name
    as_written = rule.startswith(OWN) or name[1].isupper() or "'" in name
    return name if as_written else name[0].lower() + name[1:]


def _firers(ruleset: Ruleset, fired: Fired, line: Dice) -> str:
    unit = ruleset.units.get(line.unit)
    owner = "" if line.power == fired.power else f"{ruleset.power_name(line.power)} "
    # A gun's dice count the aircraft that it fires at, not the guns.
    one, many = (
        (unit.name, unit.plural) if unit and "anti-air" not in unit.traits else ("shot", "shots")
    )
    rules = [_name(ruleset, rule) for rule in line.rules]
    if line.second and not line.faces:  # a second die that is not rolled counts at its average
        whole, part = divmod(line.worth / line.count, 1)
        rules.append(f"{_name(ruleset, line.second.rule)}: {whole}{FRACTIONS[int(part * 6)]} each")
    why = f" ({', '.join(rules)})" if rules else ""
    return f"{counted(line.count, owner + one, owner + many)} at {line.at}{why}"


def _limit(ruleset: Ruleset, pool: Pool) -> str:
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
    return f"↳ {limit} ({', '.join(_name(ruleset, id) for id in pool.limited_by)})."


def _sum(pool: Pool) -> str:
    carried = (
        f" {'+' if pool.carried > 0 else '−'} {abs(pool.carried)} carried" if pool.carried else ""
    )
    results = [counted(pool.sure, "hit")] if pool.sure or not pool.dice else []
    results += [f"a die at {die.at}: {faces(die.faces, die.at)}" for die in pool.dice]
    left = f", {pool.left} over" if pool.left else ""
    return f"{carried} = {pool.points + pool.carried} → {' and '.join(results)}{left}"
