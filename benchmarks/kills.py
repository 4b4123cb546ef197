"""Kills the real process at random moments of play: `python -m benchmarks.kills`.

Players keep up games through Discord's stand-in. Afterwards the database is compared with what the
stand-in heard, and each game with a replay of its commands by a referee that was never killed.
"""

import argparse
import asyncio
import random
import re
import signal
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import cycle
from pathlib import Path

from msgspec.structs import replace

from bot.app.dice.audit import audit
from bot.app.referee import Referee
from bot.discord.messages import message
from bot.render.cards import Card
from bot.store.database import Store
from bot.store.records import Call
from rules.stored import loads
from tests.support.processes import Host, forking
from tests.support.scenes import all_sent, query
from tests.support.stand_in import EPHEMERAL, StandIn, standing_in, words

SET_UP = ["1 /game new board:open", "1 /game join germany", "2 /game join ussr", "1 /game start"]
LONGEST_LIFE = 0.08  # seconds from its first answer
SETTINGS = {"log_level": "warning", "requests_per_second": 100_000, "backup_hours": "off"}


@dataclass
class Tally:
    kills: int = 0
    sent: int = 0
    acknowledged: int = 0
    stored: int = 0
    unanswered: int = 0  # stored, but killed before the answer
    results: int = 0
    copies: int = 0
    dice: int = 0
    faults: dict[str, int] = field(default_factory=dict)


def lines() -> list[str]:
    """A round. What a kill has put out of step is refused, and the next lines catch up."""
    round = []
    for us, them, zone, enemy in ((1, 2, "Karelia", "ussr"), (2, 1, "Poland", "germany")):
        round += [
            f"1 /edit zone:{zone} owner:{enemy} units:none",
            f"{us} /attack zone:{zone} units:3 inf 1 tank defenders:3 inf",
            f"{us} /roll 3d6",
            f"{us} /answer end",
            f"{them} /answer default",
            f"{them} /roll 2@3",
            f"{us} /done",
        ]
    return round


class Player:
    def __init__(self, discord: StandIn, channel: int, rng: random.Random) -> None:
        self._discord, self._channel, self._rng = discord, channel, rng
        self._lines = cycle(lines())
        self._last = None

    async def play(self, answered: asyncio.Event) -> None:
        if self._last and not self._last.answer.done() and self._rng.random() < 0.5:
            await self._discord.repeat(self._last)  # as if Discord had sent it twice
            await self._last
        for _ in range(15):  # a user may send 20 in ten seconds
            line = f"@{self._channel}{next(self._lines)}"
            self._last = await self._discord.send(self._channel, line)
            await self._last
            answered.set()


async def kill_repeatedly(host: Host, kills: int, games: int, seed: int = 1) -> Tally:
    discord, rng, tally = host.discord, random.Random(seed), Tally(kills)
    channels = range(101, 101 + games)
    referee = await host.start(**SETTINGS)
    for channel in channels:
        for line in SET_UP:
            await discord.say(channel, f"@{channel}{line}")
    await referee.stop()
    with closing(Store(host.database)) as store:
        opening = [store.game(str(channel)) for channel in channels]
    (set_up,) = query(host.database, "SELECT max(id) FROM commands")[0]

    discord.lag = 0.003
    players = [Player(discord, channel, rng) for channel in channels]
    for _ in range(kills):
        await _life(host, rng.sample(players, 3), rng)
    referee = await host.start(**SETTINGS)
    await all_sent(host.database)
    await referee.stop()
    _judge(host, opening, set_up, tally)
    return tally


async def _life(host: Host, players: list[Player], rng: random.Random) -> None:
    """One life in ten ends while it is starting, and may be recovering from the last."""
    answered, playing = asyncio.Event(), []
    if rng.random() < 0.1:
        referee = host.launch(**SETTINGS)
    else:
        referee = await host.start(**SETTINGS)
        playing = [asyncio.create_task(player.play(answered)) for player in players]
        await asyncio.wait_for(answered.wait(), 30)
    await asyncio.sleep(rng.uniform(0, LONGEST_LIFE))
    assert await referee.stop(signal.SIGKILL) == -signal.SIGKILL, referee.output
    for task in playing:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


