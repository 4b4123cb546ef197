"""A database and an export of every released format open whole, and their games play on."""

import json
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from bot.app.dice.source import scripted
from bot.app.referee import Referee
from bot.render.cards import plain_text
from bot.store.database import Store
from bot.store.records import FORMAT
from tests.store.snapshot import FOLDER, carry_out, posted, stored_fields

every_format = pytest.mark.parametrize("version", range(1, FORMAT + 1))


@pytest.fixture
def send(tmp_path, version):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FOLDER / f"{version}.sql").read_text(encoding="utf-8"))
    ids = count()

    def send(channel, line, *faces, upload=b""):
        referee = Referee(store, scripted(faces) if faces else None)
        cards, data = carry_out(referee, channel, line, f"new{next(ids)}", upload)
        return "\n".join(map(plain_text, cards + posted(store, channel))), data

    with closing(Store(path)) as store:
        yield send


@every_format
def test_a_battle_goes_on_from_its_second_round(send):
    text, status = send("battle", "@axis /game status")
    assert status["waiting"] == ["germany"]
    assert "USSR loses 1 artillery" in text  # still in the outbox
    assert "lose artillery, infantry" in send("battle", "@allies /orders")[0]
    text, _ = send("battle", "@axis /answer end", 1, 1, 6, 6)
    assert "Germany takes Karelia" in text
    assert "dice 6–9" in text
    assert "2 tanks at 3: [1] 6" in send("battle", "@axis /game log")[0]


@every_format
def test_officers_and_camps_are_kept(send):
    officers = send("officers", "@axis /officer list")[1]["officers"]
    assert [(o["name"], o["rank"], o["captor"]) for o in officers] == [
        ("Govorov", 5, "germany"),
        (None, 2, None),
    ]
    camps = send("officers", "@axis /pow list")[1]["camps"]
    assert camps == [{"power": "germany", "zone": "Germany", "prisoners": 1}]
    assert "held in Poland" in send("officers", "@axis /answer to Poland")[0]


@every_format
def test_a_mission_goes_on_under_the_rules_it_began_with(send):
    text, _ = send("missions", "@allies /game status")
    assert "has 4 damage" in text
    assert "In port at Germany: 2" in text
    text, _ = send("missions", "@allies /answer no intercept", 3, 2)
    assert "The factory in Russia has 9 damage" in text
    assert "may fire at the landing's ships" in text


def plays_on_from_germany_s_combat_move(send, channel):
    status = send(channel, "@axis /game status")[1]
    assert (status["phase"], status["ipcs"]["germany"]) == ("combat_move", 30 - 6 - 16)
    assert send(channel, "@axis /zone France")[1]["units"]["germany"] == {
        "infantry": 3,
        "artillery": 2,
    }
    send(channel, "@axis /answer cancel France")
    assert "germany" not in send(channel, "@axis /zone France")[1]["units"]
    send(channel, "@axis /attack Baltic States units:1 inf from:Poland")  # war was declared
    send(channel, "@axis /fight")
    assert "Yugoslavia: Germany v Neutral" in send(channel, "@allies /answer default")[0]
    assert send(channel, "@axis /dice verify")[1]["verified"]


@every_format
def test_a_game_on_the_board_goes_on_with_its_dice_chain(send):
    assert send("board", "@allies /me")[1]["timezone"] == "Europe/Paris"
    send("board", "@axis /game undo")
    send("board", "@axis /attack Yugoslavia units:1 inf from:Romania")
    plays_on_from_germany_s_combat_move(send, "board")


@every_format
def test_an_export_opens_and_plays_on(send, version):
    export = (FOLDER / f"{version}.export.json").read_bytes()
    assert "3 dice can be recomputed" in send("new", "@axis /game import x", upload=export)[0]
    plays_on_from_germany_s_combat_move(send, "new")


@every_format
def test_secrets_and_drafts_are_kept(send):
    assert "Jets" in send("secrets", "@axis /variant")[0]
    assert "Jets" not in send("secrets", "@allies /variant")[0]
    assert "Japan buys 2 infantry" in send("secrets", "@axis /turn confirm:yes")[0]


@every_format
def test_a_group_s_own_board_and_units_are_kept(send):
    assert send("own", "@axis /zone Southport")[1]["units"] == {"sudmark": {"infantry": 2}}
    assert "To place this turn: 1 heavy tank" in send("own", "@axis /game status")[0]


@every_format
def test_no_stored_name_has_gone_and_no_new_field_is_required(version):
    then = json.loads((FOLDER / f"{version}.json").read_text())
    now = stored_fields()
    for name, fields in then.items():
        assert set(fields) <= set(now[name]), name
        assert not [field for field in now[name] if now[name][field] and field not in fields], name
