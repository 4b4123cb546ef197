import pytest

from rules.campaign.victory import points_of
from tests.missions.flying import Game
from tests.support.board import arranged, refusal

RULE, SEA = "sub-warfare", "36 Sea Zone"


def pacific(power="us", rules=RULE, options=""):
    return Game("pacific-2001", rules, options, power)


def test_it_cannot_be_done_with_the_rule_off():
    assert "no mission in this game" in pacific(rules="").refusal(RULE, SEA, "1 sub")


@pytest.mark.parametrize(
    ("zone", "toll"),
    [
        (6, "US pays 5"),
        (3, "US pays 10"),
        (15, "Australia pays 5"),
        (52, "India pays 4"),
        (49, "India pays 3"),
    ],
)
def test_the_zone_s_victim_pays_the_sum_up_to_its_limit(zone, toll):
    assert f"{toll} IPCs." in pacific("japan").fly(RULE, f"SZ {zone}", "2 subs", "66")


@pytest.mark.parametrize("zone", [36, 37, 45])
def test_japan_pays_without_limit_and_loses_a_point_for_each_full_10(zone):
    report = pacific().fly(RULE, f"SZ {zone}", "4 subs", "6665")
    assert "Japan pays 23 IPCs, and loses 2 victory points." in report


def test_only_submarines_raid_and_only_the_enemy_s_listed_zones():
    game = pacific()
    assert "Only submarines" in game.refusal(RULE, SEA, "1 destroyer")
    assert "only in" in game.refusal(RULE, "SZ 20", "1 sub")
    assert "your own side's" in game.refusal(RULE, "SZ 3", "1 sub")


def test_destroyers_and_carriers_roll_at_2_and_raiders_that_are_hit_still_fire_back_at_1():
    game = pacific()
    game.reply("/orders text:lose carrier")
    report = game.fly(RULE, SEA, "2 subs defenders:1 destroyer 1 carrier 1 battleship", "23 12 4")
    assert "Japan pays 4 IPCs." in report
    assert game.units(SEA) == {"destroyer": 1, "battleship": 1, "submarine": 1}


def test_other_ships_neither_fire_nor_are_fired_on():
    report = pacific().fly(RULE, SEA, "1 sub defenders:1 battleship 1 transport", "1")
    assert "Japan pays 1 IPC." in report


def test_one_hit_removes_a_battleship_when_no_other_ship_is_left():
    game = pacific()
    game.fly(RULE, SEA, "2 subs defenders:1 destroyer 2 battleships", "6 11 11")
    assert game.units(SEA) == {"battleship": 1, "submarine": 2}


def test_one_hit_removes_a_super_carrier():
    game = pacific("japan", f"{RULE},super-carriers")
    assert "US lost 1 carrier" in game.fly(RULE, "SZ 3", "1 sub defenders:1 carrier", "6 1 1")


def test_japan_s_losses_to_submarines_and_bombing_add_up_over_one_round():
    game = pacific()
    game.mission("raid", "Japan", "1 bomber")
    assert "1 victory point, having paid 11 this round" in game.fly(RULE, SEA, "1 sub", "6 5")
    game.next_turn()
    assert "Japan pays 9 IPCs." in game.fly(RULE, SEA, "2 subs", "45")


def test_submarines_that_raid_where_they_lie_are_not_counted_twice():
    game = pacific()
    game.edit(SEA, "units:2 US subs")
    game.fly(RULE, SEA, "2 subs", "11")
    assert game.units(SEA) == {"submarine": 2}


def test_without_luck_each_die_counts_three_and_a_half():
    assert "Japan pays 7 IPCs" in pacific(options="dice:no-luck").fly(RULE, SEA, "2 subs")


def test_the_printed_zones_can_be_restored_and_an_added_one_has_no_limit():
    game = pacific("japan")
    game.say(f"/rules set rule:{RULE} parameter:zones value:5, 20")
    game.reply("/answer yes")
    game.mission(RULE, "SZ 5", "2 subs")
    report = game.fly(RULE, "SZ 20", "2 subs against:us", "66 66")
    assert "US pays 10 IPCs" in report
    assert "US pays 12 IPCs" in report


def test_on_the_board_the_victim_pays_real_money_up_to_the_limit():
    board = arranged("sub-warfare", {"sz7": ("japan", "2 subs")}, "pacific-2001")
    board.start("japan", "combat_move").mission("sub-warfare", "sz6", "2 subs").fight("66")
    assert (board.state.ipcs["us"], board.units("sz6")) == (70, {"submarine": 2})


@pytest.mark.parametrize(("cash", "left", "points"), [(19, 7, 2), (9, 0, 3)])
def test_on_the_board_japan_loses_a_point_for_each_ten_that_it_pays(cash, left, points):
    board = arranged("sub-warfare", {"sz36": ("us", "2 subs")}, "pacific-2001")
    board.start("us", "combat_move", ipcs={"japan": cash, "us": 9}, totals={"japan/points": 3})
    board.mission("sub-warfare", "sz36", "2 subs", power="us").fight("66")
    assert (board.state.ipcs["japan"], points_of(board.state, "japan")) == (left, points)


def test_on_the_board_an_escort_sinks_the_raider_and_only_with_the_rule():
    def fly(rules):
        forces = {"sz7": ("japan", "1 sub"), "sz6": ("us", "1 dd")}
        board = arranged(rules, forces, "pacific-2001").start("japan", "combat_move", round=2)
        return board.mission("sub-warfare", "sz6", "1 sub")

    board = fly("sub-warfare").fight("2 6")
    assert (board.units("sz6"), board.state.ipcs["us"]) == ({"destroyer": 1}, 75)
    assert "no mission" in refusal(fly, "")
