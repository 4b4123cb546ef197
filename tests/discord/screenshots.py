"""Draws what a phone would show: the README's picture, or with a folder, every kind of card.

Run it with `make screenshots`. It needs Chromium on the PATH.
"""

import asyncio
import io
import shutil
import sys
import tempfile
from contextlib import contextmanager
from functools import partialmethod
from pathlib import Path

from PIL import Image, ImageChops
from playwright.async_api import BrowserType

from tests.discord.test_forms import shown
from tests.support.discord import simulated

PHONE, TALL, MARGIN = 390, 2_400, 12
HEADER, COMPOSER = 76, 120  # the preview's own bars and its date line
README_PICTURE = Path(__file__).parents[2] / "docs" / "battle.png"
PAST = {}  # for each server, the ids of the messages that have scrolled off


async def shoot(server, viewer):
    """The channel's messages, cropped."""
    with scrolled(server):
        async with server.env.preview(
            server.channel, viewers=[viewer.member], layout="channel", width=PHONE, height=TALL
        ) as preview:
            capture = await preview.screenshot(mode="viewport", allow_incomplete=True)
    picture = Image.open(io.BytesIO(capture.png)).convert("RGB")
    picture = picture.crop((0, HEADER, PHONE, TALL - COMPOSER))
    blank = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    _, top, _, bottom = ImageChops.difference(picture, blank).getbbox()
    return picture.crop((0, top, PHONE, bottom))


def clear(server):
    """Leave all the messages so far out of later pictures."""
    PAST[server] = set(server.env.backend.messages[server.channel.id])


@contextmanager
def scrolled(server):
    """Past messages are only hidden, as the bot would post a deleted status card again."""
    messages = server.env.backend.messages[server.channel.id]
    everything = dict(messages)
    for id in PAST.get(server, set()) & everything.keys():
        del messages[id]
    try:
        yield
    finally:
        messages.clear()
        messages.update(everything)


def join(*columns):
    """Columns of pictures, side by side."""
    height = max(sum(picture.height + 2 * MARGIN for picture in column) for column in columns)
    sheet = Image.new("RGB", (PHONE * len(columns), height), columns[0][0].getpixel((0, 0)))
    for number, column in enumerate(columns):
        top = MARGIN
        for picture in column:
            sheet.paste(picture, (PHONE * number, top))
            top += picture.height + 2 * MARGIN
    return sheet


async def answer(server, viewer, player, label):
    """A picture of the card with its buttons, and then the click that takes them away."""
    picture = await shoot(server, viewer)
    clear(server)
    await player.click(label)
    return picture


async def declare(server, germany):
    clear(server)
    await germany.slash(
        "attack", zone="kar", units="5 inf 1 art 2 arm", from_="baltic", defenders="3 inf 1 art"
    )
    server.script(1, 4, 5, 6, 2, 5, 3, 6, 1, 3, 4, 6, 2, 6, 3, 5, 4, 2, 5, 2)


async def readme(server, path):
    germany, ussr = await server.game({"germany": "germany", "ussr": "ussr"}, board="aa50-1942")
    await declare(server, germany)
    declaration = await answer(server, ussr, germany, "Fight to the end")
    card = await answer(server, ussr, ussr, "Use my orders")
    join([declaration, card], [await shoot(server, ussr)]).save(path, optimize=True)


