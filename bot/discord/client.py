"""The bot: its connection to Discord, and the loops that run beside the commands."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.app.referee import Referee
from bot.config import Config
from bot.discord.delivery import SEND_ERRORS, Courier
from bot.discord.desk import Desk
from bot.discord.errands import Errands
from bot.discord.line import Line
from bot.discord.load import Load
from bot.discord.logins import Logins
from bot.discord.presence import Presence
from bot.discord.slash import add_commands
from bot.discord.throttle import Throttle
from bot.discord.watch import Watch
from bot.discord.workers import Hands, Workers, in_threads
from bot.hosting.logs import reason
from bot.hosting.shards import Share

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
LAST_WORDS = 5  # seconds that commands under way get to finish, on closing


class RefereeBot(discord.Client):
    def __init__(
        self,
        referee: Referee,
        config: Config | None = None,
        hands: Hands = in_threads,
        **options: Any,
    ) -> None:
        config = config or Config()
        self._share = share = Share.of(config)
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self._per_second = config.requests_per_second * len(share.ids) / share.count
        self.referee = referee
        self._load = Load(referee)
        line = Line(referee, self._load)
        self.courier = Courier(self, referee.store, line)
        self.presence = Presence(self, referee.store, share)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._logins = Logins(self)
        self._errands = Errands()
        self._workers = Workers(referee, self._load, hands)
        self._watch = Watch(
            referee, self.courier, self._workers, self.presence, self._errands, line
        )
        self._desk = Desk(referee, self.courier, self._workers, self.presence, self._errands, line)
        self.tree.error(self._desk.unknown_command)
        add_commands(self.tree, self._desk.suggest, self._desk.carry_out)

    async def login(self, token: str) -> None:
        self.http.connector = Throttle(self._per_second)  # which needs the running loop
        await super().login(token)

    async def setup_hook(self) -> None:
        link = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        with suppress(OSError):  # the output may be a file on a full disk
            print(f"Invite the referee to a server: {link}", flush=True)
        if 0 in self._share.ids:
            self.publish.start()
        self.deliver.start()
        self.keep_time.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        await self._logins.wait()
        measuring = asyncio.create_task(self._load.watch())
        try:
            await super().connect(reconnect=reconnect)
        except AttributeError:
            if self.ws is not None or isinstance(self, ShardedBot):
                raise
            # discord.py tries to resume a first connection that was never made.
            raise discord.GatewayNotFound from None
        finally:
            measuring.cancel()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._logins.spend()
        await super().before_identify_hook(shard_id, initial=initial)

    async def on_connect(self) -> None:
        self._connected(0)

    async def on_resumed(self) -> None:
        self._connected(0)

    async def on_disconnect(self) -> None:
        self.presence.disconnected(0)

    def _connected(self, shard: int) -> None:
        self.presence.connected(shard)
        self.courier.hurry()

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """The tree takes slash commands, which would here only cost a task each."""
        if event != "interaction" or args[0].type in CLICKS:
            super().dispatch(event, *args, **kwargs)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._desk.take_click(interaction)

    async def close(self) -> None:
        for loop in (self.publish, self.deliver, self.keep_time):
            loop.cancel()
        await self._errands.finish(LAST_WORDS)
        for channel in list(self.referee.stale):  # into the outbox, for the next start
            self.referee.refresh(channel, discord.utils.utcnow())
        await super().close()

    @tasks.loop(minutes=1)
    async def publish(self) -> None:
        """Games do not wait for this: the commands that Discord already has still work."""
        try:
            await self.tree.sync()
        except SEND_ERRORS as error:
            log.warning("Could not sync the commands (%s); trying again soon", reason(error))
        else:
            self.publish.stop()

    @tasks.loop(seconds=5)
    async def deliver(self) -> None:
        try:
            for channel in filter(self.presence.serves, self.courier.due()):
                self._errands.start(self.courier.flush(channel))
                await asyncio.sleep(0)
        except Exception:  # anything that escaped would end the loop for good
            log.exception("Reading the outbox failed")

    @tasks.loop(seconds=5)
    async def keep_time(self) -> None:
        try:
            await self._watch.look()
            await self._watch.refresh()
        except Exception:
            log.exception("Reading the alarms failed")


class ShardedBot(RefereeBot, discord.AutoShardedClient):
    def __init__(self, referee: Referee, config: Config, hands: Hands) -> None:
        ids = list(config.shards) or None
        super().__init__(
            referee, config, hands, shard_count=config.shard_count or None, shard_ids=ids
        )

    async def on_shard_connect(self, shard: int) -> None:
        self._connected(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._connected(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.presence.disconnected(shard)

    async def on_connect(self) -> None:
        """These three do not say which shard they mean."""

    on_resumed = on_disconnect = on_connect
