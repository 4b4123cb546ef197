import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import limits
from rules.board.loading import board_ids, load_board
from rules.errors import Ambiguous, Malformed
from rules.notation.zones import looks_like_sea, read_zone, suggest_zones

CASES = Path(__file__).parents[3] / "shared" / "cases" / "notation.json"
AA50, GLOBAL, OPEN = map(load_board, ("aa50-1941", "global-1940", "open"))


@pytest.mark.skipif(not CASES.exists(), reason="needs the shared cases")
def test_the_shared_cases():
    cases = json.loads(CASES.read_text(encoding="utf-8"))["cases"]
    cases = [case for case in cases if case["kind"] == "zone"]
    assert cases
    for case in cases:
        try:
            reading = read_zone(case["input"], {"aa50": AA50, "1940": GLOBAL}[case["edition"]])
        except Ambiguous:
            reading = "ambiguous"
        except Malformed:
            reading = "invalid"
        assert reading == case["reading"], case


@pytest.mark.parametrize("board", [AA50, OPEN], ids=["map", "open"])
@pytest.mark.parametrize(
    "text", ["sz5", "z5", "5", "S.Z. 05", "Sea Zone #5", "seazone5", "5 SZ", "5 sea zone", "ＳＺ５"]
)
def test_sea_zones_by_number(text, board):
    assert read_zone(text, board) == "5 Sea Zone"


@pytest.mark.parametrize(
    ("id", "text", "zone"),
    [
        ("aa50-1941", "  KARELIA   ssr ", "Karelia S.S.R."),
        ("aa50-1941", "Égypt", "Egypt"),
        ("aa50-1941", "transjordan", "Trans-Jordan"),
        ("aa50-1941", "Bulgaria/Romania", "Bulgaria Romania"),
        ("aa50-1941", "romania", "Bulgaria Romania"),
        ("aa50-1941", "baltic", "Baltic States"),
        ("aa50-1941", "Baltic Sea", "5 Sea Zone"),
        ("aa50-1941", "North Sea zone", "6 Sea Zone"),
        ("aa50-1941", "poland", "Poland"),
        ("aa50-1941", "Eastern Poland", "East Poland"),
        ("aa50-1941", "e ukr", "Eastern Ukraine"),
        ("aa50-1941", "UK", "United Kingdom"),
        ("aa50-1941", "Stalingrad", "Caucasus"),
        ("aa50-1941", "Hawaii SZ", "53 Sea Zone"),
        ("aa50-1941", "sea zone off Japan", "62 Sea Zone"),
        ("global-1940", "Leningrad", "Novgorod"),
        ("global-1940", "Karelia", "Karelia"),
        ("global-1940", "W. Germany", "Western Germany"),
        ("global-1940", "s fr", "Southern France"),
        ("global-1940", "s africa", "Union of South Africa"),
        ("global-1940", "Paulau", "Palau Island"),
        ("global-1940", "Suiyuyan", "Suiyuan"),
        ("global-1940", "Western Canada", "British Columbia"),
        ("pacific-1940", "Tunguska", "Timguska"),
        ("pacific-2001", "Hawaii", "Hawaiian"),
        ("1942", "w rus", "West Russia"),
    ],
)
def test_names_as_players_type_them(id, text, zone):
    assert read_zone(text, load_board(id)) == zone


@pytest.mark.parametrize("id", board_ids()[:-1])
def test_every_name_and_unshared_alias_reads_as_its_zone(id):
    board = load_board(id)
    shared = {"USA", "United States", "Australia", "Mongolia", "China"}
    for name, place in board.places.items():
        for text in (name, *set(place.aliases) - shared):
            assert read_zone(text.upper(), board) == name