async def gallery(server, folder):
    seats = {"germany": "germany", "ussr": "ussr"}
    germany, ussr = await server.game(seats, board="aa50-1942", rules="officers")
    setup = [await shoot(server, ussr)]
    await declare(server, germany)
    await germany.slash("attack", zone="sz4", units="1 sub 1 ftr", against="ussr")
    asking = [await answer(server, ussr, germany, "Ask me each round")]
    asking.append(await shoot(server, ussr))
    clear(server)
    await ussr.slash("answer", choice="correct sz4: 1 dd")
    await germany.slash("answer", choice="ask")
    await ussr.slash("answer", choice="default")
    await germany.slash("answer", choice="default")
    rounds = [await shoot(server, ussr)]
    clear(server)
    await ussr.slash("orders", text="lose inf, art; submerge")
    await ussr.slash("zone", name="kar")
    await ussr.slash("zone", name="Atlantis")
    await ussr.slash("edit", zone="archangel", owner="germany", reason="taken by post")
    await ussr.slash("roll", dice="3@1 2@3")
    for command in ("help", "game status"):
        await ussr.slash(command)
    looking = [await shoot(server, ussr)]
    clear(server)
    await ussr.slash("battle", attacker="150 inf 30 art 20 ftr", defender="190 inf 10 aa")
    fleets = {"attacker": "2 sub 1 bb 2 ftr", "defender": "1 sub 1 cv 1 ftr 1 trn (2 inf)"}
    await ussr.slash("battle", dice="low-luck", **fleets)
    folder.mkdir(parents=True, exist_ok=True)
    join(setup + asking, rounds).save(folder / "playing.png")
    join(looking, [await shoot(server, ussr)]).save(folder / "looking.png")


async def by_post(server, folder):
    ann, bob, cat = (server.player(name) for name in ("ann", "bob", "cat"))
    await ann.slash("game new", board="aa50-1942")
    await bob.slash("game join", power="ussr")
    await ann.click("Settings")
    lobby = [await shoot(server, ann)]
    await ann.slash("game join", power="axis")
    await cat.slash("game join", power="uk, us")
    await ann.slash("game start")
    await ann.slash(
        "attack", zone="kar", units="4 tank", from_="baltic", defenders="1 inf 1 UK ftr"
    )
    await ann.click("Fight to the end")
    await cat.slash("away", until="3 days")
    waiting = [await shoot(server, bob)]
    clear(server)
    await server.later(hours=20)
    await server.later(hours=4)
    await ann.slash("game undo", reason="I forgot my bomber")
    late = [await shoot(server, bob)]
    clear(server)
    await bob.slash("me", timezone="Berlin")
    for command in ("waiting", "dice verify", "dice luck", "game export"):
        await bob.slash(command)
    join(lobby, waiting, late, [await shoot(server, bob)]).save(folder / "by-post.png")


async def on_the_board(server, folder):
    seats = {"ann": "axis", "bob": "allies"}
    rules = "chain-of-command, aa50-house"
    ann, bob = await server.game(seats, board="aa50-1941", style="board", rules=rules)
    form = "buy 4 inf, 1 sub; 2 inf Poland, 1 ftr Germany -> East Poland; 2 sub sz7 -> sz2; "
    form += "2 inf Germany -> Poland; place 4 inf in Germany"
    clear(server)
    reading = shown(await ann.slash("turn", text=form))
    columns = [[await shoot(server, ann)]]
    clear(server)
    await ann.click("Declare and fight", reading)
    columns[0].append(await answer(server, bob, bob, "Use my orders"))
    columns.append([await shoot(server, ann)])
    clear(server)
    await ann.click("Declare", shown(await ann.click("Rest of my turn")))
    await ann.slash("done")
    join(*columns, [await shoot(server, ann)]).save(folder / "board.png")


async def main():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    BrowserType.launch = partialmethod(BrowserType.launch, executable_path=chromium, args=flags)
    scenes = [(readme, README_PICTURE, (6,))]
    if sys.argv[1:]:
        scenes = [(gallery, Path(sys.argv[1]), (6,)), (by_post, Path(sys.argv[1]), ())]
        scenes.append((on_the_board, Path(sys.argv[1]), ()))
    for scene, target, faces in scenes:
        with tempfile.TemporaryDirectory() as folder:
            async with simulated(Path(folder) / "referee.db", faces) as server:
                server.env.backend.get_user(server.env.bot.user.id).name = "Referee"
                await scene(server, target)


if __name__ == "__main__":
    asyncio.run(main())
