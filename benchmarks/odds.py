"""How fast the odds are. `python -m benchmarks.odds` prints the tables of docs/odds.md."""

import argparse
import time
import tracemalloc
from collections.abc import Callable
from statistics import median
from typing import Any, NoReturn
from unittest.mock import patch

import bot  # noqa: F401  (keeps NumPy to one thread, as in play)

# isort: split
import numpy as np

import rules
from rules.odds import ladder
from rules.odds.arrays import Flags, Floats
from rules.odds.asking import battle_odds
from rules.odds.budget import Budget
from rules.odds.endings import Odds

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


def timed(
    battle: rules.SingleBattle, seconds: float, solver: Callable[..., Floats] = ladder.descend
) -> tuple[float, float, Odds]:
    """Median milliseconds of processor time: from the typed lists to the figures; the solver's."""
    ruleset = rules.resolve("1942")
    whole: list[float] = []
    solving: list[float] = []

    def clocked(*arguments: Any) -> Floats:
        began = time.process_time()
        result = solver(*arguments)
        solving[-1] += time.process_time() - began
        return result

    with patch.object(ladder, "descend", clocked):
        while not whole or sum(whole) < seconds:
            solving.append(0)
            began = time.process_time()
            odds = battle_odds(ruleset, battle, UNHURRIED, no_dice)
            odds.figures()
            whole.append(time.process_time() - began)
    return 1000 * median(whole), 1000 * median(solving), odds


def megabytes(battle: rules.SingleBattle) -> float:
    tracemalloc.start()
    timed(battle, 0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def figure(number: float) -> str:
    return f"{number:.1f}" if number < 10 else f"{number:,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2, help="to spend on each figure")
    parser.add_argument("--no-baseline", action="store_true", help="which takes most of the time")
    options = parser.parse_args()
    print("| Battle | Whole | Baseline | Times | Solver alone | Baseline | Times | Peak MB |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for name, battle in BATTLES.items():
        timed(battle, 0)  # to warm up
        whole, solver, odds = timed(battle, options.seconds)
        cells = [figure(whole), "", "", figure(solver) if name in LAND else "", "", ""]
        if name in LAND and not options.no_baseline:
            slow, slow_solver, expected = timed(battle, options.seconds, textbook)
            if not np.allclose(*([*o.figures().values()] for o in (odds, expected)), 0, 1e-6):
                raise SystemExit(f"{name}: the baseline gives other odds.")
            cells[1:3] = figure(slow), figure(slow / whole)
            cells[4:] = figure(slow_solver), figure(slow_solver / solver)
        print(f"| {' | '.join([name, *cells, figure(megabytes(battle))])} |", flush=True)


if __name__ == "__main__":
    main()
