"""Real referee processes, forked from a parent that has already imported the bot."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tests.support.stand_in import PATIENCE, TOKEN, until

ROOT = Path(__file__).parents[2]
LAUNCHER = (sys.executable, "-m", "tests.discord.launcher")


@contextmanager
def forking():
    """Yields the way to ask the parent. When it ends, so do any referees that are left."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(LAUNCHER, cwd=ROOT, env={"PYTHONUNBUFFERED": "1"}, **pipes) as parent:

        def ask(order):
            print(json.dumps(order), file=parent.stdin, flush=True)
            return json.loads(parent.stdout.readline())

        yield ask


class Process:
    def __init__(self, ask, order, log):
        self._ask = ask
        self._log = log
        self._code = None
        self.pid = ask([*order, str(log)])

    @property
    def code(self):
        if self._code is None:
            self._code = self._ask(self.pid)
        return self._code

    @property
    def output(self):
        return self._log.read_text() if self._log.exists() else ""

    def send(self, number):
        if self.code is None:
            os.kill(self.pid, number)

    async def ended(self):
        await until(lambda: self.code is not None)
        return self.code

    async def stop(self, how=signal.SIGTERM):
        self.send(how)
        return await self.ended()

    async def logged(self, text):
        await until(lambda: text in self.output)

    async def skip(self, minutes):
        for _ in range(minutes):
            self.send(signal.SIGUSR1)
            await asyncio.sleep(0.02)

    async def hurry(self, condition):
        """Let its minutes pass quickly, until something holds. Returns how many it took."""
        async with asyncio.timeout(PATIENCE):
            for minutes in count():
                if condition():
                    return minutes
                await self.skip(1)
                await asyncio.sleep(0.08)
        return None


class Host:
    """A folder in which referees are started."""

    def __init__(self, ask, discord, folder):
        self._ask = ask
        self.discord = discord
        self.folder = folder
        self.database = folder / "referee.db"
        self.processes = []
        self.workshop = False
        self.rush = False
        self.patient = True  # or a stalled machine would have commands turned away

    def launch(self, *arguments, token=TOKEN, **settings):
        number = len(self.processes)
        lines = (f"{key}: {value}\n" for key, value in ({"log_level": "debug"} | settings).items())
        (self.folder / f"{number}.yaml").write_text("".join(lines))
        environment = {"DISCORD_TOKEN": token, "REFEREE_CONFIG": f"{number}.yaml"}
        environment |= {"LOAD": "rush" if self.rush else "calm"}
        environment |= {"LONGEST_WAIT": str(PATIENCE) if self.patient else ""}
        environment |= {"NO_WORKSHOP": "" if self.workshop else "1"}
        order = [self.discord.port, list(map(str, arguments)), str(self.folder), environment]
        self.processes.append(Process(self._ask, order, self.folder / f"{number}.log"))
        return self.processes[-1]

    async def start(self, **settings):
        """A referee that has logged in."""
        logins = len(self.discord.sessions)
        process = self.launch(**settings)
        await until(lambda: len(self.discord.sessions) > logins or process.code is not None)
        assert process.code is None, process.output
        return process

    async def run(self, *arguments, **settings):
        process = self.launch(*arguments, **settings)
        return await process.ended(), process.output

    async def close(self):
        for process in self.processes:
            await process.stop(signal.SIGKILL)
