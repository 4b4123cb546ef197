"""How fast the odds are. `python -m benchmarks.odds` prints the table of docs/odds.md."""

import argparse
import re
import time
import tracemalloc
from collections.abc import Callable
from itertools import zip_longest
from multiprocessing import get_context
from statistics import median
from typing import Any, NamedTuple, NoReturn
from unittest.mock import patch

import bot  # noqa: F401  (keeps NumPy to one thread, as in play)

# isort: split
import numpy as np
from msgspec.structs import replace

import rules
from rules.odds import ladder, situations
from rules.odds.arrays import Flags, Floats
from rules.odds.asking import battle_odds
from rules.odds.budget import Budget
from rules.odds.endings import Odds
from rules.odds.land import Land
from rules.ruleset import Ruleset

LAND = {
    "Small": ("12 inf, 4 art, 4 tank, 3 ftr", "14 inf, 2 art, 2 ftr, 1 aa"),
    "Large": ("60 inf, 15 art, 20 tank, 10 ftr, 4 bmb", "80 inf, 10 art, 8 tank, 12 ftr, 2 aa"),
    "Small, ten times over": ("120 inf, 40 art, 40 tank, 30 ftr", "140 inf, 20 art, 20 ftr, 10 aa"),
}
SEA = {
    "Fleet": (
        "3 sub, 2 dd, 1 ca, 1 cv, 1 bb, 3 ftr, 1 bmb",
        "2 sub, 2 dd, 1 ca, 2 cv, 1 bb, 4 ftr",
    ),
    "Armada": (
        "12 sub, 8 dd, 3 ca, 4 cv, 3 bb, 10 ftr, 4 bmb",
        "8 sub, 10 dd, 3 ca, 6 cv, 3 bb, 12 ftr",
    ),
}
BATTLES = {name: rules.SingleBattle(*forces) for name, forces in (LAND | SEA).items()}
BATTLES["Armada, destroyers first"] = rules.SingleBattle(
    *SEA["Armada"], attacker_orders="lose dd", defender_orders="lose dd"
)
UNHURRIED = Budget(time.process_time, fast=600, walk=0)


def textbook(chance: Floats, live: Flags, attack: Floats, defence: Floats, *_: object) -> Floats:
    """The baseline, in `ladder.descend`'s place: one outer product for each state."""
    enough = defence[:, ::-1].cumsum(axis=1)[:, ::-1]  # too many hits are as good as enough
    for c in range(chance.shape[1]):
        table, fights, hits = chance[:, c].copy(), live[:, c].tolist(), attack[:, c].T.copy()
        plenty = hits[:, ::-1].cumsum(axis=1)[:, ::-1]
        for d in range(len(table) - 1, 0, -1):
            for a in range(table.shape[1] - 1, 0, -1):
                if fights[d][a] and (here := table[d, a]):
                    defenders, attackers = hits[a, d::-1].copy(), defence[d, a::-1].copy()
                    defenders[0], attackers[0] = plenty[a, d], enough[d, a]
                    defenders *= here / (1 - hits[a, 0] * defence[d, 0])
                    table[: d + 1, : a + 1] += defenders[:, None] * attackers
                    table[d, a] = 0
        chance[:, c] = table
    return chance


def no_dice(count: int, sides: int) -> NoReturn:
    raise SystemExit("The odds were sampled, and should have been exact.")


class Call(NamedTuple):
    """In milliseconds of processor time."""

    whole: float  # from the typed lists to the figures
    solver: float  # of land battles: orders of loss, each state's dice, and the rounds
    odds: Odds


def call(
    ruleset: Ruleset, battle: rules.SingleBattle, solver: Callable[..., Floats] = ladder.descend
) -> Call:
    solving, fight = 0.0, Land.fight

    def clocked(*arguments: Any) -> object:
        nonlocal solving
        began = time.process_time()
        result = fight(*arguments)
        solving += time.process_time() - began
        return result

    with patch.object(ladder, "descend", solver), patch.object(Land, "fight", clocked):
        began = time.process_time()
        odds = battle_odds(ruleset, battle, UNHURRIED, no_dice)
        odds.figures()
        return Call(1000 * (time.process_time() - began), 1000 * solving, odds)


def another(battle: rules.SingleBattle, more: int) -> rules.SingleBattle:
    """The same types of unit, in other numbers."""

    def changed(force: str) -> str:
        return re.sub(r"\d+", lambda count: str(max(int(count[0]) + more, 1)), force)

    return replace(battle, attacker=changed(battle.attacker), defender=changed(battle.defender))


def turns(battle: rules.SingleBattle, seconds: float, baseline: bool) -> list[tuple[Call, ...]]:
    """First calls, later calls and the baseline's, in turn, as a shared machine's pace drifts."""
    ruleset, found = rules.resolve("1942"), list[list[Call]]()
    until = time.process_time() + seconds
    while len(found) < 3 or time.process_time() < until:
        situations.kept.cache_clear()
        first = call(ruleset, battle)
        situations.kept.cache_clear()
        for more in (1, -1):  # so that the later call owes nothing to its own battle
            call(ruleset, another(battle, more))
        found.append([first, call(ruleset, battle)])
        if baseline and (len(found) == 1 or time.process_time() < until):
            found[-1].append(call(ruleset, battle, textbook))
    return [tuple(filter(None, calls)) for calls in zip_longest(*found)]


def alone(name: str) -> float:
    return call(rules.resolve("1942"), BATTLES[name]).whole


def cold(name: str) -> float:
    """The very first call of a process, which has only imported the code."""
    with get_context("spawn").Pool(1, maxtasksperchild=1) as fresh:
        return median(fresh.map(alone, [name] * 3, chunksize=1))


def megabytes(battle: rules.SingleBattle) -> float:
    tracemalloc.start()
    call(rules.resolve("1942"), battle)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def figure(number: float) -> str:
    return f"{number:.1f}" if number < 10 else f"{number:,.0f}"


def row(name: str, seconds: float, baseline: bool) -> list[str]:
    calls = turns(BATTLES[name], seconds, baseline and name in LAND)
    first, later, *slow = (median(each.whole for each in kind) for kind in calls)
    _, solver, *slow_solver = (median(each.solver for each in kind) for kind in calls)
    figures = [[*kind[0].odds.figures().values()] for kind in calls]
    if not np.allclose(figures, figures[0], 0, 1e-6):
        raise SystemExit(f"{name}: the calls give different odds.")

    def beside(ours: float, theirs: list[float]) -> list[str]:
        return [figure(theirs[0]), figure(theirs[0] / ours)] if theirs else ["", ""]

    return [
        name,
        *map(figure, (cold(name), first, later)),
        *beside(later, slow),
        figure(solver) if name in LAND else "",
        *beside(solver, slow_solver),
        figure(megabytes(BATTLES[name])),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("battles", nargs="*", default=list(BATTLES), help="by name; all if none")
    parser.add_argument("--seconds", type=float, default=8, help="to spend on each battle")
    parser.add_argument("--no-baseline", action="store_true", help="which takes most of the time")
    options = parser.parse_args()
    if unknown := [name for name in options.battles if name not in BATTLES]:
        parser.error(f"there is no battle {unknown[0]!r}. Choose from {list(BATTLES)}.")
    print("| Battle | Cold | First | Later | Baseline | Times | Solver | Baseline | Times | MB |")
    print("|---" + "|--:" * 9 + "|")
    for name in options.battles:
        print(f"| {' | '.join(row(name, options.seconds, not options.no_baseline))} |", flush=True)


if __name__ == "__main__":
    main()
