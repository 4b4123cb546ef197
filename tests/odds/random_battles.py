"""Small battles under random rules, with random orders."""

import random

import rules
from rules.hooks import RULES
from rules.orders import STANCES
from tests.support.core import EDITIONS

LAND = ("infantry", "infantry", "marine", "mech_infantry", "artillery", "tank", "fighter", "bomber")
SEA = ("submarine", "submarine", "destroyer", "cruiser", "carrier", "battleship", "transport")
AIR = ("fighter", "tactical_bomber", "bomber")
MODES = ("dice", "dice", "dice", "low-luck", "low-luck aa=per-type", "no-luck", "no-luck-carry")
SWITCHES = sorted(id for id, rule in RULES.items() if rule.switch)


def _force(rng, ruleset, types, most):
    types = [unit for unit in types if unit in ruleset.units]
    return [rng.choice(types) for _ in range(rng.randint(1, most))]


def _orders(rng, force, attacking):
    types = list(dict.fromkeys(unit for unit in force if unit.isidentifier()))
    listed = [rng.choice(("", "", "1 ")) + unit for unit in rng.sample(types, len(types))]
    stance = rng.choice(sorted(STANCES))
    clauses = {
        rng.choice((f"{stance} 1", f"{stance} all", f"no {stance}")): 0.25,
        f"lose {', '.join(listed[: rng.randint(1, 4)])}": 0.5 * bool(types),
        f"keep 1 {rng.choice([*types, 'land unit'])}": 0.2,
        rng.choice(("submerge", "submerge", "submerge 1")): 0.3 * ("submarine" in types),
        rng.choice(
            (
                f"retreat after round {rng.randint(1, 3)}",
                f"retreat at {rng.randint(1, 3)} units",
                "retreat when only aircraft are left",
            )
        ): 0.4 if attacking else 0.15,
    }
    return "; ".join(clause for clause, chance in clauses.items() if rng.random() < chance)


def _draw(rng, most, also):
    switches = rng.sample(SWITCHES, rng.choice((0, 0, 1, 3, 6)))
    if rng.random() < 0.3:
        switches.append(rng.choice([id for id in SWITCHES if RULES[id].sees is not None]))
    ruleset = rules.resolve(rng.choice(EDITIONS), rng.choice(MODES), ", ".join([*switches, *also]))
    sea = rng.random() < 0.55
    attackers = _force(rng, ruleset, SEA + AIR if sea else LAND + AIR[1:2], most)
    defenders = _force(rng, ruleset, SEA + AIR[:2] if sea else (*LAND, "aa_gun", "aa_gun"), most)
    options = {}
    if sea and rng.random() < 0.25:
        rng.choice((attackers, defenders)).append("2 transports (2 infantry, 1 tank)")
    if sea and rng.random() < 0.15:
        rng.choice((attackers, defenders)).append("1 damaged battleship")
    if not sea and rng.random() < 0.4:
        options["seaborne"] = rng.choice(("all", "1 infantry"))
        options["bombard"] = rng.choice(("", "1 battleship", "2 battleships"))
    if rng.random() < 0.6:
        axis = rng.choice([p for p in ("germany", "japan") if p in ruleset.powers])
        options["attacking_power"], options["defending_power"] = rng.sample((axis, "us"), 2)
    return ruleset, rules.SingleBattle(
        *(", ".join(u if u[0].isdigit() else f"1 {u}" for u in f) for f in (attackers, defenders)),
        attacker_orders=_orders(rng, attackers, True),
        defender_orders=_orders(rng, defenders, False),
        **options,
    )


def battle(seed, most=4, also=()):
    """The first legal one that the seed gives."""
    rng = random.Random(seed)
    while True:
        try:
            ruleset, typed = _draw(rng, most, also)
            rules.fight(ruleset, typed, lambda count, sides: ([1] * count, 0))
        except rules.Refusal:
            continue
        return ruleset, typed
