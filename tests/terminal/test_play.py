"""The program `referee` at a terminal."""

import io
import json
import select
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from bot.cli import main

BATTLE = "/battle attacker:1 tank defender:1 inf"
WON = {"winner": "attacker", "rounds": 1, "attacker": {"tank": 1}, "defender": {}}
GAME = """\
# A first game
@Zoë /game new board:open

@Zoë /game join germany
@bob /game join ussr
@bob /game start
@Zoë /attack zone:Königsberg units:1 tank defenders:1 inf
@Zoë /fight
"""


@pytest.fixture
def referee(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "REFEREE_CONFIG", "REFEREE_DATABASE"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, stdin="", code=0):
        raw = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(raw))))
        assert main([*arguments, *["--no-pictures"] * ("play" in arguments)]) == code
        output = capsys.readouterr()
        if "--json" in arguments:
            return [json.loads(line) for line in output.out.splitlines()]
        return output.err if code else output.out

    return run


def test_a_script_is_echoed_and_played_past_a_refusal(referee):
    Path("game.txt").write_text(f"/nonsense\n{BATTLE}\n")
    output = referee("play", "game.txt", "--rolls", "3,4")
    assert 'no command "nonsense"' in output
    assert f"> {BATTLE}\n" in output
    assert "1 tank at 3: [3]" in output


def test_json_gives_one_line_for_each_command(referee):
    won, refused = referee("play", "--json", "--rolls", "1,6", stdin=f"{BATTLE}\n/roll a\u2028b")
    assert list(won) == list(refused) == ["ok", "error", "text", "data"]
    assert (won["ok"], won["error"], won["data"]) == (True, None, WON)
    assert (refused["ok"], refused["data"]) == (False, {})
    assert refused["error"]
    assert refused["text"] == refused["error"]


def test_scripted_faces_repeat_and_every_roll_says_that_they_are_scripted(referee):
    replies = referee("play", "--json", "--rolls", "1,6,3", stdin="/roll 4d6\n/roll 3d6")
    assert [reply["data"]["faces"] for reply in replies] == [[1, 6, 3, 1], [6, 3, 1]]
    assert all("scripted" in reply["text"] for reply in replies)


def test_real_dice_show_every_face(referee):
    (reply,) = referee("play", "--json", stdin="/roll 1000d6")
    assert set(reply["data"]["faces"]) == {1, 2, 3, 4, 5, 6}
    assert "scripted" not in reply["text"]


@pytest.mark.parametrize("faces", ["7", "0,1", "one", ""])
def test_impossible_faces_are_refused(faces, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--rolls", faces])
    assert "faces from 1 to 6" in capsys.readouterr().err


def test_a_game_and_its_players_last_across_runs_only_with_a_database(referee):
    answers = "@zoë /answer default\n@Bob /answer default"
    referee("play", stdin=GAME)
    assert "no game" in referee("play", stdin=answers)
    assert not list(Path().iterdir())
    referee("play", "--db", "game.db", stdin=GAME)
    wrong, right = referee("play", "--db", "game.db", "--json", "--rolls", "1,6", stdin=answers)
    assert "played by @bob" in wrong["error"]
    assert "Germany takes Königsberg" in right["text"]


@pytest.mark.parametrize("piped", [False, True])
@pytest.mark.parametrize(
    "raw",
    [
        GAME.replace("\n", "\r\n").encode("utf-8-sig"),
        GAME.replace("\n", "\r\n").encode("utf-16"),
        GAME.replace("\n", "\r").encode("cp1252"),
        unicodedata.normalize("NFD", GAME).encode(),
        GAME.replace(" ", "\u00a0").encode(),
    ],
    ids=["Notepad", "PowerShell", "cp1252", "decomposed", "no-break spaces"],
)
def test_scripts_are_read_however_they_were_saved(referee, raw, piped):
    Path("game.txt").write_bytes(raw)
    replies = referee("play", "--json", "-" if piped else "game.txt", stdin=raw)
    assert [reply["error"] for reply in replies] == [None] * 6
    assert "@zoë plays Germany" in replies[1]["text"]
    assert "attacked in Königsberg" in replies[-1]["text"]


def test_a_missing_script_or_a_bad_database_is_named(referee):
    assert "cannot read nowhere.txt" in referee("play", "nowhere.txt", code=2)
    Path("notes.txt").write_text("Buy more infantry.\n" * 100)
    assert "notes.txt" in referee("play", "--db", "notes.txt", code=2)


def test_without_a_token_it_says_how_to_connect_and_opens_the_table(referee):
    output = referee(stdin="/roll LL 12")
    assert "DISCORD_TOKEN" in output
    assert "2 hits" in output


@pytest.mark.skipif(sys.platform == "win32", reason="select takes no pipes there")
def test_each_json_reply_arrives_before_the_next_line_is_sent():
    command = [sys.executable, "-m", "bot", "play", "--json", "--rolls", "1,6"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], env={}, **pipes) as process:
        for _ in range(2):
            process.stdin.write(f"{BATTLE}\n".encode())
            assert select.select([process.stdout], [], [], 30)[0]
            assert json.loads(process.stdout.readline())["data"] == WON
    assert process.returncode == 0
