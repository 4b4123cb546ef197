"""Sending the outbox: in order, at least once, and each channel by itself."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord
from msgspec.structs import replace

from bot.app.clock import may_ping
from bot.discord.messages import as_file, attachments, edit, message
from bot.render.cards import Card
from bot.store.database import Store
from bot.store.records import Letter
from rules.stored import loads

log = logging.getLogger(__name__)

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
FIRST_WAIT = timedelta(seconds=5)
LONGEST_WAIT = timedelta(minutes=5)
# Discord blocks an address that keeps making forbidden requests.
REFUSED_WAIT, REFUSED_TRIES = timedelta(hours=1), 24
NEVER = datetime.max.replace(tzinfo=UTC)
BAD_REQUEST, TOO_LARGE, SERVER_ERROR = 400, 413, 500


class Courier:
    def __init__(self, client: discord.Client, store: Store) -> None:
        self._client = client
        self._store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._retries: dict[str, tuple[datetime, int]] = {}  # when next, and how many failed

    def _lock(self, channel: str) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())

    async def respond_with_first(
        self, channel: str, interaction: int, respond: Callable[..., Awaitable[Any]]
    ) -> bool:
        """Send a command's first letter as its response, if that keeps the order and is at once."""
        lock = self._lock(channel)
        letter = self._store.next_letter(channel)
        if lock.locked() or letter is None or not letter.nonce.startswith(f"{interaction}-"):
            return False
        card = self._card(letter)
        # An upload may outlast Discord's patience, and an edit is no answer.
        if card.files or (letter.slot and self._store.message_in(letter.slot)):
            return False
        async with lock:
            sent = await respond(**message(card))
            if letter.slot:
                self._store.fill(letter.slot, str(sent.message_id))
            self._store.delivered(letter)
            if card.pin:
                await self._pin(channel, sent.message_id)
        return True

    async def flush(self, channel: str) -> Exception | None:
        """Send all that a channel is owed. Returns what stopped that, if anything did."""
        async with self._lock(channel):
            while letter := self._store.next_letter(channel):
                try:
                    await self._send(channel, letter)
                except SEND_ERRORS as error:
                    self._put_off(channel, error)
                    return error
                self._store.delivered(letter)
            self._retries.pop(channel, None)
        return None

    async def flush_due(self) -> None:
        now = discord.utils.utcnow()
        due = [
            channel
            for channel in self._store.channels_with_letters()
            if channel.isdecimal()
            and not self._lock(channel).locked()
            and self._retries.get(channel, (now,))[0] <= now
        ]
        await self.flush_all(due)

    async def flush_all(self, channels: Iterable[str]) -> None:
        for result in await asyncio.gather(*map(self.flush, channels), return_exceptions=True):
            if isinstance(result, Exception) and not isinstance(result, SEND_ERRORS):
                log.error("Delivery failed", exc_info=result)

    def is_stuck(self, channel: str) -> bool:
        """Whether the channel is owed a message that it has failed to take."""
        return channel in self._retries

    def _card(self, letter: Letter) -> Card:
        """A letter that was held up may be leaving in someone's quiet hours."""
        card, now = loads(letter.card, Card), discord.utils.utcnow()
        profile = self._store.people.profile
        return replace(card, pings=tuple(p for p in card.pings if may_ping(profile(p), now)))

    async def _edit(self, channel: str, id: str, card: Card) -> bool:
        """False if the message is gone, too old to edit, or in a thread that has been archived."""
        shown = self._client.get_partial_messageable(int(channel)).get_partial_message(int(id))
        try:
            await shown.edit(**edit(card))
        except discord.HTTPException as error:
            if error.status >= SERVER_ERROR or isinstance(error, discord.Forbidden):
                raise
            return False
        return True

    async def _join(self, channel: str, id: str, card: Card) -> bool:
        """Add a card's files to a message. False if it must go as a message of its own."""
        try:
            shown = await self._client.get_partial_messageable(int(channel)).fetch_message(int(id))
            there = {attachment.filename for attachment in shown.attachments}  # if this is a retry
            if files := [file for file in attachments(card) if file.filename not in there]:
                kept: list[discord.Attachment | discord.File] = [*shown.attachments, *files]
                await shown.edit(attachments=kept, allowed_mentions=discord.AllowedMentions.none())
        except discord.HTTPException as error:
            if error.status >= SERVER_ERROR:
                raise
            return False
        return True

    async def _pin(self, channel: str, id: int) -> None:
        """Pinning needs a permission that the invite does not ask."""
        found = self._client.get_channel(int(channel))
        if isinstance(found, discord.TextChannel | discord.Thread):
            with suppress(discord.ClientException, *SEND_ERRORS):
                if found.permissions_for(found.guild.me).pin_messages:
                    await found.get_partial_message(id).pin()

    async def _send(self, channel: str, letter: Letter) -> None:
        # An archived thread is not in the cache, and a message wakes it.
        target = self._client.get_partial_messageable(int(channel))
        card = self._card(letter)
        old = letter.slot and self._store.message_in(letter.slot)
        if old and await self._edit(channel, old, card):
            return
        joined = card.joins and self._store.message_in(card.joins)
        if joined and await self._join(channel, joined, card):
            return
        try:
            sent = await target.send(nonce=letter.nonce, **message(card))
        except discord.HTTPException as error:
            # The words have gone before it, so a picture is not worth holding up the game for.
            if card.joins and error.status < SERVER_ERROR:
                log.warning("Channel %s does not take a picture: %s", channel, error)
                return
            if error.status not in (BAD_REQUEST, TOO_LARGE):
                raise
            # A message that Discord will never take must not hold up those behind it.
            log.error("Discord rejected a message for channel %s: %s", channel, error)
            sent = await target.send(nonce=letter.nonce, **as_file(card))
        if letter.slot:
            self._store.fill(letter.slot, str(sent.id))
        if old:
            with suppress(*SEND_ERRORS):  # there is to be one card, and the new one woke the thread
                await target.get_partial_message(int(old)).delete()
        if card.pin:
            await self._pin(channel, sent.id)

    def _put_off(self, channel: str, error: Exception) -> None:
        failed = self._retries[channel][1] if channel in self._retries else 0
        refused = isinstance(error, discord.Forbidden | discord.NotFound)
        wait = REFUSED_WAIT if refused else min(FIRST_WAIT * 2 ** min(failed, 10), LONGEST_WAIT)
        due, when = discord.utils.utcnow() + wait, f"in {wait}"
        if refused and failed + 1 >= REFUSED_TRIES:
            due, when = NEVER, "at its next command"
        self._retries[channel] = (due, failed + 1)
        log.warning("Cannot post in channel %s (%s); trying again %s", channel, error, when)
