"""The real bot on a simulated Discord. Only this module knows simcord."""

from contextlib import asynccontextmanager
from datetime import timedelta

import discord
import simcord

from bot.app.dice.source import scripted
from bot.app.referee import Referee
from bot.discord.client import RefereeBot
from bot.store.database import Store

MESSAGE = 4  # the type of a response that is a message


def said(message):
    """All the text of a message."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, embed.footer.text]
    return "\n".join(filter(None, parts)).replace("\u00a0", " ")


def controls(message):
    """A message's buttons and menus, as Discord's JSON."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [control for row in rows for control in row["components"]]


def labels(message):
    return [control.get("label") or control["placeholder"] for control in controls(message)]


class Player:
    """simcord lets an unanswered interaction pass, so every act here checks for the answer."""

    def __init__(self, server, name, **how):
        self.server = server
        self.member = server.guild.add_member(server.env.create_user(name), **how)
        self.mention = f"<@{self.member.id}>"

    async def slash(self, command, channel=None, **options):
        options = {name.rstrip("_").replace("_", "-"): value for name, value in options.items()}
        return _answered(
            await self.member.slash(channel or self.server.channel, command, **options)
        )

    async def click(self, label, message=None):
        return _answered(
            await self.member.click(message or self.server.offering(label), label=label)
        )

    async def choose(self, menu, label, message=None):
        message = message or self.server.offering(menu)
        control = next(c for c in controls(message) if c.get("placeholder") == menu)
        value = next(option["value"] for option in control["options"] if option["label"] == label)
        return _answered(await self.member.select(message, [value], custom_id=control["custom_id"]))

    async def press(self, custom_id, message):
        """A click from a client that still shows a button which the message has lost."""
        data = {"custom_id": custom_id, "component_type": 2}
        stored = self.server.env.backend.get_message(message.channel.id, message.id)
        return _answered(await simcord.actors._component_interaction(self.member, stored, data))

    async def submit(self, shown, **fields):
        return _answered(await self.member.submit_modal(shown, fields))

    async def complete(self, command, option, typed):
        choices = await self.member.autocomplete(self.server.channel, command, option, typed)
        return [choice["value"] for choice in choices]


def _answered(result):
    assert result.acknowledged
    return result


class Env(simcord.Env):
    async def _settle_internal(self, *, idle=None, **how):
        """simcord looks only every 50 ms whether the bot has finished, which is most of a test."""
        await super()._settle_internal(idle=0.002, **how)


class Server:
    def __init__(self, path, faces, pictures=False):
        self.pictures = pictures
        self.path = path
        """With no faces, the dice are the games' own."""
        self._scripted = bool(faces)
        self.dice = scripted(faces)
        self.store = None

    def new_bot(self):
        self.store = Store(self.path)
        script = (lambda count, sides: self.dice(count, sides)) if self._scripted else None
        return RefereeBot(Referee(self.store, script, self.pictures))

    def script(self, *faces):
        self.dice = scripted(faces)

    async def restart(self):
        """A new bot on a new connection, which has only the file to go on."""
        old = self.store
        await self.env.restart_bot(self.new_bot())
        old.close()

    async def later(self, **span):
        """Jump ahead, then let the delivery loop come round once."""
        self.env.backend.advance_clock(timedelta(**span).total_seconds())
        # Or the loop would make up every turn that it has missed.
        for loop in (self.env.bot.deliver, self.env.bot.keep_time):
            loop._next_iteration = self.env.now()
        await self.env.advance_time(0.001)

    async def thread(self, name):
        self.env.backend.create_thread(self.channel.id, name, self.guild.owner.id)
        await self.env.settle()
        return self.channel.threads[-1]

    def archive(self, thread):
        """As Discord does, and simcord does not: it leaves the cache, and takes no edit."""
        backend = self.env.backend
        backend.get_channel(thread.id).thread_metadata.archived = True
        guild = self.env.bot.get_guild(self.guild.id)
        guild._remove_thread(guild.get_thread(thread.id))
        path = f"/channels/{thread.id}/messages/*"
        self.env.inject_error("PATCH", path, status=400, code=50083)

    def fail_posts(self, status, times=1):
        self.env.inject_error("POST", "/channels/*/messages", status=status, times=times)

    def mend_posts(self):
        self.env.backend.faults.clear()

    def attempts(self):
        """Every try at posting in a channel."""
        return [r.json for r in self.sent() if r.path.endswith("/messages")]

    def payloads(self):
        """Every message sent, whether as a response, a follow-up or a post."""
        bodies = [r.json for r in self.sent() if r.method == "POST"]
        return [b.get("data", b) for b in bodies if b.get("type", MESSAGE) == MESSAGE]

    def player(self, name, admin=False):
        rights = discord.Permissions(manage_guild=True)
        roles = [self.guild.create_role("Admin", permissions=rights)] if admin else []
        return Player(self, name, roles=roles)

    def posts(self, channel=None):
        """What everyone can see."""
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    def text(self, channel=None):
        return "\n".join(map(said, self.posts(channel)))

    def offering(self, label):
        return next(message for message in reversed(self.posts()) if label in labels(message))

    def sent(self):
        """The bodies of all that the bot has sent or tried to."""
        return [request for request in self.env.http_requests if request.method != "GET"]

    async def game(self, seats, **options):
        """A started game. The first player is its master."""
        players = [self.player(name) for name in seats]
        await players[0].slash("game new", **options)
        for player, power in zip(players, seats.values(), strict=True):
            await player.slash("game join", power=power)
        await players[0].slash("game start")
        return players


@asynccontextmanager
async def simulated(path, faces=(6,), pictures=False):
    server = Server(path, faces, pictures)
    # Not `simcord.run`, which must end in the task that began it, as a fixture does not.
    server.env = env = Env(server.new_bot())
    await env.start()
    try:
        server.guild = env.create_guild()
        server.channel = server.guild.create_text_channel("eastern-front")
        yield server
    finally:
        await env.shutdown()
        server.store.close()
    env.raise_errors()
