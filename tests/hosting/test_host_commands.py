"""`referee check`, `backup`, `restore` and `health`, and the scheduled backups."""

import logging
import os
import re
import shutil
import signal
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.cli import main
from bot.config import Config
from bot.hosting import backups
from bot.hosting.logs import Discreet
from bot.store.database import Store, StoreError
from bot.store.packing import unpack
from tests.support.scenes import OVER, all_sent, attack, defend, query, spoil
from tests.support.stand_in import TOKEN, until

NOW = datetime(2027, 3, 1, tzinfo=UTC)


async def test_a_backup_of_a_running_referee_is_restored_and_played_on(host, discord):
    referee = await host.start()
    await attack(discord, 9)
    await all_sent(host.database)
    defence = discord.button(9, "Use my orders")[0]["components"]
    code, output = await host.run("backup", "copy.db")
    assert (code, (host.folder / "copy.db").stat().st_mode & 0o077) == (0, 0), output
    await defend(discord, 9)
    await until(lambda: OVER in discord.text(9))
    assert "Another referee is running" in (await host.run("restore", "copy.db"))[1]

    await referee.stop(signal.SIGKILL)  # its log is left beside the file, and must not be replayed
    code, output = await host.run("restore", "copy.db")
    assert (code, "the players of 1 game" in output) == (0, True), output
    aside = re.search(r"kept as (.*)\.", output)[1]
    [(document,)] = query(aside, "SELECT document FROM games")
    assert unpack(document, dict)["chain"]["spent"] == 1
    await host.start()
    await until(lambda: "The host has restored a backup" in discord.text(9))
    discord.posts["9"][-1]["components"] = defence
    await defend(discord, 9)
    await until(lambda: discord.text(9).count(OVER) == 2)
    assert len(set(re.findall(r"Link 1: (.*)", discord.text(9)))) == 2
    verdict = await discord.say(9, "@91 /dice verify")
    await until(lambda: "The dice check out" in verdict.text)


async def test_backups_are_made_on_schedule_and_a_failure_is_reported(host, discord):
    referee = await host.start(backups_kept=2)
    await discord.say(9, "@5 /game new")
    await referee.hurry(lambda: "Backed up" in referee.output)
    (first,) = (host.folder / "backups").iterdir()
    assert query(first, "SELECT channel FROM games") == [("9",)]
    await referee.skip(5)
    for made in (2, 3):
        assert referee.output.count("Backed up") == made - 1
        referee.send(signal.SIGUSR2)
        await referee.hurry(lambda made=made: referee.output.count("Backed up") == made)
    assert (len(list(first.parent.iterdir())), first.exists()) == (2, False)
    assert (await host.run("health"))[0] == 0

    shutil.rmtree(first.parent)
    first.parent.write_text("in the way")
    await referee.hurry(lambda: "backup failed" in (host.folder / "referee.db.health").read_text())
    await referee.stop()
    assert await host.run("health") == (1, "No referee is running on referee.db.\n")


async def test_check_asks_discord_about_the_token_without_logging_in(host, discord):
    code, output = await host.run("check")
    assert (code, "1,000 of today's 1,000 logins" in output) == (0, True), output
    assert "refused the token" in (await host.run("check", token=f"x{TOKEN}"))[1]
    assert "This is no bot token" in (await host.run("check", token="1234567890"))[1]
    assert "There is no token" in (await host.run("check", token=""))[1]
    discord.application |= {"interactions_endpoint_url": "x", "approximate_guild_count": 2500}
    discord.limit["remaining"] = 3
    code, output = await host.run("check")
    assert code == 1
    assert all(words in output for words in ("Endpoint URL", "`shard_count`", "will wait"))
    discord.down = True
    assert "Cannot reach Discord" in (await host.run("check"))[1]
    assert not discord.sessions
    assert not list(host.folder.glob("referee.db*"))


