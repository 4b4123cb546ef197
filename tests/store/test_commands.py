"""A command is stored whole and once, or not at all."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

import data
from bot.store import database
from bot.store.records import Call
from rules.editions import editions
from tests.support.table import Channel, started


@pytest.fixture
def path(tmp_path):
    return tmp_path / "referee.db"


def attacked(path):
    channel = started(path=path)
    channel.ok("@axis /attack zone:Kiev units:2 tank defenders:2 inf against:ussr power:germany")
    channel.ok("@axis /fight")
    return channel


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def call(player, command, channel="terminal", id="1", **options):
    return Call(id, channel, player, command, options, datetime.now(UTC))


def numbers(text):
    found = re.findall(r"\b(?:dice|die) (\d+)(?:–(\d+))?", text)
    return [n for first, last in found for n in range(int(first), int(last or first) + 1)]


def test_a_repeated_interaction_has_one_effect_even_after_a_restart(path):
    channel = attacked(path)
    channel.dice.faces = [1, 1, 6, 6]
    answer = call("allies", "answer", choice="ready")
    first = channel.table.referee.handle(answer)
    assert first.error is None
    after = contents(path)
    channel.store.close()
    assert Channel(path).table.referee.handle(answer) == first
    assert contents(path) == after


def test_a_repeated_roll_outside_a_game_has_one_effect(path):
    channel = Channel(path)
    channel.dice.faces = [3, 4, 5, 6]
    outcomes = [channel.table.referee.handle(call("ann", "roll", dice="2d6")) for _ in range(2)]
    assert [outcome.data["total"] for outcome in outcomes] == [7, 7]
    assert channel.dice.faces == [5, 6]


def test_a_refusal_stores_nothing(path):
    channel = attacked(path)
    before = contents(path)
    channel.refused("@allies /answer correct 2 wombats")
    assert contents(path) == before


def test_a_crash_between_two_rolls_stores_nothing(path):
    channel = attacked(path)
    before = contents(path)
    assert "nothing has changed" in channel.send("@allies /answer ready", 1, 1)["error"]
    assert contents(path) == before
    assert numbers(channel.ok("@allies /answer ready", 1, 1, 6, 6)) == [1, 2, 3, 4]


def test_a_failure_at_the_last_write_stores_nothing(path, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    channel = attacked(path)
    before = contents(path)
    monkeypatch.setattr(channel.store, "send", full)
    result = channel.send("@allies /answer ready", 1, 1, 6, 6)
    assert "disk is full" in result["error"]
    assert "takes" not in result["text"]
    assert contents(path) == before


def test_a_locked_database_is_an_answer_and_not_a_hang(path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    channel = started(path=path)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Try again" in channel.refused("@axis /done power:germany")
    channel.ok("@axis /done power:germany")


def test_each_channel_has_one_game(path):
    channel = started(path=path)
    assert "already has a game" in channel.refused("@gm /game new")
    assert channel.table.referee.handle(call("ann", "game new", "elsewhere")).error is None
    assert channel.store.game("elsewhere").master == "ann"
    assert channel.store.game("terminal").master == "gm"


def test_dice_are_numbered_without_gaps_across_commands_and_restarts(path):
    channel = attacked(path)
    text = channel.ok("/roll 3d6", 1, 2, 3)
    channel.refused("/roll 2000d6")
    text += channel.ok("/roll LL 12")
    text += channel.ok("@allies /answer ready", 1, 1, 6, 6)
    channel.store.close()
    channel = Channel(path)
    text += channel.ok("/battle attacker:1 tank defender:1 inf", 1, 6)
    text += channel.ok("/roll 1d6", 4)
    assert numbers(text) == list(range(1, 11))
    assert numbers(channel.ok("/game log")) == list(range(1, 11))


def test_dice_outside_a_game_are_numbered_too(path):
    assert numbers(Channel(path).ok("/roll 2d6", 1, 2)) == [1, 2]
    assert numbers(Channel(path).ok("/roll 1d6", 1)) == [3]


def test_a_game_keeps_its_rules_when_the_data_changes(path, monkeypatch, request):
    def weak_tanks(name, read=data.read):
        sheet = read(name)
        if name == "editions/aa50":
            sheet["units"]["tank"]["attack"] = 1
        return sheet

    attacked(path).store.close()
    monkeypatch.setattr(data, "read", weak_tanks)
    editions.cache_clear()
    request.addfinalizer(editions.cache_clear)
    assert "1 tank at 1" in Channel().ok("/battle attacker:1 tank defender:1 inf", 1, 6)
    assert "2 tanks at 3: [3] [3]" in Channel(path).ok("@allies /answer ready", 3, 3, 6, 6)


def test_commands_stored_together_stand_or_fall_alone(path, monkeypatch):
    channel = started(path=path)
    sending = channel.store.send

    def send(channel, nonce, *rest):
        if nonce.startswith("2-"):
            raise RuntimeError("after its dice and its snapshot were written")
        sending(channel, nonce, *rest)

    monkeypatch.setattr(channel.store, "send", send)
    channel.dice.faces = [1, 2, 3, 4, 5, 6]
    first, *more = (call("axis", "roll", id=id, dice="2d6") for id in "1213")
    outcomes = channel.table.referee.handle_together(first, more)
    assert [bool(outcome.error) for outcome in outcomes] == [False, True, False, False]
    assert channel.game.dice_rolled == 4
    assert numbers(channel.table.catch_up()) == [1, 2, 3, 4]


def test_if_the_disk_drops_the_transaction_none_of_its_commands_counts(path):
    channel = started(path=path)
    before = contents(path)
    channel.dice.faces = [1, 2, 3, 4]

    def more():
        channel.store._db.rollback()  # as SQLite does on a full disk
        yield call("axis", "roll", id="2", dice="2d6")

    outcomes = channel.table.referee.handle_together(call("axis", "roll", dice="2d6"), more())
    assert ["nothing has changed" in outcome.error for outcome in outcomes] == [True, True]
    assert contents(path) == before
