"""`/map` and `/officer tokens`, and where pictures go at the terminal."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import main
from tests.officers.staff import War
from tests.pictures.scenes import drawing, pictures_in
from tests.support.table import Channel, started

BATTLE = "/battle attacker:2 tank defender:1 inf\n"


@pytest.mark.parametrize(
    ("typed", "zone", "region"),
    [
        ("", None, None),
        ("World", None, None),
        ("kar", "Karelia S.S.R.", None),
        ("zone:SZ 5", "5 Sea Zone", None),
        ("EUROPE", None, "Europe"),
        ("pacific theatre", None, "Pacific"),
        ("pac", None, "Pacific"),
        ("eastern-front", None, "Eastern Front"),
        ("Africa", None, "Africa"),
    ],
)
def test_map_reads_a_zone_a_theatre_or_a_front(typed, zone, region):
    assert Channel().data(f"/map {typed}") == {"zone": zone, "region": region, "reach": []}


def test_a_place_that_is_not_there_is_refused_with_the_wider_views():
    assert "Wider views: Europe, Pacific" in Channel().refused("/map xyzzy")


def test_an_officer_s_reach_is_also_told_in_words():
    war = War("global-1940")
    war.appoint("uk", 5, "United Kingdom")
    reach = war.channel.data("/map officer:1")["reach"]
    assert "Normandy Bordeaux" in reach and "France" not in reach
    assert "UK's Major General #1 reaches " in war.ok("/map officer:major general")
    assert "no officer that you can choose" in war.refused("/map officer:7")


def test_the_open_board_draws_the_zones_that_it_has_heard_of(tmp_path, words):
    channel = drawing(started(), tmp_path)
    assert "has named no zone" in channel.refused("/map")
    channel.ok(
        "@axis /attack zone:Oz units:2 tank from:Kansas defenders:1 inf power:germany against:uk"
    )
    assert len(pictures_in(channel.ok("/map"))) == 1
    assert {"Oz", "Kansas", "Oz: 2 tank from Kansas"} <= set(words())
    assert "has not named" in channel.refused("/map Narnia")


def test_a_turn_s_summary_comes_with_the_map(tmp_path):
    war = War(rules="")
    war.battle("Karelia", "2 tank", "1 inf", "11 6")
    drawing(war.channel, tmp_path)
    (summary,) = [card for card in war.done().split("\n\n== ") if "Picture" in card]
    assert [path.name for path in pictures_in(summary)] == ["map.png"]


def test_a_battle_that_stops_for_a_question_has_a_card_for_each_part(tmp_path, words):
    war = War(rules="")
    drawing(war.channel, tmp_path)
    war.attack("East Poland", "2 tank", "1 inf", "from:Poland")
    assert len(pictures_in(war.fight("66 6", attacker="ask"))) == 1
    assert "The battle goes on" in words()
    assert len(pictures_in(war.ok("@axis /answer default", "11 6"))) == 1
    assert "East Poland, continued" in words()


@pytest.mark.parametrize(
    ("typed", "size"),
    [("", 19), ("22", 22), ("2,2 CM", 22), ("7/8", 22.2), ('0.75"', 19), ("1 inch", 25.4)],
)
def test_a_chip_s_size_is_read_in_millimetres_or_inches(typed, size):
    assert Channel().data(f"/officer tokens {typed and f'size:{typed}'}")["size"] == pytest.approx(
        size, abs=0.11
    )


@pytest.mark.parametrize("typed", ["big", "5", "3 in", "1/0", "nan"])
def test_another_size_is_refused(typed):
    assert "from 12 to 40 mm" in Channel().refused(f"/officer tokens size:{typed}")


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(script, *options):
        Path("game.txt").write_text(script)
        assert main(["play", "game.txt", "--rolls", "1", *options]) == 0
        return capsys.readouterr().out

    return run


def test_the_terminal_saves_pictures_and_overwrites_none(play):
    paths = pictures_in(play(BATTLE * 2))
    assert paths == [Path("pictures/battle.png"), Path("pictures/battle-2.png")]
    assert paths[0].read_bytes().startswith(b"\x89PNG")
    assert pictures_in(play(BATTLE, "--pictures", "a/b")) == [Path("a/b/battle.png")]


def test_a_folder_that_cannot_be_written_loses_only_the_picture(play):
    output = play(BATTLE, "--pictures", "game.txt")
    assert "Attacker takes the battlefield" in output and "Cannot save game.txt" in output


@pytest.mark.parametrize("option", ["--json", "--no-pictures"])
def test_these_draw_none(play, option, written):
    output = play(f"{BATTLE}/map\n/officer tokens\n/odds attacker:1 inf defender:1 inf\n", option)
    assert "draws no pictures" in output
    assert not written and not Path("pictures").exists()
    assert option != "--json" or all(json.loads(line)["ok"] for line in output.splitlines())


def test_pillow_and_numpy_are_not_loaded_before_they_are_needed():
    check = "import sys, bot.cli; sys.exit('PIL' in sys.modules or 'numpy' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", check], cwd=Path(__file__).parents[2]).returncode == 0
    )
