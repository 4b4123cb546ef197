"""Commands wait in one line. Those that are waiting together are stored together."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from bot.app.outcomes import Outcome
from bot.app.referee import Referee
from bot.discord.load import Load
from bot.store.records import Call

LONGEST_WAIT = 2  # seconds
LONGEST_BATCH = 0.02  # seconds, as none of a batch is answered until all of it is stored
LONGEST_YIELD = 15  # seconds
PATIENCE = 0.5  # seconds that completions, clocks and slow work let waiting commands go first
TURNS = 6  # of the loop, which answers take to leave and new commands to come in
SWAMPED = "The referee is too busy to take that, so nothing has changed. Send it again in a moment."


class Place(NamedTuple):
    call: Call
    arrived: float
    outcome: asyncio.Future[Outcome]


class Line:
    def __init__(self, referee: Referee, load: Load) -> None:
        self._referee = referee
        self._load = load
        self._waiting: deque[Place] = deque()
        self._serving: asyncio.Task[None] | None = None
        self._single_file = asyncio.Lock()

    @property
    def hurried(self) -> bool:
        return self._referee.hurried

    async def handle(self, call: Call) -> Outcome:
        place = Place(call, time.perf_counter(), asyncio.get_running_loop().create_future())
        self._waiting.append(place)
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return await place.outcome

    async def lull(self) -> None:
        """Let the commands that are waiting go first. Discord has no deadline for a post."""
        until = time.perf_counter() + LONGEST_YIELD
        async with self._single_file:
            await self.give_way(until - time.perf_counter())

    async def give_way(self, seconds: float = PATIENCE) -> None:
        """Until no command is waiting, or for this long."""
        if self._serving and not self._serving.done() and seconds > 0:
            await asyncio.wait([self._serving], timeout=seconds)

    async def _serve(self) -> None:
        while self._waiting:
            began, batch = time.perf_counter(), list[Place]()
            if first := self._next():
                batch.append(first)
                outcomes = self._referee.handle_together(first.call, self._more(batch, began))
                for place, outcome in zip(batch, outcomes, strict=True):
                    place.outcome.set_result(outcome)
            self._load.in_commands += time.perf_counter() - began
            for _ in range(TURNS):
                await asyncio.sleep(0)

    def _more(self, batch: list[Place], began: float) -> Iterator[Call]:
        while time.perf_counter() - began < LONGEST_BATCH and (place := self._next()):
            batch.append(place)
            yield place.call

    def _next(self) -> Place | None:
        while self._waiting:
            place = self._waiting.popleft()
            if place.outcome.cancelled():
                continue
            if time.perf_counter() - place.arrived < LONGEST_WAIT:
                return place
            # Stored too late to be answered, it would be sent again and so be played twice.
            place.outcome.set_result(Outcome(SWAMPED))
        return None
