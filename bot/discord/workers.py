"""Commands' slow work, in threads, so that no other game waits for it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.app.later import Extra, Result, Work
from bot.app.referee import Outcome, Referee, attempt
from bot.discord.load import Load
from bot.render.cards import Card
from bot.store.records import Call

THREADS = 4
MOST_EXTRAS, MOST_HURRIED, MOST = 8, 2, 40  # pieces of work, under way or waiting
BUSY = "The referee has too much to work out just now. Ask again in a minute."


class Workers:
    def __init__(self, referee: Referee, load: Load) -> None:
        self._referee = referee
        self._load = load
        self._threads = ThreadPoolExecutor(THREADS, "work")
        self._in_hand = 0

    async def run(self, call: Call, outcome: Outcome) -> list[Card]:
        """What the work has to tell the caller. What it has for the channel is in the outbox."""
        cards: list[Card] = []
        queue = list(outcome.work)
        for number, work in enumerate(queue):
            if isinstance(work, Extra) and (self._load.busy or self._in_hand >= MOST_EXTRAS):
                self._load.shed += 1
                continue
            more = self._referee.finish(call, number, await self._attempt(work))
            cards += [Card(lines=(more.error,))] if more.error else more.reply
            queue += more.work
        return cards

    async def _attempt(self, work: Work) -> Result | Outcome:
        if self._in_hand >= (MOST_HURRIED if self._referee.hurried else MOST):
            self._load.shed += 1
            return Outcome(BUSY)
        self._in_hand += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, attempt, work)
        finally:
            self._in_hand -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
