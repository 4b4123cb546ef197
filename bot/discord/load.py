"""How hard the one thread that serves commands is working, and so what must give way to them."""

import asyncio
import logging
import time

from bot.app.referee import Referee

log = logging.getLogger(__name__)

CALM, HURRIED = 0.25, 0.5  # of a core
ROUND, ROUNDS_A_REPORT = 0.25, 240
MEMORY = 2  # seconds, so that one long command is no load


class Load:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._share = 0.0
        self.in_commands = 0.0  # seconds by the clock, which include waiting for the disk
        self.shed = 0  # pieces of slow work left undone since the last report

    def note(self, share: float, seconds: float) -> None:
        self._share += (share - self._share) * min(seconds / MEMORY, 1)
        # What hurrying saves must not be enough to end it.
        hurried = self._share > (CALM if self._referee.hurried else HURRIED)
        if hurried and not self._referee.hurried:
            log.warning("Busy: status cards wait, and extras and routine log lines are left out")
        elif self._referee.hurried and not hurried:
            log.info("No longer busy")
        self._referee.hurried = hurried

    async def watch(self) -> None:
        clock = asyncio.get_running_loop().time
        while True:
            for _ in range(ROUNDS_A_REPORT):
                wall, used = clock(), time.thread_time()
                await asyncio.sleep(ROUND)
                took = max(clock() - wall, ROUND)
                self.note(max(time.thread_time() - used, self.in_commands) / took, took)
                self.in_commands = 0
            if self.shed:
                log.warning("Busy: left out %s odds and pictures in the last minute", self.shed)
                self.shed = 0
