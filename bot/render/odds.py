"""Odds in words: in full for whoever asks, and in a line or two under a declaration."""

from collections.abc import Sequence
from math import ceil

from bot.render.cards import Card
from rules.dice.volley import ROLES, Role
from rules.hooks import RULES
from rules.notation.orders import write_orders
from rules.odds.endings import UNFOUGHT, Lineup, Odds
from rules.units import OFFSHORE, Group, split
from rules.wording import counted, describe, heading

RARE = 0.0005  # what would be shown as 0.0%
OUTCOMES = {
    "taken": "{attacker} takes the territory",
    "relieved": "{attacker} drives the invader out",
    "cleared": "{attacker} wins{empty_handed}",
    "held": "{defender} holds",
    "retreated": "{attacker} retreats",
    "contested": "The zone stays contested",
    "stalemate": "Neither side can finish it",
    "destroyed": "Both are destroyed",
    UNFOUGHT: "The attack never arrives",
}


def percent(odds: Odds, chance: float) -> str:
    """Rounding makes nothing look certain or impossible, and no sample shows decimals."""
    if not odds.exact:
        return (
            f"{min(max(round(100 * chance), 1), 99)}%"
            if 0.01 <= chance <= 0.99
            else ("under 1%" if chance < 0.01 else "over 99%")
        )
    if min(chance, 1 - chance) < 1e-12:
        return f"{chance:.0%}"
    return "under 0.1%" if chance < RARE else "over 99.9%" if chance > 1 - RARE else f"{chance:.1%}"


def _sides(odds: Odds) -> dict[Role, Lineup]:
    return {"attacker": odds.attacker, "defender": odds.defender}


def _name(odds: Odds, role: Role) -> str:
    return odds.ruleset.power_name(_sides(odds)[role].power)


def outcomes(odds: Odds) -> list[tuple[str, float]]:
    words = {str(role): _name(odds, role) for role in ROLES}
    words["empty_handed"] = "" if odds.sea else ", with no land unit left to take it"
    return [(text.format(**words), odds.chance_of(id)) for id, text in OUTCOMES.items()]


def _losses(odds: Odds) -> str:
    parts = []
    for role in ROLES:
        lost = odds.ipcs_lost(role)
        margin = "" if odds.exact else f" ±{odds.margin_of(lost):.1f}"
        parts.append(f"{_name(odds, role)} {odds.mean(lost):,.1f}{margin}")
    return f"IPCs lost on average: {', '.join(parts)}"


def _damage(odds: Odds) -> list[str]:
    damage, unflown = odds.endings.damage, odds.chance_of(UNFOUGHT)
    if unflown > 1 - RARE:
        return ["It finds nothing to strike, or never gets there."]
    if not damage.any():
        return []
    margin = "" if odds.exact else f" ±{odds.margin_of(damage):.1f}"
    none = percent(odds, odds.mean(damage == 0))
    return [f"Damage on average: {odds.mean(damage):,.1f}{margin} (none at all: {none})"]


def _method(odds: Odds) -> str:
    if odds.exact:
        return "Exact"
    points = counted(ceil(100 * odds.margin), "point")
    return f"Sampled from {odds.samples:,} fights: each chance is within {points}, 19 times in 20"


def _forces(odds: Odds, role: Role) -> str:
    side = _sides(odds)[role]
    ships, force = split(side.force, lambda group: OFFSHORE in group.marks)
    support = f"; bombarding: {describe(odds.ruleset, ships, side.power)}" * bool(ships)
    return f"{_name(odds, role)}: {describe(odds.ruleset, force, side.power)}{support}"


def _survivors(odds: Odds, role: Role) -> list[str]:
    if not (left := odds.likely_survivors(role)):
        return []
    force = describe(odds.ruleset, (Group("", unit, count) for unit, count in left.items()))
    chance = percent(odds, odds.mean(odds.standing(role)))
    return [f"{_name(odds, role)}, if any ({chance}): {force}"]


def _orders(odds: Odds, role: Role) -> str:
    side, units = _sides(odds)[role], odds.ruleset.units
    clauses = [write_orders(side.orders, odds.ruleset)]
    if side.orders.lose is None and len(side.losses) > 1:
        names: list[str] = []
        for unit, fatal in side.losses:
            name = units[unit].plural if fatal else f"damage to {units[unit].plural}"
            names.append(f"the last {units[unit].name}" if name in names else name)
        clauses.append(f"lose {', '.join(dict.fromkeys(names))}")
    if role == "attacker" and side.orders.retreat is None:
        clauses.append("fight to the end")
    if side.orders.submerge is None and any(odds.ruleset.has(g, "submarine") for g in side.force):
        clauses.append("never submerge")
    return f"{_name(odds, role)}: {'; '.join(filter(None, clauses)) or 'none needed'}"


def odds_card(odds: Odds, zone: str = "", remarks: Sequence[str] = ()) -> Card:
    ruleset = odds.ruleset
    lines = [_forces(odds, role) for role in ROLES] + [""]
    if odds.mission:
        lines += [*_damage(odds), _losses(odds)]
        if survivors := _survivors(odds, "attacker"):
            lines += ["", heading("Likely survivors"), *survivors]
        if orders := [side for side in ROLES if _sides(odds)[side].orders.commits]:
            lines += ["", heading("Orders assumed"), *(_orders(odds, role) for role in orders)]
    else:
        (first, main), *rest = [(text, p) for text, p in outcomes(odds) if p > 0]
        lines += [heading(f"{first}: {percent(odds, main)}")]
        lines += [f"{text}: {percent(odds, chance)}" for text, chance in rest]
        lines += [_losses(odds)]
        if survivors := [line for role in ROLES for line in _survivors(odds, role)]:
            lines += ["", heading("Likely survivors"), *survivors]
        lines += ["", heading("Orders assumed"), *(_orders(odds, role) for role in ROLES)]
    house = sum(RULES[setting.id].switch for setting in ruleset.rules)
    played = [ruleset.name, *[RULES[ruleset.dice.id].name] * (ruleset.dice.id != "dice")]
    played += [counted(house, "optional rule")] * bool(house)
    what = f"{RULES[odds.mission].name}: odds" if odds.mission else "Odds"
    return Card(
        title=f"{what} in {zone}" if zone else what,
        lines=(*lines, *odds.notes, *remarks),
        footer=f"{_method(odds)} · {' · '.join(played)}",
        power=odds.attacker.power,
    )


def _in_brief(zone: str, odds: Odds) -> list[str]:
    sampled = "" if odds.exact else f" (sampled, ±{ceil(100 * odds.margin)})"
    if odds.mission:
        what = RULES[odds.mission].name.lower()
        title = heading(f"{zone}: the odds of the {what}{sampled and ' (sampled)'}")
        return [title, *_damage(odds), _losses(odds)]
    likely = [(text, chance) for text, chance in outcomes(odds) if chance >= 0.005]
    chances = [f"{text}: {percent(odds, chance)}" for text, chance in likely]
    return [heading(f"{zone}: the odds{sampled}"), *chances, _losses(odds)]


def forecast_card(zone: str, odds: Odds) -> Card:
    """For the whole channel, so these must be odds that know nobody's orders."""
    return Card(
        lines=tuple(_in_brief(zone, odds)),
        footer="With nobody's orders. /odds zone: uses yours, and says more.",
        power=odds.attacker.power,
    )
