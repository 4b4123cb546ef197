from tests.missions.flying import Game

RAID = "1 bomber escorts:1 fighter defenders:1 fighter"


def test_anniversary_aa_fires_at_escorts_too_then_escorts_at_1_and_interceptors_at_2():
    game = Game()
    report = game.fly("raid", "Russia", f"{RAID} 1 aa", "22 2 2 5")
    assert report.index("AA fire") < report.index("Air battle")
    assert "Germany loses 1 fighter" in report
    assert game.units("Russia") == {"fighter": 1, "aa_gun": 1}
    assert game.damage("Russia") == {"factory": 5}


def test_1940_all_fire_at_1_and_then_aa_fires_only_at_bombers():
    game = Game("europe-1940")
    report = game.fly("raid", "Russia", RAID, "21 2 2 3")
    assert report.index("Air battle") < report.index("AA of the")
    assert "Germany loses" not in report
    assert game.units("Russia") == {}


def test_1942_an_interceptor_that_is_hit_does_not_fire_back():
    game = Game("1942")
    assert "USSR loses 1 fighter" in game.fly("raid", "Russia", RAID, "16 2 3")
    assert game.damage("Russia") == {"factory": 3}


def test_pacific_2001_the_air_battle_comes_before_aa():
    game = Game("pacific-2001", power="us")
    report = game.fly("raid", "Japan", "1 bomber defenders:1 fighter 1 aa", "2")
    assert "US loses 1 bomber" in report
    assert "pays" not in report


def test_switched_off_there_are_no_escorts_and_no_interceptors():
    game = Game()
    game.channel.ok("@axis /rules off rule:raid-escorts")
    game.reply("/answer yes")
    assert "no escorts" in game.refusal("raid", "Russia", RAID)
    assert "intercept" not in game.fly("raid", "Russia", "1 bomber defenders:1 fighter", "4")


def test_the_card_gives_the_choice_and_its_default():
    game = Game()
    game.mission("raid", "Russia", "1 bomber defenders:2 fighters")
    assert "2 fighters may intercept. Without orders, all go up." in game.say("/fight")
    assert "intercepts with 1 fighter" in game.reply("/answer intercept 1", "3 4")


def test_a_defender_who_has_yet_to_declare_his_forces_is_told_of_the_order():
    game = Game()
    game.mission("raid", "Russia", "1 bomber")
    assert "no intercept" in game.say("/fight")


def test_a_standing_order_keeps_fighters_down():
    game = Game()
    game.reply("/orders text:no intercept")
    assert "does not intercept" in game.fly("raid", "Russia", RAID, "4")


def test_by_default_fighters_stay_down_against_more_than_twice_their_number():
    report = Game().fly("raid", "Russia", "1 bomber escorts:3 ftr defenders:1 ftr", "4")
    assert "does not intercept" in report


def test_by_default_nobody_goes_up_when_aa_has_left_only_escorts():
    assert "does not intercept" in Game().fly("raid", "Russia", f"{RAID} 1 aa", "61")


def attacked_too():
    game = Game()
    game.attack("Karelia", "1 tank from:Finland defenders:1 fighter")
    game.mission("raid", "Karelia", "1 bomber")
    return game


def test_by_default_fighters_are_kept_for_their_territory_s_battle():
    game = attacked_too()
    assert "would then miss the battle" in game.say("/fight")
    assert "USSR holds" in game.reply("/answer ready", "2 6 4")


def test_interceptors_miss_the_battle_and_must_leave_a_territory_that_falls():
    report = attacked_too().fight("6 2", "intercept")
    assert "Germany takes Karelia" in report
    assert "land within one zone, or be lost" in report
