"""TripleA's files, as small ones of our own."""

import zipfile

import pytest

from bot.cli import main
from bot.imports.converting import convert
from bot.imports.sources import from_path, from_upload
from rules.errors import Refusal
from rules.units import Group
from tests.custom.samples import CENTRES, GAME, POLYGONS, board_of, playing, saved, zipped

MAP = {"m/map/games/strait.xml": GAME, "m/map/polygons.txt": POLYGONS, "m/map/Centers.txt": CENTRES}


def imported(content, scenario=""):
    content = content if isinstance(content, bytes) else content.encode()
    return convert(from_upload(content, scenario)).own.board


def test_a_game_becomes_a_board():
    board = imported(GAME)
    assert [(p.id, p.side) for p in board.roster.values()] == [
        ("reds", "comintern"),
        ("germany", "axis"),
    ]
    assert {
        name: (p.value, p.owner, p.capital, len(p.neighbours)) for name, p in board.places.items()
    } == {
        "Côte": (5, "reds", "reds", 2),
        "NO": (5, "germany", "germany", 1),
        "Marsh": (2, "germany", "", 2),
        "7 Sea Zone": (0, "", "", 2),
        "Deep": (0, "", "", 1),
    }
    assert board.cash == {"reds": 9, "germany": 0}
    assert board.places["Côte"].facilities == ("factory",)
    assert board.setup["Côte"] == (Group("reds", "war_elephant", 2),)
    assert (board.units["tank"].cost, board.units["tank"].stats["defence"]) == (7, 2)
    assert board.units["war_elephant"].stats == {
        "attack": 4,
        "defence": 0,
        "move": 1,
        "hits": 2,
        "cost": 8,
    }
    assert board.units["fighter"].retired
    (objective,) = board.objectives
    assert (objective.zones, objective.needed, objective.ipcs) == (("Côte", "NO", "Marsh"), 2, 4)


def test_what_is_not_carried_over_is_listed():
    listed = "\n".join(imported(GAME).left_out)
    for words in (
        "we do not have: radar",
        "warElephant attackRolls",
        "Triggers (1)",
        "radar in NO",
    ):
        assert words in listed


def test_its_new_unit_fights_and_a_missing_one_is_not_sold(tmp_path):
    channel = playing(tmp_path, GAME, "style:board", ("comintern", "axis"))
    assert "no fighter" in channel.refused("@a /buy 1 fighter")
    for line in (
        "/buy 1 war elephant",
        "/done",
        "/move units:1 war elephant from:cote to:marsh",
        "/done",
    ):
        channel.ok(f"@a {line}")
    assert "Reds takes Marsh" in channel.ok("@b /answer default", 4, 1)
    assert "Triggers (1)" in channel.ok("@a /rules sheet")


@pytest.mark.parametrize(
    "content",
    [
        GAME.replace("attach", "attatch").replace("Attach", "Attatch").replace("PUs", "IPCs"),
        GAME.replace("\n", "\r\n").encode("utf-8-sig"),
        GAME.encode("utf-16"),
        GAME.replace('"1.0"', '"1.0" encoding="ISO-8859-1"').encode("latin-1"),
        "\n\n" + GAME.replace('"production"', '"Production"').replace('"true"', '"TRUE"'),
        GAME.replace('t1="Côte"', 'T1="COTE"'),
        zipped({"STRAIT.XML": GAME, "__MACOSX/._strait.xml": "junk", "tile.png": "x"}),
    ],
    ids=range(7),
)
def test_old_files_and_odd_savings_read_the_same(content):
    assert imported(content) == imported(GAME)


def test_a_zip_a_folder_and_a_file_all_bring_the_outlines(tmp_path):
    board = imported(zipped(MAP))
    assert board.places["Côte"].outline == (
        ((0, 0), (40, 0), (40, 30), (0, 30)),
        ((50, 0), (60, 0), (60, 9)),
    )
    assert board.places["Côte"].position == (20, 15)
    (tmp_path / "m.zip").write_bytes(zipped(MAP))
    zipfile.ZipFile(tmp_path / "m.zip").extractall(tmp_path)
    for path in ("m.zip", "m", "m/map/games/strait.xml"):
        assert convert(from_path(tmp_path / path)).own.board == board


def test_one_of_several_games_must_be_named():
    both = zipped(MAP | {"m/map/games/strait_1942.xml": GAME.replace("Strait", "Later")})
    with pytest.raises(Refusal, match='"strait" or "strait_1942"'):
        imported(both)
    assert [imported(both, name).name for name in ("Strait", "1942")] == ["Strait", "Later"]


def test_the_command_line_writes_a_board(tmp_path, capsys):
    source, out = saved(tmp_path, GAME, "game.xml"), tmp_path / "out.yaml"
    assert main(["import-map", str(source), "--out", str(out)]) == 0
    assert "3 territories, 2 sea zones, 4 borders" in capsys.readouterr().out
    assert board_of(out.read_bytes()) == imported(GAME)
    assert main(["import-map", str(source), "--out", str(source)]) == 2
    assert main(["import-map", str(tmp_path / "none"), "--out", str(out)]) == 2
    assert source.read_text(encoding="utf-8") == GAME


def variables(text):
    return GAME.replace("<variableList>", f"<variableList>{text}")


DOUBLING = '<variable name="v0"><element name="x"/></variable>' + "".join(
    f'<variable name="v{n + 1}"><element name="$v{n}$"/><element name="$v{n}$"/></variable>'
    for n in range(40)
)
WIDE = '<variable name="W">' + '<element name="NO"/>' * 2000 + "</variable>"


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (GAME.replace('t2="Deep"', 't2="Depp"'), 'Line 16: There is no territory "Depp"'),
        (GAME.replace('value="4"', 'value="four"'), "Line 52: attack takes a whole number"),
        (GAME.replace("</map>", "</mop>"), r"Line 17: .*mismatched tag"),
        (GAME[:900], "Line .* not sound XML"),
        ("<html/>", "no TripleA game"),
        (GAME.replace('SYSTEM "game.dtd"', '[<!ENTITY a "aaaa">]'), "Line 2: .* entity"),
        ("<game>" * 100_000, "20 levels"),
        ("<game>" + " " * 11_000_000, "10 MB"),
        (variables(DOUBLING), "Line 5: Variables and foreach expand past"),
        (variables(WIDE).replace("$Land$^$Two$", "$W$^$W$"), "Line 58: Variables and foreach"),
        (variables(WIDE).replace('value="$Land$"', f'value="{"$W$" * 9000}"'), "expand past"),
        (GAME.replace("$Two$", "$Three$"), "Line 58: foreach names"),
        (GAME.replace("$Homes$:", "$Land$:"), "Line 61: .* equal lengths"),
        (GAME.replace("Comintern", "Axis"), "cannot become a board. A board needs from 2"),
        (zipped({"a.xml": " " * 11_000_000}), "10 MB a file"),
        (zipped({"a.xml": GAME, "b.txt": " " * 51_000_000}), "50 MB unpacked"),
        (zipped(MAP, zipfile.ZIP_BZIP2), "unusual"),
        (zipped(MAP)[:300], "cut short"),
        (zipped({"inner.zip": zipped(MAP)}), "no TripleA game"),
        (zipped(MAP | {"m/map/polygons.txt": "\nCôte < (1,2) (3,x) >"}), "Line 2 of polygons.txt"),
    ],
    ids=range(20),
)
def test_a_wrong_or_swelling_file_is_refused(content, why):
    with pytest.raises(Refusal, match=why):
        imported(content)
