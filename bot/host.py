"""The host's commands: `referee check`, `backup`, `restore` and `health`."""

import asyncio
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.config import Config
from bot.hosting import backups, health
from bot.hosting.checks import Finding, check_backups, check_database
from bot.hosting.files import megabytes, size
from rules.wording import counted


def add_commands(add_parser: Callable[..., ArgumentParser]) -> None:
    def add(name: str, chore: Callable[[Config, Namespace], int], help: str) -> ArgumentParser:
        parser = add_parser(name, help=help)
        parser.set_defaults(chore=chore)
        parser.add_argument("--config", type=Path, metavar="PATH", default=SUPPRESS)
        return parser

    check = add("check", _check, "explain what is wrong with the settings, token or database")
    check.add_argument("--offline", action="store_true", help="do not ask Discord about the token")
    backup = add("backup", _backup, "copy the database, even while the referee runs")
    backup.add_argument("to", nargs="?", type=Path, metavar="PATH", help="a new file, or a folder")
    restore = add("restore", _restore, "go back to a backup, while the referee is stopped")
    restore.add_argument("backup", type=Path, metavar="BACKUP")
    add("health", _health, "exit with 0 if the referee is running and well")


def _check(config: Config, arguments: Namespace) -> int:
    findings = [Finding(True, "The settings can be read.")]
    findings += [*check_database(config), *check_backups(config, datetime.now(UTC))]
    _show(findings)
    if not arguments.offline:
        from bot.discord.logins import check_token

        _show(token := asyncio.run(check_token(config)))
        findings += token
    return 0 if all(finding.ok for finding in findings) else 1


def _show(findings: list[Finding]) -> None:
    for ok, text in findings:
        print(f"{'ok' if ok else 'PROBLEM':8} {text}", flush=True)


def _backup(config: Config, arguments: Namespace) -> int:
    made = backups.back_up(config, datetime.now(UTC), arguments.to)
    print(f"Backed up to {made} ({megabytes(size(made))}). Keep it from the players.")
    return 0


def _restore(config: Config, arguments: Namespace) -> int:
    games, aside = backups.restore(config.database, arguments.backup, datetime.now(UTC))
    print(f"Restored {config.database} from {arguments.backup}.")
    if aside:
        print(f"The database that it replaces is kept as {aside}.")
    print(f"Start the referee, and it will tell the players of {counted(games, 'game')}.")
    return 0


def _health(config: Config, _: Namespace) -> int:
    problems = health.problems(config.database)
    print("\n".join(problems) or "The referee is running, and connected to Discord.")
    return 1 if problems else 0
