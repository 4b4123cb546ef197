"""Commands' slow work: what is taken on, and what a busy referee leaves out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext

from bot.app.later import Extra, Result, Work
from bot.app.outcomes import UNFINISHED, Outcome
from bot.app.parcels import pack, unpack, worked
from bot.app.referee import Referee
from bot.discord.load import Load
from bot.render.cards import Card
from bot.store.records import Call

log = logging.getLogger(__name__)

MOST_EXTRAS, MOST = 8, 40  # pieces of work, under way or waiting
BUSY = "The referee has too much to work out just now. Ask again in a minute."

Hands = Callable[[bytes], Awaitable[bytes]]  # where `worked` runs


async def in_threads(parcel: bytes) -> bytes:
    return await asyncio.to_thread(worked, parcel)


class Workers:
    def __init__(self, referee: Referee, load: Load, hands: Hands) -> None:
        self._referee = referee
        self._load = load
        self._hands = hands
        self._in_hand = 0
        self._single_file = asyncio.Lock()

    async def run(self, call: Call, outcome: Outcome) -> list[Card]:
        """What the work has to tell the caller. What it has for the channel is in the outbox."""
        cards: list[Card] = []
        queue = list(outcome.work)
        for number, work in enumerate(queue):
            extra = isinstance(work, Extra)
            if self._in_hand >= (MOST_EXTRAS if extra else MOST):
                self._load.shed += 1
                cards += [] if extra else [Card(lines=(BUSY,))]
                continue
            more = self._referee.finish(call, number, await self._attempt(work))
            cards += [Card(lines=(more.error,))] if more.error else more.reply
            queue += more.work
        return cards

    async def _attempt(self, work: Work) -> Result | Outcome:
        self._in_hand += 1
        try:
            async with self._single_file if isinstance(work, Extra) else nullcontext():
                result: Result | Outcome = unpack(await self._hands(pack(work)))
        except OSError as error:
            log.error("Slow work was lost: %s", error)
            return Outcome(UNFINISHED)
        finally:
            self._in_hand -= 1
        return result
