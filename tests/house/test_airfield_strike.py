from tests.missions.flying import Game
from tests.support.board import arranged, refusal

KIND = "airfield-strike"


def test_it_cannot_be_flown_with_the_rule_off():
    assert "no mission in this game" in Game().refusal(KIND, "Archangel", "1 bomber")


def test_aa_fires_and_surviving_bombers_hit_only_aircraft_at_4():
    game = Game(rules=KIND)
    game.fly(KIND, "Archangel", "3 bombers defenders:1 aa 2 inf 2 bombers", "166 45")
    assert game.units("Archangel") == {"aa_gun": 1, "infantry": 2, "bomber": 1}


def test_spare_hits_are_wasted_and_the_mission_ends_there():
    game = Game(rules=KIND)
    game.fly(KIND, "Archangel", "2 bombers defenders:1 inf 1 bomber", "11")
    assert (game.units("Archangel"), game.owner("Archangel")) == ({"infantry": 1}, "ussr")


def test_escorts_and_interceptors_fire_at_2_and_survivors_are_hit_on_the_ground():
    game = Game(rules=KIND)
    report = game.fly(KIND, "Archangel", "1 bomber escorts:1 ftr defenders:2 ftr", "2 23 4")
    assert "Germany has 1 bomber left; lost 1 fighter" in report
    assert game.units("Archangel") == {}


def test_bombers_do_not_fire_in_the_air_but_can_be_hit():
    report = Game(rules=KIND).fly(KIND, "Archangel", "1 bomber defenders:1 fighter", "2")
    assert "No bomber gets through" in report


def test_escorts_cannot_hit_aircraft_that_stay_down_and_the_defender_picks_his_losses():
    game = Game(rules=KIND)
    game.reply("/orders text:no intercept; lose bomber, fighter")
    game.fly(KIND, "Archangel", "1 bomber escorts:1 ftr defenders:1 ftr 1 bomber", "4")
    assert game.units("Archangel") == {"fighter": 1}


def test_a_facility_s_own_aa_does_not_fire():
    report = Game("europe-1940", KIND).fly(KIND, "Russia", "1 bomber defenders:1 inf")
    assert "No aircraft is there" in report


def test_only_bombers_strike():
    assert "Only bombers" in Game(rules=KIND).refusal(KIND, "Archangel", "1 fighter")


def test_on_the_board_it_needs_real_aircraft_to_strike_and_destroys_them():
    forces = {"Poland": ("germany", "1 bomber"), "Archangel": ("ussr", "1 bomber")}
    board = arranged("airfield-strike", forces).start("germany", "combat_move")
    assert "No enemy aircraft" in refusal(board.mission, "airfield-strike", "Karelia", "1 bomber")
    board.mission("airfield-strike", "Archangel", "1 bomber").fight("4")
    assert board.units("Archangel", "ussr") == {}


def test_on_the_board_an_interceptor_is_bombed_afterwards_and_only_with_the_rule():
    def fly(rules):
        board = arranged(
            rules, {"Poland": ("germany", "1 bomber, 1 inf"), "Karelia": ("ussr", "1 ftr")}
        )
        board.start("germany", "combat_move").orders("ussr", "intercept all")
        return board.mission("airfield-strike", "Karelia", "1 bomber")

    assert fly("airfield-strike").fight("6 4").units("Karelia", "ussr") == {}
    assert "no mission" in refusal(fly, "")
