"""Discord allows a bot 50 requests a second, besides its answers to interactions."""

import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

import aiohttp
import pytest
from yarl import URL

from bot.discord import throttle


@pytest.mark.parametrize(("path", "limited"), [("channels/9/messages", 1), ("interactions/1/t", 0)])
async def test_no_second_has_more_than_the_limit(monkeypatch, path, limited):
    waits = []
    clock = SimpleNamespace(time=lambda: 1000)
    frozen = SimpleNamespace(
        get_running_loop=lambda: clock, sleep=AsyncMock(side_effect=waits.append)
    )
    monkeypatch.setattr(throttle, "asyncio", frozen)
    monkeypatch.setattr(aiohttp.TCPConnector, "connect", AsyncMock())
    request = SimpleNamespace(url=URL(f"http://127.0.0.1/api/{path}"))
    async with throttle.Throttle(50) as connector:
        await asyncio.gather(*(connector.connect(request) for _ in range(200)))
    moments = [0] * (200 - len(waits)) + waits
    busiest = max(sum(start <= moment < start + 1 for moment in moments) for start in moments)
    assert 40 <= busiest <= 50 if limited else busiest == 200
