"""Turning an award into a new officer or a promotion."""

from collections import Counter
from itertools import product

from tests.officers.staff import War

KARELIA = "Karelia S.S.R."  # a factory, a victory city and an objective


def won_by(rank, zone="Finland"):
    war = War()
    war.appoint("germany", rank, zone)
    return war, war.battle(KARELIA, dice="1 6", more="from:Finland")


def test_a_new_officer_has_the_lower_of_two_dice_with_odds_of_11_9_7_5_3_1():
    made = Counter()
    for first, second in product(range(1, 7), repeat=2):
        war = War()
        war.battle(KARELIA, dice=f"1 6 {first}{second}")
        assert war.roster == [("germany", "army", min(first, second), KARELIA)]
        made[war.rank(1)] += 1
    assert made == {1: 11, 2: 9, 3: 7, 4: 5, 5: 3, 6: 1}


def test_an_officer_who_gave_points_rises_one_rank_however_many_criteria_are_met():
    war, report = won_by(1)
    assert war.roster == [("germany", "army", 2, KARELIA)]
    assert "Captain (1 point, own zone) → Major (2 points, own zone)" in report
    assert "re-rolls" not in report  # points count even if unspent


def test_a_general_is_promoted_where_he_stands():
    assert won_by(5)[0].roster == [("germany", "army", 6, "Finland")]


def test_an_officer_who_gave_no_points_is_passed_over():
    war = War()
    war.appoint("germany", 5, "Finland")
    war.attack(KARELIA)
    war.ok("@axis /officer assign officer:1 points:0")
    war.fight("1 6 33")
    assert [officer["rank"] for officer in war.officers] == [5, 3]


def test_the_enemys_points_do_not_prevent_a_creation():
    war = War()
    war.appoint("ussr", 5, "Russia")
    war.battle(KARELIA, dice="1 6 66 24")
    assert war.roster[1] == ("germany", "army", 2, KARELIA)


def test_an_unopposed_conquest_is_a_battle():
    war = War()
    war.battle(KARELIA, "1 inf", "none", "66")
    assert war.roster == [("germany", "army", 6, KARELIA)]


def test_an_allys_officer_who_helped_the_defence_is_promoted_for_the_side():
    war = War()
    war.appoint("uk", 4, "Archangel")
    war.battle(KARELIA, "1 inf", "1 ussr inf, 1 uk inf", "6 11")
    assert war.roster == [("uk", "army", 5, "Archangel")]


def test_no_officer_is_made_in_a_zone_that_his_side_does_not_hold():
    war = War()
    report = war.battle("East Poland", "4 fighter", "4 inf", "1111 6666")
    assert "Nobody can take it: a new officer needs his side to hold East Poland" in report
    assert war.officers == []


def test_of_two_officers_only_the_chosen_one_rises():
    war = War()
    war.appoint("germany", 1, "Finland")
    war.appoint("germany", 4, "Finland")
    war.battle(KARELIA, dice="1 6", more="from:Finland")
    assert set(war.choices("award-offer")) == {"promote #1", "promote #2", "decline"}
    assert "cannot be taken that way" in war.refused(war.answering("award-offer", "create army"))
    war.answer("award-offer", "promote #1")
    assert (war.rank(1), war.rank(2), war.asked) == (2, 4, [])


def test_a_colonel_is_offered_his_trade_and_play_goes_on():
    war, report = won_by(3)
    assert "Colonel (3 points, own zone) → Brigadier General (1 point, reach 1)" in report
    war.done()
    war.battle("Libya", dice="1 6", power="uk")
    assert war.rank(1) == 3
    war.answer("award-offer", "accept")
    assert (war.rank(1), war.officer(1)["points"]) == (4, 1)


def test_an_award_may_be_declined_and_only_by_its_own_player():
    war, _ = won_by(3)
    offer = war.question("award-offer").id
    assert "played by @axis" in war.refused(f"@allies /answer choice:decline question:{offer}")
    war.answer("award-offer", "decline")
    assert (war.roster, war.asked) == ([("germany", "army", 3, KARELIA)], [])


def test_ask_me_offers_even_a_plain_award():
    war = War()
    war.attack(KARELIA)
    war.fight("1 6", attacker="ask")
    assert war.choices("award-offer") == ["create army", "decline"]


def test_an_unanswered_award_is_taken_before_the_next_fight_after_a_warning():
    war, _ = won_by(3)
    war.done()
    assert "is taken when you fight" in war.attack("Belorussia", more=f"from:{KARELIA}")
    assert "Brigadier General #1 gives 1 point" in war.answer("confirm", "end")


def test_an_unanswered_award_is_taken_at_the_end_of_a_turn_without_battles():
    war, _ = won_by(3)
    war.done()
    assert war.rank(1) == 3
    war.done()
    assert war.rank(1) == 4


def test_a_colonel_promoted_after_allotting_gives_one_point_and_not_three():
    war, _ = won_by(3)
    war.done()
    war.attack(KARELIA, power="ussr")
    war.ok("@axis /officer assign officer:1")
    war.answer("award-offer", "accept")
    assert "#1: 1 point" in war.fight("1 6 6 5 11")


def test_a_colonel_promoted_in_a_battle_does_not_become_its_second_general():
    war, _ = won_by(3)
    war.done()
    war.appoint("germany", 4, "Finland")
    war.attack(KARELIA, power="ussr")
    war.fight("6 6", defender="ask")
    assert "You have 4 points" in war.ok("@axis /game status")
    war.answer("award-offer", "accept")
    assert "You have 1 point" in war.ok("@axis /game status")


def test_a_claim_that_is_ignored_lapses():
    war = War()
    war.battle("East Poland", dice="1 6")
    war.done()
    assert war.asked == ["award-claim"]
    war.battle("Baltic States", "1 inf", "none")
    assert (war.asked, war.officers) == ([], [])
