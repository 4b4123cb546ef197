"""Keeping under Discord's limit on all of a bot's requests. It blocks those who keep passing it."""

import asyncio
from typing import Any

import aiohttp
from aiohttp.connector import Connection

BURST = 0.1  # seconds' worth that may go at once, and so also the margin kept


class Throttle(aiohttp.TCPConnector):
    """Every try at a request asks for a connection. Answers to interactions are exempt."""

    def __init__(self, per_second: float) -> None:
        super().__init__(limit=0)
        self._gap, self._free_at = 1 / (per_second * (1 - 2 * BURST)), 0.0

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **more: Any) -> Connection:
        if "/channels/" in req.url.raw_path:
            now = asyncio.get_running_loop().time()
            turn = max(self._free_at, now - BURST)
            self._free_at = turn + self._gap
            if turn > now:
                await asyncio.sleep(turn - now)
        return await super().connect(req, *args, **more)
