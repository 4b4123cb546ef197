import pytest

from tests.discord.limits import check_request
from tests.support.discord import simulated


@pytest.fixture
async def server(tmp_path, caplog):
    """Whatever a test makes the bot send must also be within Discord's limits."""
    async with simulated(tmp_path / "referee.db") as server:
        yield server
        for request in server.sent():
            check_request(request)
        assert not server.env.errors
        assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
async def players(server):
    return await server.game({"germany": "germany", "ussr": "ussr"}, board="open")


@pytest.fixture
async def attacked(server, players):
    """2 tanks attack 2 infantry, and the defender has his card."""
    germany, _ = players
    await germany.slash("attack", zone="Karelia", units="2 tank", from_="Poland", defenders="2 inf")
    await germany.click("Fight to the end")
    return players
