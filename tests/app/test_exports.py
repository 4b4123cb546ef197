"""Moving a game, its log as a file, and erasing it."""

import gzip
import json

import pytest

from bot.app import exports
from bot.cli import main
from tests.support import checker
from tests.support.table import CHAIN, Channel, started

ATTACK = "@axis /attack zone:Kiev units:2 tank defenders:1 inf 1 art against:ussr power:germany"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def exported(channel, tmp_path):
    return (tmp_path / channel.data("@gm /game export")["file"]).read_bytes()


def imported(content, tmp_path, **how):
    (tmp_path / "in.json").write_bytes(content)
    channel = Channel(**how)
    channel.result = channel.send("@gm /game import in.json")
    return channel


def test_a_game_moves_in_the_middle_of_a_battle(tmp_path):
    old = started("board:open rules:combat-zones rounds=2")
    old.ok("@gm /game settings deadline:3d")
    old.ok(ATTACK)
    old.ok("@axis /fight")
    old.ok("@allies /answer ask", 1, 6)
    new = imported(exported(old, tmp_path), tmp_path)
    assert "2 of its dice came from no chain" in new.result["text"]
    assert "@allies" in new.result["text"]
    assert (new.game.seats, new.game.timing) == (old.game.seats, old.game.timing)
    for channel in (old, new):
        assert "dice 3–7" in channel.ok("@allies /answer 1 art", 6, 6, 1, 6, 6)
    assert new.state.zones == old.state.zones
    assert "opens a game" in new.ok("/game log")


def test_an_import_starts_a_new_chain_and_the_whole_record_still_checks(tmp_path):
    old = started(source=CHAIN)
    old.ok("/roll 3d6")
    new = imported(exported(old, tmp_path), tmp_path, source=CHAIN)
    assert new.game.chain.end in new.result["text"]
    assert new.game.chain.end != old.game.chain.end
    assert "dice 4–5 · Link 1:" in new.ok("/roll 2d6")
    assert checker.check(json.loads(exported(new, tmp_path))) == 5
    assert "already has a game" in new.refused("/game import in.json")


def test_an_ended_game_stays_ended(tmp_path):
    old = started()
    old.ok("@gm /game end yes")
    assert imported(exported(old, tmp_path), tmp_path).game.status == "ended"


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
        lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode(),
    ],
    ids=["bom", "utf-16", "gzip", "indented"],
)
def test_a_file_that_was_saved_another_way_reads_the_same(tmp_path, save):
    old = started()
    old.ok("@gm /edit zone:Köln owner:germany reason:“set-up”")
    new = imported(save(exported(old, tmp_path).decode()), tmp_path)
    assert new.state.zones == old.state.zones


def forged(change):
    def forge(content):
        document = json.loads(content)
        change(document)
        return json.dumps(document | {"fingerprint": checker.fingerprint(document)}).encode()

    return forge


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda content: b"", "not an export"),
        (lambda content: content[:500], "cut short"),
        (lambda content: gzip.compress(content)[:200], "cut short"),
        (lambda content: b"[1, 2]", "not a game"),
        (lambda content: b"[" * 100_000, "not an export"),
        (lambda content: b"PK\x03\x04", "zip"),
        (lambda content: gzip.compress(bytes(50_000_001), 1), "50 MB"),
        (forged(lambda d: d.update(version=2)), "newer referee"),
        (forged(lambda d: d.update(dice="many")), "$.dice"),
        (forged(lambda d: d["log"][0].update(events=[7])), "damaged"),
        (forged(lambda d: d["log"][0].update(events=[{"is": "resolve"}])), "damaged"),
        (forged(lambda d: d["state"].update(board_id="../editions/aa50")), "does not have"),
        (forged(lambda d: d["state"]["ruleset"]["rules"].append({"id": "x"})), "does not have x"),
        (forged(lambda d: d["seats"].update(mars="ann")), "cannot be played"),
        (forged(lambda d: d["state"].update(requests=[{"is": "confirm", "power": ""}])), "played"),
    ],
)
def test_a_file_that_is_no_game_is_refused_with_the_cause(tmp_path, spoil, reason):
    new = imported(spoil(exported(started(), tmp_path)), tmp_path)
    assert reason in new.result["error"]
    assert new.game is None


def test_a_long_export_is_gzipped(tmp_path, monkeypatch):
    monkeypatch.setattr(exports, "PLAIN", 100)
    assert started().data("@gm /game export")["file"] == "game-1-round-1.json.gz"
    assert main(["verify", "game-1-round-1.json.gz"]) == 0


def test_paths_that_will_not_do(tmp_path, capsys):
    channel = started(path=tmp_path / "games.db")
    assert "not the kind of file" in channel.refused("@gm /game export games.db")
    assert "Cannot write" in channel.refused("@gm /game export nowhere/a.json")
    assert "no power" in channel.refused("@eve /game export")
    assert "Cannot read" in Channel().refused("/game import nothing.json")
    assert main(["verify", "nothing.json"]) == 2
    assert "Cannot read nothing.json" in capsys.readouterr().err


def test_the_whole_log_is_text_that_a_forum_leaves_alone(tmp_path):
    channel = started()
    channel.ok(ATTACK)
    channel.ok("@axis /fight")
    channel.ok("@allies /answer ready", 1, 1, 6, 6)
    for _ in range(10):
        channel.ok("/roll 1d6", 1)
    channel.ok("/game log all")
    text = (tmp_path / "game-1-log.txt").read_text(encoding="utf-8-sig")
    assert text.index("opens a game") < text.index("2 tanks at 3: (1) (1)") < text.index("die 14")
    assert "[" not in text
    assert text.replace("\n", "").isprintable()


def test_only_an_admin_erases_a_game_and_then_nothing_of_it_is_left(tmp_path):
    channel = started(path=tmp_path / "games.db")
    channel.ok(ATTACK.replace("Kiev", "Zanzibar"))
    assert "Only an admin" in channel.refused("@gm /game erase yes")
    assert "for good" in channel.ok("@admin /game erase")
    sql = "SELECT document FROM games UNION SELECT document FROM steps"
    packed = [document[20:40] for (document,) in channel.store._db.execute(sql)]
    channel.store.close()
    assert all(piece in (tmp_path / "games.db").read_bytes() for piece in packed)
    channel = Channel(tmp_path / "games.db")
    channel.ok("@admin /game erase yes")
    assert "no game" in channel.refused("/game log")
    assert channel.data("@axis /waiting") == {"waiting": []}
    channel.ok("/game new")
    assert channel.game.id == 2  # or the old game's buttons would fit this one
    channel.store.close()
    left = (tmp_path / "games.db").read_bytes()
    assert not [piece for piece in (b"Zanzibar", *packed) if piece in left]


def test_a_defender_whose_sealed_choices_stayed_behind_is_asked_again(tmp_path):
    old = started("board:aa50-1942 rules:land-retreats", a="germany", b="ussr", c="uk")
    old.ok("@a /attack zone:Karelia units:1 inf from:Finland defenders:1 inf")
    old.ok("@a /attack zone:Egypt units:1 inf from:Libya defenders:1 inf")
    old.ok("@a /fight")
    old.ok("@b /answer decide Karelia: fall back all")
    assert old.waiting == ["uk"]
    new = imported(exported(old, tmp_path), tmp_path)
    assert sorted(new.waiting) == ["uk", "ussr"]
    new.ok("@c /answer ready")  # no die falls before the other has spoken
    report = new.ok("@b /answer decide Karelia: fall back all", 6, 6, 1, 6)
    assert "USSR retreats" in report
