from tests.house.clashes import thrown_in
from tests.missions.flying import Game
from tests.support.board import blockaded, refusal

RULE, PORT, SEA = "port-strike", "Hawaiian Islands", "53 Sea Zone"


def japan(rules=RULE):
    return Game("aa50-1942", rules, power="japan")


def strike(game, aircraft, defenders, dice):
    return game.fly(RULE, PORT, f"{aircraft} defenders:{defenders}", dice)


def test_it_cannot_be_flown_with_the_rule_off():
    assert "no mission in this game" in japan("ports").refusal(RULE, PORT, "1 bomber")


def test_it_takes_aircraft():
    assert "Leave out 1 cruiser" in japan().refusal(RULE, PORT, "1 ftr 1 cruiser defenders:1 dd")
    assert "needs aircraft" in japan().refusal(RULE, PORT, "1 carrier defenders:1 dd")


def test_all_fire_first_at_normal_values_and_ships_sunk_do_not_reply():
    game = japan(f"{RULE}, dogfights")
    report = strike(game, "1 bomber escorts:1 ftr", "2 destroyers", "3 4")
    assert "1 fighter at 3: [3]" in report
    assert "1 bomber at 4: [4]" in report
    assert game.units(PORT) == {}


def test_hits_fall_only_on_ships_and_aircraft_reply_at_dogfight_values():
    game = japan()
    report = strike(game, "2 bombers", "1 destroyer, 1 fighter, 1 inf", "11 3")
    assert "1 fighter at 2: 3" in report
    assert game.units(PORT) == {"fighter": 1, "infantry": 1}


def test_the_gun_fires_after_the_strike():
    game = japan()
    report = strike(game, "1 bomber", "1 destroyer, 1 aa", "1 1")
    assert "Japan loses 1 bomber" in report
    assert game.units(PORT) == {"aa_gun": 1}


def test_moored_submarines_can_be_hit():
    game = japan()
    strike(game, "1 bomber", "1 submarine", "4")
    assert game.units(PORT) == {}


def test_without_carriers_it_is_one_round():
    assert "Still in port: 1 destroyer" in strike(japan(), "1 fighter", "1 destroyer", "6 6")


def test_with_carriers_two_normal_rounds_follow_and_the_ships_cannot_retreat():
    game = japan(f"{RULE}, sea-retreats")
    game.reply("/orders power:us text:retreat after round 1")
    report = strike(game, "1 carrier, 1 fighter", "1 dd, 1 ftr", "6 66" + " 66 66" * 2)
    assert report.count("1 fighter at 4") == report.count("1 carrier at 1") == 2
    assert game.units(PORT) == {"destroyer": 1, "fighter": 1}
    game.next_turn()
    assert game.units(SEA) == {"carrier": 1, "fighter": 1}


def test_enemy_ships_in_the_sea_zone_bar_carriers_but_not_aircraft():
    game = japan()
    game.edit(SEA, "units:1 US destroyer")
    assert "must be clear" in game.refusal(RULE, PORT, "1 carrier, 1 ftr defenders:1 dd")
    assert "No ship is left in port" in strike(game, "1 bomber", "1 dd", "1")


def test_a_battleship_that_is_only_damaged_is_whole_again_afterwards():
    game = japan()
    strike(game, "1 bomber", "1 battleship", "1 6")
    assert "In port at Hawaiian Islands: 1 US battleship" in game.say("/game status")


def test_on_the_board_a_fighter_strikes_from_a_clear_sea_zone_and_so_gets_home():
    forces = {"United Kingdom": ("uk", "1 ftr")}
    board = blockaded("port-strike", forces).mission("port-strike", "Germany", "1 ftr").fight("1")
    assert (board.units("Germany"), board.units("sz5")) == ({}, {"fighter": 1})
    assert board.end_turn().units("United Kingdom") == {"fighter": 1}
    guarded = blockaded("port-strike", forces | {"sz5": ("germany", "1 sub")})
    assert "nowhere to land" in refusal(guarded.mission, "port-strike", "Germany", "1 ftr")


def test_on_the_board_fighters_count_on_the_carrier_that_goes_with_them():
    board = blockaded("port-strike", {"sz12": ("uk", "1 cv, 1 ftr")}, port="France", sea="sz13")
    board.mission("port-strike", "France", "1 cv w/ 1 ftr", "sz12", "sz13").fight("1")
    assert board.units("sz13") == {"carrier": 1, "fighter": 1}


def test_on_the_board_it_lasts_one_round_and_only_with_the_rule():
    def fly(rules):
        board = blockaded(rules, {"United Kingdom": ("uk", "1 bomber")})
        return board.mission("port-strike", "Germany", "1 bomber")

    assert thrown_in(fly("port-strike, ports").fight("6 6")) == ["1@4", "1@2"]
    assert "no mission" in refusal(fly, "ports")
