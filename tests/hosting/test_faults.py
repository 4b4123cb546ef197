"""What Discord, the network and the disk do to a real process in the middle of games."""

import asyncio
import re
import signal
import sqlite3
from contextlib import closing

import pytest

from benchmarks.kills import kill_repeatedly
from tests.support.scenes import OVER, all_sent, attack, defend, query, spoil, start_game
from tests.support.stand_in import DROP, DROP_REPLY, HANG, until

POSTS = "POST /channels/9/messages"


def reports(discord, channel):
    return discord.text(channel).count("Link 1:")


@pytest.mark.parametrize("rush", [False, True])
async def test_kills_at_random_moments(host, rush):
    host.rush = rush
    tally = await kill_repeatedly(host, kills=6, games=3)
    assert tally.acknowledged and tally.dice
    assert tally.faults == dict.fromkeys(tally.faults, 0)


async def test_failed_posts_arrive_once_and_hold_up_no_other_channel(host, discord):
    referee = await host.start()
    failures = {1: 429, 2: 502, 3: 503, 4: DROP, 5: DROP_REPLY, 6: HANG}
    await asyncio.gather(*(attack(discord, channel) for channel in (*failures, 9)))
    await all_sent(host.database)
    for channel, status in failures.items():
        discord.fail(f"POST /channels/{channel}/messages", status, 1, retry_after=120)
        await defend(discord, channel)
    await until(lambda: not any(fault.times for fault in discord.faults))
    await defend(discord, 9)
    await until(lambda: OVER in discord.text(9))
    assert not reports(discord, 1) + reports(discord, 6)
    await referee.hurry(lambda: all(OVER in discord.text(channel) for channel in failures))
    assert [reports(discord, channel) for channel in failures] == [1] * len(failures)


async def test_a_slow_channel_holds_up_no_retry_and_no_deadline(host, discord):
    referee = await host.start()
    await asyncio.gather(attack(discord, 8), attack(discord, 9))
    await all_sent(host.database)
    discord.fail("* /channels/8/*", 429, retry_after=1_000_000)
    discord.fail("* /channels/9/*", 503, 2)
    referee.send(signal.SIGUSR2)
    await referee.hurry(lambda: OVER in discord.text(9))
    await attack(discord, 7)
    await all_sent(host.database, "7")
    referee.send(signal.SIGUSR2)
    await referee.hurry(lambda: OVER in discord.text(7))
    assert not reports(discord, 8)


@pytest.mark.parametrize(
    ("status", "rush"), [(502, False), (503, False), (DROP, False), (DROP, True)]
)
async def test_a_failed_answer_is_sent_again(host, discord, status, rush):
    host.rush = rush
    referee = await host.start()
    discord.fail("POST /interactions/*", status, 1)
    await discord.say(9, "@5 /roll 2d6")  # in real time: a skipped minute would time the retry out
    await all_sent(host.database)
    assert discord.text(9).count("Total") == 1
    assert ("the usual way" in referee.output) == rush


async def test_an_hours_outage(host, discord):
    referee = await host.start()
    await attack(discord, 9)
    discord.fail(POSTS, 503)
    await defend(discord, 9)
    await referee.logged("Cannot post in channel 9")
    discord.down = True
    discord.cut()
    lost = await discord.send(9, "@91 /roll 2d6")  # he is told that it failed
    await referee.skip(60)
    assert await host.run("health") == (1, "The referee is not connected to Discord.\n")
    discord.faults.clear()
    discord.down = False
    await referee.hurry(lambda: OVER in discord.text(9))
    waits = re.findall(r"reconnect in ([\d.]+)s", referee.output)
    assert 0 < max(map(float, waits)) <= 60
    assert (reports(discord, 9), len(discord.sessions)) == (1, 1)
    await referee.logged("Dropped a command of channel 9")
    assert not lost.answer.done()
    assert "Total" not in discord.text(9)


async def test_deleted_locked_and_forbidden_channels(host, discord):
    referee = await host.start()
    refusals = {1: (404, 10003), 2: (403, 160005), 3: (400, 50083), 4: (403, 50013)}
    await asyncio.gather(*(attack(discord, channel) for channel in (*refusals, 9)))
    await all_sent(host.database)
    for channel, (status, code) in refusals.items():
        discord.fail(f"* /channels/{channel}/*", status, code=code)
        click = await defend(discord, channel)
        await until(lambda click=click: "That is saved, but I cannot post here" in click.text)
    await defend(discord, 9)
    await until(lambda: OVER in discord.text(9))
    tried = len(discord.tries("* /channels/[1-4]/*"))
    await referee.skip(10)
    assert len(discord.tries("* /channels/[1-4]/*")) == tried

    del discord.faults[1:]
    tried = len(discord.tries("* /channels/1/*"))
    await discord.say(2, "@21 /game status")
    await until(lambda: OVER in discord.text(2))
    referee.send(signal.SIGUSR2)
    await until(lambda: OVER in discord.text(3) and OVER in discord.text(4))
    assert len(discord.tries("* /channels/1/*")) == tried  # a deleted channel never comes back


