import os

import pytest

from tests.discord.limits import check_request
from tests.support.processes import Host, forking
from tests.support.stand_in import standing_in


@pytest.fixture(scope="session")
def parent():
    if not hasattr(os, "fork"):
        pytest.skip("needs fork and signals")
    with forking() as ask:
        yield ask


@pytest.fixture
async def discord():
    async with standing_in() as discord:
        yield discord
    for request in discord.requests:
        check_request(request)


@pytest.fixture
async def host(parent, discord, tmp_path):
    """Whatever befalls it, a referee shows neither a traceback nor any token."""
    host = Host(parent, discord, tmp_path)
    host.tracebacks = False
    yield host
    await host.close()
    for process in host.processes:
        assert "not-a-real-token" not in process.output
        assert host.tracebacks or "Traceback" not in process.output, process.output
