"""How hard the one thread that serves commands is working."""

import asyncio
import logging
import time

log = logging.getLogger(__name__)

HEAVY = 0.25  # of a core
ROUND, ROUNDS_A_REPORT = 1, 60


class Load:
    def __init__(self) -> None:
        self.heavy = False
        self.shed = 0  # pieces of slow work left undone since the last report

    async def watch(self) -> None:
        share, clock = 0.0, asyncio.get_running_loop().time
        while True:
            for _ in range(ROUNDS_A_REPORT):
                wall, used = clock(), time.thread_time()
                await asyncio.sleep(ROUND)
                latest = (time.thread_time() - used) / max(clock() - wall, ROUND)
                share += (latest - share) / 4  # one long command is no load
                self.heavy = share > HEAVY
            if self.shed:
                log.warning("Busy: left out %s odds and pictures in the last minute", self.shed)
                self.shed = 0