def _judge(host: Host, opening: list, set_up: int, tally: Tally) -> None:
    discord = host.discord
    sql = "SELECT interaction, channel, player, name, options, at FROM commands WHERE id > ?"
    rows = query(host.database, f"{sql} ORDER BY id", set_up)
    stored = Counter(row[0] for row in query(host.database, sql, 0))
    answers = {id: i.answer.result() for id, i in discord.interactions.items() if i.answer.done()}
    # A refusal is private, and whatever these commands change is told to the channel.
    public = {id for id, body in answers.items() if not body["data"].get("flags", 0) & EPHEMERAL}
    private = (discord.interactions[id] for id in answers.keys() - public)
    done = public | {interaction.id for interaction in private if interaction.text == "Done."}
    tally.sent, tally.acknowledged, tally.stored = len(discord.interactions), len(done), len(stored)
    tally.unanswered = len(stored.keys() - answers.keys())

    differing = undelivered = unsound = 0
    with closing(Store(host.database)) as store, closing(Store(None)) as fresh:
        for game in opening:
            fresh.save(game)
        referee = Referee(fresh)
        referee.hurried = host.rush
        owed = _replay(referee, rows)
        for game in opening:
            kept, again = store.game(game.channel), fresh.game(game.channel)
            differing += (kept.state, kept.chain) != (again.state, again.chain)
            found = audit((row.entry() for row in store.history.log(kept.id)), kept.dice_rolled)
            unsound += not found.verified
            tally.dice += found.dice
    rerolled = 0
    for channel, results in owed.items():
        posted = Counter(map(words, discord.posts[channel]))
        tally.results += results.total()
        undelivered += (results - posted).total()
        tally.copies += sum(posted[text] - 1 for text in results if "Link " in text)
        # Every roll that the players saw must be one that is on record.
        rerolled += sum(text not in results for text in posted if re.search(r"Link \d", text))
    tally.faults = {
        "Acknowledged commands lost": len(done - stored.keys()),
        "Commands applied twice": stored.total() - len(stored),
        "Games that differ from their replay": differing,
        "Games whose dice fail the audit": unsound,
        "Rolls shown that are not the stored ones": rerolled,
        "Stored results never delivered": undelivered,
        "Faults in the file": query(host.database, "PRAGMA integrity_check") != [("ok",)],
        "Tracebacks": sum("Traceback" in process.output for process in host.processes),
    }


def _replay(referee: Referee, rows: list[tuple]) -> dict[str, Counter]:
    """Returns what each channel should have been told, the status card aside."""
    owed: dict[str, Counter] = {}
    for id, channel, player, name, options, at in rows:
        call = Call(id, channel, player, name, loads(options, dict), datetime.fromisoformat(at))
        referee.handle(replace(call, name=f"player{player}"))
        while letter := referee.store.next_letter(channel):
            if not letter.slot.startswith("status"):
                sent = message(loads(letter.card, Card))
                embeds = [embed.to_dict() for embed in sent.get("embeds", ())]
                owed.setdefault(channel, Counter())[words(sent | {"embeds": embeds})] += 1
            referee.store.delivered(letter)
    return owed


async def run(arguments: argparse.Namespace, folder: Path) -> Tally:
    with forking() as ask:
        async with standing_in() as discord:
            host = Host(ask, discord, folder)
            host.patient = False
            host.rush = arguments.rush
            discord.limit |= {"total": 10**6, "remaining": 10**6}  # or the referee would hold back
            return await kill_repeatedly(host, arguments.kills, arguments.games, arguments.seed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rush", action="store_true", help="as if the referee were always busy")
    began = time.perf_counter()
    with tempfile.TemporaryDirectory(dir=".") as folder:
        tally = asyncio.run(run(parser.parse_args(), Path(folder).resolve()))
    rows = {
        "Kills": tally.kills,
        "Commands sent": tally.sent,
        "Commands stored": tally.stored,
        "Stored, and killed before the answer": tally.unanswered,
        "Dice rolled": tally.dice,
        "Public results stored": tally.results,
        "Rolls posted a second time, with the same dice": tally.copies,
        **tally.faults,
    }
    print("| What | Count |\n|---|--:|")
    print("\n".join(f"| {name} | {count:,} |" for name, count in rows.items()))
    print(f"\nIn {time.perf_counter() - began:.0f} s.")
    return any(tally.faults.values())


if __name__ == "__main__":
    raise SystemExit(main())
