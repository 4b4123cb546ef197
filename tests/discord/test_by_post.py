"""Days passing on Discord: pings, the status card, outages, and files."""

import json
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.discord.limits import check_request
from tests.support import checker
from tests.support.discord import controls, labels, said, simulated
from tests.support.table import started

HOMES = {
    "germany": "Europe/Berlin",
    "japan": "Asia/Tokyo",
    "ussr": "America/Los_Angeles",
    "uk": "Australia/Sydney",
    "us": "America/New_York",
}


def status_cards(server, channel=None):
    return [post for post in server.posts(channel) if "Game master:" in said(post)]


class Week:
    """Notes when each ping goes out."""

    def __init__(self, server, thread, players):
        self.server, self.thread = server, thread
        self.names = {player.member.id: name for name, player in players.items()}
        self.pings = []
        self._seen = 0

    def note(self):
        bodies = self.server.payloads()
        for body in bodies[self._seen :]:
            for user in body["allowed_mentions"].get("users", ()):
                self.pings.append((self.names[int(user)], self.server.env.now(), body["content"]))
        self._seen = len(bodies)

    async def until(self, day, hour):
        """On to an hour, in UTC, of a day of the week, stopping on the hour."""
        self.note()
        end = self.monday + timedelta(days=day, hours=hour)
        while (now := self.server.env.now()) < end:
            await self.server.later(seconds=3600 - now.timestamp() % 3600 + 1)
            self.note()

    def latest(self, label):
        return next(m for m in reversed(self.server.posts(self.thread)) if label in labels(m))

    def pinged(self, name):
        return [((at - self.monday).days, at.hour) for who, at, _ in self.pings if who == name]


async def test_a_week_of_five_players(tmp_path, caplog):
    async with simulated(tmp_path / "referee.db", faces=()) as server:
        await a_week(server)
        for request in server.sent():
            check_request(request)
    assert not [record for record in caplog.records if record.exc_info]


async def a_week(server):
    players = {name: server.player(name) for name in HOMES}
    germany, japan, ussr, uk, us = players.values()
    thread = await server.thread("world war")
    week = Week(server, thread, players)
    week.monday = datetime(server.env.now().year + 1, 1, 11, tzinfo=UTC)
    await server.later(seconds=(week.monday - server.env.now()).total_seconds() + 9 * 3600)

    async def attack(player, zone, against):
        forces = {"units": "6 tank", "defenders": "1 inf", "against": against}
        await player.slash("attack", thread, zone=zone, **forces)
        await player.click("Fight to the end", week.latest("Fight to the end"))

    await germany.slash("game new", thread, board="open")
    for name, player in players.items():
        await player.slash("me", thread, timezone=HOMES[name])
        await player.slash("game join", thread, power=name)
    await germany.slash("game start", thread)

    # It is 01:00 in Los Angeles. His ping comes at 08:00, and he never answers.
    await attack(germany, "Kiev", "ussr")
    missed = week.latest("Use my orders")
    await week.until(1, 2)
    await server.restart()
    await week.until(1, 15)
    assert "Time has run out" not in server.text(thread)
    await week.until(1, 16)
    assert f"Time has run out for {ussr.mention}" in server.text(thread)
    assert week.pinged("ussr") == [(0, 16), (1, 5)]
    assert week.pinged("germany") == [(1, 16)]
    await week.until(1, 18)
    stale = await ussr.click("Use my orders", missed)
    assert "answered or replaced" in said(stale.followups[0])
    end_turn = week.latest("End turn")
    button = controls(end_turn)[0]["custom_id"]
    await germany.press(button, end_turn)

    # Sydney goes on holiday and leaves New York in charge.
    await week.until(1, 23)
    await uk.slash("away", thread, until="3 days", deputy=us.member)
    await ussr.slash("done", thread)
    await week.until(2, 4)
    await attack(japan, "India", "uk")
    assert "over already" in said((await germany.press(button, end_turn)).followups[0])
    assert str(thread.id) in said((await us.slash("waiting")).response)
    assert "Nothing" in said((await uk.slash("waiting")).response)
    await week.until(2, 14)
    await us.click("Use my orders", week.latest("Use my orders"))
    await week.until(3, 0)
    await japan.slash("done", thread)
    await week.until(3, 14)
    await us.slash("done", thread, power="uk")

    # New York now sits on his own turn, and the thread is archived meanwhile.
    server.archive(thread)
    await week.until(6, 23)
    assert f"{uk.mention} is back." in server.text(thread)
    assert "US ends its turn" not in server.text(thread)
    assert "has run out" in [text for who, _, text in week.pings if who == "us"][-1]
    (card,) = status_cards(server, thread)
    assert "Waiting for @us to play US's turn." in said(card)
    assert "away" not in said(card)

    assert week.pinged("uk") == []
    assert len(week.pings) >= 10
    for who, at, text in week.pings:
        assert 8 <= at.astimezone(ZoneInfo(HOMES[who])).hour < 22, (who, at, text)
    await germany.slash("game export", thread)
    assert checker.check(json.loads(await server.posts(thread)[-1].attachments[0].read())) >= 14


async def test_the_status_card_is_one_message_that_is_kept_up_to_date(server, attacked):
    _, ussr = attacked
    (card,) = status_cards(server)
    assert "Waiting for USSR (@ussr)" in said(card)
    assert f"<t:{int((server.env.now() + timedelta(days=1)).timestamp())}"[:-2] in said(card)
    await server.restart()
    server.script(1, 1, 6, 6)
    await ussr.click("Use my orders")
    (same,) = status_cards(server)
    assert same.id == card.id
    assert "Waiting for @germany to finish Germany's turn" in said(same)
    edits = len(server.sent())
    await ussr.slash("orders", text="submerge")
    assert len(server.sent()) == edits + 1  # only his reply