@pytest.mark.parametrize(
    ("board", "text", "error", "message"),
    [
        (AA50, "bal", Ambiguous, "Balkans or Baltic States"),
        (AA50, "USA", Ambiguous, "Central United States, Eastern United States or Western"),
        (AA50, "urk", Ambiguous, "misspelt. Did you mean Ukraine"),
        (AA50, "Karella S.S.R.", Ambiguous, "misspelt. Did you mean Karelia"),
        (AA50, "Phillipines", Ambiguous, "misspelt. Did you mean Philippine Islands"),
        (AA50, "ja", Ambiguous, "too short.*Japan"),
        (AA50, "s", Ambiguous, r"one of \d+ more"),
        (AA50, "UK SZ", Ambiguous, "5 sea zones touch United Kingdom. Choose 2 Sea Zone"),
        (AA50, "Moscow SZ", Malformed, "No sea zone touches Russia"),
        (AA50, "W. Germany", Malformed, "Did you mean Germany"),
        (AA50, "sz 66", Malformed, "from 1 to 65"),
        (AA50, "sz 1 2", Malformed, "no zone called"),
        (AA50, "Atlantis", Malformed, "no zone called"),
        (AA50, "???", Malformed, "no zone called"),
        (GLOBAL, "Kiang", Ambiguous, "Kiangsi or Kiangsu"),
        (GLOBAL, "China", Ambiguous, "Anhwe, Chahar"),
        (AA50, "China", Ambiguous, "Chinghai, Fukien"),
        (GLOBAL, "Italy", Ambiguous, "Northern Italy or Southern Italy"),
        (load_board("europe-1940"), "sz5", Malformed, "from 64 to 128"),
        (OPEN, " \u200b\n", Malformed, "Name a zone"),
        (OPEN, "x" * (limits.ZONE_NAME + 1), Malformed, "at most 60"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(board, text, error, message):
    with pytest.raises(error, match=message):
        read_zone(text, board)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("  Middle \t\n Earth\x00\u202e ", "Middle Earth"),
        ("cote divoire", "Côte d'Ivoire"),
        ("Côte", "Côte"),
        ("Москва", "Москва"),
        ("!!", "!!"),
        ("Hill 112", "Hill 112"),
        ("x" * limits.ZONE_NAME, "x" * limits.ZONE_NAME),
    ],
)
def test_the_open_board_takes_any_name_and_recognises_those_it_has_seen(text, zone):
    assert read_zone(text, OPEN, known=iter(["Côte d'Ivoire", "??"])) == zone


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("ukr", ["Ukraine", "Eastern Ukraine"]),
        ("mos", ["Russia", "Formosa"]),
        ("sz6", ["6 Sea Zone", "60 Sea Zone", "61 Sea Zone"]),
        ("sz", ["1 Sea Zone", "2 Sea Zone"]),
        ("uk sz", ["2 Sea Zone", "3 Sea Zone", "6 Sea Zone", "7 Sea Zone", "8 Sea Zone"]),
        ("karella", ["Karelia S.S.R."]),
    ],
)
def test_suggestions_put_the_best_first(text, first):
    assert suggest_zones(text, AA50)[: len(first)] == first


def test_suggestions_before_a_letter_is_typed_are_territories_in_order():
    found = suggest_zones("", AA50)
    assert (found[:2], len(found)) == (["Alaska", "Anglo-Egypt Sudan"], 25)


def test_suggestions_on_the_open_board_offer_known_names_and_the_new_one():
    known = ["Narnia", "Narvik", "Oz"]
    assert suggest_zones("nar", OPEN, known) == ["Narnia", "Narvik", "nar"]
    assert suggest_zones("narvik", OPEN, known) == ["Narvik"]
    assert suggest_zones("z7", OPEN, known) == ["7 Sea Zone"]
    assert suggest_zones("", OPEN, known) == known


@given(st.text(max_size=70) | st.text("sz ea1.nor", max_size=10))
def test_any_text_is_read_as_a_zone_or_refused_and_has_suggestions_that_fit(text):
    found = suggest_zones(text, AA50)
    assert len(found) == len(set(found) & AA50.places.keys()) <= 25
    try:
        assert read_zone(text, AA50) in AA50.places
    except (Ambiguous, Malformed) as refusal:
        assert len(str(refusal)) < 400


@pytest.mark.parametrize(
    "name",
    ["5 Sea Zone", "Coral Sea", "Indian Ocean", "English Channel", "Bay of Biscay", "Hawaii SZ"],
)
def test_water_looks_like_sea(name):
    assert looks_like_sea(name)


@pytest.mark.parametrize(
    "name", ["Chelsea", "Channel Islands", "Bombay", "Hill 112", "Oceania", ""]
)
def test_land_does_not(name):
    assert not looks_like_sea(name)
