"""A stand-in for Discord's gateway and API on the loopback address, which fails on demand."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch

from aiohttp import web

import bot.app.commands  # noqa: F401  (declares them)
from bot.terminal.lines import read_line

TOKEN = "MTIzNDU2.Gabcde.not-a-real-token"
SERVER = 8 << 22  # on shard 0 of 2, 4 or 8
BOT = {"id": "42", "username": "referee", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "42", "name": "referee", "description": "", "icon": None, "owner": BOT} | {
    "bot_public": False,
    "bot_require_code_grant": False,
    "verify_key": "",
    "flags": 0,
}
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
SLASH, CLICK, COMPLETE, SUBMIT = 2, 3, 4, 5
MESSAGE, THINKING, UPDATE, EPHEMERAL = 4, 5, 7, 64
DROP, DROP_REPLY, HANG = "drop", "drop the reply", "hang"
EPOCH, DATE = 1_420_070_400, "2026-01-01T00:00:00+00:00"
PATIENCE = 30  # seconds


def reply(body, status=200):
    # discord.py reads no other content type as JSON, not even this one with a charset.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def words(body):
    parts = [body.get("content")]
    for embed in body.get("embeds") or ():
        parts += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
    return "\n".join(filter(None, parts)).replace("\u00a0", " ")


async def until(condition, patience=PATIENCE):
    async with asyncio.timeout(patience):
        while not (found := condition()):  # noqa: ASYNC110  (much of it is in another process)
            await asyncio.sleep(0.005)
    return found


@dataclass
class Request:
    method: str
    path: str
    json: object
    at: float = field(default_factory=time.perf_counter)


@dataclass
class Fault:
    route: str  # as in "POST /channels/9/*"
    status: int | str
    times: float
    body: dict


@dataclass(eq=False)
class Interaction:
    id: str
    channel: str
    data: dict
    answer: asyncio.Future  # the first response
    sent: float = field(default_factory=time.perf_counter)
    answered: float = 0
    later: list = field(default_factory=list)  # edits and follow-ups

    @property
    def text(self):
        return "\n".join(map(words, [self.answer.result().get("data") or {}, *self.later]))

    def __await__(self):
        return self._answered().__await__()

    async def _answered(self):
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self.answer)
        return self


@dataclass
class Session:
    id: str
    shard: list
    socket: web.WebSocketResponse
    intents: int
    events: list = field(default_factory=list)

    def has(self, server):
        return (int(server) >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, event, data):
        frame = {"op": DISPATCH, "t": event, "s": len(self.events) + 1, "d": data}
        self.events.append(json.dumps(frame))
        with suppress(ConnectionError):
            await self.socket.send_str(self.events[-1])


class StandIn:
    def __init__(self):
        self.port = 0
        self.down = False
        self.lag = 0  # seconds that a request spends on its way, and may be lost with its sender
        self.faults = []
        self.requests = []
        self.sessions = []  # one for each login
        self.close_codes = []
        self.turn_away = 0  # the code with which the gateway closes on a login
        self.limit = {"total": 1000, "remaining": 1000, "reset_after": 86_400_000}
        self.application = dict(APPLICATION)
        self.servers = []  # as GUILD_CREATE has them
        self.interactions = {}
        self.messages = {}
        self.posts = defaultdict(list)  # each channel's public messages
        self._nonces = {}
        self._last_id = 0

    def fail(self, route, status, times=float("inf"), **body):
        self.faults.append(Fault(route, status, times, {"message": "Failed", "code": 0} | body))

    def cut(self):
        """Break every connection, with no goodbye."""
        for connection in self.runner.server.connections:
            if connection.transport:
                connection.transport.abort()

    def tries(self, route):
        return [r for r in self.requests if fnmatch(f"{r.method} {r.path}", route)]

    def text(self, channel):
        return "\n".join(map(words, self.posts[str(channel)]))

    def snowflake(self):
        self._last_id = max(self._last_id + 1, int((time.time() - EPOCH) * 1000) << 22)
        return str(self._last_id)

    async def say(self, channel, line, server=SERVER, kind=SLASH):
        """Send a line such as `@5 /roll 2d6`, and wait for its answer."""
        return await (await self.send(channel, line, server, kind))

    async def send(self, channel, line, server=SERVER, kind=SLASH):
        player, command, options = read_line(line)
        given = [{"name": name, "type": 3, "value": value} for name, value in options.items()]
        if kind == COMPLETE:
            given[-1]["focused"] = True
        name, _, within = command.name.partition(" ")
        given = [{"name": within, "type": 1, "options": given}] if within else given
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return await self.interact(channel, player, kind, data, server)

    async def click(self, channel, player, label, server=SERVER):
        """The latest button with this label. Returns without waiting for the answer."""
        shown, button = await until(lambda: self.button(channel, label))
        data = {"custom_id": button["custom_id"], "component_type": 2}
        return await self.interact(channel, player, CLICK, data, server, message=shown)

    def button(self, channel, label):
        for shown in reversed(self.posts[str(channel)]):
            for row in shown.get("components") or ():
                for button in row["components"]:
                    if button.get("label") == label:
                        return shown, button
        return None

    async def interact(self, channel, player, kind, data, server, **more):
        id = self.snowflake()
        user = BOT | {"id": str(player), "username": f"player{player}"}
        member = {"user": user, "roles": [], "flags": 0, "joined_at": DATE, "permissions": "0"}
        event = {"id": id, "application_id": "42", "type": kind, "version": 1, "data": data}
        event |= {"token": f"not-a-real-token-{id}", "attachment_size_limit": 10 << 20}
        event |= {"guild_id": str(server), "member": member, "channel": _channel(channel), **more}
        answer = asyncio.get_running_loop().create_future()
        self.interactions[id] = Interaction(id, str(channel), event, answer)
        await self.repeat(self.interactions[id])
        return self.interactions[id]

    async def repeat(self, interaction):
        session = next(s for s in reversed(self.sessions) if s.has(interaction.data["guild_id"]))
        await session.dispatch("INTERACTION_CREATE", interaction.data)

    async def gateway(self, request):
        if self.down or self._fault("GET /gateway"):
            return self._drop(request)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 45_000}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._hear(socket, frame.json()["op"], frame.json()["d"])
        self.close_codes.append(socket.close_code)
        return socket

    async def _hear(self, socket, op, data):
        if op == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif op == IDENTIFY and self.turn_away:
            await socket.close(code=self.turn_away)
        elif op == IDENTIFY:
            self.limit["remaining"] -= 1
            session = Session(self.snowflake(), data.get("shard", [0, 1]), socket, data["intents"])
            servers = [server for server in self.servers if session.has(server["id"])]
            ready = {"user": BOT, "application": self.application, "shard": session.shard}
            ready |= {"session_id": session.id, "resume_gateway_url": self._gateway_url()}
            ready["guilds"] = [{"id": server["id"], "unavailable": True} for server in servers]
            await session.dispatch("READY", ready)
            for server in servers:
                await session.dispatch("GUILD_CREATE", server)
            self.sessions.append(session)
        elif op == RESUME:
            session = next((s for s in self.sessions if s.id == data["session_id"]), None)
            if session is None:
                await socket.send_json({"op": INVALID, "d": False})
                return
            session.socket = socket
            for missed in session.events[data["seq"] :]:
                await socket.send_str(missed)
            await session.dispatch("RESUMED", {})

    def _gateway_url(self):
        return f"ws://127.0.0.1:{self.port}/gateway"

    def _fault(self, route):
        for fault in self.faults:
            if fault.times and fnmatch(route, fault.route):
                fault.times -= 1
                return fault
        return None

    def _drop(self, request):
        if request.transport:
            request.transport.abort()
        return web.Response()

    async def api(self, request):
        if self.down:
            return self._drop(request)
        path = f"/{request.match_info['path']}"
        try:
            if request.content_type == "multipart/form-data":
                parts = {part.name: await part.read() async for part in await request.multipart()}
                body = json.loads(parts["payload_json"])
            else:
                body = await request.json() if request.body_exists else None
        except (ConnectionError, ValueError):  # its sender was killed
            return self._drop(request)
        if self.lag:
            await asyncio.sleep(self.lag)
        self.requests.append(Request(request.method, path, body))
        if fault := self._fault(f"{request.method} {path}"):
            if fault.status == HANG:
                await asyncio.Event().wait()
            if fault.status == DROP_REPLY:
                self._serve(request.method, path, body)
            dropped = fault.status in (DROP, DROP_REPLY)
            return self._drop(request) if dropped else reply(fault.body, fault.status)
        if "not-a-real-token" not in path and request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return self._serve(request.method, path, body)

    def _serve(self, method, path, body):
        match method, *path[1:].split("/"):
            case "POST", "interactions", id, _, "callback":
                return self._callback(self.interactions[id], body)
            case _, "webhooks", _, token, *_:
                interaction = self.interactions[token.rpartition("-")[2]]
                interaction.later.append(body)
                return reply(self.post(interaction.channel, body | {"flags": EPHEMERAL}))
            case "POST", "channels", channel, "messages":
                if body["nonce"] not in self._nonces:
                    self._nonces[body["nonce"]] = self.post(channel, body)
                return reply(self._nonces[body["nonce"]])
            case _, "channels", _, "messages", id if id not in self.messages:
                return reply({"message": "Unknown Message", "code": 10008}, 404)
            case "GET" | "PATCH", "channels", _, "messages", id:
                self.messages[id] |= _shown(body or {})
                return reply(self.messages[id])
            case "DELETE", "channels", channel, "messages", id:
                self.posts[channel].remove(self.messages.pop(id))
                return web.Response(status=204)
            case "GET", "gateway", "bot":
                limit = self.limit | {"max_concurrency": 1}
                return reply(
                    {"url": self._gateway_url(), "shards": 2, "session_start_limit": limit}
                )
            case "GET", "users", "@me":
                return reply(BOT)
            case "GET", "oauth2", "applications", "@me":
                return reply(self.application)
            case "PUT", "applications", "42", "commands":
                return reply([])
        raise AssertionError(f"Discord's stand-in has no {method} {path}")

    def _callback(self, interaction, body):
        if interaction.answer.done():
            return reply({"message": "Already acknowledged", "code": 40060}, 400)
        interaction.answered = time.perf_counter()
        interaction.answer.set_result(body)
        about = {"id": interaction.id, "type": interaction.data["type"]}
        if body["type"] == MESSAGE:
            about["response_message_id"] = self.post(interaction.channel, body["data"])["id"]
        elif body["type"] == UPDATE:
            self.messages.get(interaction.data["message"]["id"], {}).update(_shown(body["data"]))
        return reply({"interaction": about})

    def post(self, channel, body):
        message = {"id": self.snowflake(), "channel_id": channel, "type": 0, "author": BOT}
        message |= {"content": "", "embeds": [], "attachments": [], "flags": 0, "timestamp": DATE}
        message |= {"edited_timestamp": None, "mentions": [], "mention_roles": []}
        message |= {"pinned": False, "tts": False, "mention_everyone": False, **_shown(body)}
        if not message["flags"] & EPHEMERAL:
            self.messages[message["id"]] = message
            self.posts[channel].append(message)
        return message


def _shown(body):
    kept = ("content", "embeds", "components", "flags")
    return {key: body[key] for key in kept if body.get(key) is not None}


def _channel(id):
    return {"id": str(id), "type": 0, "name": f"front-{id}", "position": 0}


def server_with(id, channels):
    """As GUILD_CREATE describes it, with ten roles."""
    roles = [
        {"id": str(id + n), "name": f"role {n}", "permissions": "0", "position": n, "colors": {}}
        for n in range(10)
    ]
    me = {"user": BOT, "roles": [], "flags": 0, "joined_at": DATE}
    about = {"id": str(id), "name": f"club {id}", "unavailable": False, "member_count": 50}
    return about | {"roles": roles, "members": [me], "channels": list(map(_channel, channels))}


@asynccontextmanager
async def standing_in():
    stand_in, app = StandIn(), web.Application(client_max_size=25 << 20)
    app.router.add_get("/gateway", stand_in.gateway)
    app.router.add_route("*", "/api/{path:.*}", stand_in.api)
    stand_in.runner = web.AppRunner(app, handler_cancellation=True, access_log=None)
    await stand_in.runner.setup()
    await web.TCPSite(stand_in.runner, "127.0.0.1", 0, backlog=2048).start()
    stand_in.port = stand_in.runner.addresses[0][1]
    try:
        yield stand_in
    finally:
        stand_in.cut()
        await stand_in.runner.cleanup()
