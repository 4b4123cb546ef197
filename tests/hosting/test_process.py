"""Starting, logging in and stopping, as a real process."""

import signal

import pytest
from discord import Intents

from bot.discord.logins import pause
from tests.support.scenes import query, spoil, start_game
from tests.support.stand_in import HANG, TOKEN, until

SYNC = "PUT /applications/*"


async def test_it_syncs_invites_answers_and_stops_cleanly(host, discord):
    referee = await host.start()
    (sync,) = await until(lambda: discord.tries(SYNC))
    assert {"battle", "attack", "game"} <= {command["name"] for command in sync.json}
    intents = Intents._from_value(discord.sessions[0].intents)
    assert not (intents.members or intents.presences or intents.message_content)

    discord.fail("POST /interactions/*", 429, 1, retry_after=0.2)
    roll = await discord.send(9, "@5 /roll LL 12")
    await until(lambda: discord.tries("POST /interactions/*"))
    assert await referee.stop() == 0  # while that answer is still under way
    assert "hits" in roll.text
    assert await until(lambda: discord.close_codes) == [1000]
    link = "https://discord.com/oauth2/authorize?client_id=42&scope=bot+applications.commands"
    assert f"{link}&permissions=274878024704\n" in referee.output
    assert {f.name for f in host.folder.glob("referee.db*")} == {"referee.db", "referee.db.lock"}


async def test_the_log_tells_who_did_what_but_no_orders(host, discord):
    referee = await host.start()
    await start_game(discord, 9)
    await discord.say(9, "@92 /orders lose fighter, artillery")
    await discord.say(9, "@92 /orders lose zeppelin")
    assert "/orders by 92 in channel 9: done in" in referee.output
    assert "/orders by 92 in channel 9: refused in" in referee.output
    assert not any(word in referee.output for word in ("artillery", "zeppelin", "WARNING"))


async def test_it_stops_cleanly_while_still_connecting(host, discord):
    discord.fail("GET /users/@me", HANG)
    referee = host.launch()
    await until(lambda: discord.requests)
    assert await referee.stop() == 0


async def test_games_go_on_while_the_commands_cannot_be_synced(host, discord):
    discord.fail(SYNC, 503, 1)
    referee = await host.start()
    assert "Total" in (await discord.say(9, "@5 /roll 2d6")).text
    await referee.hurry(lambda: len(discord.tries(SYNC)) == 2)
    await referee.skip(3)
    assert len(discord.tries(SYNC)) == 2


async def test_a_refused_token_is_said_plainly_and_costs_no_login(host, discord):
    code, output = await host.run(token=TOKEN.replace("MTIz", "OTk5"))
    assert code == 1
    assert "Discord refused the token" in output.splitlines()[-1]
    assert len(discord.requests) == 1
    assert not discord.sessions


@pytest.mark.parametrize(("close", "words"), [(4004, "refused the token"), (4011, "`shard_count`")])
async def test_the_gateways_last_word_is_said_plainly(host, discord, close, words):
    discord.turn_away = close
    code, output = await host.run()
    assert code == 1
    assert words in output.splitlines()[-1]


@pytest.mark.parametrize("failing", ["GET /users/@me", "GET /gateway"])
async def test_it_waits_for_discord_if_that_is_down_at_the_start(host, discord, failing):
    discord.fail(failing, 503, 2)
    referee = host.launch()
    await referee.logged("WARNING")
    await referee.hurry(lambda: discord.sessions)
    assert "Total" in (await discord.say(9, "@5 /roll 2d6")).text


def test_a_day_of_crashing_once_a_second_leaves_logins_to_spare():
    remaining, left = 1000, 86_400.0
    while (left := left - 1 - pause(_limit(remaining, left))) > 0:
        remaining -= 1
    assert 100 <= remaining < 110
    assert pause(_limit(501, 86_000)) == 0
    assert pause(_limit(500, 86_000)) < 4 * 60  # so a mended referee is soon back


def _limit(remaining, seconds):
    return {"total": 1000, "remaining": remaining, "reset_after": 1000 * seconds}


async def test_with_few_logins_left_it_waits_and_says_why(host, discord):
    discord.limit |= {"remaining": 100, "reset_after": 10 * 60_000}
    referee = host.launch()
    await referee.logged("Only 100 of today's logins are left, so the next waits 600 seconds")
    await referee.skip(9)
    assert not discord.sessions
    await referee.hurry(lambda: discord.sessions)


async def test_a_second_process_on_the_file_is_turned_away(host, discord):
    first = await host.start()
    (host.folder / "link.db").symlink_to(host.database)
    code, output = await host.run(database="link.db")
    assert (code, len(discord.sessions)) == (2, 1)
    assert "Another referee is running on link.db" in output
    assert "Total" in (await discord.say(9, "@5 /roll 2d6")).text
    await first.stop(signal.SIGKILL)
    await host.start()


async def test_a_newer_or_damaged_database_is_refused_untouched_before_any_login(host, discord):
    await (await host.start()).stop()
    asked = len(discord.requests)
    query(host.database, "UPDATE _sqlite_migrations SET name = '999-' || name")
    for words in ("written by a newer referee", "Restore a backup"):
        before = host.database.read_bytes()
        code, output = await host.run()
        assert (code, len(discord.requests)) == (2, asked)
        assert words.lower() in output.lower()
        assert host.database.read_bytes() == before
        spoil(host.database, "steps")
