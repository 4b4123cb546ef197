import pytest

from bot.app.commands import odds
from tests.odds.methods import ANY


@pytest.fixture(autouse=True)
def brief_odds(monkeypatch):
    """Here the clock stands still, so that no answer depends on the machine."""
    monkeypatch.setattr(odds, "BUDGET", ANY)
