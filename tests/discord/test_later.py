"""Slow work and reactions, through commands declared here."""

import threading
from functools import partial
from operator import methodcaller

import pytest

from bot.app.declarations import COMMANDS, Command, Option
from bot.app.later import Result
from bot.app.reactions import REACTIONS
from bot.render.cards import Card, File
from rules.errors import Illegal
from tests.support.discord import said
from tests.support.table import Channel, started

THREADS = []


def slow(context):
    context.later(partial(work, context["how"]))


def work(how):
    THREADS.append(threading.current_thread())
    if how == "refuse":
        raise Illegal("Too hard.")
    if how == "change":
        return Result(then=methodcaller("announce", "Changed."))
    card = Card(title="Worked out", files=(File("map.png", b"picture"),))
    return Result(posts=(card,)) if how == "public" else Result((card,), data={"sum": 4})


@pytest.fixture(autouse=True)
def declared(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)  # where the terminal saves attachments
    monkeypatch.setitem(COMMANDS, "slow", Command("slow", "Slow", (Option("how", "how"),), slow))


def test_the_terminal_does_the_work_in_line():
    channel = started()
    assert channel.data("/slow") == {"sum": 4}
    assert "Worked out" in channel.ok("/slow public")
    assert Channel().refused("/slow refuse") == "Too hard."
    channel.ok("/slow change")
    assert "Changed." in channel.ok("/game log")


async def test_discord_is_acknowledged_and_then_given_the_result_from_a_thread(server):
    ann = server.player("ann")
    result = await ann.slash("slow")
    assert [request.json.get("type") for request in server.sent()[-2:]] == [5, None]
    assert "Worked out" in said(result.response)
    assert THREADS[-1] is not threading.current_thread()
    assert not server.posts()
    assert "Too hard." in said((await ann.slash("slow", how="refuse")).response)
    await ann.slash("slow", how="public")
    assert await server.posts()[-1].attachments[0].read() == b"picture"


def test_a_reaction_sees_each_play_and_adds_to_it():
    channel = started()

    def react(context, played):
        if played.after.turn and not played.before.turn:
            context.later(partial(Result, (Card(lines=(f"{played.after.turn.power} opens",)),)))

    REACTIONS.append(react)
    try:
        text = channel.ok("@axis /attack zone:Karelia units:1 inf power:germany against:ussr")
    finally:
        REACTIONS.remove(react)
    assert text.endswith("germany opens")


async def test_a_deadline_does_the_work_that_its_play_sets_off(server, attacked):
    def react(context, played):
        context.later(partial(Result, posts=(Card(title="The map"),)))

    server.script(1, 1, 6, 6)
    REACTIONS.append(react)
    try:
        await server.later(hours=24)
    finally:
        REACTIONS.remove(react)
    assert said(server.posts()[-1]) == "The map"
