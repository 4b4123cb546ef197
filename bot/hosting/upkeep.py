"""What a running referee does for its host: checking the file, backups, and its health."""

import asyncio
import logging
import threading
from collections.abc import Callable
from datetime import datetime, timedelta

from bot.config import Config
from bot.hosting import backups, health
from bot.hosting.files import damage, megabytes, size
from bot.store.database import StoreError

log = logging.getLogger(__name__)

ROUND = 5  # seconds
CHECKED_AT_START = 50_000_000  # bytes. A larger file is checked once the games are running
SETTLING = timedelta(minutes=1)  # so that a crash loop does no heavy work
LONGEST_RUSH = timedelta(hours=1)  # that the check and a backup wait out
BACKUP_RETRY = timedelta(minutes=30)


class Upkeep:
    def __init__(self, config: Config, clock: Callable[[], datetime]) -> None:
        self._config = config
        self._clock = clock
        self.checks_later = size(config.database) > CHECKED_AT_START
        self._unchecked = self.checks_later
        self._next_chore = clock() + SETTLING
        self._chores: threading.Thread | None = None
        self._damage = self._backup_failure = ""

    async def run(self, online: Callable[[], bool], hurried: Callable[[], bool]) -> None:
        database, known = self._config.database, False
        try:
            while True:
                disk = health.low_disk(database)
                if disk and not known:
                    log.error("%s", *disk)
                known = bool(disk)
                offline = "" if online() else "The referee is not connected to Discord."
                found = (offline, self._damage, self._backup_failure, *disk)
                health.report(database, [problem for problem in found if problem])
                busy = self._chores and self._chores.is_alive()
                if not busy and self._clock() >= self._next_chore + LONGEST_RUSH * hurried():
                    # A daemon, so that stopping need not wait for a long copy.
                    self._chores = threading.Thread(target=self._do_chores, daemon=True)
                    self._chores.start()
                await asyncio.sleep(ROUND)
        finally:
            health.withdraw(database)

    def _do_chores(self) -> None:
        config, now = self._config, self._clock()
        self._next_chore = now + SETTLING
        if self._unchecked and (fault := damage(config.database)):
            self._damage = (
                f"{config.database} is damaged ({fault}). Games that it spares go on. "
                "Run `referee check`, and restore a backup."
            )
            log.critical("%s", self._damage)
        self._unchecked = False
        try:
            if not self._damage and backups.is_due(config, now):
                made = backups.scheduled(config, now)
                log.info("Backed up to %s (%s)", made, megabytes(size(made)))
            self._backup_failure = ""
        except (StoreError, OSError) as error:
            self._backup_failure = f"The backup failed. {error}"
            self._next_chore = now + BACKUP_RETRY
            log.error("%s", self._backup_failure)
