"""Processor time of each picture: `python -m benchmarks.pictures [--save FOLDER]`."""

import argparse
import random
import resource
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

from bot.pictures.battle import draw_battle
from bot.pictures.canvas import Picture
from bot.pictures.luck import draw_luck
from bot.pictures.map import draw_map
from bot.pictures.roster import draw_roster
from bot.pictures.tokens import draw_tokens
from rules.events import Began
from rules.officers.corps import corps
from rules.resolving import resolve
from rules.single_battle import SingleBattle, fight
from tests.pictures.scenes import barbarossa, opening

RUNS = 7


def pictures() -> dict[str, Callable[[], Picture]]:
    state, dice = barbarossa(), random.Random(1)
    forces = SingleBattle("10 inf 3 art 4 tank 2 ftr 1 bmb", "12 inf 2 art 3 tank 2 ftr 1 aa")
    fought = fight(resolve("aa50"), forces, lambda n, _: (dice.choices(range(1, 7), k=n), 1))
    began = next(event for event in fought.events if isinstance(event, Began))
    throws = [(6, 2, sum(dice.random() < 1 / 3 for _ in range(6))) for _ in range(2000)]
    return {
        "Global 1940": partial(draw_map, state),
        "Global 1940, Europe": partial(draw_map, state, region="Europe"),
        "Global 1940, Eastern Front": partial(draw_map, state, region="Eastern Front"),
        "Global 1940, one zone": partial(draw_map, state, "Eastern Poland"),
        "Global 1940, a reach of 3": partial(draw_map, state, officer=corps(state).officers[2]),
        "Anniversary": partial(draw_map, opening("aa50-1941")),
        "Battle card, 20 against 20": partial(
            draw_battle, fought.ruleset, fought.events, (began.power, began.defender), "Battle"
        ),
        "Luck, 12,000 dice": partial(
            draw_luck, [("Axis", throws[:1000]), ("Allies", throws[1000:])]
        ),
        "Roster of 7": partial(draw_roster, state, lambda officer: officer.points),
        "Tokens, as a PDF": lambda: draw_tokens(state.ruleset, 19)[1],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep the pictures")
    folder = parser.parse_args().save
    print("| Picture | First, ms | Later, ms | kB |\n|---|--:|--:|--:|")
    for number, (name, draw) in enumerate(pictures().items()):
        times = []
        for _ in range(RUNS + 1):
            start = process_time()
            picture = draw()
            times.append(1000 * (process_time() - start))
        size = len(picture.content) / 1000
        print(f"| {name} | {times[0]:,.0f} | {median(times[1:]):,.0f} | {size:,.0f} |")
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{number}-{picture.name}").write_bytes(picture.content)
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
