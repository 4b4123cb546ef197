"""Every interaction becomes one command, is stored, and only then answered."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import Any

import aiohttp
import discord
from discord import app_commands
from msgspec.structs import replace

from bot.app.declarations import COMMANDS
from bot.app.exports import TOO_BIG
from bot.app.outcomes import Outcome
from bot.app.referee import Referee
from bot.discord.delivery import SEND_ERRORS, Courier, is_refusal
from bot.discord.errands import Errands
from bot.discord.line import Line
from bot.discord.messages import decode, edit, message, modal
from bot.discord.pace import TOO_FAST, Pace
from bot.discord.presence import Presence
from bot.discord.workers import Workers
from bot.hosting.logs import reason
from bot.render.cards import Action, Card, unmarked
from bot.store.records import Call
from rules.limits import UPLOAD

log = logging.getLogger(__name__)

EXPIRED = timedelta(seconds=3)  # Discord has then told the player that his command failed
THINKING = discord.InteractionResponseType.deferred_channel_message
DONE = Card(notice="Done.")
CANNOT_POST = Card(
    notice="That is saved, but I cannot post here. An admin must let me view this channel, send "
    "messages, embed links and attach files, and unlock it if it is a locked thread. The next "
    "command then posts what is waiting, and /game log shows it meanwhile."
)


class Desk:
    def __init__(
        self,
        referee: Referee,
        courier: Courier,
        workers: Workers,
        presence: Presence,
        errands: Errands,
        line: Line,
    ) -> None:
        self.referee = referee
        self.courier = courier
        self._workers = workers
        self._presence = presence
        self._errands = errands
        self._pace = Pace()
        self._line = line

    async def take_click(self, interaction: discord.Interaction) -> None:
        """Buttons, menus and forms carry their command in their id, so they outlive restarts."""
        data: dict[str, Any] = dict(interaction.data or {})
        action = decode((data.get("values") or [data["custom_id"]])[0])
        typed = dict(_fields(data.get("components", [])))
        await self.carry_out(interaction, Action(action.command, typed | action.options), typed)

    async def suggest(self, channel: str, command: str, option: str, typed: str) -> list[str]:
        await self._line.give_way()
        return self.referee.suggest(channel, command, option, typed)

    async def unknown_command(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        log.error("A slash command failed", exc_info=error)
        if not interaction.response.is_done():
            text = "That command has changed. Reload Discord and send it again."
            await interaction.response.send_message(text, ephemeral=True)

    async def carry_out(
        self,
        interaction: discord.Interaction,
        action: Action,
        form: dict[str, str] | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        task = asyncio.current_task()
        assert task is not None
        self._errands.adopt(task)
        call = _call(interaction, action)
        channel, began = call.channel, time.perf_counter()
        # A resumed connection replays what it missed, which the player may since have sent again.
        if not self._presence.since(call.server) and call.at - interaction.created_at > EXPIRED:
            log.info("Dropped a command of channel %s that expired while we were away", channel)
            return
        if not self._pace.allows(interaction.user.id, call.at):
            outcome = Outcome(TOO_FAST)
        elif file is None:
            outcome = await self._line.handle(call)
        else:
            outcome = await self._with_upload(interaction, call, file)
        _note(call, outcome, time.perf_counter() - began, self.referee.hurried)
        try:
            try:
                await self._respond(interaction, action, outcome, form or {})
            except aiohttp.ClientConnectionError:
                # Unanswered, he would send it again. Discord takes only one first response.
                if interaction.response.is_done():
                    raise
                await self._respond(interaction, action, outcome, form or {})
        except SEND_ERRORS as error:
            # The command is stored, and what it has to say in public is in the outbox.
            log.warning("Could not answer an interaction in channel %s: %s", channel, reason(error))
        stopped = await self.courier.flush(channel)
        if outcome.work:
            await self._work(interaction, call, outcome)
            stopped = stopped or await self.courier.flush(channel)
        if is_refusal(stopped):
            with suppress(*SEND_ERRORS):
                await interaction.followup.send(ephemeral=True, **message(CANNOT_POST))

    async def _with_upload(
        self, interaction: discord.Interaction, call: Call, file: discord.Attachment
    ) -> Outcome:
        if file.size > UPLOAD:
            return Outcome(TOO_BIG)
        try:
            # Fetching it may take longer than Discord waits.
            await interaction.response.defer(ephemeral=True, thinking=True)
            upload = await file.read()
        except SEND_ERRORS as error:
            log.warning("Could not fetch an attachment in channel %s: %s", call.channel, error)
            return Outcome("Discord did not hand over that file. Attach it again.")
        return self.referee.handle(replace(call, upload=upload))

    async def _work(self, interaction: discord.Interaction, call: Call, outcome: Outcome) -> None:
        await self._line.give_way()
        cards = await self._workers.run(call, outcome)
        try:
            answered = outcome.reply or outcome.error
            if interaction.response.type is THINKING and not answered:
                await interaction.edit_original_response(**edit(cards.pop(0) if cards else DONE))
            for card in cards:
                await interaction.followup.send(ephemeral=True, **message(card))
        except SEND_ERRORS as error:
            log.warning("Could not answer an interaction in channel %s: %s", call.channel, error)

    def _is_status(self, interaction: discord.Interaction) -> bool:
        """The status card keeps its buttons, whatever became of one click."""
        shown = interaction.message
        return shown is not None and self.referee.store.fills_a_slot(str(shown.id))

    async def _respond_in_public(self, interaction: discord.Interaction) -> bool:
        channel, send = str(interaction.channel_id), interaction.response.send_message
        return await self.courier.respond_with_first(channel, interaction.id, send)

    async def _respond(
        self,
        interaction: discord.Interaction,
        action: Action,
        outcome: Outcome,
        form: dict[str, str],
    ) -> None:
        response = interaction.response
        cards = list(outcome.reply)
        if outcome.error:
            # A closed form is gone, so its text comes back to be copied.
            typed = [line for text in form.values() if text for line in unmarked(text).split("\n")]
            cards = [Card(lines=(outcome.error, *(["", "You wrote:", *typed] if typed else [])))]
        if response.is_done():
            if cards or not outcome.work:
                await interaction.edit_original_response(**edit(cards.pop(0) if cards else DONE))
        elif outcome.form:
            await response.send_modal(modal(outcome.form))
        elif interaction.message and outcome.spent and not self._is_status(interaction):
            # Leaving a closed question's buttons does no harm, and saves a request.
            leave = self.referee.hurried and "question" in action.options
            if not (leave and await self._respond_in_public(interaction)):
                await response.edit_message(view=None)
        elif cards:
            await response.send_message(ephemeral=True, **message(cards.pop(0)))
        # Anyone can open the command behind a public response, and read what was typed.
        elif COMMANDS[action.command].secret or not await self._respond_in_public(interaction):
            if outcome.work:
                await response.defer(ephemeral=True, thinking=True)
            else:
                await response.send_message(ephemeral=True, **message(DONE))
        for card in cards:
            await interaction.followup.send(ephemeral=True, **message(card))


def _note(call: Call, outcome: Outcome, seconds: float, hurried: bool) -> None:
    """Neither the options nor a refusal's words, which may hold secret orders."""
    name = call.command if call.command in COMMANDS else "(unknown)"
    how = "refused" if outcome.error else "done"
    text = "/%s by %s in channel %s: %s in %.0f ms"
    level = logging.DEBUG if hurried and not outcome.error else logging.INFO
    log.log(level, text, name, call.player, call.channel, how, 1000 * seconds)


def _call(interaction: discord.Interaction, action: Action) -> Call:
    return Call(
        str(interaction.id),
        str(interaction.channel_id),
        str(interaction.user.id),
        action.command,
        action.options,
        discord.utils.utcnow(),
        str(interaction.guild_id or ""),
        interaction.permissions.manage_guild,
        interaction.user.display_name,
    )


def _fields(components: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    for row in components:
        for field in row.get("components") or [row["component"]]:
            yield field["custom_id"], field.get("value") or ""
