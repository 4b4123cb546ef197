"""The real bot on a simulated Discord. Only this module knows simcord."""

from contextlib import asynccontextmanager

import discord
import simcord

from bot.app.dice import scripted
from bot.app.referee import Referee
from bot.discord.client import RefereeBot
from bot.store.database import Store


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

    async def submit(self, shown, **fields):
        return _answered(await self.member.submit_modal(shown, fields))

    async def complete(self, command, option, typed):
        choices = await self.member.autocomplete(self.server.channel, command, option, typed)
        return [choice["value"] for choice in choices]


def _answered(result):
    assert result.acknowledged
    return result


class Server:
    def __init__(self, path, faces):
        self.path = path
        self.dice = scripted(faces)
        self.store = None

    def new_bot(self):
        self.store = Store(self.path)
        return RefereeBot(Referee(self.store, lambda count, sides: self.dice(count, sides)))

    def script(self, *faces):
        self.dice = scripted(faces)

    async def restart(self):
        """A new bot on a new connection, which has only the file to go on."""
        old = self.store
        await self.env.restart_bot(self.new_bot())
        old.close()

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
async def simulated(path, faces=(6,)):
    server = Server(path, faces)
    async with simcord.run(server.new_bot()) as env:
        server.env = env
        server.guild = env.create_guild()
        server.channel = server.guild.create_text_channel("eastern-front")
        yield server
    server.store.close()
