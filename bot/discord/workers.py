"""Commands' slow work, in threads, so that no other game waits for it."""

import asyncio
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bot.app.later import Extra, Result, Work
from bot.app.referee import Outcome, Referee, attempt
from bot.discord.load import Load
from bot.render.cards import Card
from bot.store.records import Call

THREADS = 4
MOST_EXTRAS, MOST = 8, 40  # pieces of work, under way or waiting
STINT, REST = 0.001, 0.008  # seconds
BUSY = "The referee has too much to work out just now. Ask again in a minute."


class Workers:
    def __init__(self, referee: Referee, load: Load) -> None:
        self._referee = referee
        self._load = load
        self._threads = ThreadPoolExecutor(THREADS, "work")
        self._in_hand = 0
        self._single_file = asyncio.Lock()

    async def run(self, call: Call, outcome: Outcome) -> list[Card]:
        """What the work has to tell the caller. What it has for the channel is in the outbox."""
        cards: list[Card] = []
        queue = list(outcome.work)
        for number, work in enumerate(queue):
            if (result := await self._attempt(work)) is None:
                self._load.shed += 1
                continue
            more = self._referee.finish(call, number, result)
            cards += [Card(lines=(more.error,))] if more.error else more.reply
            queue += more.work
        return cards

    async def _attempt(self, work: Work) -> Result | Outcome | None:
        """None if it is left out."""
        extra = isinstance(work, Extra)
        if extra and (self._load.busy or self._in_hand >= MOST_EXTRAS):
            return None
        if self._in_hand >= MOST:
            self._load.shed += 1
            return Outcome(BUSY)
        self._in_hand += 1
        try:
            run = partial(asyncio.get_running_loop().run_in_executor, self._threads)
            if not (extra or self._load.busy):
                return await run(attempt, work)
            async with self._single_file:
                if extra and self._load.busy:
                    return None
                return await run(self._gently if self._load.busy else attempt, work)
        finally:
            self._in_hand -= 1

    def _gently(self, work: Work) -> Result | Outcome:
        """Threads share the interpreter evenly, and have no priorities. So this one takes rests."""
        until = 0.0

        def rest(*_: object) -> None:
            nonlocal until
            if time.perf_counter() > until:
                if not self._load.busy:
                    sys.setprofile(None)
                time.sleep(REST)
                until = time.perf_counter() + STINT

        sys.setprofile(rest)
        try:
            return attempt(work)
        finally:
            sys.setprofile(None)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
