"""Waking each game when a ping or a deadline is due, unless its players could not have played."""

import asyncio
from datetime import datetime

import discord

from bot.app.referee import Referee
from bot.discord.delivery import Courier
from bot.discord.workers import Workers


class Watch:
    def __init__(self, referee: Referee, courier: Courier, workers: Workers) -> None:
        self._referee = referee
        self._courier = courier
        self._workers = workers
        self._online_since: datetime | None = None
        self._cut_off: set[int] = set()  # games whose channels could not be posted in

    def connected(self) -> None:
        self._online_since = discord.utils.utcnow()

    def disconnected(self) -> None:
        self._online_since = None

    async def look(self) -> None:
        woken = []
        for game, channel in self._referee.due(discord.utils.utcnow()):
            now = discord.utils.utcnow()
            if self._online_since is None:
                break
            if not channel.isdecimal() or self._courier.is_stuck(channel):
                self._cut_off.add(game)
                self._referee.snooze(game, now)
                continue
            able_since = now if game in self._cut_off else self._online_since
            self._cut_off.discard(game)
            woken.append(self._referee.wake(game, channel, now, able_since))
            await asyncio.sleep(0)  # commands must not wait for all the rest
        await self._courier.flush_all(call.channel for call, _ in woken)
        for call, outcome in woken:
            if outcome.work:
                await self._workers.run(call, outcome)
                await self._courier.flush(call.channel)
