"""The token, and Discord's allowance of logins: it resets a token that uses up a day's."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any

import discord

from bot.config import Config
from bot.discord.delivery import SEND_ERRORS
from bot.hosting.checks import Finding
from bot.hosting.logs import reason

log = logging.getLogger(__name__)

REFUSED = "Discord refused the token. Reset it on the application's Bot page, and copy it."
MUST_SHARD = "The bot is in too many servers for its shards. Raise `shard_count`, or use `auto`."
PATIENCE = 15  # seconds, for `referee check`
SERVERS_A_SHARD = 2_500


def pause(limit: Mapping[str, Any]) -> float:
    """Seconds to wait. Half the logins are free, a tenth are never used, the rest are spread."""
    spare = limit["remaining"] - limit["total"] // 10
    if limit["remaining"] > limit["total"] // 2:
        return 0
    return float(limit["reset_after"] / 1000 / max(spare, 1))


class Logins:
    """Discord's own count is used, as it outlives our crashes and covers all our processes."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._turn: float | None = None

    async def wait(self) -> None:
        """A wait that is cut short goes on where it was."""
        clock = asyncio.get_running_loop().time
        if self._turn is None:
            *_, limit = await self._client.http.get_bot_gateway()
            self._turn = clock() + (seconds := pause(limit))
            if seconds:
                log.warning(
                    "Only %s of today's logins are left, so the next waits %.0f seconds. "
                    "Has the referee been crashing?",
                    limit["remaining"],
                    seconds,
                )
        await asyncio.sleep(self._turn - clock())

    async def spend(self) -> None:
        await self.wait()
        self._turn = None


async def check_token(config: Config) -> list[Finding]:
    """Asks the API only, which costs no login and does not disturb a running referee."""
    if not config.token:
        return [Finding(False, "There is no token. Put it in config.yaml, or in DISCORD_TOKEN.")]
    if config.token.count(".") != 2:
        text = (
            "This is no bot token, which has three parts with dots between. Copy the one on the "
            "Bot page, not the application's id, public key or client secret."
        )
        return [Finding(False, text)]
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            async with asyncio.timeout(PATIENCE):
                await client.login(config.token)
                advised, _, limit = await client.http.get_bot_gateway()
            application = client.application
    except discord.LoginFailure:
        return [Finding(False, REFUSED)]
    except (discord.DiscordException, *SEND_ERRORS) as error:
        return [Finding(False, f"Cannot reach Discord ({reason(error)}). Check the network.")]
    assert application is not None
    logins = f"{limit['remaining']:,} of today's {limit['total']:,} logins are left."
    found = [Finding(True, f"Discord knows the token as {client.user}. {logins}")]
    if seconds := pause(limit):
        text = f"A start will wait {seconds:,.0f} seconds. Look in the log for repeated crashes."
        found.append(Finding(False, text))
    if application.interactions_endpoint_url:
        text = "Commands go to the application's Interactions Endpoint URL. Clear it in the portal."
        found.append(Finding(False, text))
    if 0 < config.shard_count * SERVERS_A_SHARD <= application.approximate_guild_count:
        found.append(Finding(False, f"{MUST_SHARD} Discord advises {advised}."))
    return found
