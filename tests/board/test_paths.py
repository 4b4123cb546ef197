from rules.board.loading import OPEN, load_board
from rules.board.paths import distances


def test_a_sea_zone_is_a_step_like_any_other():
    found = distances(load_board("global-1940"), "United Kingdom", 2)
    assert (found["United Kingdom"], found["110 Sea Zone"], found["Normandy Bordeaux"]) == (0, 1, 2)
    assert "France" not in found


def test_a_limit_of_nothing_reaches_only_the_start():
    assert distances(load_board("aa50-1941"), "Germany", 0) == {"Germany": 0}


def test_impassable_land_is_crossed_unless_that_is_ruled_out():
    board = load_board("aa50-1941")
    assert distances(board, "Libya", 2)["French West Africa"] == 2
    around = distances(board, "Libya", 2, passable_only=True)
    assert "Anglo-Egypt Sudan" in around
    assert not {"Sahara", "French West Africa"} & around.keys()


def test_a_zone_of_the_open_board_reaches_only_itself():
    assert distances(load_board(OPEN), "Narnia", 3) == {"Narnia": 0}
