"""Sending the outbox: in order, at least once, and each channel by itself."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord
from msgspec import DecodeError
from msgspec.structs import replace

from bot.app.by_post.clock import may_ping
from bot.discord.line import Line
from bot.discord.messages import as_file, attachments, edit, message
from bot.hosting.logs import reason
from bot.render.cards import Card, shows_dice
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
RATE_LIMITED = 429
NO_SUCH_CHANNEL, TOO_OLD_TO_EDIT, ARCHIVED = 10003, 30046, 50083  # Discord's own codes
NONCE = 25
DAMAGED = Card(notice="A message for this channel was damaged. /game log shows what has happened.")


class Courier:
    def __init__(self, client: discord.Client, store: Store, line: Line) -> None:
        self._client = client
        self._store = store
        self._line = line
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
            self._fill(letter, sent.message_id)
            # A response has no nonce, so after a kill its dice would be shown again.
            self._record(letter, at_once=shows_dice(card))
            if card.pin:
                await self._pin(channel, sent.message_id)
        return True

    async def flush(self, channel: str) -> Exception | None:
        """Send all that a channel is owed. Returns what stopped that, if anything did."""
        async with self._lock(channel):
            try:
                if self._store.next_letter(channel):
                    await self._line.lull()
                    while letter := self._store.next_letter(channel):
                        await self._send(channel, replace(letter, nonce=_nonce(channel, letter)))
                        self._record(letter)
            except Exception as error:
                self._put_off(channel, error)
                return error
            if self._retries.pop(channel, None):
                log.info("Channel %s is taking posts again", channel)
        return None

    def _fill(self, letter: Letter, message: int) -> None:
        if letter.slot:
            with suppress(sqlite3.Error):  # the slot's next letter is then posted afresh
                self._store.fill(letter.slot, str(message))

    def _record(self, letter: Letter, at_once: bool = False) -> None:
        with suppress(sqlite3.Error):  # `due` tries again
            self._store.delivered(letter, later=self._line.hurried and not at_once)

    def due(self) -> list[str]:
        """The channels that are owed something, and that it is time to try."""
        with suppress(sqlite3.Error):  # a full disk need not stop what is already stored
            self._store.note_deliveries()
        now = discord.utils.utcnow()
        return [
            channel
            for channel in self._store.channels_with_letters()
            if not self._lock(channel).locked() and self._retries.get(channel, (now,))[0] <= now
        ]

    def hurry(self) -> None:
        """Discord is back, so what waits only because of an outage need wait no longer."""
        now = discord.utils.utcnow()
        for channel, (due, failed) in self._retries.items():
            if due <= now + LONGEST_WAIT:
                self._retries[channel] = (now, failed)

    def is_stuck(self, channel: str) -> bool:
        """Whether the channel is owed a message that it has failed to take."""
        return channel in self._retries

    def _card(self, letter: Letter) -> Card:
        """A letter that was held up may be leaving in someone's quiet hours."""
        try:
            card = loads(letter.card, Card)
        except DecodeError as error:
            log.error("Message %s of the outbox is damaged: %s", letter.id, error)
            return DAMAGED
        if not card.pings:
            return card
        profile, now = self._store.people.profile, discord.utils.utcnow()
        return replace(card, pings=tuple(p for p in card.pings if may_ping(profile(p), now)))

    async def _edit(self, channel: str, id: str, card: Card) -> bool:
        """False if the message is gone, too old to edit, or in a thread that has been archived."""
        shown = self._client.get_partial_messageable(int(channel)).get_partial_message(int(id))
        try:
            await shown.edit(**edit(card))
        except discord.HTTPException as error:
            limited = error.status == RATE_LIMITED and error.code != TOO_OLD_TO_EDIT
            if limited or error.status >= SERVER_ERROR or isinstance(error, discord.Forbidden):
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
        self._fill(letter, sent.id)
        if old:
            with suppress(*SEND_ERRORS):  # there is to be one card, and the new one woke the thread
                await target.get_partial_message(int(old)).delete()
        if card.pin:
            await self._pin(channel, sent.id)

    def _put_off(self, channel: str, error: Exception) -> None:
        failed = self._retries[channel][1] if channel in self._retries else 0
        refused = is_refusal(error)
        wait = REFUSED_WAIT if refused else min(FIRST_WAIT * 2 ** min(failed, 10), LONGEST_WAIT)
        due, when = discord.utils.utcnow() + wait, f"in {wait}"
        gone = isinstance(error, discord.NotFound) and error.code == NO_SUCH_CHANNEL
        if gone or (refused and failed + 1 >= REFUSED_TRIES):
            due, when = NEVER, "at its next command"
        self._retries[channel] = (due, failed + 1)
        fault = None if isinstance(error, (*SEND_ERRORS, sqlite3.Error)) else error
        text = "Cannot post in channel %s (%s); trying again %s"
        log.warning(text, channel, reason(error), when, exc_info=fault)


def is_refusal(error: Exception | None) -> bool:
    """Whether it takes an admin to mend it. A post wakes an archived thread unless it is locked."""
    locked = isinstance(error, discord.HTTPException) and error.code == ARCHIVED
    return locked or isinstance(error, discord.Forbidden | discord.NotFound)


def _nonce(channel: str, letter: Letter) -> str:
    """A deadline's comes from its game's number, which another shard's database may also have."""
    if letter.nonce[0].isdecimal() and len(letter.nonce) <= NONCE:
        return letter.nonce
    return sha256(f"{channel} {letter.nonce}".encode()).hexdigest()[:NONCE]
