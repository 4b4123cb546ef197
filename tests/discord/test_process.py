"""The real process, against a stand-in for Discord's API and gateway on the loopback address."""

import asyncio
import json
import os
import signal
import sys
from pathlib import Path

import discord
import pytest
from aiohttp import web

TOKEN = "MTIzNDU2.Gabcde.not-a-real-token"
BOT = {"id": "42", "username": "referee", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "42", "name": "referee", "description": "", "icon": None, "owner": BOT} | {
    "bot_public": False,
    "bot_require_code_grant": False,
    "verify_key": "",
    "flags": 0,
}
DISPATCH, IDENTIFY, HELLO = 0, 2, 10
JSON = {"Content-Type": "application/json"}
PATIENCE = 30  # seconds


def reply(body, status=200):
    # discord.py reads no other content type as JSON, not even this one with a charset.
    return web.Response(body=json.dumps(body), status=status, headers=JSON)


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        self.heard = {what: asyncio.Queue() for what in ("sync", "identify", "answer", "close")}
        self.process = None
        self.stalls = False
        self.app = web.Application()
        self.app.router.add_get("/gateway", self.gateway)
        self.app.router.add_route("*", "/api/{path:.*}", self.api)

    async def api(self, request):
        path = request.match_info["path"]
        if path.endswith("/callback"):
            self.heard["answer"].put_nowait(await request.json())
            await asyncio.sleep(0.3)
            return reply({"interaction": {"id": "7", "type": 2}})
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        if path == "applications/42/commands":
            self.heard["sync"].put_nowait(await request.json())
            await asyncio.sleep(PATIENCE * self.stalls)
            return reply([])
        return reply({"users/@me": BOT, "oauth2/applications/@me": APPLICATION}[path])

    async def gateway(self, request):
        self.socket = web.WebSocketResponse()
        await self.socket.prepare(request)
        await self.socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000}})
        async for frame in self.socket:
            if frame.json()["op"] == IDENTIFY:
                ready = {"user": BOT, "guilds": [], "session_id": "1", "application": APPLICATION}
                await self.dispatch("READY", ready | {"resume_gateway_url": str(request.url)})
                self.heard["identify"].put_nowait(frame.json()["d"])
        self.heard["close"].put_nowait(self.socket.close_code)
        return self.socket

    async def dispatch(self, event, data):
        await self.socket.send_json({"op": DISPATCH, "t": event, "s": 1, "d": data})

    async def next(self, what):
        return await asyncio.wait_for(self.heard[what].get(), PATIENCE)

    async def launch(self, token=TOKEN):
        (self.folder / "config.yaml").write_text("log_level: debug\n")
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.discord.launcher", str(self.port)),
            cwd=self.folder,
            env={"DISCORD_TOKEN": token, "PYTHONPATH": str(Path(__file__).parents[2])},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def ended(self):
        output = (await asyncio.wait_for(self.process.communicate(), PATIENCE))[0].decode()
        assert "Traceback" not in output, output
        assert "not-a-real-token" not in output
        return self.process.returncode, output


pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs SIGTERM")


@pytest.fixture
async def stand_in(tmp_path):
    stand_in = StandIn(tmp_path)
    stand_in.runner = web.AppRunner(stand_in.app, handler_cancellation=True)
    await stand_in.runner.setup()
    await web.TCPSite(stand_in.runner, "127.0.0.1", 0).start()
    stand_in.port = stand_in.runner.addresses[0][1]
    yield stand_in
    if stand_in.process.returncode is None:
        stand_in.process.kill()
        await stand_in.process.wait()
    await stand_in.runner.cleanup()


async def test_it_syncs_invites_answers_and_stops_cleanly(stand_in, tmp_path):
    await stand_in.launch()
    assert {"battle", "attack", "game"} <= {c["name"] for c in await stand_in.next("sync")}
    intents = discord.Intents._from_value((await stand_in.next("identify"))["intents"])
    assert not (intents.members or intents.presences or intents.message_content)

    roll = {"name": "dice", "type": 3, "value": "LL 12"}
    await stand_in.dispatch(
        "INTERACTION_CREATE",
        {"id": "7", "application_id": "42", "type": 2, "token": "not-a-real-token", "version": 1}
        | {"channel": {"id": "9", "type": 1}, "user": BOT | {"id": "5"}}
        | {"attachment_size_limit": 10 << 20}
        | {"data": {"id": "1", "name": "roll", "type": 1, "options": [roll]}},
    )
    assert "hits" in (await stand_in.next("answer"))["data"]["embeds"][0]["description"]

    stand_in.process.send_signal(signal.SIGTERM)  # while that answer is still under way
    code, output = await stand_in.ended()
    assert code == 0
    assert "WARNING" not in output
    assert await stand_in.next("close") == 1000
    link = "https://discord.com/oauth2/authorize?client_id=42&scope=bot+applications.commands"
    assert f"{link}&permissions=274878024704\n" in output
    assert [file.name for file in tmp_path.glob("referee.db*")] == ["referee.db"]


async def test_it_stops_cleanly_while_still_connecting(stand_in):
    stand_in.stalls = True
    await stand_in.launch()
    await stand_in.next("sync")
    stand_in.process.send_signal(signal.SIGTERM)
    assert (await stand_in.ended())[0] == 0


async def test_a_refused_token_is_said_plainly(stand_in):
    await stand_in.launch(TOKEN.replace("MTIz", "OTk5"))
    code, output = await stand_in.ended()
    assert code == 1
    assert "Discord refused the token" in output.splitlines()[-1]
