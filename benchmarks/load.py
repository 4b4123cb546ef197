"""The real process under load, through Discord's stand-in: `python -m benchmarks.load`.

It needs Linux and two cores.
"""

import argparse
import asyncio
import gc
import os
import random
import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from benchmarks.crowd import (
    FIRST_CHANNEL,
    GAMES_A_SERVER,
    MIXES,
    SAME_DICE,
    Table,
    build,
    server_of,
)
from benchmarks.run import percentile
from bot.discord.messages import encode
from bot.render.cards import Action
from bot.store.database import Store
from bot.terminal.lines import read_line
from tests.discord.limits import check_request
from tests.support.processes import ROOT
from tests.support.scenes import all_sent
from tests.support.stand_in import (
    CLICK,
    COMPLETE,
    TOKEN,
    Interaction,
    StandIn,
    server_with,
    standing_in,
    until,
)

CHANNELS_A_SERVER = 20
WARM_UP = 4  # seconds' worth of commands, at a rising rate, which are not timed
UNANSWERED = 40  # at most
PAYLOADS_CHECKED = 1_000
# Linux would wake the stand-in on the referee's own core, which Discord never takes.
OWN_CORE, *OTHER_CORES = sorted(os.sched_getaffinity(0))
PROGRAM = f"""
import os, sys
os.sched_setaffinity(0, [{OWN_CORE}])
from tests.discord.launcher import run
from bot.app.dice import chain
{SAME_DICE}
sys.exit(run(int(sys.argv[1]), []))
"""


class Usage(NamedTuple):
    seconds: float  # of processor time
    megabytes: float  # the most that it has held

    @classmethod
    def of(cls, pid: int) -> "Usage":
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
        ticks = int(fields[11]) + int(fields[12])
        return cls(ticks / os.sysconf("SC_CLK_TCK"), int(peak[1]) * 1024 / 1e6)


def workshop_of(folder: Path) -> int:
    return int(re.findall(r"workshop, as process (\d+)", (folder / "log").read_text())[-1])


def move_aside(pid: int) -> None:
    for thread in Path(f"/proc/{pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), OTHER_CORES)


async def launch(discord: StandIn, folder: Path) -> asyncio.subprocess.Process:
    # With bytecode kept, as an installed referee has it.
    environment = {"PYTHONPATH": str(ROOT), "PYTHONPYCACHEPREFIX": str(folder.parent / "bytecode")}
    with (folder / "log").open("w") as log:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", PROGRAM, str(discord.port)),
            cwd=folder,
            env=environment | {"DISCORD_TOKEN": TOKEN, "REAL_TIME": "1"},
            stdout=log,
            stderr=log,
        )


def furnish(discord: StandIn, path: Path, tables: list[Table], stored: int) -> None:
    """The servers, and each active game's status card."""
    for first in range(0, stored, GAMES_A_SERVER):
        games = range(FIRST_CHANNEL + first, FIRST_CHANNEL + first + GAMES_A_SERVER)
        others = (server_of(first) + 100 + n for n in range(CHANNELS_A_SERVER - GAMES_A_SERVER))
        discord.servers.append(server_with(server_of(first), [*games, *others]))
    with closing(Store(path)) as store:
        for table in tables:
            store.fill(f"status {table.game}", discord.post(str(table.channel), {})["id"])


async def click(discord: StandIn, table: Table, line: str) -> Interaction:
    """The line as a button of a question's card, which Discord sends whole with the click."""
    player, command, options = read_line(line)
    button = {"type": 2, "style": 2, "label": "Lose 4 infantry"}
    data = {"custom_id": encode(Action(command.name, options)), "component_type": 2}
    card = {
        "content": f"<@{player}> choose your casualties.",
        "embeds": [{"title": "Belorussia: 4 hits", "description": "USSR has 10 infantry.\n" * 3}],
        "components": [{"type": 1, "components": [button | {"custom_id": data["custom_id"]}] * 4}],
    }
    shown = discord.post(str(table.channel), card)
    return await discord.interact(table.channel, player, CLICK, data, table.server, message=shown)


async def play(discord: StandIn, tables: list[Table], rate: int, seconds: int) -> list:
    """At random moments. A command that is held back is still timed from when it was due."""
    rng, sent, due = random.Random(1), [], time.perf_counter()
    end = due + 2 * WARM_UP + seconds + 5
    for table, number in zip(cycle(tables), range(rate * (WARM_UP + seconds))):
        due += rng.expovariate(rate * min(1, 0.25 + number / (rate * WARM_UP)))
        await asyncio.sleep(due - time.perf_counter())
        if len(sent) >= UNANSWERED:  # or some would be turned away, and their games lose step
            await sent[-UNANSWERED][1]
        if time.perf_counter() > end:
            break
        line = next(table.lines)
        if "/zone" in line:
            await discord.send(table.channel, line[:-2], table.server, COMPLETE)
        if " /answer " in line:
            interaction = await click(discord, table, line)
        else:
            interaction = await discord.send(table.channel, line, table.server)
        interaction.sent = due
        sent.append((line, interaction))
    await until(lambda: all(interaction.answered for _, interaction in sent), 120)
    return sent


