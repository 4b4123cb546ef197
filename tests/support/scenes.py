"""Positions reached through Discord's stand-in. Channel N's players are N1 and N2."""

import sqlite3
from contextlib import closing

from tests.support.stand_in import SERVER, until

OVER = "the battles are over"


async def start_game(discord, channel, server=SERVER):
    lines = ["1 /game new board:open", "1 /game join germany", "2 /game join ussr", "1 /game start"]
    for line in lines:
        await discord.say(channel, f"@{channel}{line}", server)


async def attack(discord, channel, server=SERVER):
    """A new game, in which the defender has been asked."""
    await start_game(discord, channel, server)
    declared = "zone:Karelia units:2 tank from:Poland defenders:2 inf"
    await discord.say(channel, f"@{channel}1 /attack {declared}", server)
    await until(lambda: "takes the territory" in discord.text(channel))
    await (await discord.click(channel, f"{channel}1", "Fight to the end", server))
    await until(lambda: discord.button(channel, "Use my orders"))


async def defend(discord, channel):
    """The battle is rolled. Its report goes by the channel, and then `OVER`."""
    return await (await discord.click(channel, f"{channel}2", "Use my orders"))


def query(database, sql, *values):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


async def all_sent(database, channels="*"):
    """Before skipping time, too, which would time out a post that is under way."""
    sql = "SELECT 1 FROM outbox WHERE channel GLOB ? LIMIT 1"
    await until(lambda: not query(database, sql, channels))


def spoil(database, table):
    """Overwrite the first page of a table."""
    ((page,),) = query(database, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
