import gc

import pytest

from bot.app.commands import odds
from bot.app.parcels import pack, unpack, worked
from bot.terminal import table
from rules.odds.budget import Budget
from tests.odds.methods import Ticking


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is collected lives to the end. Searching it for garbage took a tenth of the run."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.collect()
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


@pytest.fixture(autouse=True)
def brief_odds(monkeypatch):
    """Every declaration gets odds, and under house rules the real budget is seconds.

    This one is in steps, so that a slow machine gets the same answers.
    """
    monkeypatch.setattr(odds, "BUDGET", Budget(Ticking(), fast=100_000, walk=400, sample=0))


@pytest.fixture(autouse=True)
def work_travels(monkeypatch):
    """On Discord, slow work goes to another process. This shows that all of it can."""
    monkeypatch.setattr(table, "attempt", lambda work: unpack(worked(pack(work))))
