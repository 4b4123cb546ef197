"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from bot.app.referee import Referee
from bot.discord.client import RefereeBot

log = logging.getLogger(__name__)


def serve(referee: Referee, token: str) -> int:
    """The exit code: 0 after SIGTERM or Ctrl-C."""
    # At debug level discord.py logs whole requests, with players' orders and interaction tokens.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLogger().level))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    gc.freeze()  # or a full collection walks all that is imported, in the middle of a command
    try:
        asyncio.run(_run(RefereeBot(referee), token))
    except discord.LoginFailure:
        problem = "Discord refused the token. Reset it on the application's Bot page, and copy it."
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        problem = f"Cannot reach Discord ({error}). Check the network, and start the referee again."
    else:
        return 0
    print(f"referee: {problem}", file=sys.stderr)
    return 1


async def _run(bot: RefereeBot, token: str) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with bot:
        running, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if running.done():
            running.result()
        log.info("Stopping")
        # While it is still listening, discord.py closes as if to reconnect, and so stays "online".
        running.cancel()
        await asyncio.wait([running])
