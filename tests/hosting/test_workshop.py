"""The second process, which does the slow work."""

import os
import re
import signal
from pathlib import Path

import pytest

from tests.support.stand_in import TOKEN, until


def workshops(referee):
    return [int(pid) for pid in re.findall(r"workshop, as process (\d+)", referee.output)]


def environment_of(pid):
    return Path(f"/proc/{pid}/environ").read_bytes()


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="needs Linux")
async def test_its_death_costs_only_its_work_and_it_ends_with_the_referee(host, discord):
    host.workshop = True
    referee = await host.start()
    odds = "@5 /odds attacker:1 tank defender:1 inf"
    lost = await discord.say(9, odds)
    (first,) = await until(lambda: workshops(referee))
    os.kill(first, signal.SIGKILL)
    await until(lambda: "could not finish that" in lost.text)
    assert "Total" in (await discord.say(9, "@5 /roll 2d6")).text

    asked = await discord.say(9, odds)
    await until(lambda: "50" in asked.text)  # 1/3 a round, of the 2/3 in which anyone hits
    second = workshops(referee)[1]
    assert os.getpriority(os.PRIO_PROCESS, second) > os.getpriority(os.PRIO_PROCESS, referee.pid)
    assert TOKEN.encode() not in environment_of(second)
    await referee.stop(signal.SIGKILL)
    await until(lambda: not running(second))
