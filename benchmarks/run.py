"""Times a battle in the core, and commands against a real file: `python -m benchmarks.run`."""

import argparse
import os
import platform
import random
import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from time import perf_counter

from bot.app.dice.source import Source
from bot.app.referee import Referee
from bot.discord.messages import message
from bot.render.cards import Card
from bot.store.database import Store
from bot.store.records import Call
from bot.terminal.lines import read_line
from rules.engine import questions
from rules.resolving import resolve
from rules.single_battle import SingleBattle, fight
from rules.stored import loads
from rules.turn.declaring import Confirm

BATTLE_TARGET, COMMAND_TARGET = 5, 20  # ms: at the median, and at the 99th percentile
BATTLES = {
    "land": SingleBattle(
        "10 inf, 3 art, 4 tank, 2 ftr, 1 bmb", "12 inf, 2 art, 3 tank, 2 ftr, 1 aa"
    ),
    "sea": SingleBattle(
        "5 sub, 4 dd, 2 ca, 2 cv, 4 ftr, 2 bb, 1 bmb", "3 sub, 5 dd, 2 ca, 2 cv, 4 ftr, 2 bb, 2 trn"
    ),
}
# What each side declares in a turn: the zone, the attack, and whose the zone is.
FRONTS = {
    "axis": [
        ("Karelia", "from:Baltic States units:6 inf 2 art 3 tank defenders:7 inf 1 art", "ussr"),
        ("Caucasus", "from:Ukraine units:3 inf 1 tank 1 ftr defenders:3 inf 1 aa", "ussr"),
        ("sz2", "from:sz7 units:2 sub 2 ftr against:uk defenders:1 bb 1 dd 1 trn", ""),
    ],
    "allies": [
        ("Belorussia", "from:Russia units:10 inf 4 art 6 tank defenders:14 inf 6 tank", "germany"),
        ("Eastern Ukraine", "from:Russia units:2 inf 1 ftr defenders:1 inf", "germany"),
    ],
}
POWERS = {"axis": "germany", "allies": "ussr"}
ROUNDS = 5


def seeded(seed: int) -> Source:
    rng = random.Random(seed)
    return lambda count, sides: rng.choices(range(1, sides + 1), k=count)


def battles(battle: SingleBattle, count: int) -> list[float]:
    """From the typed unit lists to the survivors, so reading the lists is included."""
    ruleset, dice, times = resolve(), seeded(1), []
    for _ in range(count + 1):
        start = perf_counter()
        fight(ruleset, battle, lambda count, sides: (dice(count, sides), 1))
        times.append(perf_counter() - start)
    return times[1:]  # the first loads the data files


def game(store: Store, channel: str) -> Iterator[str]:
    """The lines of one game. Every other round, the attacker asks to be asked."""
    yield "@axis /game new board:aa50-1942"
    yield from (f"@{side} /game join {side}" for side in FRONTS)
    yield "@axis /game start"
    for round in range(ROUNDS):
        for side, fronts in FRONTS.items():
            yield f"@{side} /orders lose inf, art, tank; keep 1 land unit"
            for zone, attack, owner in fronts:
                yield f"@{side} /zone {zone}"
                if owner:
                    yield f"@axis /edit zone:{zone} owner:{owner} units:none"
                yield f"@{side} /attack zone:{zone} {attack} power:{POWERS[side]}"
            for question in questions(store.game(channel).state):
                if isinstance(question, Confirm):
                    yield f"@{side} /answer {'ask' if round % 2 else 'end'} question:{question.id}"
            yield f"@{side} /game status"
            while (found := store.game(channel)) and (
                asked := [q for q in questions(found.state) if not q.optional]
            ):
                yield f"@{found.seats[asked[0].power]} /answer default question:{asked[0].id}"
            yield f"@{side} /done"
        yield "@axis /roll 3@1 2@3"
        yield "@axis /battle attacker:6 inf 2 art 2 tank defender:8 inf"
        yield "@allies /game log"


def commands(path: Path, games: int) -> dict[str, list[float]]:
    """From the options as typed, through the commit, to every message ready to send."""
    times = defaultdict(list)
    ids = {"axis": "1", "allies": "2", "1": "1", "2": "2"}
    with closing(Store(path)) as store:
        referee = Referee(store, seeded(2))
        for channel in map(str, range(games + 1)):
            for number, line in enumerate(game(store, channel)):
                player, command, options = read_line(line)
                id, now = f"{channel}.{number}", datetime.now(UTC)
                start = perf_counter()
                outcome = referee.handle(Call(id, channel, ids[player], command.name, options, now))
                for card in outcome.reply:
                    message(card)
                while letter := store.next_letter(channel):
                    message(loads(letter.card, Card))
                    store.delivered(letter)
                if channel != "0":  # the first game loads the data files
                    times[f"/{command.name}"].append(perf_counter() - start)
                if outcome.error:
                    raise SystemExit(f"{line} was refused: {outcome.error}")
    return times


def percentile(times: list[float], percent: int) -> float:
    return 1000 * sorted(times)[-(-len(times) * percent // 100) - 1]


def row(name: str, times: list[float], target: float = 0, percent: int = 50) -> None:
    figures = "".join(f"{percentile(times, p):9.1f}" for p in (50, 99, 100))
    verdict = "met" if percentile(times, percent) < target else "MISSED"
    note = f"  p{percent} under {target} ms: {verdict}" if target else ""
    print(f"{name:26}{len(times):7}{figures}{note}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=1000, help="of each kind")
    parser.add_argument("--games", type=int, default=15)
    parser.add_argument("--folder", default=".", help="where the database goes, for the while")
    arguments = parser.parse_args()
    print(
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores\n"
    )
    print(f"{'ms':26}{'count':>7}{'p50':>9}{'p99':>9}{'worst':>9}")
    for name, battle in BATTLES.items():
        row(f"20 against 20, {name}", battles(battle, arguments.battles), BATTLE_TARGET)
    row("1,000 against 1,000, land", battles(SingleBattle("1000 inf", "1000 inf"), 20))
    # Not in the system's temporary folder, which may be memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=arguments.folder) as folder:
        times = commands(Path(folder) / "referee.db", arguments.games)
    row("Any command", [t for kind in times.values() for t in kind], COMMAND_TARGET, 99)
    for name, kind in sorted(times.items()):
        row(f"  {name}", kind)


if __name__ == "__main__":
    main()
