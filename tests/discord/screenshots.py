"""Draws what a phone would show: the README's picture, or with a folder, every kind of card.

Run it with `make screenshots`. It needs Chromium on the PATH.
"""

import asyncio
import shutil
import sys
import tempfile
from functools import partialmethod
from pathlib import Path

from playwright.async_api import BrowserType

from tests.support.discord import simulated

PHONE = 390
README_PICTURE = Path(__file__).parents[2] / "docs" / "battle.png"


async def shoot(server, viewer, path, height):
    async with server.env.preview(
        server.channel, viewers=[viewer.member], layout="channel", width=PHONE, height=height
    ) as preview:
        await preview.screenshot(path, mode="viewport", allow_incomplete=True)


async def battle(server):
    germany, ussr = await server.game({"germany": "germany", "ussr": "ussr"}, board="aa50-1942")
    await germany.slash(
        "attack", zone="kar", units="5 inf 1 art 2 arm", from_="baltic", defenders="3 inf 1 art"
    )
    await germany.click("Fight to the end")
    await server.restart()
    server.script(1, 4, 5, 6, 2, 5, 3, 6, 1, 3, 4, 6, 2, 6, 3, 5, 4, 2, 5, 2)
    return germany, ussr


async def readme(server, path):
    _, ussr = await battle(server)
    await ussr.click("Use my orders")
    await shoot(server, ussr, path, 1_150)


async def gallery(server, folder):
    _, ussr = await battle(server)
    await shoot(server, ussr, folder / "1-declared.png", 1_500)
    await ussr.click("Ask me each round")
    await shoot(server, ussr, folder / "2-asked.png", 900)
    await ussr.click("Use my orders")
    await ussr.slash("game status")
    await ussr.slash("help")
    await ussr.slash("zone", name="kar")
    await shoot(server, ussr, folder / "3-status.png", 1_600)
    await ussr.slash("battle", attacker="150 inf 30 art 20 ftr", defender="190 inf 10 aa")
    fleets = {"attacker": "2 sub 1 bb 2 ftr", "defender": "1 sub 1 cv 1 ftr 1 trn (2 inf)"}
    await ussr.slash("battle", dice="low-luck", **fleets)
    await shoot(server, ussr, folder / "4-big.png", 1_900)


async def main():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    BrowserType.launch = partialmethod(BrowserType.launch, executable_path=chromium, args=flags)
    scenes = [(readme, README_PICTURE)]
    if len(sys.argv) > 1:
        scenes.append((gallery, Path(sys.argv[1])))
    for scene, target in scenes:
        with tempfile.TemporaryDirectory() as folder:
            async with simulated(Path(folder) / "referee.db") as server:
                await scene(server, target)


if __name__ == "__main__":
    asyncio.run(main())
