import io
from itertools import combinations

import pytest
from PIL import Image

from bot.pictures import map as drawing
from bot.pictures.canvas import ALT_LENGTH, INK, WHITE
from bot.pictures.map import draw_map, regions
from bot.pictures.powers import UNITS, Looks
from rules.game import new_game
from rules.notation.units import read_units
from rules.officers.corps import corps
from tests.pictures.scenes import barbarossa, opening

PHONE = 360  # points


@pytest.fixture
def labels(monkeypatch):
    """The box of each zone's label in the latest map."""
    found, write = {}, drawing.write

    def record(canvas, placed):
        found.clear()
        found.update({name: box for name, (_, box) in placed.items()})
        write(canvas, placed)

    monkeypatch.setattr(drawing, "write", record)
    return found


def overlaps(labels):
    return [
        (one, other)
        for (one, a), (other, b) in combinations(labels.items(), 2)
        if min(a[2], b[2]) - max(a[0], b[0]) > 3 and min(a[3], b[3]) - max(a[1], b[1]) > 3
    ]


def beside(picture, box):
    """The commonest colour around a label."""
    image = Image.open(io.BytesIO(picture.content)).convert("RGB")
    left, top, right, bottom = box
    return max(image.crop((left - 8, top - 8, right + 8, bottom + 8)).getcolors(1 << 16))[1]


def luminance(colour):
    parts = (c / 255 for c in (bytes.fromhex(colour[1:]) if isinstance(colour, str) else colour))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def test_the_whole_of_global_1940(labels, words):
    state = barbarossa()
    picture = draw_map(state)
    assert len(picture.content) < 2_000_000
    assert set(labels) == set(state.board.places)
    assert overlaps(labels) == []
    for text in ("major factory", "officer", "POW camp", "damage", "mission", "adjacent"):
        assert text in words()
    assert "Baltic States: 3 inf, 2 tank from Poland" in words()
    assert len(picture.alt) <= ALT_LENGTH
    assert "Germany attacks United Kingdom: 2 bmb from Western Germany." in picture.alt
    assert "Germany's Major General Müller is in Poland." in picture.alt
    assert "Germany's camp in Germany holds 1 prisoner." in picture.alt


@pytest.mark.parametrize("board", ["aa50-1941", "pacific-1940", "pacific-2001"])
def test_every_zone_is_labelled_and_no_label_covers_another(board, labels):
    state = opening(board)
    draw_map(state)
    assert set(labels) == set(state.board.places)
    assert overlaps(labels) == []


@pytest.mark.parametrize("zone", ["Eastern Poland", "10 Sea Zone", "Japan", "Gibraltar"])
def test_a_close_up_has_every_neighbour_and_reads_on_a_phone(zone, labels, written):
    state = barbarossa()
    draw_map(state, zone)
    assert {zone, *state.neighbours(zone)} <= set(labels)
    assert min(size * PHONE / width for text, _, size, width in written if text) >= 6


def test_a_close_up_gives_forces_by_type_and_the_owner_in_letters(words):
    picture = draw_map(opening("aa50-1941"), "Egypt")
    assert {"Egypt", "UK", "2 inf  1 art", "1 tank  1 ftr"} <= set(words())
    assert "Egypt, held by UK: 2 infantry, 1 artillery, 1 tank, 1 fighter." in picture.alt


def test_what_is_out_of_reach_fades(labels):
    state = barbarossa()
    general = corps(state).officers[0]  # two stars, in Poland
    shaded = draw_map(state, region="Eastern Front", officer=general)
    near, far = (luminance(beside(shaded, labels[name])) for name in ("Belarus", "Smolensk"))
    assert far > near + 0.2
    assert "Belarus" in shaded.alt and "Smolensk" not in shaded.alt


def test_a_board_offers_the_theatres_and_fronts_that_it_has():
    assert regions(new_game("global-1940"))[:3] == ["Europe", "Pacific", "Western Europe"]
    assert regions(new_game("pacific-1940")) == ["Far East", "South Pacific", "Central Pacific"]
    assert regions(new_game("open")) == []


@pytest.mark.parametrize("board", ["global-1940", "pacific-2001"])
def test_powers_differ_without_colour_and_their_type_has_contrast(board):
    state = new_game(board)
    looks = Looks(state.ruleset)
    owners = {*state.ruleset.powers, *(p.owner for p in state.board.places.values() if p.owner)}
    assert len({looks[power].code for power in owners}) == len(owners)
    for id, power in state.ruleset.powers.items():
        assert looks[id].hatched == (power.side == "axis")
    for look in map(looks.__getitem__, owners):
        # The ratio that WCAG asks of small text.
        assert (luminance(look.light) + 0.05) / (luminance(INK) + 0.05) >= 4.5
        assert (luminance(WHITE) + 0.05) / (luminance(look.dark) + 0.05) >= 4.5


def test_the_short_names_of_units_are_ones_that_players_can_type():
    rulesets = [new_game(board).ruleset for board in ("global-1940", "pacific-2001")]
    for id, short in UNITS.items():
        ruleset = next(each for each in rulesets if id in each.units)
        assert [group.type for group in read_units(f"1 {short}", ruleset, "us").force] == [id]


def test_no_name_on_the_default_board_is_cut_in_mid_word(words):
    draw_map(opening("aa50-1941"))
    assert "Okinawa" in words()
    assert [text for text in words() if "…" in text] == []
