"""YAML as people save it, and as nobody should."""

import unicodedata

import pytest

from rules.custom.nodes import read_yaml
from rules.errors import Malformed
from tests.custom.samples import ISLES, board_of

TEXT = ISLES.replace("Moor", "Côte")
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"k{n}: &k{n} [{', '.join([f'*k{n - 1}' if n else '*a'] * 9)}]\n" for n in range(9)
)


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
        TEXT.replace("  ", "\xa0\xa0").encode(),
        f"---\n{TEXT}\t\n---\n\x1a".encode(),
        TEXT.replace("[Côte, 1]", "[COTE, Sea Zone 1]").replace("owner: Norland", "Owner: NORLAND"),
        TEXT.replace("victory-city: yes", "Victory City: TRUE").replace("tank:", "Panzers:"),
        f"```yaml\n{TEXT}```\n",
        TEXT.replace("name: Twin Isles", "name: “Twin Isles”"),
    ],
    ids=range(14),
)
def test_a_file_reads_the_same_however_it_is_saved(content):
    assert board_of(content) == board_of(TEXT)


def test_tabs_alone_indent_as_spaces_do():
    assert board_of("land:\n\tA:\n\t\tvalue: 3\n").places["A"].value == 3


def test_no_and_numbers_are_names_where_names_are_due():
    board = board_of(
        "name: 1940\nedition: 1940\nland:\n  NO: {borders: [On]}\n  On: {impassable: NO}"
    )
    assert (board.name, board.edition) == ("1940", "1940")
    assert board.places["NO"].neighbours == ("On",)
    assert not board.places["On"].impassable


def test_anchors_and_merges_work():
    board = board_of("land:\n  A: &a {value: 3, owner: uk}\n  B: {<<: *a, value: 1}\n  C: *a")
    assert [(p.value, p.owner) for p in board.places.values()] == [(3, "uk"), (1, "uk"), (3, "uk")]


def test_control_codes_cannot_reach_a_name():
    assert board_of('name: "a\\x02b\\e"\nland: {A: }').name == "ab"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("a: 1\nb: 2\nA: 3", "Line 3: .* twice, first on line 1"),
        ("a: 1\nb: [1, 2\nc: 3", "Line 2: A bracket"),
        ("a:\n  b: 1\n\tc: 2", "Line 3: .* tab"),
        ("a: 1\nb: c: d", "Line 2: A colon"),
        ("a: 1\n---\nb: 2", "Line 3: A second document"),
        ("a: !!python/object/apply:print [x]", "Line 1: Tags"),
        ("a: &a [*a]", "Line 1: This \\*"),
        ("a: 1\nb: \x07", "Line 2: .* control character"),
        ("- a", "Line 1: .* key: value"),
        ("", "key: value"),
        ("a: \0b", "not text"),
        ("a: " + "[" * 100_000, "20 levels"),
        (BOMB, "Line 6: .* 200,000 values"),
        ("a: &a " + "x" * 1_000_000 + "\nb: [" + "*a," * 30 + "]", "Line 2: .* 20 MB"),
        ("#" * 11_000_000, "10 MB"),
    ],
    ids=range(15),
)
def test_a_wrong_file_is_refused_with_its_line_and_cause(text, why):
    with pytest.raises(Malformed, match=why):
        read_yaml(text.encode())
