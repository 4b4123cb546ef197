from tests.missions.flying import Game

KARELIA = "Karelia S.S.R."


def test_the_reading_names_the_mission_and_asks_nothing_about_rounds():
    reading = Game().mission("sbr", "Russia", "2 bombers from:Germany escorts:1 ftr")
    assert "declares 1 mission" in reading
    assert "on the factory: 2 bombers from Germany, escorted by 1 fighter" in reading
    assert "Go ahead" in reading
    assert "Retreat if" not in reading


def test_cancelling_the_only_mission_gives_the_turn_back():
    game = Game()
    game.mission("raid", "Russia", "1 bomber")
    game.say("/answer cancel")
    assert game.channel.state.turn is None


def both():
    game = Game()
    game.attack(KARELIA, "1 inf from:Finland")
    assert "1 attack and 1 mission" in game.mission("raid", KARELIA, "1 bomber")
    return game


def test_a_mission_can_be_cancelled_without_the_attack_on_its_zone():
    game = both()
    game.say(f"/answer cancel {KARELIA}: raid")
    game.fight()
    assert (game.owner(KARELIA), game.damage(KARELIA)) == ("germany", {})


def test_an_attack_can_be_cancelled_without_the_mission_to_its_zone():
    game = both()
    game.say(f"/answer cancel {KARELIA}: attack")
    game.fight("2")
    assert (game.owner(KARELIA), game.damage(KARELIA)) == ("ussr", {"factory": 2})


def test_a_correction_goes_back_to_the_raider_before_any_die():
    game = Game()
    assert "corrected" in game.fly("raid", "Russia", "1 bomber", answer="correct 1 aa")
    assert "Germany loses 1 bomber" in game.channel.ok("@axis /fight", 1)


def test_a_raider_s_list_of_guns_leaves_the_declared_garrison_in_the_battle():
    game = Game()
    game.attack(KARELIA, "1 tank from:Finland defenders:3 inf")
    assert "USSR: 3 infantry, 1 AA gun" in game.mission("raid", KARELIA, "1 bomber defenders:1 aa")


def test_a_raider_s_list_of_guns_leaves_the_garrison_on_record():
    game = Game()
    game.edit("Russia", "units:3 inf 1 fighter")
    game.fly("raid", "Russia", "1 bomber defenders:1 aa", "2 2")
    assert game.units("Russia") == {"infantry": 3, "aa_gun": 1}


def test_one_kind_of_mission_is_flown_against_a_zone_once_a_turn():
    game = Game()
    game.fly("raid", "Russia", "1 bomber", "1")
    assert "this turn" in game.refusal("raid", "Russia", "1 bomber")


def test_two_missions_to_one_zone_make_one_line_on_the_card():
    game = Game(rules="day-raid")
    game.mission("raid", "Russia", "1 bomber defenders:2 fighters")
    game.mission("day-raid", "Russia", "1 bomber")
    assert game.say("/fight").count("may intercept") == 1


def test_options_that_do_not_fit_are_refused():
    game = Game(rules="airfield-strike")
    assert "territory" in game.refusal("raid", "5 Sea Zone", "1 bomber")
    assert "carries nothing" in game.refusal("raid", "Russia", "1 bomber cargo:1 inf")
    assert "Only fighters" in game.refusal("raid", "Russia", "1 bomber escorts:1 bomber")
    assert "your own" in game.refusal("raid", "Russia", "1 Italian bomber")
    assert "your side" in game.refusal("raid", "Italy", "1 bomber")
    assert "Leave out target:" in game.refusal("airfield-strike", "Russia", "1 bomber target:ic")
