"""The bot. Every interaction becomes one command, is stored, and only then answered."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks
from msgspec.structs import replace

from bot.app.declarations import COMMANDS
from bot.app.exports import TOO_BIG, UPLOAD
from bot.app.referee import Outcome, Referee
from bot.discord.delivery import SEND_ERRORS, Courier
from bot.discord.messages import decode, edit, message, modal
from bot.discord.pace import TOO_FAST, Pace
from bot.discord.slash import add_commands
from bot.discord.watch import Watch
from bot.discord.workers import Workers
from bot.render.cards import Action, Card, unmarked
from bot.store.records import Call

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
LAST_WORDS = 5  # seconds that commands under way get to finish, on closing
THINKING = discord.InteractionResponseType.deferred_channel_message
DONE = Card(notice="Done.")
CANNOT_POST = Card(
    notice="That is saved, but I cannot post here. An admin must let me view this channel, send "
    "messages, embed links and attach files. The next command then posts what is waiting, and "
    "/game log shows it meanwhile."
)


class RefereeBot(discord.Client):
    def __init__(self, referee: Referee) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.referee = referee
        self.courier = Courier(self, referee.store)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(self._unknown_command)
        add_commands(self.tree, referee, self.carry_out)
        self._workers = Workers(referee)
        self._watch = Watch(referee, self.courier, self._workers)
        self._pace = Pace()
        self._under_way: set[asyncio.Task[Any]] = set()

    async def setup_hook(self) -> None:
        await self.tree.sync()
        link = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        print(f"Invite the referee to a server: {link}", flush=True)
        self.deliver.start()
        self.keep_time.start()

    async def on_ready(self) -> None:
        self._watch.connected()

    async def on_resumed(self) -> None:
        self._watch.connected()

    async def on_disconnect(self) -> None:
        self._watch.disconnected()

    async def close(self) -> None:
        self.deliver.cancel()
        self.keep_time.cancel()
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=LAST_WORDS)
        self._workers.close()
        await super().close()

    @tasks.loop(seconds=5)
    async def deliver(self) -> None:
        try:
            await self.courier.flush_due()
        except Exception:  # anything that escaped would end the loop for good
            log.exception("Reading the outbox failed")

    @tasks.loop(seconds=5)
    async def keep_time(self) -> None:
        try:
            await self._watch.look()
        except Exception:
            log.exception("Reading the alarms failed")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Buttons, menus and forms carry their command in their id, so they outlive restarts."""
        data: dict[str, Any] = dict(interaction.data or {})
        if interaction.type is discord.InteractionType.component:
            await self.carry_out(
                interaction, decode((data.get("values") or [data["custom_id"]])[0])
            )
        elif interaction.type is discord.InteractionType.modal_submit:
            action = decode(data["custom_id"])
            typed = dict(_fields(data["components"]))
            await self.carry_out(interaction, Action(action.command, typed | action.options), typed)

    async def _unknown_command(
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
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        call = _call(interaction, action)
        channel = call.channel
        if not self._pace.allows(interaction.user.id, call.at):
            outcome = Outcome(TOO_FAST)
        elif file is None:
            outcome = self.referee.handle(call)
        else:
            outcome = await self._with_upload(interaction, call, file)
        try:
            await self._respond(interaction, action, outcome, form or {})
        except SEND_ERRORS as error:
            # The command is stored, and what it has to say in public is in the outbox.
            log.warning("Could not answer an interaction in channel %s: %s", channel, error)
        stopped = await self.courier.flush(channel)
        if outcome.work:
            await self._work(interaction, call, outcome)
            stopped = stopped or await self.courier.flush(channel)
        if isinstance(stopped, discord.Forbidden):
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
            await response.edit_message(view=None)
        elif cards:
            await response.send_message(ephemeral=True, **message(cards.pop(0)))
        # Anyone can open the command behind a public response, and read what was typed.
        elif COMMANDS[action.command].secret or not await self.courier.respond_with_first(
            str(interaction.channel_id), interaction.id, response.send_message
        ):
            if outcome.work:
                await response.defer(ephemeral=True, thinking=True)
            else:
                await response.send_message(ephemeral=True, **message(DONE))
        for card in cards:
            await interaction.followup.send(ephemeral=True, **message(card))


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
