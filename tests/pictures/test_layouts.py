"""The shapes against the boards' real borders."""

import re
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from bot.pictures.layout import borders, inside
from bot.pictures.layouts import layout_of
from bot.pictures.map import disagreements, draw_map
from bot.pictures.world import positions
from rules.board.loading import OPEN, board_ids, load_board
from rules.board.model import Place
from rules.board.sheets import named
from rules.game import new_game
from tests.pictures.scenes import POSITIONS, islands, on_board

BOARDS = [id for id in board_ids() if id != OPEN]
TRIPLEA = Path(__file__).parents[3] / "shared" / "triplea" / "aa50" / "polygons.txt"


def layout(state):
    return layout_of(state.board.id, state.board.places)


def holds(shape, point):
    return any(inside(ring, np.array([point]))[0] for ring in shape.rings)


def test_every_zone_of_every_board_has_a_position():
    assert sorted(id for sheet in positions().values() for id in sheet.boards) == sorted(BOARDS)
    for sheet in positions().values():
        assert set(map(named, sheet.zones)) == set(load_board(sheet.boards[0]).places)


@pytest.mark.parametrize("board", BOARDS)
def test_cells_touch_where_the_board_has_borders(board):
    state = new_game(board)
    drawn, places = layout(state), state.board.places
    assert set(drawn.shapes) == set(places)
    assert [name for name, shape in drawn.shapes.items() if not holds(shape, shape.label)] == []
    wrong = disagreements(state, drawn)
    # Only a canal or strait, or the border that the boards give Ireland, needs a link.
    ashore = [both for both in wrong.links if not all(places[name].sea for name in both)]
    assert [both for both in ashore if "Eire" not in both] == []
    assert len(wrong.links) <= 5
    # Where four zones meet at a point, two of them must touch. No coast is ever a false one.
    assert len(wrong.walls) <= 6
    assert [both for both in wrong.walls if places[both[0]].sea != places[both[1]].sea] == []


def test_the_world_is_the_right_way_round_and_europe_has_room():
    shapes = layout(new_game("global-1940")).shapes
    eastward = ["Eastern United States", "United Kingdom", "Germany", "Russia", "India", "Japan"]
    southward = ["Norway", "Germany", "Southern Italy", "Egypt", "Union of South Africa"]
    assert sorted(eastward, key=lambda name: shapes[name].label[0]) == eastward
    assert sorted(southward, key=lambda name: shapes[name].label[1]) == southward
    # On a globe, Brazil is over twenty times the size of Poland.
    assert shapes["Brazil"].area < 10 * shapes["Poland"].area


def test_a_corrected_border_is_marked():
    state = new_game()
    near = (*(n for n in state.neighbours("Germany") if n != "Poland"), "Libya")
    zones = {
        "Germany": replace(state.zone("Germany"), neighbours=near),
        "Poland": replace(state.zone("Poland"), neighbours=("East Poland",)),
    }
    wrong = disagreements(replace(state, zones=zones), layout(state))
    assert ("Germany", "Libya") in wrong.links
    assert ("Germany", "Poland") in wrong.walls


def test_positions_alone_grow_into_cells_with_north_at_the_top():
    state = islands(position=POSITIONS)
    drawn = layout(state)
    assert not disagreements(state, drawn).links
    assert drawn.shapes["Northmark"].label[1] < drawn.shapes["Südland"].label[1]
    assert drawn.shapes["Northmark"].label[0] < drawn.shapes["Ostria"].label[0]


def test_longitudes_that_go_round_the_world_meet_at_the_edge():
    belt = [
        Place(
            f"Z{n}", neighbours=(f"Z{(n - 1) % 24}", f"Z{(n + 1) % 24}"), position=(15 * n - 175, 0)
        )
        for n in range(24)
    ]
    below = [replace(p, name=f"{p.name}s", position=(p.position[0], -15)) for p in belt]
    below = [replace(p, neighbours=tuple(f"{n}s" for n in p.neighbours)) for p in below]
    state = on_board(belt + below)
    assert ("Z0", "Z23") in layout(state).touching
    assert not disagreements(state, layout(state)).links


def test_with_no_positions_every_border_is_a_link_between_discs():
    state = islands()
    drawn, places = layout(state), state.board.places
    real = borders({name: place.neighbours for name, place in places.items()})
    assert disagreements(state, drawn).links == real
    middles = np.array([shape.label for shape in drawn.shapes.values()])
    gaps = np.hypot(*(middles[:, None] - middles).T) + 9 * np.eye(len(middles))
    assert gaps.min() > 2


def test_outlines_are_used_as_given_and_a_zone_without_one_is_linked():
    outlines = {
        name: (
            ((x * 9, y * 9), (x * 9 + 80, y * 9), (x * 9 + 80, y * 9 + 80), (x * 9, y * 9 + 80)),
        )
        for name, (x, y) in POSITIONS.items()
        if name != "Vale"
    }
    state = islands(outline=outlines)
    drawn = layout(state)
    assert drawn.shapes["Ostria"].rings[0].tolist() == [list(p) for p in outlines["Ostria"][0]]
    assert holds(drawn.shapes["Ostria"], drawn.shapes["Ostria"].label)
    links = disagreements(state, drawn).links
    assert links == {("Ostria", "Vale"), ("2 Sea Zone", "Vale"), ("3 Sea Zone", "Vale")}


@pytest.mark.parametrize(
    "more",
    [
        {},
        {"position": POSITIONS},
        {"position": dict(list(POSITIONS.items())[:5])},
        {"position": dict.fromkeys(POSITIONS, (3, 3))},
        {"position": {**POSITIONS, "Vale": POSITIONS["Ostria"], "3 Sea Zone": (1e6, 0)}},
        {"position": {name: (n, 0) for n, name in enumerate(POSITIONS)}},
        {"outline": {"Vale": (((0, 0), (5, 5), (9, 9)),), "Ostria": (((1, 1),),)}},
    ],
    ids=["none", "all", "some", "one spot", "one far off", "in a line", "flat outlines"],
)
def test_any_board_is_drawn_with_every_owner(more, words):
    state = islands(**more)
    draw_map(state, "Vale")
    assert "Vale" in words()
    assert "Germany 1, Italy 1, USSR 1, UK 1" in draw_map(state).alt


def test_a_board_of_one_zone(words):
    draw_map(on_board([Place("Atlantis", owner="uk")]))
    assert "Atlantis" in words()


@pytest.mark.skipif(not TRIPLEA.exists(), reason="no shared folder beside the checkout")
def test_a_triplea_map_is_drawn_by_its_outlines_and_wraps():
    outlines = {}
    for line in TRIPLEA.read_text().splitlines():
        name, *rings = line.split("<")
        points = (re.findall(r"\((-?\d+),(-?\d+)\)", ring) for ring in rings)
        outlines[name.strip()] = tuple(tuple((int(x), int(y)) for x, y in p) for p in points)
    places = load_board("aa50-1941").places.values()
    state = on_board(replace(place, outline=outlines[place.name]) for place in places)
    drawn = layout(state)
    assert drawn.wrap == drawn.frame[2] - drawn.frame[0]
    assert [name for name, shape in drawn.shapes.items() if not holds(shape, shape.label)] == []
    assert "Beside it, Eastern United States" in draw_map(state, "Central United States").alt
