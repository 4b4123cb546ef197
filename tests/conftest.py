import time

import pytest

from bot.app.commands import odds
from rules.odds.budget import Budget


@pytest.fixture(autouse=True)
def brief_odds(monkeypatch):
    """Every declaration gets odds, and under house rules the real budget is seconds."""
    monkeypatch.setattr(odds, "BUDGET", Budget(time.thread_time, walk=0.05, sample=0))
