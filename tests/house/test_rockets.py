import pytest

from tests.missions.flying import Game
from tests.support.board import arranged


@pytest.mark.parametrize(
    ("board", "zone", "off"),
    [("pacific-2001", "sz36", ""), ("global-1940", "sz6", ""), ("aa50-1942", "sz62", "kamikaze")],
)
@pytest.mark.parametrize(
    ("on", "shots", "left"), [(True, "3 (rockets): 4 [3]", 10), (False, "2: 4 3", 4)]
)
def test_japan_has_six_more_and_all_hit_at_3(board, zone, off, on, shots, left):
    game = Game(board, "rockets" if on else off, power="us")
    game.attack(zone, "2 destroyers defenders:1 destroyer against:japan")
    report = game.fight("43 1 6" if on else "43 16 6", "kamikaze 2")
    assert f"2 shots at {shots}" in report
    assert f"Kamikaze left: {left}" in game.say("/game status")


@pytest.mark.parametrize(
    ("rules", "left"), [("rockets, kamikaze", {}), ("kamikaze", {"destroyer": 1})]
)
def test_on_the_board_a_kamikaze_hits_at_3(rules, left):
    board = arranged(rules, {"sz58": ("us", "1 dd")}).start("japan", "combat_move")
    assert board.mission("kamikaze", "sz58", "1").fight("3").units("sz58") == left
