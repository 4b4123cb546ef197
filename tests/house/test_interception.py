import pytest

from rules.events import MissionBegan
from tests.campaign.audit import census
from tests.missions.flying import Game
from tests.support.board import arranged, refusal
from tests.support.core import of

RULE, OVER = "interception", "Baltic States"
FLIGHT = f"from:Germany via:{OVER} defenders:1 inf"


def guarded(rules=RULE, units="1 fighter 1 aa"):
    game = Game(rules=rules)
    game.edit(OVER, f"units:{units}")
    return game


def test_without_the_rule_aircraft_fly_past():
    game = guarded("")
    game.attack("Belorussia", f"1 bomber {FLIGHT}")
    assert "intercept" not in game.fight("4 6")


def test_one_round_at_dogfight_values_and_no_aa_comes_before_the_flight_goes_on():
    game = guarded()
    game.attack("Belorussia", f"1 bomber 1 fighter {FLIGHT}")
    assert "1 fighter may intercept 1 fighter, 1 bomber" in game.say("/fight")
    report = game.reply("/answer ready", "22 2 4 6")
    assert "Germany has 1 bomber left; lost 1 fighter" in report
    assert "Germany clears Belorussia" in report
    assert game.units(OVER) == {"aa_gun": 1}


def test_all_flights_over_a_territory_meet_in_one_round():
    game = guarded()
    game.attack("Belorussia", f"1 fighter {FLIGHT}")
    report = game.fly("raid", "Russia", f"1 bomber via:{OVER}", "66 6 5 3 6")
    assert report.count("Air battle") == 1


def test_aircraft_that_are_shot_down_leave_their_base_s_record():
    game = guarded()
    game.edit("Germany", "units:2 bombers")
    report = game.fly("raid", "Russia", f"1 bomber from:Germany via:{OVER}", "6 1")
    assert "nothing is left to reach Russia" in report
    assert game.units("Germany") == {"bomber": 1}


def test_a_paratrooper_goes_down_with_his_bomber():
    game = guarded(f"{RULE},paradrop")
    report = game.fly("paradrop", "Belorussia", f"1 bomber {FLIGHT}", "6 1")
    assert "lost 1 infantry, 1 bomber" in report


def test_an_attack_that_is_shot_down_is_not_reported_as_a_landing():
    game = guarded()
    game.attack("Belorussia", f"1 bomber {FLIGHT}")
    assert "ashore" not in game.fight("6 1")


def test_interceptors_still_defend_their_own_territory():
    game = Game(rules=RULE)
    game.attack(OVER, "1 tank from:Poland defenders:1 fighter")
    report = game.fly("raid", "Russia", f"1 bomber via:{OVER}", "6 6 5 6 4")
    assert "intercepts with 1 fighter" in report
    assert f"USSR holds {OVER}" in report


def test_fighters_stay_down_when_told_to_or_when_outnumbered_three_to_one():
    assert "Air battle" not in guarded().fly("raid", "Russia", f"3 bombers via:{OVER}", "111")
    report = guarded().fly(
        "raid", "Russia", f"1 bomber via:{OVER} defenders:none", "1", "no intercept"
    )
    assert "Air battle" not in report


def test_fighters_that_are_not_on_record_go_up_on_their_owner_s_word():
    game = Game("open", RULE)
    game.mission("raid", "Moscow", "1 bomber via:Kiev against:ussr defenders:none")
    assert "Say how many" in game.say("/fight")
    assert "intercepts with 2 fighters" in game.reply("/answer Kiev: intercept 2", "6 66 1")


def test_a_general_order_makes_no_fighters_out_of_nothing():
    game = Game(rules=RULE)
    game.reply("/orders text:intercept 2")
    assert "Air battle" not in game.fly(
        "raid", "Russia", f"1 bomber via:{OVER} defenders:none", "1", "ask"
    )


def test_the_reading_asks_for_the_path_of_a_long_flight():
    assert "needs via:" in Game(rules=RULE).mission("raid", "Russia", "1 bomber from:Germany")
    assert "needs via:" not in Game(rules=RULE).mission("raid", "Karelia", "1 bomber from:Finland")


def test_aircraft_that_made_no_combat_move_may_not_cross_enemy_fighters():
    lift = f"1 bomber from:Poland via:{OVER} cargo:1 inf"
    assert "bar the way" in guarded(f"{RULE},airlift").refusal("airlift", "Finland", lift)
    assert "airlifts" in guarded("airlift").mission("airlift", "Finland", lift)
    assert "airlifts" in guarded(f"{RULE},airlift", "1 aa").mission("airlift", "Finland", lift)


def overflight(rules=RULE, aircraft="1 bomber"):
    """The way from Poland to Belorussia is over one of two territories, each with a fighter."""
    forces = dict.fromkeys(("Baltic States", "East Poland"), ("ussr", "1 ftr"))
    forces |= {"Poland": ("germany", aircraft), "Belorussia": ("ussr", "1 inf")}
    return arranged(rules, forces).start("germany", "combat_move")


