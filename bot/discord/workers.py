"""Commands' slow work, in threads, so that no other game waits for it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.app.referee import Outcome, Referee, attempt
from bot.render.cards import Card
from bot.store.records import Call

THREADS = 4


class Workers:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._threads = ThreadPoolExecutor(THREADS, "work")

    async def run(self, call: Call, outcome: Outcome) -> list[Card]:
        """What the work has to tell the caller. What it has for the channel is in the outbox."""
        cards: list[Card] = []
        queue = list(outcome.work)
        for number, work in enumerate(queue):
            result = await asyncio.get_running_loop().run_in_executor(self._threads, attempt, work)
            more = self._referee.finish(call, number, result)
            cards += [Card(lines=(more.error,))] if more.error else more.reply
            queue += more.work
        return cards

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
