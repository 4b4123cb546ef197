from tests.missions.flying import Game
from tests.support.board import arranged, refusal


def test_it_cannot_be_flown_with_the_rule_off():
    assert "no mission in this game" in Game().refusal("day-raid", "Russia", "1 bomber")


def test_aa_fires_then_all_dogfight_then_each_survivor_rolls_a_die():
    game = Game(rules="day-raid")
    raid = "2 bombers escorts:1 fighter defenders:1 aa 2 fighters"
    report = game.fly("day-raid", "Russia", raid, "616 22 23 5")
    assert "1 bomber at 1" in report
    assert "1 fighter at 2" in report
    assert "2 fighters at 2" in report
    assert "lost 1 fighter, 1 bomber" in report
    assert game.units("Russia") == {"aa_gun": 1, "fighter": 1}
    assert game.damage("Russia") == {"factory": 5}


def test_in_1940_the_factory_s_own_aa_fires_first_and_the_die_has_no_bonus():
    game = Game("europe-1940", "day-raid")
    game.fly("day-raid", "Russia", "2 bombers defenders:1 fighter", "16 6 6 4")
    assert game.damage("Russia") == {"factory_major": 4}


def test_the_defender_may_keep_his_fighters_down():
    game = Game(rules="day-raid")
    game.fly("day-raid", "Russia", "1 bomber defenders:1 fighter", "2", "no intercept")
    assert game.damage("Russia") == {"factory": 2}


def test_interceptors_still_defend_their_territory():
    game = Game(rules="day-raid")
    game.attack("Karelia", "1 tank from:Finland defenders:1 fighter")
    report = game.fly("day-raid", "Karelia", "1 bomber", "6 6 6 6 4")
    assert "intercepts with 1 fighter" in report
    assert "4 damage, all it can hold" in report
    assert "USSR holds" in report


def test_on_the_board_the_interceptor_that_is_hit_is_gone_and_the_damage_stays():
    forces = {"Poland": ("germany", "1 bomber"), "Finland": ("germany", "1 ftr")}
    board = arranged("day-raid", forces | {"Karelia": ("ussr", "1 ftr")})
    board.start("germany", "combat_move")
    board.mission("day-raid", "Karelia", "1 bomber", escorts="1 ftr").fight("62 6 3")
    assert board.units("Karelia") == {"bomber": 1, "fighter": 1}
    assert (board.units("Karelia", "ussr"), board.state.zone("Karelia S.S.R.").damage) == (
        {},
        {"factory": 3},
    )


def test_on_the_board_it_is_flown_only_with_the_rule():
    def fly(rules):
        board = arranged(
            rules, {"Poland": ("germany", "1 bomber, 1 inf"), "Karelia": ("ussr", "1 ftr")}
        )
        board.start("germany", "combat_move").orders("ussr", "intercept all")
        return board.mission("day-raid", "Karelia", "1 bomber")

    assert fly("day-raid").fight("6 6 3").state.zone("Karelia S.S.R.").damage == {"factory": 3}
    assert "no mission" in refusal(fly, "")
