import pytest

from tests.house.clashes import clash
from tests.missions.flying import Game
from tests.support.board import arranged, refusal
from tests.support.core import battle, hits

RULE = "heavy-bombers"


def fight(attacker, defender, dice, power="us", switches=RULE, **options):
    enemy = "japan" if power == "us" else "us"
    sides = {"attacking_power": power, "defending_power": enemy}
    return battle(attacker, defender, dice, switches=switches, **sides, **options)


def test_an_allied_bomber_attacks_with_two_dice_and_both_count():
    assert hits(fight("1 bomber", "2 inf", "44 66"), "attacker") == [2]


@pytest.mark.parametrize("options", [{"switches": ""}, {"power": "japan"}])
def test_other_bombers_roll_one(options):
    assert fight("1 bomber", "1 inf", "4 6", **options).winner == "attacker"


def test_it_defends_with_one_die():
    assert fight("1 inf", "1 bomber", "6 1", "japan").winner == "defender"


def test_it_dogfights_with_one_die():
    assert fight("1 bomber", "1 fighter", "1 6", switches=f"{RULE},dogfights").winner == "attacker"


def test_both_dice_join_a_low_luck_pool():
    assert hits(fight("3 bombers", "3 inf", "", mode="low-luck"), "attacker") == [4]


def test_it_raids_with_two_dice_but_meets_interceptors_with_one():
    game = Game("europe-1940", RULE, power="uk")
    report = game.fly("raid", "Germany", "1 bomber defenders:1 fighter", "6 6 6 34")
    assert "(heavy bombers): 3 + 4 + 2 bonus = 9" in report


def test_its_range_is_8():
    lift = "1 bomber from:Dover cargo:2 inf"
    for rules, reach in (("airlift", 3), (f"airlift,{RULE}", 4)):
        report = Game("open", rules, power="uk").mission("airlift", "Malta", lift)
        assert f"range is {reach}" in report


def test_on_the_board_an_allied_bomber_flies_eight():
    def ferry(rules):
        board = arranged(rules, {"Western Canada": ("uk", "1 bomber")}).start(
            "uk", "noncombat_move"
        )
        return board.move("1 bomber", "Western Canada", "Urals", "sz9, sz8")

    assert ferry("heavy-bombers").units("Urals") == {"bomber": 1}
    assert "its range is 6" in refusal(ferry, "")


@pytest.mark.parametrize(
    ("rules", "dice", "left"), [("heavy-bombers", "11 66", {}), ("", "1 66", {"infantry": 1})]
)
def test_on_the_board_an_allied_bomber_attacks_with_two_dice(rules, dice, left):
    forces = ("United Kingdom", "uk", "1 bomber"), ("France", "germany", "2 inf")
    board = clash(rules, *forces, uk="retreat after round 1")
    assert board.fight(dice).units("France", "germany") == left
