import threading

import pytest

from bot.pictures.canvas import Canvas
from tests.discord.limits import check_request
from tests.support.discord import said, simulated


@pytest.fixture
async def server(tmp_path):
    async with simulated(tmp_path / "referee.db", (1,), pictures=True) as server:
        yield server
        for request in server.sent():
            check_request(request)


def pictures(server):
    return [(m, file) for m in server.channel.history() for file in m.attachments]


async def test_the_battle_card_joins_its_report_and_is_drawn_off_the_loop(server, monkeypatch):
    threads, image = [], Canvas.image
    monkeypatch.setattr(
        Canvas, "image", lambda *given: threads.append(threading.current_thread()) or image(*given)
    )
    await server.player("ann").slash("battle", attacker="2 tank", defender="1 inf")
    ((message, file),) = pictures(server)
    assert server.posts() == [message] and "Round 1" in said(message)
    assert file.description.startswith("Battle card: Attacker v Defender. Attacker takes")
    assert threads and threading.main_thread() not in threads


async def test_a_long_report_keeps_its_own_attachment(server):
    server.script(1, *[6] * 22)
    await server.player("ann").slash("battle", attacker="300 inf", defender="300 inf")
    assert [file.filename[-4:] for _, file in pictures(server)] == [".txt", ".png"]


async def test_a_report_that_cannot_be_edited_is_followed_by_its_card(server):
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=404, code=10008)
    await server.player("ann").slash("battle", attacker="2 tank", defender="1 inf")
    report, card = server.posts()
    assert "Round 1" in said(report) and [f.filename for f in card.attachments] == ["battle.png"]


async def test_a_picture_that_is_forbidden_holds_up_nothing(server):
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013)
    server.fail_posts(403)
    await server.player("ann").slash("battle", attacker="2 tank", defender="1 inf")
    assert len(server.posts()) == 1 and not server.store.channels_with_letters()


async def test_the_map_is_private_and_leads_to_close_ups(server):
    ann = server.player("ann")
    shown = (await ann.slash("map", zone="Egypt")).response
    assert shown.ephemeral and not server.posts()
    assert shown.message.attachments[0].description.startswith("Map: Egypt")
    closer = (await ann.choose("Show…", "Libya", shown.message)).response
    assert closer.message.attachments[0].filename == "map-libya.png"
    assert (await ann.complete("map", "zone", "med"))[0] == "Mediterranean"


async def test_the_map_joins_the_turn_s_summary(server):
    japan, _ = await server.game(
        {"ann": "axis", "bob": "allies"}, board="pacific-1940", style="board"
    )
    for _ in range(6):
        if not pictures(server):
            await japan.slash("done")
    ((message, file),) = pictures(server)
    assert "Japan ends its turn" in said(message)
    assert file.description.startswith("Map: Pacific 1940, round 1. Territories held: Japan 17")
