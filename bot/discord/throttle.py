"""Keeping under Discord's limit on all of a bot's requests. It blocks those who keep passing it."""

import asyncio

import aiohttp

BURST = 0.1  # seconds' worth that may go at once, and so also the margin kept


def throttle(per_second: float) -> aiohttp.TraceConfig:
    """Answers to interactions are exempt, and never wait."""
    gap, free_at = 1 / (per_second * (1 - 2 * BURST)), 0.0

    async def take_turn(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        nonlocal free_at
        if "/channels/" in request.url.path:
            now = asyncio.get_running_loop().time()
            free_at = max(free_at, now - BURST) + gap
            if free_at - gap > now:
                await asyncio.sleep(free_at - gap - now)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(take_turn)
    return trace
