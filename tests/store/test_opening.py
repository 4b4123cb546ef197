"""Opening a database, and refusing one that cannot be trusted."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest
from msgspec.structs import replace

from bot.store.database import Store, StoreError
from bot.store.packing import unpack
from bot.store.records import Step
from rules import resolve
from tests.support.table import Channel, started


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "new folder" / "referee.db"
    started(path=path).store.close()
    return path


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def refusal(path):
    """Why a file is refused. It must be left as it was."""
    before = path.read_bytes()
    with pytest.raises(StoreError) as refused:
        Store(path)
    assert path.read_bytes() == before
    assert str(path) in str(refused.value)
    return str(refused.value)


def test_tables_are_strict_and_writes_are_durable(path):
    tables = dict(sql(path, "SELECT name, strict FROM pragma_table_list"))
    ours = {name for name in tables if "sqlite_" not in name}
    assert ours >= {"games", "commands", "outbox"}
    assert all(tables[name] for name in ours)
    assert sql(path, "PRAGMA journal_mode") == [("wal",)]
    channel = Channel(path)
    channel.ok("/roll 1d6", 1)
    with closing(channel.store) as store:
        assert store._db.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


def test_the_schema_itself_allows_one_live_game_a_channel(path):
    copy = "INSERT INTO games SELECT NULL, channel, server, '{}', document FROM games"
    with pytest.raises(sqlite3.IntegrityError):
        sql(path, copy.format("setup"))
    sql(path, copy.format("ended"))


def test_a_newer_schema_is_refused(path):
    sql(
        path,
        "INSERT INTO _sqlite_migrations (migration_set, name, applied_at) "
        "VALUES ('referee', '999-later', '2030-01-01')",
    )
    assert "newer referee" in refusal(path)


def test_another_programs_database_is_refused(tmp_path):
    sql(tmp_path / "recipes.db", "CREATE TABLE soups (name)")
    assert "other program" in refusal(tmp_path / "recipes.db")


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("Buy more infantry.\n" * 100)
    assert "not a database" in refusal(tmp_path / "notes.txt")


def test_a_database_cut_short_is_refused(path):
    path.write_bytes(path.read_bytes()[:10_000])
    assert "a backup" in refusal(path)


def test_a_database_with_a_bad_page_is_refused(path):
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_schema WHERE name = 'commands'")
    [(size,)] = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    assert "a backup" in refusal(path)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(StoreError, match="Check the path"):
        Store(tmp_path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda old: zlib.compress(json.dumps(unpack(old, dict) | {"format": 99}).encode()),
        lambda old: zlib.compress(b'{"channel": "\xff"}'),
        lambda old: old[:-9],
        lambda old: old[:99] + bytes([old[99] ^ 1]) + old[100:],
    ],
)
def test_a_newer_or_damaged_game_is_refused(path, spoil):
    [(document,)] = sql(path, "SELECT document FROM games")
    sql(path, f"UPDATE games SET document = x'{spoil(document).hex()}'")
    assert "damaged, or was saved by a newer referee" in Channel(path).send("/game status")["error"]


def test_a_game_without_its_ruleset_is_refused(path):
    sql(path, "DELETE FROM parts")
    assert "damaged" in Channel(path).send("/game status")["error"]


def test_a_step_keeps_the_rules_that_it_was_played_by(path):
    with closing(Store(path)) as store:
        game = store.game("terminal")
        store.history.keep(game.id, step := Step("axis", "A change", 0, False, {}, {}, id=99))
        store.save(replace(game, state=replace(game.state, ruleset=resolve("1942"))))
    with closing(Store(path)) as store:
        assert store.game("terminal").state.ruleset.edition == "1942"
        assert store.history.before(step).ruleset.edition == "aa50"


def test_a_damaged_game_does_not_hide_what_its_players_owe_elsewhere(path):
    channel = Channel(path)
    channel.store.save(replace(channel.game, id=0, channel="other"))
    sql(path, "UPDATE games SET document = x'00' WHERE channel = 'other'")
    assert list(channel.store.people.waits("axis")) == ["terminal"]
