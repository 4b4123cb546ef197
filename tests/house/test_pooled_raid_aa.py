import pytest

from tests.missions.flying import Game
from tests.support.board import arranged

RULE, LONDON = "pooled-raid-aa", "United Kingdom"
RAID = "1 bomber 1 tac target:air base"


@pytest.mark.parametrize(("rules", "lost"), [(RULE, "1 bomber"), ("", "1 tactical bomber")])
def test_the_defender_takes_the_dearest_where_the_raider_would_lose_the_cheapest(rules, lost):
    assert f"loses {lost}." in Game("europe-1940", rules).fly("raid", LONDON, RAID, "16 1")


def test_the_card_tells_the_defender_who_may_answer_with_a_target():
    game = Game("europe-1940", RULE)
    game.mission("raid", LONDON, f"{RAID} defenders:none")
    assert "the defender assigns the hits" in game.say("/fight")
    report = game.reply("/answer target tactical bomber", "16 1")
    assert "loses 1 tactical bomber" in report
    assert "pooled raid AA" in report


@pytest.mark.parametrize(("rules", "lost"), [(RULE, "1 bomber"), ("", "1 tactical bomber")])
def test_the_dice_of_all_facilities_are_rolled_together(rules, lost):
    game = Game("europe-1940", rules)
    game.mission("raid", LONDON, "1 tac target:air base")
    assert f"loses {lost}." in game.fly("raid", LONDON, "1 bomber target:factory", "16 1")


def test_it_leaves_aa_fire_at_other_missions_alone():
    game = Game("europe-1940", f"{RULE},airfield-strike")
    report = game.fly("airfield-strike", LONDON, "1 bomber escorts:1 ftr defenders:1 aa", "61")
    assert "loses 1 fighter" in report


def test_under_low_luck_the_defender_assigns_the_sure_hit():
    game = Game("europe-1940", RULE, "dice:low-luck")
    report = game.fly("raid", LONDON, "1 bomber 5 tac target:air base", "11111")
    assert "loses 1 bomber" in report


@pytest.mark.parametrize(
    ("rules", "dice", "left"),
    [
        ("pooled-raid-aa, tactical-raids", "16", {"tactical_bomber": 1}),
        ("tactical-raids", "16 3", {"bomber": 1}),
    ],
)
def test_on_the_board_the_defender_picks_the_raider_that_falls(rules, dice, left):
    board = arranged(rules, {"Western Germany": ("germany", "1 tac, 1 bomber")}, "europe-1940")
    board.start("germany", "combat_move").mission(
        "raid", "France", "1 tac, 1 bomber", target="factory"
    )
    assert board.fight(dice).units("France") == left