async def test_two_players_at_once_and_an_interaction_sent_twice(host, discord):
    await host.start()
    await discord.say(8, "@81 /game new")
    both = [await discord.send(8, f"@{player} /game join germany") for player in (81, 82)]
    await asyncio.gather(*both)
    assert query(host.database, "SELECT player FROM seats") == [("81",)]
    assert "81" in both[1].text

    await attack(discord, 9)
    clicks = [await discord.click(9, player, "Use my orders") for player in (92, 91, 92)]
    await discord.repeat(clicks[0])
    await asyncio.gather(*clicks)
    await until(lambda: OVER in discord.text(9))
    await all_sent(host.database)
    assert discord.text(9).count("Link ") == 1


async def test_commands_that_queue_for_too_long_are_turned_away_unplayed(host, discord):
    host.patient = False
    referee = await host.start()
    with closing(sqlite3.connect(host.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")  # each command now waits a second and a half
        referee.send(signal.SIGSTOP)  # so that they arrive together
        rolls = [await discord.send(9, f"@{player} /roll 2d6") for player in range(1, 5)]
        referee.send(signal.SIGCONT)
        await asyncio.gather(*rolls)
    assert "could not save that (database is locked)" in rolls[0].text
    assert "too busy" in rolls[-1].text
    assert not query(host.database, "SELECT * FROM commands")


async def test_a_full_disk(host, discord):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    referee = await host.start()
    await attack(discord, 9)
    await all_sent(host.database)
    discord.fail(POSTS, 503, 1)
    await defend(discord, 9)
    await referee.logged("Cannot post in channel 9")
    tried, unlimited = len(discord.tries(POSTS)), resource.RLIM_INFINITY
    # The database's log is longer than this already, so it cannot take another byte.
    resource.prlimit(referee.pid, resource.RLIMIT_FSIZE, (60_000, unlimited))
    assert "could not save that" in (await discord.say(9, "@91 /roll 2d6")).text
    assert "Germany" in (await discord.say(9, "@91 /game status")).text
    await until(lambda: OVER in discord.text(9))  # what was stored still leaves
    await referee.skip(1)
    assert "Germany" in (await discord.say(9, "@91 /game status")).text

    resource.prlimit(referee.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    await discord.say(9, "@91 /roll 2d6")
    await until(lambda: "Link 2:" in discord.text(9))
    assert (reports(discord, 9), discord.text(9).count("Total")) == (1, 1)
    nonces = [request.json["nonce"] for request in discord.tries(POSTS)[tried:]]
    assert len(nonces) == len(set(nonces))  # nothing went again for want of a note of it


async def test_a_damaged_game_or_message_holds_up_nothing_else(host, discord):
    host.tracebacks = True
    await host.start()
    await asyncio.gather(start_game(discord, 8), start_game(discord, 9))
    query(host.database, "UPDATE games SET document = x'00' WHERE channel = '8'")
    query(host.database, "INSERT INTO outbox VALUES (NULL, '9', '1-0', '', '{')")
    assert "game is damaged" in (await discord.say(8, "@81 /game status")).text
    await discord.say(9, "@91 /roll 2d6")
    await until(lambda: "Total" in discord.text(9))
    assert "A message for this channel was damaged" in discord.text(9)


async def test_a_large_file_is_checked_after_the_start(host, discord):
    await (await host.start()).stop()
    query(host.database, "CREATE TABLE ballast AS SELECT zeroblob(51000000)")
    spoil(host.database, "ballast")
    referee = await host.start()
    assert "Total" in (await discord.say(9, "@5 /roll 2d6")).text
    await referee.hurry(lambda: "CRITICAL" in referee.output)
    await referee.hurry(lambda: "damaged" in (host.folder / "referee.db.health").read_text())
    assert (await host.run("health"))[0] == 1
    assert not (host.folder / "backups").exists()
    host.database.unlink()


async def test_a_backlog_leaves_within_discords_rate(host, discord):
    await (await host.start()).stop()
    for channel in range(1, 61):
        card = '{"notice": "Held up."}'
        query(host.database, "INSERT INTO outbox VALUES (NULL, ?1, ?1, '', ?2)", channel, card)
    await host.start()
    await until(lambda: len(discord.posts) == 60)
    times = [request.at for request in discord.tries("POST /channels/*")]
    assert times[-1] - times[0] > 0.75  # they would be gone in a tenth of that
