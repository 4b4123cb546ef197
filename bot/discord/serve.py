"""Running the bot until it is told to stop."""

import asyncio
import logging
import signal
import sys
from contextlib import closing, suppress

import discord

from bot.app.referee import Referee
from bot.config import Config
from bot.discord.client import RefereeBot, ShardedBot
from bot.discord.delivery import SEND_ERRORS
from bot.discord.logins import MUST_SHARD, REFUSED
from bot.discord.tuning import Backoff, tune, tune_process
from bot.hosting.files import megabytes, size, sole_use
from bot.hosting.logs import reason, start_logging
from bot.hosting.shards import Share, claim_share
from bot.hosting.upkeep import Upkeep
from bot.hosting.workshop import Workshop
from bot.store.database import Store

log = logging.getLogger(__name__)

KEPT_OPEN = 4_000_000  # bytes as stored: about 1,300 games, and 60 MB once decoded
LAST_STRAWS = {  # the gateway's reasons for closing that no retry mends
    4004: REFUSED,
    4010: "Discord refused `shard_count` or `shards`. `referee check` gives its advice.",
    4011: MUST_SHARD,
}


def serve(config: Config) -> int:
    """The exit code: 0 after SIGTERM or Ctrl-C. Raises `StoreError` or `ConfigError`."""
    start_logging(config.log_level, config.token)
    path, share = config.database, Share.of(config)
    with sole_use(path):
        upkeep = Upkeep(config, discord.utils.utcnow)
        claim_share(path, share)
        with closing(Store(path, not upkeep.checks_later, KEPT_OPEN)) as store:
            log.info("Serving %s from %s (%s)", share, path, megabytes(size(path)))
            tune_process()
            problem = asyncio.run(Service(Referee(store, pictures=True), config).run(upkeep))
    if problem:
        print(f"referee: {problem}", file=sys.stderr)
    return 1 if problem else 0


class Service:
    def __init__(self, referee: Referee, config: Config) -> None:
        self._referee = referee
        self._config = config
        self._stop = asyncio.Event()
        self._workshop = Workshop()
        self._bot: RefereeBot | None = None

    async def run(self, upkeep: Upkeep) -> str:
        """Returns the problem that ended it, if one did."""
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task
                asyncio.get_running_loop().add_signal_handler(number, self._stop.set)
        chores = asyncio.create_task(
            upkeep.run(
                lambda: self._bot is not None and self._bot.presence.whole,
                lambda: self._referee.hurried,
            )
        )
        try:
            return await self._persist()
        finally:
            chores.cancel()
            await self._workshop.close()

    async def _persist(self) -> str:
        """Once connected, discord.py reconnects by itself. This sees to the rest."""
        backoff = Backoff()
        while not self._stop.is_set():
            try:
                await self._connect()
            except discord.LoginFailure:
                return REFUSED
            except (discord.DiscordException, *SEND_ERRORS) as error:
                if isinstance(error, discord.ConnectionClosed) and error.code in LAST_STRAWS:
                    return LAST_STRAWS[error.code]
                wait = backoff.delay()
                log.warning("Cannot reach Discord (%s); trying in %.0f s", reason(error), wait)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stop.wait(), wait)
        return ""

    async def _connect(self) -> None:
        kind = RefereeBot if self._config.shard_count == 1 else ShardedBot
        self._bot = kind(self._referee, self._config, self._workshop.work)
        tune(self._bot)
        async with self._bot as bot:
            running = asyncio.create_task(bot.start(self._config.token))
            stopping = asyncio.create_task(self._stop.wait())
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            stopping.cancel()
            if running.done():
                self._bot = None
                running.result()
                return
            log.info("Stopping")
            # While it is listening, discord.py closes as if to reconnect, and so stays "online".
            running.cancel()
            await asyncio.wait([running])