async def test_a_status_card_that_cannot_be_edited_is_posted_afresh(server, players):
    (card,) = status_cards(server)
    del server.env.backend.messages[server.channel.id][card.id]
    await players[0].slash("done")
    (again,) = status_cards(server)
    assert again.id != card.id


async def test_a_holiday_reaches_a_players_other_games(server, attacked):
    _, ussr = attacked
    await ussr.slash("away", server.guild.create_text_channel("lounge"), until="3 days")
    await server.later(seconds=5)
    assert f"{ussr.mention} is away until" in said(server.posts()[-1])
    await server.later(days=2)
    assert "run out" not in server.text()


@pytest.mark.parametrize("outage", ["down", "cannot post"])
async def test_nobody_runs_out_of_time_in_an_outage(server, players, outage):
    germany, ussr = players
    await germany.slash("attack", zone="Karelia", units="2 tank", defenders="2 inf")
    if outage == "down":
        await germany.click("Fight to the end")
        server.env.bot.keep_time.cancel()
        await server.later(days=3)
        await server.restart()
    else:
        server.fail_posts(503, times=None)
        await germany.click("Fight to the end")
        await server.later(days=3)
        server.mend_posts()
    for _ in range(2):
        await server.later(hours=1)
    assert "run out" not in server.text()
    assert f"{ussr.mention} the game waits for you" in said(server.posts()[-1])
    server.script(1, 1, 6, 6)
    await server.later(hours=24)
    assert "Germany takes Karelia" in server.text()


async def test_a_letter_held_up_until_the_night_pings_nobody(server, players):
    germany, ussr = players
    hour = server.env.now().hour
    await ussr.slash("me", timezone="UTC", quiet=f"{(hour + 2) % 24}-{(hour + 9) % 24}")
    await germany.slash("attack", zone="Karelia", units="2 tank", defenders="2 inf")
    server.fail_posts(503)
    await germany.click("Fight to the end")
    assert server.attempts()[-1]["allowed_mentions"]["users"]
    await server.later(hours=3)
    assert "is attacked" in server.attempts()[-1]["content"]
    assert not server.attempts()[-1]["allowed_mentions"].get("users")


async def test_a_game_moves_to_another_channel_as_an_attachment(server, attacked):
    germany, ussr = attacked
    await germany.slash("game export", file="../our war.json")
    (file,) = server.posts()[-1].attachments
    assert file.filename == "our-war.json"
    other = server.guild.create_text_channel("new-home")
    refused = await germany.slash("game import", other, file=("a.json", b"{}"))
    assert "not a game" in said(refused.response)
    huge = await germany.slash("game import", other, file=("a.json", bytes(11_000_000)))
    assert "10 MB" in said(huge.response)
    await germany.slash("game import", other, file=("a.json", await file.read()))
    server.script(1, 1, 6, 6)
    card = next(post for post in server.posts(other) if "Use my orders" in labels(post))
    await ussr.click("Use my orders", card)
    assert "Germany takes Karelia" in server.text(other)
    assert "Germany takes Karelia" not in server.text()


async def test_a_game_from_the_terminal_arrives_with_free_seats(server, tmp_path):
    started().ok(f"@gm /game export {tmp_path / 'a.json'}")
    ann = server.player("ann")
    await ann.slash("game import", file=("a.json", (tmp_path / "a.json").read_bytes()))
    assert "/game join takes a seat" in server.text()
    await ann.slash("game join", power="axis")
    assert "@gm opens a game" in said((await ann.slash("game log")).response)


async def test_the_log_file_has_names_and_not_ids(server, players):
    page = (await players[0].slash("game log")).response
    whole = await players[0].click("All as a file", page)
    assert b"@germany plays Germany." in await whole.response.attachments[0].read()


async def test_a_game_is_set_up_from_buttons_alone(server):
    ann, bob = server.player("ann"), server.player("bob")
    await ann.slash("game new")
    settings = (await ann.click("Settings")).response
    assert labels((await bob.click("Settings")).response) == []
    await ann.choose("Board…", "1942, second edition", settings)
    await ann.choose("Dice…", "Low Luck", settings)
    await ann.choose("Deadline…", "3 days", settings)
    await ann.submit(await ann.click("House rules…", settings), rules="officers")
    await ann.choose("Take a power…", "All the Axis")
    await bob.choose("Take a power…", "All the Allies")
    await bob.click("Start", status_cards(server)[0])
    assert "1942, second edition · table style · low-luck · officers" in said(server.posts()[-1])
    assert "Deadline: 3 days" in said(server.posts()[-1])
    assert "Attack…" in labels(status_cards(server)[0])
    hours = (await bob.click("My hours")).response
    saved = await bob.submit(await bob.click("Change", hours), timezone="tokyo", quiet="23-7")
    assert "Quiet from 23:00 to 07:00" in said(saved.response)


async def test_an_undo_is_agreed_by_button_and_once(server, attacked):
    germany, ussr = attacked
    server.script(1, 1, 6, 6)
    await ussr.click("Use my orders")
    listing = (await ussr.slash("game undo", steps="list")).response
    label = controls(listing)[0]["options"][0]["label"]
    await ussr.choose("Undo back to and including…", label, listing)
    card = server.offering("Agree")
    for _ in range(2):
        await germany.press(controls(card)[0]["custom_id"], card)
    assert server.text().count("undoes 1 step") == 1
    assert "Use my orders" in labels(server.posts()[-1])
