"""Settings of Python and of discord.py that suit a bot with many games, and only its process."""

import ctypes
import gc
import json
import random
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import discord
import msgspec
from discord.backoff import ExponentialBackoff
from discord.webhook.async_ import async_context

from bot.discord.client import RefereeBot
from bot.discord.express import Express

LONGEST_WAIT = 60  # seconds between tries at reaching Discord
SWEEP = 60  # seconds
MADV_COLLAPSE = 25
_ALLOCATED = re.compile(r"^(\w+)-(\w+) rw-p \S+ \S+ 0 *(?:\[heap\])?$", re.M)

Handler = Callable[[discord.Interaction[Any]], Awaitable[None]]


class Backoff(ExponentialBackoff):  # type: ignore[type-arg]
    """discord.py's own would stay away for up to 17 minutes after a long outage has ended."""

    def delay(self) -> float:  # type: ignore[override]
        return float(min(super().delay(), random.uniform(LONGEST_WAIT / 2, LONGEST_WAIT)))


def to_json(value: object) -> str:
    try:
        return msgspec.json.encode(value).decode()
    except UnicodeError:  # half of a surrogate pair, which only the slower way takes
        return json.dumps(value)


def from_json(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError):
        return json.loads(text)


def tune_process() -> None:
    vars(discord.utils).update(_to_json=to_json, _from_json=from_json)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    for module in (discord.client, discord.shard):
        vars(module)["ExponentialBackoff"] = Backoff
    gc.freeze()  # or a full collection walks all that is imported, during a command
    # Often, so that the pause is short. A full collection takes 80 ms, so it is rare.
    gc.set_threshold(1_000, 1, 2_000)


def use_huge_pages() -> None:
    """Linux only. A command runs through much code once, and gains 5% from fewer page lookups."""
    with suppress(OSError):
        for first, end in _ALLOCATED.findall(Path("/proc/self/maps").read_text(errors="replace")):
            start, length = int(first, 16), int(end, 16) - int(first, 16)
            ctypes.CDLL(None).madvise(
                ctypes.c_size_t(start), ctypes.c_size_t(length), MADV_COLLAPSE
            )


def letting_go(handle: Handler) -> Handler:
    """An interaction and its response hold each other, and would wait for the collector."""

    async def handle_and_let_go(interaction: discord.Interaction[Any]) -> None:
        try:
            await handle(interaction)
        finally:
            with suppress(AttributeError):
                delattr(interaction, "_cs_response")

    return handle_and_let_go


def tune(bot: RefereeBot) -> None:
    """Call it before starting the bot's tasks, which inherit the adapter."""
    async_context.set(Express(bot.http.user_agent, lambda: bot.referee.hurried))

    @bot.event
    async def on_ready() -> None:
        """Thousands of servers take a tenth of a second to walk. A new login replaces them all."""
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        use_huge_pages()

    vars(bot.tree)["_call"] = letting_go(bot.tree._call)
    vars(bot)["on_interaction"] = letting_go(bot.on_interaction)

    sweep, due = bot.http._try_clear_expired_ratelimits, 0.0

    def sweep_seldom() -> None:
        """discord.py looks through every channel's rate limit at each post in a new channel."""
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + SWEEP
            sweep()

    vars(bot.http)["_try_clear_expired_ratelimits"] = sweep_seldom
