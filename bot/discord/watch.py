"""Waking each game when a ping or a deadline is due, unless its players could not have played."""

import asyncio
from datetime import timedelta

import discord

from bot.app.outcomes import Outcome
from bot.app.referee import ALARMS_AT_ONCE, Referee
from bot.discord.delivery import Courier
from bot.discord.errands import Errands
from bot.discord.line import Line
from bot.discord.presence import Presence
from bot.discord.workers import Workers
from bot.store.records import Call

STALEST = timedelta(minutes=1)
CARDS_AT_ONCE, CARDS_IN_A_RUSH = 100, 10


class Watch:
    def __init__(
        self,
        referee: Referee,
        courier: Courier,
        workers: Workers,
        presence: Presence,
        errands: Errands,
        line: Line,
    ) -> None:
        self._referee = referee
        self._courier = courier
        self._workers = workers
        self._presence = presence
        self._cut_off: set[int] = set()  # games whose channels could not be posted in
        self._errands = errands
        self._line = line

    async def look(self) -> None:
        due = self._referee.due(discord.utils.utcnow()) if self._presence.partial else []
        for game, channel in due:
            now = discord.utils.utcnow()
            online_since = self._presence.since(self._referee.store.server_of(channel))
            if not self._presence.serves(channel) or self._courier.is_stuck(channel):
                self._cut_off.add(game)
                self._referee.snooze(game, now)
            elif online_since:
                able_since = now if game in self._cut_off else online_since
                self._cut_off.discard(game)
                self._errands.start(self._tell(*self._referee.wake(game, channel, now, able_since)))
            elif len(due) == ALARMS_AT_ONCE:  # a shard that is down must not fill every batch
                self._referee.snooze(game, now)
            await self._make_way()

    async def refresh(self) -> None:
        """The status cards that a rush has left waiting: all if it is over, else the oldest."""
        referee = self._referee
        most = CARDS_IN_A_RUSH if referee.hurried else CARDS_AT_ONCE
        for channel, since in list(referee.stale.items())[:most]:
            now = discord.utils.utcnow()
            if referee.hurried and now - since < STALEST:
                break
            referee.refresh(channel, now)
            self._errands.start(self._courier.flush(channel))
            await self._make_way()

    async def _make_way(self) -> None:
        """Commands must not wait for all the rest."""
        await asyncio.sleep(0)
        await self._line.give_way()

    async def _tell(self, call: Call, outcome: Outcome) -> None:
        await self._courier.flush(call.channel)
        if outcome.work:
            await self._workers.run(call, outcome)
            await self._courier.flush(call.channel)
