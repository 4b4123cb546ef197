"""The engine's exact odds, against those that two independent solvers agree on."""

import json
import re
from collections import Counter
from itertools import product
from math import comb, prod
from pathlib import Path

import pytest

import rules
from rules.engine import Faces, advance, pending
from rules.events import BattleBegan, BattleEnded
from rules.state import State

REFERENCE = Path(__file__).parents[3] / "shared" / "cases" / "odds.json"
CASES = json.loads(REFERENCE.read_text())["cases"] if REFERENCE.exists() else []
MOST_UNITS = {"dice": 21, "low-luck": 45}  # larger battles take too long to walk


def quick(case):
    options = case["options"]
    counts = re.findall(r"\d+", f"{options['attacker']} {options['defender']}")
    return sum(map(int, counts)) <= MOST_UNITS[options["dice"]]


def scores(pool):
    """Each number of hits that a pool can roll: its chance, and faces that give it."""
    chances = Counter({0: 1.0})
    for line in pool.dice:
        p, before, chances = line.at / 6, chances, Counter()
        for (had, chance), n in product(before.items(), range(line.count + 1)):
            chances[had + n] += chance * comb(line.count, n) * p**n * (1 - p) ** (line.count - n)
    dice = sum(line.count for line in pool.dice)
    return [(chance, (1,) * n + (6,) * (dice - n)) for n, chance in chances.items()]


def position(state, events, timed):
    """All that the rest of the battle depends on; or, once it is over, how it ended."""
    if state.battle is None:
        end = next(event for event in events if isinstance(event, BattleEnded))
        return frozenset(end.attackers + end.retreated), frozenset(end.defenders), end.outcome
    battle = state.battle
    forces = frozenset(battle.attackers), frozenset(battle.defenders)
    return *forces, battle.pools, state.agenda, battle.round if timed else 0


def endings(ruleset, battle):
    """The chance of each ending, and the event that began the battle."""
    timed = "after round" in battle.attacker_orders
    state, events = advance(State(ruleset), battle)
    start = position(state, events, timed)
    states, moves, unexplored = {start: state}, {}, [start]
    while unexplored:
        here = unexplored.pop()
        state = states[here]
        if state.battle is None:
            continue
        (roll,) = pending(state)
        moves[here] = Counter()
        for result in product(*map(scores, state.battle.pools)):
            faces = tuple(face for _, some in result for face in some)
            after, happened = advance(state, Faces(roll.id, faces))
            there = position(after, happened, timed)
            moves[here][there] += prod(chance for chance, _ in result)
            if states.setdefault(there, after) is after:
                unexplored.append(there)
    return drain(start, moves), next(e for e in events if isinstance(e, BattleBegan))


def drain(start, moves):
    """Let the chance flow to the endings. Rounds without a hit loop, and drain geometrically."""
    places = list(dict.fromkeys([start, *(to for exits in moves.values() for to in exits)]))
    number = {place: n for n, place in enumerate(places)}
    exits = {number[at]: [(number[to], p) for to, p in out.items()] for at, out in moves.items()}
    flowing, ended = {0: 1.0}, Counter()
    while sum(flowing.values()) > 1e-11:
        before, flowing = flowing, Counter()
        for at, chance in before.items():
            if at not in exits:
                ended[places[at]] += chance
            for to, p in exits.get(at, ()):
                flowing[to] += chance * p
    return ended


def odds(options):
    ruleset = rules.resolve(options["edition"], options["dice"])
    fields = {k.replace("-", "_"): v for k, v in options.items() if k not in ("edition", "dice")}
    ended, began = endings(ruleset, rules.SingleBattle(**fields))

    def worth(force):
        return sum(ruleset.units[g.type].cost * g.count for g in force if "offshore" not in g.marks)

    found = Counter()
    for (attackers, defenders, outcome), chance in ended.items():
        sides = ("both_destroyed", "defender_wins"), ("attacker_wins", "both_survive")
        found[sides[bool(attackers)][bool(defenders)]] += chance
        found["takes_territory"] += chance * (outcome == "taken")
        found["attacker_ipc_loss"] += chance * (worth(began.attackers) - worth(attackers))
        found["defender_ipc_loss"] += chance * (worth(began.defenders) - worth(defenders))
    return found


@pytest.mark.skipif(not CASES, reason="the reference odds are not beside this checkout")
@pytest.mark.parametrize("case", list(filter(quick, CASES)), ids=lambda case: case["topic"])
def test_every_roll_walked_through_the_engine_gives_the_reference_odds(case):
    found = odds(case["options"])
    assert {name: found[name] for name in case["expect"]} == pytest.approx(case["expect"], abs=1e-6)
