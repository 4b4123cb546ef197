import pytest

from rules.campaign.victory import points_of
from tests.missions.flying import Game
from tests.support.board import arranged

KARELIA, LONDON = "Karelia S.S.R.", "United Kingdom"


def test_each_bomber_does_a_die_of_damage_and_no_gun_means_no_aa():
    game = Game()
    assert "2 bombers: 2 + 5 = 7" in game.fly("raid", "Russia", "2 bombers", "25")
    assert game.damage("Russia") == {"factory": 7}


def test_anniversary_guns_fire_once_at_each_bomber_and_one_that_is_hit_does_not_bomb():
    game = Game()
    report = game.fly("raid", "Russia", "2 bombers defenders:2 aa", "16 4")
    assert "Germany loses 1 bomber" in report
    assert game.damage("Russia") == {"factory": 4}


def test_a_raid_that_is_shot_down_does_nothing():
    game = Game()
    assert "Nothing gets through" in game.fly("raid", "Russia", "1 bomber defenders:1 aa", "1")
    assert game.damage("Russia") == {}


def test_damage_adds_up_over_turns_to_twice_the_value():
    game = Game()
    game.fly("raid", KARELIA, "1 bomber", "3")
    game.next_turn()
    assert "4 damage, all it can hold" in game.fly("raid", KARELIA, "1 bomber", "3")


def test_1942_aa_is_built_in_and_a_gun_adds_nothing():
    report = Game("1942").fly("raid", "Russia", "1 bomber defenders:1 aa", "1")
    assert "AA of the factory" in report
    assert "AA guns add nothing" in report
    assert "Germany loses 1 bomber" in report


def test_1940_bombers_add_2_up_to_20_on_a_major_factory():
    game = Game("europe-1940")
    assert "1 + 2 bonus = 3" in game.fly("raid", LONDON, "1 bomber", "2 1")
    game.next_turn()
    game.fly("raid", LONDON, "3 bombers", "222 666")
    assert game.damage(LONDON) == {"factory_major": 20}


def test_1940_a_base_holds_6_and_stops_working_at_3():
    game = Game("europe-1940")
    assert "out of order" not in game.fly("raid", LONDON, "1 tac target:air base", "2 2")
    game.next_turn()
    assert "out of order" in game.fly("raid", LONDON, "1 tac target:air base", "2 1")
    game.next_turn()
    game.fly("raid", LONDON, "1 bomber target:air base", "2 6")
    assert game.damage(LONDON) == {"air_base": 6}


def test_1940_each_facility_fires_only_at_its_own_raiders():
    game = Game("europe-1940")
    game.mission("raid", LONDON, "1 bomber target:factory")
    game.fly("raid", LONDON, "1 tac target:naval base", "1 5 4")
    assert game.damage(LONDON) == {"naval_base": 4}


def test_pacific_2001_takes_cash_and_a_victory_point_for_each_full_10_of_one_raid():
    game = Game("pacific-2001", power="us")
    assert "Japan pays 9 IPCs." in game.fly("raid", "Japan", "2 bombers", "45")
    assert game.damage("Japan") == {}
    game.next_turn()
    report = game.fly("raid", "Japan", "2 bombers", "55")
    assert "Japan pays 10 IPCs, and loses 1 victory point." in report


def test_the_owner_pays_when_only_an_ally_defends():
    game = Game("pacific-2001", power="japan")
    assert "India pays 12 IPCs." in game.fly(
        "raid", "India", "2 bombers defenders:1 US aa", "22 66"
    )


def test_low_luck_fells_exactly_1_of_6_bombers_and_still_rolls_damage():
    game = Game(options="dice:low-luck")
    assert "loses 1 bomber" in game.fly("raid", "Russia", "6 bombers defenders:1 aa", "11123")
    assert game.damage("Russia") == {"factory": 8}


@pytest.mark.parametrize("mode", ["no-luck", "no-luck-carry"])
@pytest.mark.parametrize(("bombers", "damage"), [(1, 4), (2, 7), (3, 11)])
def test_without_luck_a_die_counts_three_and_a_half_rounded_up(mode, bombers, damage):
    game = Game(options=f"dice:{mode}")
    game.fly("raid", "Russia", f"{bombers} bombers")
    assert game.damage("Russia") == {"factory": damage}


def test_raids_add_to_the_running_total_of_aa_fire():
    game = Game(options="dice:no-luck-carry")
    assert "loses" not in game.fly("raid", "Russia", "2 bombers defenders:1 aa")
    game.next_turn()
    assert "loses 1 bomber" in game.fly("raid", "Russia", "1 bomber")


def test_a_raid_comes_before_the_battle_and_its_damage_stays_through_capture():
    game = Game()
    game.attack(KARELIA, "1 inf from:Finland")
    game.mission("raid", KARELIA, "1 bomber from:Germany")
    assert game.owner(KARELIA) == "ussr"
    assert "takes Karelia S.S.R. unopposed, with 1 infantry" in game.fight("3")
    assert (game.owner(KARELIA), game.damage(KARELIA)) == ("germany", {"factory": 3})
    assert "has 3 damage" in game.say("/zone name:Karelia")
    assert "has 3 damage" in game.say("/game status")
    assert "taken this turn" in game.channel.refused("@axis /repair zone:Karelia")


def test_repairs_cost_1_a_point_and_are_the_owner_s_in_his_own_turn():
    game = Game()
    game.fly("raid", "Russia", "1 bomber", "5")
    assert "turn is open" in game.channel.refused("@allies /repair zone:Russia")
    game.next_turn()
    assert "from 1 to 5" in game.channel.refused("@allies /repair zone:Russia points:6")
    assert "for 2 IPCs" in game.reply("/repair zone:Russia points:2")
    assert "for 3 IPCs" in game.reply("/repair zone:Russia")
    assert "nothing to repair" in game.channel.refused("@allies /repair zone:Russia")


def test_edited_damage_is_repaired_by_facility():
    game = Game("europe-1940")
    game.edit(LONDON, "damage:major factory 4, air base 2")
    assert "Say which" in game.channel.refused(f"@allies /repair zone:{LONDON}")
    game.reply(f"/repair zone:{LONDON} facility:factory")
    assert game.damage(LONDON) == {"air_base": 2}


def test_only_bombers_raid_and_only_where_there_is_a_facility():
    game = Game()
    assert "no facility" in game.refusal("raid", "Archangel", "1 bomber")
    assert "cannot raid" in game.refusal("raid", "Russia", "1 fighter")


def test_the_open_board_takes_the_raider_s_word_for_each_facility():
    game = Game("open", options="edition:1940")
    game.mission("raid", "London", "1 bomber against:uk target:factory")
    game.fight("2 6")
    game.next_turn()
    game.fly("raid", "London", "1 tac target:air base", "2 2")
    assert game.damage("London") == {"factory_major": 8, "air_base": 2}


def test_the_open_board_leaves_a_limit_by_value_to_the_players():
    report = Game("open").fly("raid", "London", "3 bombers against:uk", "666")
    assert "18 damage; it holds at most twice the territory's value" in report


def test_on_the_2001_board_a_raid_takes_cash_and_a_victory_point():
    board = arranged("", {"Korea": ("us", "2 bombers")}, "pacific-2001").change("Korea", owner="us")
    board.start("us", "combat_move", totals={"japan/points": 3})
    board.mission("raid", "Japan", "2 bombers", power="us").fight("65")
    assert (board.state.ipcs["japan"], points_of(board.state, "japan")) == (19 - 11, 2)
    assert board.move("2 bombers", "Japan", "Korea", power="us").units("Korea") == {"bomber": 2}
