from tests.missions.flying import Game
from tests.support.board import arranged, refusal
from tests.support.table import started


def test_it_cannot_be_flown_with_the_rule_off():
    assert "no mission in this game" in Game().refusal("night-raid", "Russia", "1 bomber")


def test_aa_only_turns_a_bomber_back():
    game = Game(rules="night-raid")
    report = game.fly("night-raid", "Russia", "2 bombers defenders:1 aa", "16 3")
    assert "1 bomber turned back" in report
    assert "Germany has 2 bombers left." in report
    assert game.damage("Russia") == {"factory": 3}


def test_a_fighter_that_is_hit_still_fires_and_stays_home():
    game = Game(rules="night-raid")
    report = game.fly("night-raid", "Russia", "1 bomber defenders:1 fighter", "1 2")
    assert "Germany has 1 bomber left." in report
    assert (game.units("Russia"), game.damage("Russia")) == ({"fighter": 1}, {})


def test_an_escort_is_turned_back_before_a_bomber():
    game = Game(rules="night-raid")
    game.fly("night-raid", "Russia", "1 bomber escorts:1 ftr defenders:1 ftr", "66 1 2")
    assert game.damage("Russia") == {"factory": 2}


def test_damage_is_a_d3():
    channel = started(
        "board:aa50-1941 rules:night-raid", source=lambda count, sides: [sides] * count
    )
    channel.ok("@axis /mission kind:night-raid zone:Russia units:2 bombers from:Germany")
    channel.ok("@axis /fight")
    assert "has 6 damage" in channel.ok("@allies /answer ready")


def test_without_luck_a_d3_counts_2():
    game = Game(rules="night-raid", options="dice:no-luck")
    game.fly("night-raid", "Russia", "3 bombers")
    assert game.damage("Russia") == {"factory": 6}


def test_on_the_board_a_bomber_that_is_turned_back_still_flies_home():
    forces = {"Poland": ("germany", "1 bomber"), "Karelia": ("ussr", "1 aa")}
    board = arranged("night-raid", forces).start("germany", "combat_move")
    board.mission("night-raid", "Karelia", "1 bomber").fight("1")
    assert board.move("1 bomber", "Karelia", "Poland").units("Poland") == {"bomber": 1}
    assert board.state.zone("Karelia S.S.R.").damage == {}


def test_on_the_board_a_fighter_that_is_hit_survives_and_only_with_the_rule():
    def fly(rules):
        board = arranged(
            rules, {"Poland": ("germany", "1 bomber, 1 inf"), "Karelia": ("ussr", "1 ftr")}
        )
        board.start("germany", "combat_move").orders("ussr", "intercept all")
        return board.mission("night-raid", "Karelia", "1 bomber")

    board = fly("night-raid").fight("1 6 3")
    assert board.units("Karelia", "ussr") == {"fighter": 1}
    assert board.state.zone("Karelia S.S.R.").damage == {"factory": 3}
    assert "no mission" in refusal(fly, "")