@pytest.fixture
def database(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for variable in [name for name in os.environ if name.startswith(("DISCORD_", "REFEREE_"))]:
        monkeypatch.delenv(variable)
    Path("game.txt").write_text("/game new board:open\n")
    main(["play", "game.txt", "--db", "referee.db"])
    capsys.readouterr()
    return Path("referee.db")


SPOILERS = {
    "newer referee": lambda path: query(path, "UPDATE _sqlite_migrations SET name = name || '9'"),
    "other program": lambda path: query(path, "DROP TABLE _sqlite_migrations"),
    "is damaged": lambda path: spoil(path, "games"),
    "is no database": lambda path: path.write_text("my notes\n" * 100),
    "1 game cannot be read": lambda path: query(path, "UPDATE games SET document = x'00'"),
    "where a folder is needed": lambda _: Path("backups").touch(),
}


@pytest.mark.parametrize("words", SPOILERS)
def test_check_names_the_problem_and_changes_nothing(database, capsys, words):
    assert main(["check", "--offline"]) == 0
    assert "1 game, 1 under way" in capsys.readouterr().out
    SPOILERS[words](database)
    before = database.read_bytes()
    assert main(["check", "--offline"]) == 1
    assert re.search(f"PROBLEM .*{words}", capsys.readouterr().out)
    assert database.read_bytes() == before


def test_check_names_the_line_of_a_bad_setting(database, capsys):
    Path("other.yaml").write_text("backup_hours: soon")
    assert main(["check", "--offline", "--config", "other.yaml"]) == 2
    assert "other.yaml, line 1" in capsys.readouterr().err


@pytest.mark.parametrize("words", [*list(SPOILERS)[:4], "empty", "absent"])
def test_a_bad_backup_replaces_nothing(database, capsys, words):
    assert main(["backup", "copy.db"]) == 0
    (SPOILERS | {"empty": lambda p: p.write_text(""), "absent": Path.unlink})[words](
        Path("copy.db")
    )
    before = database.read_bytes()
    assert main(["restore", "copy.db"]) == 2
    assert "copy.db" in capsys.readouterr().err
    assert database.read_bytes() == before
    assert {f.name for f in Path().glob("referee*")} <= {"referee.db", "referee.db.lock"}


def test_a_backup_overwrites_nothing_and_never_fills_the_disk(database, capsys, monkeypatch):
    assert main(["backup", "game.txt"]) == main(["backup", "referee.db"]) == 2
    assert "exists already" in capsys.readouterr().err
    usage = shutil.disk_usage(".")._replace(free=1_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert main(["backup"]) == 2
    assert "has 1.0 MB free" in capsys.readouterr().err


def test_only_a_sound_backup_displaces_older_ones_and_only_its_own(database):
    config = Config(backups_kept=1)
    first = backups.scheduled(config, NOW)
    others = {Path("backups", name) for name in ("referee-2-20200101-000000.db", "referee-old.db")}
    for other in others:
        other.touch()
    assert not backups.is_due(config, NOW + timedelta(hours=23))
    assert not backups.is_due(Config(backup_hours=0), NOW + timedelta(days=9))
    second = backups.scheduled(config, NOW + timedelta(days=1))
    spoil(database, "games")
    with pytest.raises(StoreError):
        backups.scheduled(config, NOW + timedelta(days=2))
    assert set(first.parent.iterdir()) == {second, *others}
    Store(second).close()


def test_a_referee_that_has_gone_silent_is_unhealthy(database, capsys):
    Path("referee.db.health").touch()
    assert main(["health"]) == 0
    os.utime("referee.db.health", (0, 0))
    assert main(["health"]) == 1
    assert "silent" in capsys.readouterr().out


def test_no_token_survives_in_a_traceback():
    error = OSError(f"Bot {TOKEN} at /api/webhooks/42/aW50ZXJh_Y3-Rpb24/messages")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, error, None)})
    assert "Bot <hidden> at /api/webhooks/42/<hidden>/messages" in Discreet(TOKEN).format(record)
