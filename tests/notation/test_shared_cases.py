"""The reference cases kept beside the repository, which are skipped where it stands alone."""

import json
from collections import Counter
from pathlib import Path

import pytest

from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.dice import LowLuck, Sum, ToHit, read_dice
from rules.notation.orders import read_orders
from rules.notation.units import read_units
from rules.orders import EVERY, Commit, Keep, Loss, Orders, Watch
from rules.resolving import resolve
from rules.units import ABOARD, tally

CASES = Path(__file__).parents[3] / "shared" / "cases"
pytestmark = pytest.mark.skipif(not CASES.is_dir(), reason="the reference cases are not here")

POWERS = {"UK": "uk", "US": "us", "Russia": "ussr"}
REFUSALS = {"ambiguous": Ambiguous, "invalid": (Illegal, Malformed)}


def load(name):
    path = CASES / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))["cases"] if path.exists() else []


def cases(kind, refused=False):
    return [
        pytest.param(case, id=case["input"])
        for case in load("notation")
        if case["kind"] == kind and isinstance(case["reading"], str) == refused
    ]


def read(case):
    ruleset = resolve(case.get("edition", "aa50"))
    if case["kind"] == "units":
        return read_units(case["input"], ruleset, "")
    if case["kind"] == "dice":
        return read_dice(case["input"])
    return read_orders(case["input"], ruleset)


@pytest.mark.parametrize(
    "case", [case for kind in ("units", "order-of-loss", "dice") for case in cases(kind, True)]
)
def test_refused(case):
    with pytest.raises(REFUSALS[case["reading"]]) as caught:
        read(case)
    if case["cause"].startswith("misspelt: suggest "):
        for word in case["cause"].removeprefix("misspelt: suggest ").split(" and "):
            assert word in str(caught.value)


@pytest.mark.parametrize("case", cases("units"))
def test_units(case):
    reading, expected = read(case), case["reading"]
    force = reading.force
    if "cargo" in expected:
        assert tally(g for g in force if ABOARD not in g.marks) == expected["units"]
        assert tally(g for g in force if ABOARD in g.marks) == expected["cargo"]
        assert {g.hold for g in force} == {1}
    elif "units" in expected:
        assert {(g.owner, g.type, g.count, ABOARD in g.marks) for g in force} == {
            (POWERS[u["owner"]], u["type"], u["n"], "aboard" in u) for u in expected["units"]
        }
    else:
        found = Counter(reading.facilities)
        for group in force:
            found[group.type + "_damaged" * group.damage] += group.count
        assert found == expected


def loss(entry):
    if isinstance(entry, str):
        return Loss(entry.removeprefix("damage "), damage=entry.startswith("damage "))
    if isinstance(entry["n"], int):
        return Loss(entry["type"], entry["n"])
    return Loss(entry["type"], EVERY, int(entry["n"].partition("all but ")[2] or 0))


@pytest.mark.parametrize("case", cases("order-of-loss"))
def test_orders_of_loss(case):
    reading, expected = read(case), case["reading"]
    if isinstance(expected, list):
        orders = Orders(lose=tuple(loss(e) for e in expected if e != "rest by default"))
    else:
        watched, _, event = expected.get("pause_if", "").partition(" ")
        orders = Orders(
            lose=() if expected.get("policy") == "cost ascending" else None,
            keep=tuple(Keep(*item) for item in expected.get("lose_last", {}).items()) or None,
            commits=(Commit("scramble", expected["scramble"]),) if "scramble" in expected else (),
            watch=(Watch(watched, event == "hit"),) if watched else None,
        )
    assert reading.orders == orders
    assert bool(reading.warnings) == ("warn" in case.get("note", ""))


@pytest.mark.parametrize("case", cases("dice"))
def test_dice(case):
    expected = case["reading"]
    if isinstance(expected, list):
        roll = ToHit(tuple((group["dice"], group["hit_on"]) for group in expected))
    elif expected.get("low_luck"):
        roll = LowLuck(6 * expected["auto_hits"] + expected["roll"]["hit_on"])
    else:
        roll = Sum(expected["dice"], expected["sides"], expected.get("keep", "all"))
    assert read(case) == roll


def test_all_orders_of_the_odds_cases_read():
    typed = {
        (case["options"].get("edition", "aa50"), text)
        for case in load("odds")
        for option, text in case["options"].items()
        if option.endswith("-orders")
    }
    assert typed
    for edition, text in typed:
        names = text.split(";")[0].removeprefix("lose ").split(", ")
        assert read_orders(text, resolve(edition)).orders.lose == tuple(map(Loss, names))
