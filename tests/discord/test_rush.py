"""What gives way to commands when the referee is busy."""

import asyncio
from datetime import UTC, datetime
from functools import partial

import pytest

from bot.app.later import Extra, Result
from bot.app.outcomes import Outcome
from bot.app.parcels import worked
from bot.app.referee import Referee
from bot.discord import line
from bot.discord.load import Load
from bot.discord.workers import BUSY, MOST, Workers
from bot.render.cards import Card
from bot.store.database import Store
from bot.store.records import Call
from tests.support.discord import said


def status(server):
    return next(said(post) for post in reversed(server.posts()) if "Game master" in said(post))


def work_at(server, share):
    server.env.bot._load.note(share, seconds=60)


async def test_in_a_rush_unasked_odds_are_left_out_and_the_status_card_waits(server, players):
    germany, ussr = players
    work_at(server, 0.9)
    await germany.slash("attack", zone="Karelia", units="1 tank", defenders="1 inf")
    await germany.click("Fight to the end")
    assert server.offering("Use my orders")
    assert "takes the territory" not in server.text()
    assert "takes the territory" in said((await germany.slash("odds")).response)
    await server.later(seconds=10)
    assert "Waiting for" not in status(server)
    await server.later(minutes=1)
    assert "Waiting for USSR" in status(server)

    server.script(1, 6)
    await ussr.click("Use my orders")
    work_at(server, 0.1)
    await server.later(seconds=5)
    assert "Waiting for USSR" not in status(server)


async def test_slow_work_cannot_pile_up():
    referee, go = Referee(Store(None)), asyncio.Event()

    async def hands(parcel):
        await go.wait()
        return worked(parcel)

    workers = Workers(referee, Load(referee), hands)
    work = partial(Result, (Card(notice="Worked out"),))

    def ask(work):
        call = Call("1", "9", "5", "odds", {}, datetime.now(UTC))
        return asyncio.create_task(workers.run(call, Outcome(work=(work,))))

    waiting = [ask(work) for _ in range(MOST)]
    assert await ask(Extra(work)) == []
    assert await ask(work) == [Card(lines=(BUSY,))]
    go.set()
    assert all(cards[0].notice for cards in await asyncio.gather(*waiting))
    assert await ask(Extra(work))
    referee.store.close()


@pytest.mark.parametrize(("patience", "rolled"), [(30, 5), (0, 1)])
async def test_posts_let_waiting_commands_go_first_for_a_while(monkeypatch, patience, rolled):
    monkeypatch.setattr(line, "LONGEST_BATCH", 0)
    monkeypatch.setattr(line, "LONGEST_WAIT", 30)
    monkeypatch.setattr(line, "LONGEST_YIELD", patience)
    referee = Referee(Store(None))
    queue = line.Line(referee, Load(referee))

    async def roll(id):
        await queue.handle(Call(id, "9", "5", "roll", {"dice": "1d6"}, datetime.now(UTC)))
        await queue.lull()
        return referee.store.dice_rolled("9")

    assert min(await asyncio.gather(*map(roll, "12345"))) == rolled
    referee.store.close()
