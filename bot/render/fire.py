"""A side's fire in words."""

from rules.dice.wording import pool_lines, rule_name
from rules.events import Fired
from rules.hooks import RULES
from rules.ruleset import Ruleset
from rules.wording import counted


def fire_lines(ruleset: Ruleset, fired: Fired, under: str = "") -> list[str]:
    """`under` is the rule that the report's title names already."""
    unusual = fired.rule and (
        fired.round or (RULES[fired.rule].switch and fired.rule != under and fired.pools[0].name)
    )
    step = f", {rule_name(ruleset, fired.rule)}" if unusual else ""
    return [
        f"{ruleset.power_name(fired.power)}{step}: {counted(fired.hits, 'hit')}",
        *(line for pool in fired.pools for line in pool_lines(ruleset, fired.power, pool)),
    ]
