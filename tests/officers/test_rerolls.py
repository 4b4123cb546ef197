"""Spending command points."""

from tests.officers.staff import War


def led(rank=5, **options):
    war = War(**options)
    war.give("germany", "East Poland")
    war.appoint("germany", rank, "East Poland")
    return war


def test_a_point_rerolls_one_miss_and_the_new_face_stands():
    war = led(4)
    assert "re-rolls at 1: [1]" in war.battle("Belorussia", dice="6 1 6")
    assert war.state.owner("Belorussia") == "germany"


def test_a_further_point_may_reroll_the_same_die():
    assert "re-rolls at 1: 5 [1]" in led(5).battle("Belorussia", dice="6 5 1 6")


def test_a_spent_point_is_gone_for_the_rest_of_the_battle():
    assert led(4).battle("Belorussia", dice="6 6 6  6 6  1 6").count("re-rolls") == 1


def test_the_best_miss_is_rerolled_first():
    report = led(4).battle("Belorussia", "1 inf 1 tank", dice="66 3 6")
    assert "re-rolls at 3: [3]" in report


def test_no_point_is_spent_on_a_hit_that_would_have_no_target():
    assert "re-rolls" not in led().battle("Belorussia", "2 inf", dice="16 6")


def test_a_point_rerolls_only_dice_of_the_officers_own_power():
    war = War()
    war.appoint("ussr", 4, "Russia")
    report = war.battle("Belorussia", "1 inf", "1 ussr inf, 1 uk fighter", "6 66 2")
    assert "re-rolls at 2: [2]" in report


def test_a_point_rerolls_aa_fire():
    war = War()
    war.appoint("ussr", 4, "Russia")
    report = war.battle("Belorussia", "1 fighter", "1 inf 1 aa", "6 1")
    assert "re-rolls at 1: [1]" in report
    assert "Germany lost 1 fighter" in report


def test_a_general_rerolls_the_bombardment_for_his_landing():
    war = War()
    war.appoint("germany", 4, "Poland")
    landing = "via:5 Sea Zone bombard:1 battleship"
    assert "re-rolls at 4: [4]" in war.battle("Baltic States", dice="6 4 6", more=landing)


def test_an_admiral_rerolls_at_sea():
    war = War()
    war.appoint("germany", 4, "5 Sea Zone")
    report = war.battle("6 Sea Zone", "1 dd", "1 dd", "6 2 6", "against:uk")
    assert "re-rolls at 2: [2]" in report


def test_under_low_luck_a_point_rerolls_the_pools_one_die():
    report = led(more="dice:low-luck").battle("Belorussia", "8 inf", "2 inf", "6 5 2 6")
    assert "re-rolls at 2: 5 [2]" in report
    assert "Germany: 2 hits" in report


def test_under_low_luck_a_pool_with_no_remainder_has_nothing_to_reroll():
    report = led(more="dice:low-luck").battle("Belorussia", "6 inf", "1 inf", "6")
    assert "re-rolls" not in report


def test_under_low_luck_the_fate_and_creation_dice_are_real():
    war = War(more="dice:low-luck")
    war.appoint("ussr", 1, "Karelia")
    war.battle("Karelia", "1 inf", "none", "5 46")
    assert war.roster == [("germany", "army", 4, "Karelia S.S.R.")]


def asked_to_spend():
    war = led()
    war.attack("Belorussia", "1 inf 1 tank", "2 inf")
    war.fight("66", attacker="ask")
    return war


def test_ask_me_lets_the_player_choose_the_die():
    war = asked_to_spend()
    assert war.choices("spending") == ["spend", "reroll 3", "reroll 1", "save"]
    assert "Answer spend" in war.refused(war.answering("spending", "reroll 2"))
    assert "You have 1 point" in war.answer("spending", "reroll 1", "1")
    assert war.officer(1)["points"] == 1


def test_points_can_be_saved_for_a_later_round():
    war = asked_to_spend()
    war.answer("spending", "save", "66")
    assert "You have 2 points" in war.answer("retreat", "fight", "66")


def test_one_answer_spends_as_many_points_as_help():
    assert "re-rolls at 3: 6 [3]" in asked_to_spend().answer("spending", "spend", "6 3 66")
