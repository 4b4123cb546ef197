"""What gives way to commands when the referee is busy."""

import asyncio
from datetime import UTC, datetime
from functools import partial
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from bot.app.later import Extra, Result
from bot.app.outcomes import Outcome
from bot.app.parcels import worked
from bot.app.referee import Referee
from bot.discord import line
from bot.discord.load import Load
from bot.discord.messages import message
from bot.discord.watch import Watch
from bot.discord.workers import BUSY, MOST, Workers
from bot.render.bundles import bundled
from bot.render.cards import Action, Button, Card, File, plain_text
from bot.store.database import Store
from bot.store.records import Call
from rules.wording import hit
from tests.support.discord import controls, labels, said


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


@pytest.mark.parametrize(("share", "sent"), [(0.1, 3), (0.9, 1)])
async def test_a_click_s_posts_share_its_response_in_a_rush(server, players, share, sent):
    germany, ussr = players
    await germany.slash("attack", zone="Karelia", units="2 tank", from_="Poland", defenders="2 inf")
    await germany.click("Ask me each round")
    await ussr.click("Use my orders")
    card, before = server.offering("Fight on"), len(server.sent())
    work_at(server, share)
    server.script(1, 6, 6, 6)
    await germany.click("Fight on")
    assert len([request for request in server.sent()[before:] if request.method == "POST"]) == sent
    text = server.text()
    assert text.index("USSR loses 1 infantry") < text.rindex("Karelia, after round 2")
    assert germany.mention in server.offering("Fight on").content

    late = await germany.press(controls(card)[0]["custom_id"], card)
    assert "answered or replaced" in said(late.followups[0])
    assert not labels(next(post for post in server.posts() if post.id == card.id))
    assert server.text() == text


@pytest.mark.parametrize(("share", "charts"), [(0.1, 1), (0.9, 0)])
async def test_odds_come_without_their_chart_in_a_rush(server, players, share, charts):
    server.env.bot.referee.pictures = True
    work_at(server, share)
    answer = (await players[0].slash("odds", attacker="2 tank", defender="1 inf")).response
    assert "takes the territory" in said(answer)
    assert len(answer.attachments) == charts


REPORT = Card(title="Karelia", lines=("USSR loses 1 infantry.",))
ASKING = Card(notice="Retreat?", buttons=(Button("Fight on", Action("answer")),), pings=("5",))


@pytest.mark.parametrize(
    ("cards", "sizes"),
    [
        ([REPORT, REPORT, ASKING, REPORT], [3, 1]),
        ([ASKING, ASKING], [1, 1]),
        ([REPORT, replace(REPORT, slot="status 1"), REPORT], [1, 1, 1]),
        ([REPORT, replace(REPORT, files=(File("a.png", b""),))], [1, 1]),
        ([REPORT] * 11, [10, 1]),
        ([Card(lines=(" ".join([hit(1)] * 200),))] * 5, [2, 2, 1]),
        ([Card(lines=(hit(1) * 300,))] * 3, [2, 1]),
    ],
)
def test_a_bundle_loses_nothing_and_fits_a_message(cards, sizes):
    bundles = bundled(cards)
    assert [len(card.above) + 1 for card in bundles] == sizes
    assert "\n".join(map(plain_text, bundles)) == "\n".join(map(plain_text, cards))
    for card in bundles:
        assert sum(map(len, message(card).get("embeds", ()))) <= 6_000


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
@pytest.mark.parametrize("who", ["a post", "a completion"])
async def test_waiting_commands_go_first_for_a_while(monkeypatch, patience, rolled, who):
    monkeypatch.setattr(line, "LONGEST_BATCH", 0)
    monkeypatch.setattr(line, "LONGEST_WAIT", 30)
    monkeypatch.setattr(line, "LONGEST_YIELD", patience)
    referee = Referee(Store(None))
    queue = line.Line(referee, Load(referee))

    async def roll(id):
        await queue.handle(Call(id, "9", "5", "roll", {"dice": "1d6"}, datetime.now(UTC)))
        await (queue.lull() if who == "a post" else queue.give_way(patience))
        return referee.store.dice_rolled("9")

    assert min(await asyncio.gather(*map(roll, "12345"))) == rolled
    referee.store.close()


async def test_stale_status_cards_let_waiting_commands_go_first(monkeypatch):
    monkeypatch.setattr(line, "LONGEST_BATCH", 0)
    monkeypatch.setattr(line, "LONGEST_WAIT", 30)
    referee, rolled, now = Referee(Store(None)), [], datetime.now(UTC)
    referee.stale = dict.fromkeys("abc", now)
    referee.refresh = lambda *_: rolled.append(referee.store.dice_rolled("9"))
    queue = line.Line(referee, Load(referee))
    queue.give_way = partial(queue.give_way, 30)
    rolls = (queue.handle(Call(id, "9", "5", "roll", {"dice": "1d6"}, now)) for id in "12345")
    await asyncio.gather(*rolls, Watch(referee, Mock(), None, None, Mock(), queue).refresh())
    assert rolled == [0, 5, 5]
    referee.store.close()


@pytest.mark.parametrize(("hurried", "refreshed"), [(False, 30), (True, 10)])
async def test_a_rush_refreshes_only_the_oldest_status_cards(hurried, refreshed):
    channels = [str(number) for number in range(30)]
    referee = Mock(hurried=hurried, stale=dict.fromkeys(channels, datetime(2020, 1, 1, tzinfo=UTC)))
    await Watch(referee, Mock(), None, None, Mock(), line.Line(referee, None)).refresh()
    assert [call.args[0] for call in referee.refresh.mock_calls] == channels[:refreshed]
