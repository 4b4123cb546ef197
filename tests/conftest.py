import time

import pytest

from bot.app.commands import odds
from bot.app.parcels import pack, unpack, worked
from bot.terminal import table
from rules.odds.budget import Budget


@pytest.fixture(autouse=True)
def brief_odds(monkeypatch):
    """Every declaration gets odds, and under house rules the real budget is seconds."""
    monkeypatch.setattr(odds, "BUDGET", Budget(time.thread_time, walk=0.05, sample=0))


@pytest.fixture(autouse=True)
def work_travels(monkeypatch):
    """On Discord, slow work goes to another process. This shows that all of it can."""
    monkeypatch.setattr(table, "attempt", lambda work: unpack(worked(pack(work))))