def test_on_the_board_the_real_bomber_is_shot_down_on_its_way():
    board = overflight().attack("Belorussia", "1 bomber").fight("6 1")
    assert (board.units("Belorussia"), board.units("Poland")) == ({"infantry": 1}, {})
    assert overflight("").attack("Belorussia", "1 bomber").fight("1 6").units("Belorussia") == {
        "bomber": 1
    }


def test_on_the_board_the_referee_flies_round_fighters_and_none_is_conjured():
    board = overflight().put("East Poland").orders("ussr", "intercept 3", "East Poland")
    board.attack("Belorussia", "1 bomber").fight("1 6")
    assert board.units("Belorussia") == {"bomber": 1}


def test_on_the_board_an_escort_outlives_the_raid_that_was_shot_down():
    board = overflight(aircraft="1 bomber, 1 ftr").orders("germany", "lose bomber")
    board.mission("raid", "Karelia", "1 bomber", "Poland", "Baltic States", escorts="1 ftr")
    assert board.fight("66 1").end_turn().units("Karelia") == {}
    assert census(board.state)["germany", "fighter"] == 1
    assert census(board.state)["germany", "bomber"] == 0


def test_on_the_board_those_coming_home_from_a_battle_cross_freely():
    board = overflight().attack("Belorussia", "1 bomber").fight("1 6", "no intercept")
    board.move("1 bomber", "Belorussia", "Poland", "East Poland")
    assert board.units("Poland") == {"bomber": 1}


def test_on_the_board_a_retreat_is_intercepted_as_one_flight():
    board = overflight(aircraft="1 bomber, 1 ftr").orders("germany", "retreat after round 1")
    board.attack("Belorussia", "1 bomber, 1 ftr").fight("66 6", "no intercept")
    board.move("1 bomber, 1 ftr", "Belorussia", "Poland", dice="66 1")
    assert board.units("Poland") == {"bomber": 1}


def test_on_the_board_no_leg_of_a_non_combat_flight_crosses_them():
    board = overflight().own("germany", "Belorussia").until("noncombat_move")
    route = ("Belorussia", "Baltic States")
    assert "enemy fighters" in refusal(board.move, "1 bomber", "Poland", *route)
    board.put("sz5", "1 cv", "germany").put("Poland", "1 ftr").move("1 ftr", "Poland", "sz5")
    assert "enemy fighters" in refusal(board.move, "1 ftr", "sz5", *route)


def test_on_the_board_a_defenders_retreat_runs_the_gauntlet_too():
    forces = {"Belorussia": ("germany", "1 inf, 1 ftr"), "Russia": ("ussr", "1 inf")}
    forces |= dict.fromkeys(("Baltic States", "East Poland"), ("ussr", "1 ftr"))
    board = arranged(f"{RULE}, land-retreats", forces).change("Belorussia", owner="germany")
    board.start("ussr", "combat_move").orders("germany", "retreat after round 1 to Poland")
    board.attack("Belorussia", "1 inf").fight("1 66 6 1")
    assert census(board.state)["germany", "fighter"] == 0
    assert [event.rule for event in of(MissionBegan, board)] == [RULE]


@pytest.mark.parametrize(("rules", "dice", "left"), [(RULE, "6 1", 0), ("", "", 1)])
def test_on_the_board_a_fighter_that_only_covers_a_landing_is_met_too(rules, dice, left):
    forces = {"Poland": ("germany", "1 ftr"), "Ukraine": ("ussr", "1 ftr")}
    board = arranged(rules, forces | {"sz16": ("germany", "1 trn (1 inf)")})
    board.start("germany", "combat_move").attack("Caucasus", "1 inf", "sz16")
    board.move("1 ftr", "Poland", "sz16", "Ukraine").fight(dice)
    assert board.units("sz16").get("fighter", 0) == left


def test_on_the_board_a_non_combat_flight_crosses_fighters_only_without_the_rule():
    def fly(rules):
        board = overflight(rules).own("germany", "Belorussia").until("noncombat_move")
        return board.move("1 bomber", "Poland", "Belorussia", "Baltic States")

    assert fly("").units("Belorussia") == {"bomber": 1}
    assert "enemy fighters" in refusal(fly, RULE)


@pytest.mark.parametrize(
    ("rules", "dice", "home"), [("interception", "6 1", {}), ("", "", {"bomber": 1})]
)
def test_on_the_board_a_retreat_is_met_only_with_the_rule(rules, dice, home):
    board = overflight(rules).orders("germany", "retreat after round 1")
    board.attack("Belorussia", "1 bomber").fight("6 6", "no intercept" if rules else "ready")
    assert board.move("1 bomber", "Belorussia", "Poland", dice=dice).units("Poland") == home
