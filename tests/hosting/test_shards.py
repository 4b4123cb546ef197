"""Each game is served by exactly one process."""

import asyncio
import shutil
import signal
from itertools import combinations

import pytest

from bot.hosting.shards import Share
from tests.support.scenes import OVER, all_sent, attack, query
from tests.support.stand_in import until

SERVERS = {channel: (100 + channel) << 22 for channel in (4, 5, 6, 7)}  # on shards 0 to 3 of 4


async def logged_in(discord, count, *referees):
    """Shards log in five seconds apart."""
    await until(lambda: all("Serving" in referee.output for referee in referees))
    for referee in referees:
        await referee.hurry(lambda r=referee: r.output.count("has connected") == count)


@pytest.mark.parametrize(("setting", "count"), [(4, 4), ("auto", 2)])
async def test_one_process_serves_all_its_shards(host, discord, setting, count):
    referee = host.launch(shard_count=setting)
    await logged_in(discord, count, referee)
    assert [session.shard for session in discord.sessions] == [[n, count] for n in range(count)]
    for channel, server in SERVERS.items():
        assert "Total" in (await discord.say(channel, "@5 /roll 2d6", server)).text
    await referee.hurry(lambda: not (host.folder / "referee.db.health").read_text())
    assert await referee.stop() == 0


async def test_a_database_is_split_between_two_processes(host, discord):
    whole = await host.start()
    await asyncio.gather(*(attack(discord, *where) for where in SERVERS.items()))
    await all_sent(host.database)
    await whole.stop()
    owed = "INSERT INTO outbox SELECT NULL, channel, id, '', '{\"notice\": \"Owed.\"}' FROM games"
    query(host.database, owed)
    groups = {"low.db": "0-1", "high.db": "[2, 3]"}
    for name in groups:
        shutil.copy(host.database, host.folder / name)
    discord.requests.clear()
    halves = [host.launch(database=n, shard_count=4, shards=ids) for n, ids in groups.items()]
    await logged_in(discord, 2, *halves)

    for name, half, channels in zip(groups, halves, ("[45]", "[67]"), strict=True):
        await all_sent(host.folder / name, channels)
        half.send(signal.SIGUSR2)  # every defender's deadline passes, in both copies
    await until(lambda: all(OVER in discord.text(channel) for channel in SERVERS))
    await asyncio.gather(*(half.skip(2) for half in halves))
    for channel, server in SERVERS.items():
        assert discord.text(channel).count("Link 1:") == 1
        await discord.say(channel, f"@{channel}1 /roll 2d6", server)
    assert sum("Owed." in str(request.json) for request in discord.requests) == len(SERVERS)
    assert len(discord.tries("PUT *")) == 1
    played = "SELECT channel FROM commands WHERE name IN ('deadline', 'roll') ORDER BY 1"
    served = [{int(row[0]) for row in query(host.folder / name, played)} for name in groups]
    assert served == [{4, 5}, {6, 7}]

    await halves[0].stop()
    code, output = await host.run(database="low.db", shard_count=4)
    assert code == 2
    assert "low.db has been serving shards 0 and 1 of 4" in output


def test_a_share_is_within_another_just_when_all_its_servers_are():
    shares = [
        Share(count, ids)
        for count in (1, 2, 3, 4, 6)
        for size in (1, 2, 3)
        for ids in combinations(range(count), size)
    ]
    servers = {share: {n for n in range(12) if share.serves(str(n << 22))} for share in shares}
    for one in shares:
        for other in shares:
            assert one.within(other) == (servers[one] <= servers[other])