async def measure(folder: Path, mix: str, stored: int, rate: int, seconds: int) -> dict[str, str]:
    path, active = folder / "referee.db", stored // 10
    tables = build(
        path, MIXES[mix], stored, active, to_come=rate * (WARM_UP + seconds) // active + 1
    )
    os.sync()  # or the first commits would wait for all of that to reach the disk
    (folder / "config.yaml").write_text("requests_per_second: 1200\nbackup_hours: off\n")
    os.sched_setaffinity(0, OTHER_CORES)
    async with standing_in() as discord:
        furnish(discord, path, tables, stored)
        for _ in range(2):  # the first start writes the bytecode
            logins, began = len(discord.sessions), time.perf_counter()
            process = await launch(discord, folder)
            try:
                await until(lambda logins=logins: len(discord.sessions) > logins)
                await discord.say(tables[0].channel, "@1 /game status", tables[0].server)
                start, before = time.perf_counter() - began, Usage.of(process.pid)
                discord.requests.clear()
                await discord.say(tables[0].channel, "@1 /map", tables[0].server)
                await until(lambda: discord.tries("PATCH /webhooks/*"))
                if not logins:
                    continue
                move_aside(workshop_of(folder))
                gc.disable()  # the stand-in's pauses would count against the referee
                discord.requests.clear()
                sent = await play(discord, tables, rate, seconds)
                await all_sent(path)
                after, took = Usage.of(process.pid), discord.requests[-1].at - began - start
                workshop = Usage.of(workshop_of(folder))
            except TimeoutError:
                sys.exit(f"The referee fell behind:\n{(folder / 'log').read_text()[-2000:]}")
            finally:
                process.terminate()
                await process.wait()
    gc.enable()
    log = (folder / "log").read_text()
    assert "Traceback" not in log, log[log.find("Traceback") :][:2000]
    for request in random.sample(discord.requests, min(PAYLOADS_CHECKED, len(discord.requests))):
        check_request(request)
    timed = [interaction for _, interaction in sent[rate * WARM_UP :]]
    times = [interaction.answered - interaction.sent for interaction in timed]
    names = Counter(re.search(r"/(game )?\w+", line)[0] for line, _ in sent)
    shares = (f"{name} {100 * number / len(sent):.1f}%" for name, number in names.most_common())
    print(f"Mix at {rate} a second: {', '.join(shares)}\n", flush=True)
    posts = [request for request in discord.requests if request.path.startswith("/channels")]
    due = {interaction.id: interaction.sent for interaction in timed}
    causes = ((post, (post.json or {}).get("nonce", "").partition("-")[0]) for post in posts)
    delays = [post.at - due[cause] for post, cause in causes if cause in due]
    spent = after.seconds - before.seconds
    unasked = [str(request.json) for request in posts]
    return {
        "Stored games": f"{stored:,}",
        "Active games": f"{active:,}",
        "Servers": f"{len(discord.servers):,}",
        "Database, MB": f"{path.stat().st_size / 1e6:,.0f}",
        "Commands a second, offered": f"{rate}",
        "Commands a second, taken": f"{len(timed) / (timed[-1].answered - timed[0].answered):.0f}",
        "Commands refused or turned away": f"{log.count(': refused in')} of {len(sent):,}",
        "Median, ms": f"{percentile(times, 50):.1f}",
        "99th percentile, ms": f"{percentile(times, 99):.0f}",
        "Slowest, ms": f"{percentile(times, 100):.0f}",
        "A later post, median, ms": f"{percentile(delays, 50):.0f}",
        "A later post, 99th percentile, ms": f"{percentile(delays, 99):.0f}",
        "Most memory, MB": f"{after.megabytes + workshop.megabytes:.0f}",
        "Of that, the workshop's": f"{workshop.megabytes:.0f}",
        "Start to first answer, s": f"{start:.2f}",
        "Processor time of the start, s": f"{before.seconds:.2f}",
        "Processor time a command, ms": f"{1000 * spent / len(sent):.1f}",
        "Share of one core": f"{spent / took:.0%}",
        "The same for the workshop": f"{workshop.seconds / took:.0%}",
        "Channel requests a second": f"{len(posts) / took:.0f}",
        "Unasked odds posted": f"{sum('With nobody' in body for body in unasked):,}",
        "Unasked pictures posted": f"{sum('.png' in body for body in unasked):,}",
        "Asked odds and maps": f"{names['/odds'] + names['/map']:,}",
        "Of those, turned away": f"{sum('too much to work' in i.text for _, i in sent):,}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[10_000, 1_000], help="stored")
    parser.add_argument("--rate", type=int, help="commands a second; default: one for 50 games")
    parser.add_argument("--mix", choices=MIXES, default="all")
    parser.add_argument("--seconds", type=int, default=120, help="some work begins after 60")
    arguments = parser.parse_args()
    columns = []
    # Not in the system's temporary folder, which may be memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        for stored in arguments.games:
            (folder := Path(scratch).resolve() / "run").mkdir()
            rate = arguments.rate or stored // 50
            columns.append(
                asyncio.run(measure(folder, arguments.mix, stored, rate, arguments.seconds))
            )
            shutil.rmtree(folder)
    for number, name in enumerate(columns[0]):
        print(f"| {name} | {' | '.join(column[name] for column in columns)} |")
        if not number:
            print(f"|---|{'--:|' * len(columns)}")


if __name__ == "__main__":
    main()
