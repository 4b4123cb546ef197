"""Against the odds that two independent solvers agree on."""

import json
import re
from pathlib import Path

import pytest

import rules
from rules.odds.asking import battle_odds
from tests.odds.methods import WALK, dice
from tests.support.table import Channel

REFERENCE = Path(__file__).parents[3] / "shared" / "cases" / "odds.json"
CASES = json.loads(REFERENCE.read_text())["cases"] if REFERENCE.exists() else []
MOST_UNITS = {"dice": 10, "low-luck": 45}  # larger battles take too long to walk

pytestmark = pytest.mark.skipif(not CASES, reason="the reference is not beside this checkout")


def quick(case):
    options = case["options"]
    counts = re.findall(r"\d+", f"{options['attacker']} {options['defender']}")
    return sum(map(int, counts)) <= MOST_UNITS[options["dice"]]


def check(found, case):
    assert {name: found[name] for name in case["expect"]} == pytest.approx(case["expect"], abs=1e-6)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["topic"])
def test_the_command_gives_the_reference_odds(case):
    options = " ".join(f"{name}:{value}" for name, value in case["options"].items())
    data = Channel().data(f"/odds {options}")
    assert data["exact"]
    check(data, case)


@pytest.mark.parametrize("case", list(filter(quick, CASES)), ids=lambda case: case["topic"])
def test_so_does_every_roll_walked_through_the_engine(case):
    options = {name.replace("-", "_"): value for name, value in case["options"].items()}
    ruleset = rules.resolve(options.pop("edition"), options.pop("dice"))
    check(battle_odds(ruleset, rules.SingleBattle(**options), WALK, dice()).figures(), case)
