"""A board written by hand, in play and in the store."""

import json
import sqlite3
import zlib

import pytest
from msgspec.structs import replace

from bot.app.exports import write_export
from bot.store.database import StoreError
from bot.store.records import Game
from bot.store.snapshots import document_of
from rules.board.own import OwnBoard
from rules.errors import Malformed
from rules.game import new_game
from tests.custom.samples import ISLES, board_of, playing, saved
from tests.support.table import Channel

SIDES = ("league", "crown lands")


def test_officers_fight_and_move_on_it_at_a_table(tmp_path):
    channel = playing(tmp_path, ISLES, "rules:officers", SIDES)
    channel.ok("@a /officer appoint power:Norland rank:4 zone:Northgate")
    channel.ok("@a /attack zone:Moor units:1 tank from:Northgate defenders:1 inf")
    channel.ok("@a /fight")
    # From next door, the general re-rolls the miss.
    report = channel.ok("@b /answer default", 6, 1, 6)
    assert "Brigadier General" in report
    assert channel.data("/zone Moor")["owner"] == "norland"
    channel.refused("@a /officer move officer:1 zone:Southport")
    channel.ok("@a /officer move officer:1 zone:Moor")


def test_a_whole_game_is_played_and_won_in_board_style(tmp_path):
    channel = playing(tmp_path, ISLES.replace("cities: 2", "hold: Moor", 1), "style:board", SIDES)
    for line in ("/buy 1 inf", "/done", "/move units:1 tank from:Northgate to:Moor", "/done"):
        channel.ok(f"@a {line}")
    channel.ok("@b /answer default", 1, 6)
    for line in ("/done", "/place units:1 inf zone:Northgate", "/done"):
        channel.ok(f"@a {line}")
    assert channel.data("/game status")["ipcs"]["norland"] == 12 - 3 + 6 + 2
    while channel.data("/game status")["turn"] == "sudmark" and not channel.state.winner:
        channel.ok("@b /done")
    assert channel.state.winner == "league"


def test_the_turn_form_plays_on_it(tmp_path):
    channel = playing(tmp_path, ISLES, "style:board", SIDES)
    assert "Moor" in channel.ok("@a /turn buy 2 inf\\nattack Moor with 1 tank from Northgate")


def test_it_is_stored_once_and_survives_restart_undo_and_export(tmp_path):
    channel = playing(tmp_path, ISLES, "", SIDES, path=tmp_path / "db")
    channel.ok("@a /edit zone:Moor owner:Norland")
    channel.store.close()
    with sqlite3.connect(tmp_path / "db") as db:
        assert db.execute("SELECT count(*) FROM parts WHERE id LIKE 'own-%'").fetchone() == (1,)
        assert b"Southport" not in zlib.decompress(
            *db.execute("SELECT document FROM games").fetchone()
        )
    channel = Channel(tmp_path / "db")
    channel.ok("@a /game undo")
    assert channel.data("/zone Moor")["owner"] == "sudmark"
    channel.ok(f"@a /game export {tmp_path / 'game.json'}")
    elsewhere = Channel()
    elsewhere.ok(f"@a /game import {tmp_path / 'game.json'}")
    assert elsewhere.state.board == channel.state.board == board_of(ISLES)


def test_no_other_game_can_open_it_by_its_id(tmp_path):
    channel = playing(tmp_path, ISLES, "", SIDES, path=tmp_path / "db")
    game = channel.game
    channel.ok("@a /game end confirm:yes")
    assert "no board" in channel.refused(f"@eve /game new board:{game.state.board_id}")

    # An export that names the board, and does not bring it.
    named = replace(game, state=replace(game.state, board_id="1942", own_board=None))
    document = json.loads(write_export(named, [])[0])
    document["state"] |= {"board_id": game.state.board_id, "own_board": {"id": game.state.board_id}}
    channel.refused(f"@eve /game import {saved(tmp_path, json.dumps(document), 'x.json')}")

    other = channel.store.save(Game("other", "", "eve", new_game()))
    with sqlite3.connect(tmp_path / "db") as db:
        forged = document_of(replace(other, state=replace(game.state, ruleset=other.state.ruleset)))
        db.execute("UPDATE games SET document = ? WHERE id = ?", [forged, other.id])
    with pytest.raises(StoreError):
        channel.store.game("other")


def test_an_export_with_a_broken_board_is_refused(tmp_path):
    game = playing(tmp_path, ISLES, "", SIDES).game
    board = game.state.board
    places = board.places | {"Moor": replace(board.places["Moor"], neighbours=("Nowhere",))}
    state = replace(game.state, own_board=OwnBoard.of(replace(board, places=places)))
    (tmp_path / "x.json").write_bytes(write_export(replace(game, state=state), [])[0])
    assert "cannot be played" in Channel().refused(f"@a /game import {tmp_path / 'x.json'}")


def test_erasing_a_game_erases_its_board(tmp_path):
    playing(tmp_path, ISLES, "", SIDES, path=tmp_path / "db").ok("@admin /game erase confirm:yes")
    with sqlite3.connect(tmp_path / "db") as db:
        assert db.execute("SELECT count(*) FROM parts").fetchone() == (0,)


def test_settings_keep_it_and_a_rules_file_uses_its_names(tmp_path):
    channel = Channel()
    channel.ok(f"@a /game new file:{saved(tmp_path, ISLES)}")
    rules = "modifiers: [{name: Bog, stat: defence, add: 1, zones: Moor, side: Crown Lands}]"
    channel.ok(f"@a /rules upload file:{saved(tmp_path, rules)}")
    assert "Twin Isles · board style · ordinary dice · own-bog" in channel.ok(
        "@a /game settings style:board"
    )


def test_rules_of_a_printed_map_stay_off_unless_kept():
    def rules(text):
        own = OwnBoard.of(board_of(f"edition: 1940\nland: {{A: }}\n{text}"))
        return {setting.id for setting in new_game(own, style="board").ruleset.rules}

    assert rules("keeps: [politics]") - rules("") == {"politics"}


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("[Moor, 1]", "[Mor, 1]", 'Line 8: There is no zone "Mor". Did you mean Moor?'),
        ("[1, 2]", "[Moor]", "Line 10: Moor cannot border itself"),
        ("value: 2", "value: two", "Line 10: value takes a whole number"),
        ("value: 2", f"aliases: {list('abcdefghijk')}", "Line 10: aliases is past the limit of 10"),
        ("value: 2", "worth: 2", 'Line 10: "worth" is not known here'),
        ("side: Crown Lands, cash", "side: league, cash", "from 2 to 8 sides"),
        ("{infantry: 1}", "{carrier: 1}", "Line 10: A carrier cannot stand"),
        ("{submarine: 1}", "{infantry: 1}", "Line 16: The land units in 2 Sea Zone"),
        ("{Sudmark: {submarine: 1}}", "{submarine: 1}", "Line 16: Say whose"),
        ("  2: {units", "  sz1: {units", 'Line 16: "1 Sea Zone" is given twice'),
        ("capital: Southport", "capital: 2", "Line 5: A territory is due"),
        ("value: 2", "position: [nan, 1]", "Line 10: position takes numbers"),
        ("value: 2", "outline: '1,1 2,2'", "Line 10: An outline has three points"),
        ("land:\n", "land:\n" + "".join(f"  Z{n}x:\n" for n in range(2000)), "2,000 zones"),
    ],
    ids=range(14),
)
def test_a_wrong_board_is_refused_with_its_line(old, new, why):
    with pytest.raises(Malformed) as refusal:
        board_of(ISLES.replace(old, new))
    assert why in str(refusal.value)
