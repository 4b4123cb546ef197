"""Checking the file and backing it up give way to a rush, but not for ever."""

import asyncio
from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest

from bot.config import Config
from bot.hosting import upkeep


@pytest.mark.parametrize(
    ("hurried", "minutes", "begun"), [(False, 2, True), (True, 59, False), (True, 62, True)]
)
async def test_when_the_chores_begin(tmp_path, monkeypatch, hurried, minutes, begun):
    monkeypatch.setattr(upkeep, "threading", threading := Mock())
    now = datetime.now(UTC)
    keeper = upkeep.Upkeep(Config(database=tmp_path / "referee.db"), lambda: now)
    now += timedelta(minutes=minutes)
    running = asyncio.create_task(keeper.run(lambda: True, lambda: hurried))
    await asyncio.sleep(0)
    running.cancel()
    await asyncio.wait([running])
    assert threading.Thread.called == begun
