from tests.missions.flying import Game
from tests.support.board import arranged, refusal

RULE, LONDON = "tactical-raids", "United Kingdom"


def test_without_it_a_tactical_bomber_cannot_raid_a_factory():
    assert "can raid only" in Game("europe-1940").refusal("raid", LONDON, "1 tac target:factory")


def test_each_does_2_damage_without_a_roll():
    game = Game("europe-1940", RULE)
    report = game.fly("raid", LONDON, "2 tac 1 bomber", "222 1")
    assert "2 tactical bombers (tactical raids): 4 without a roll" in report
    assert game.damage(LONDON) == {"factory_major": 7}


def test_one_may_be_lost_to_aa_in_place_of_a_bomber():
    game = Game("europe-1940", RULE)
    assert "loses 1 tactical bomber" in game.fly("raid", LONDON, "1 tac 1 bomber", "61 6")
    assert game.damage(LONDON) == {"factory_major": 8}


def test_they_are_never_escorts():
    refusal = Game("europe-1940", RULE).refusal("raid", LONDON, "1 bomber escorts:1 tac")
    assert "Only fighters" in refusal


def test_against_a_base_they_roll_as_before():
    game = Game("europe-1940", RULE)
    game.fly("raid", LONDON, "1 tac target:naval base", "2 5")
    assert game.damage(LONDON) == {"naval_base": 5}


def test_on_the_board_a_tactical_bomber_does_2_to_a_factory():
    def raid(rules):
        board = arranged(rules, {"Western Germany": ("germany", "1 tac")}, "europe-1940")
        board.change("France", facilities=("factory_major",)).start("germany", "combat_move")
        return board.mission("raid", "France", "1 tac")

    assert raid("tactical-raids").fight("6").state.zone("France").damage == {"factory_major": 2}
    assert "can raid only" in refusal(raid, "")
