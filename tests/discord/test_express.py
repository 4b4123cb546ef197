"""A first response in a rush is the one that discord.py would send, and is never lost."""

import asyncio
import io
import json
from contextlib import asynccontextmanager

import aiohttp
import discord
import pytest
from aiohttp import web
from discord.webhook.async_ import interaction_message_response_params

from bot.discord import express
from bot.discord.express import Express

TAKEN = {"interaction": {"id": "7", "response_message_id": "8"}}
JSON = {"Content-Type": "application/json"}


async def take(request):
    return web.Response(body=json.dumps(TAKEN), headers=JSON)


async def take_in_chunks_and_close(request):
    response = web.StreamResponse(headers=JSON)
    response.force_close()
    await response.prepare(request)
    for character in json.dumps(TAKEN):
        await response.write(character.encode())
    return response


async def drop(request):
    request.transport.abort()
    return web.Response()


async def stop_halfway(request):
    request.transport.write(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{")
    request.transport.close()
    return web.Response()


async def babble(request):
    request.transport.write(b"not HTTP at all\r\n\r\n")
    return web.Response()


async def ignore_the_express(request):
    if request.headers["User-Agent"] == "express":
        await asyncio.Event().wait()
    return await take(request)


def page(status):
    async def show(request):
        return web.Response(status=status, text="<html>")

    return show


class Line:
    """An adapter, and a server that gives these replies and then takes everything."""

    def __init__(self, replies):
        self.replies, self.heard, self.ways, self.ports = list(replies), [], [], set()
        self.hurried = True
        self.adapter = Express("express", lambda: self.hurried)

    async def hear(self, request):
        body = await request.json() if request.content_type == "application/json" else None
        self.heard.append((request.method, request.host, request.raw_path, body))
        self.ways.append("express" if request.headers["User-Agent"] == "express" else "usual")
        self.ports.add(request.transport.get_extra_info("peername"))
        return await (self.replies.pop(0) if self.replies else take)(request)

    async def respond(self, token="a-token", **more):
        params = interaction_message_response_params(type=4, content="Côte d'Ivoire 🎲", **more)
        return await self.adapter.create_interaction_response(
            7, token, session=self.session, params=params
        )


@pytest.fixture
def opened(monkeypatch):
    @asynccontextmanager
    async def open(*replies):
        line = Line(replies)
        runner = web.ServerRunner(web.Server(line.hear, handler_cancellation=True))
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        base = f"http://127.0.0.1:{runner.addresses[0][1]}/api/v10"
        monkeypatch.setattr(discord.http.Route, "BASE", base)
        async with aiohttp.ClientSession() as line.session:
            yield line
        await runner.cleanup()

    return open


@pytest.mark.parametrize("token", ["aW50.ZXJh-Y3_R", "a b/c\r\nd"])
async def test_both_ways_send_the_same_over_one_connection(opened, token):
    async with opened() as line:
        for line.hurried in (False, True, True, False):
            assert await line.respond(token) == TAKEN
    assert line.ways == ["usual", "express", "express", "usual"]
    assert line.heard == [line.heard[0]] * 4
    assert len(line.ports) == 1


async def test_a_connection_that_discord_closes_is_not_used_again(opened):
    async with opened(take_in_chunks_and_close) as line:
        assert [await line.respond(), await line.respond()] == [TAKEN] * 2
    assert line.ways == ["express"] * 2


async def test_files_go_the_usual_way(opened):
    async with opened() as line:
        await line.respond(file=discord.File(io.BytesIO(b"dice"), "dice.txt"))
    assert line.ways == ["usual"]


@pytest.mark.parametrize("failure", [drop, stop_halfway, babble, *map(page, (200, 403, 429, 502))])
async def test_after_a_failure_this_and_the_next_go_the_usual_way(opened, failure):
    async with opened(failure) as line:
        assert [await line.respond(), await line.respond()] == [TAKEN] * 2
    assert line.ways == ["express", "usual", "usual"]


async def test_silence_is_a_failure(opened, monkeypatch):
    monkeypatch.setattr(express, "PATIENCE", 0.01)
    async with opened(ignore_the_express) as line:
        assert await line.respond() == TAKEN
    assert "usual" in line.ways


async def test_it_opens_again(opened, monkeypatch):
    monkeypatch.setattr(express, "MINUTE", -1)
    async with opened(drop) as line:
        await line.respond()
        await line.respond()
    assert line.ways == ["express", "usual", "express"]


async def test_an_expired_interaction_is_no_fault_of_the_way(opened):
    async with opened(page(404), page(404)) as line:
        with pytest.raises(discord.NotFound):
            await line.respond()
        await line.respond()
    assert line.ways == ["express", "usual", "express"]
