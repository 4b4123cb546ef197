"""Who allots command points, when, and to what."""

from tests.officers.staff import War


def two_fronts(*officers, **options):
    war = War(**options)
    for officer in officers:
        war.appoint(*officer)
    war.attack("East Poland", "2 inf", "2 inf")
    return war, war.attack("Baltic States")


def test_without_orders_points_are_shared_among_the_battles_the_largest_first():
    war, _ = two_fronts(("germany", 6, "Poland"))
    card = war.answer("confirm", "end")
    east, baltic = card.split("Baltic States\n")
    assert "#1 gives 2 points" in east
    assert "#1 gives 1 point" in baltic
    assert war.asked == ["defend"]


def test_a_lesser_general_never_keeps_a_better_one_out():
    _, card = two_fronts(
        ("germany", 4, "Bulgaria Romania"), ("germany", 4, "Karelia"), ("germany", 7, "Germany")
    )
    assert "General #3 gives 4 points" in card


def test_a_better_general_makes_room_so_that_both_are_used():
    _, card = two_fronts(("germany", 4, "Bulgaria Romania"), ("germany", 7, "Germany"))
    east, baltic = card.split("Baltic States\n", 1)
    assert "#1 gives 1 point" in east
    assert "#2 gives 4 points" in baltic


def test_no_general_is_wasted_on_an_empty_territory():
    war = War()
    war.appoint("germany", 4, "Bulgaria Romania")
    war.appoint("germany", 7, "Germany")
    war.attack("East Poland")
    east, baltic = war.attack("Baltic States", defenders="none").split("Baltic States\n")
    assert "#2 gives 4 points" in east
    assert "gives" not in baltic


def test_the_defender_sees_the_attackers_allotment_which_then_stands():
    war, _ = two_fronts(("germany", 6, "Poland"))
    war.ok("@axis /officer assign officer:1 zone:Baltic States")
    assert "#1 gives 3 points" in war.answer("confirm", "end").split("Baltic States\n")[1]
    assert "it stands" in war.refused("@axis /officer assign officer:1 zone:East Poland points:0")


def test_a_defenders_allotment_is_sealed_until_the_battle():
    war, _ = two_fronts(("ussr", 6, "Belorussia"))
    war.answer("confirm", "end")
    assert "gives 3 points" in war.ok("@allies /officer assign officer:1 zone:Baltic States")
    for look in ("game status", "game log", "officer list", "officer record 1", "zone Baltic"):
        assert "gives" not in war.ok(f"@axis /{look}")
    assert war.officer(1)["points"] == 3
    assert "#1" not in war.attack("Ukraine")
    report = war.fight("11 66  1 6 666  1 6 12")  # three conquests complete an objective
    assert "#1: 3 points" in report.split("== Baltic States")[1].split("== Ukraine")[0]


def test_a_defender_who_has_assigned_in_private_is_not_asked_in_public():
    war, _ = two_fronts(("ussr", 6, "Belorussia"))
    war.answer("confirm", "end")
    war.ok("@allies /officer assign officer:1 zone:Baltic States")
    assert "Suggested" not in war.answer("defend", "ask", "11 66  1 6")
    assert "spending" in war.asked


def test_ask_me_asks_the_attacker_and_then_the_defender_before_any_die():
    war, _ = two_fronts(("germany", 6, "Poland"), ("ussr", 5, "Belorussia"))
    war.answer("confirm", "ask")
    assert war.asked == ["allotting"]
    assert "#1 gives 3 points" in war.answer("allotting", "give #1: 3 Baltic States")
    war.answer("defend", "ask")
    assert war.question("allotting").power == "ussr"
    assert "#2: 2 points" in war.answer("allotting", "give #2: 2 East Poland", "11 66")


def test_ask_me_does_not_ask_when_there_is_one_way_to_allot():
    war = War()
    war.appoint("germany", 6, "Poland")
    war.attack("East Poland")
    war.answer("confirm", "ask")
    assert war.asked == ["defend"]


def test_an_unstarred_officer_is_committed_to_his_own_zone_with_all_his_points():
    war = War()
    war.appoint("ussr", 3, "Belorussia")
    war.attack("Belorussia")
    assert "all his points" in war.refused("@allies /officer assign officer:1 points:1")
    assert "Colonel #1: 3 points" in war.fight("6 1")


def test_of_several_unstarred_officers_the_best_serves_unless_his_owner_picks():
    for pick, serves, idle in (("", "Colonel #2", "Captain #1"), ("1", "Captain #1", "Colonel #2")):
        war = War()
        war.appoint("ussr", 1, "Belorussia")
        war.appoint("ussr", 3, "Belorussia")
        war.attack("Belorussia")
        if pick:
            war.ok(f"@allies /officer assign officer:{pick}")
        report = war.fight("6 1")
        assert serves in report
        assert idle not in report


def test_a_battle_takes_one_starred_and_one_unstarred_officer():
    war = War()
    for rank, zone in ((2, "Belorussia"), (5, "Russia"), (4, "Russia")):
        war.appoint("ussr", rank, zone)
    war.attack("Belorussia")
    war.ok("@allies /officer assign officer:2")
    assert "only one such officer" in war.refused("@allies /officer assign officer:3")
    report = war.fight("6 1")
    assert "#1: 2 points" in report
    assert "#2: 2 points" in report
    assert "#3" not in report


def allied_defence(rules):
    war = War(rules=rules)
    for power in ("ussr", "uk", "us"):
        war.appoint(power, 4, "Russia")
    return war.battle("Belorussia", "1 inf", "2 ussr inf, 1 uk inf", "6 111")


def test_every_power_with_units_in_the_battle_allots_its_own():
    report = allied_defence("officers")
    assert "#1: 1 point" in report
    assert "#2: 1 point" in report
    assert "#3" not in report


def test_per_side_allies_share_the_one_starred_place():
    assert allied_defence("officers limit=per-side").count(": 1 point") == 1


def test_the_attackers_allies_may_not_allot():
    war = War()
    war.appoint("italy", 7, "Poland")
    war.attack("East Poland")
    assert "his own power" in war.refused("@axis /officer assign officer:1 zone:East Poland")
    assert "#1" not in war.fight("1 6")


def test_points_for_an_attack_that_was_called_off_do_not_pass_to_an_ally():
    war = War()
    war.appoint("germany", 7, "Poland")
    war.attack("Karelia")
    war.ok("@axis /officer assign officer:1")
    war.answer("confirm", "cancel")
    war.battle("Karelia", dice="1 6 11", power="italy")
    assert war.rank(1) == 7


def test_an_officer_gives_no_more_points_than_he_has():
    war, _ = two_fronts(("germany", 6, "Poland"))
    assert "keeps 1 point back" in war.ok("@axis /officer assign 1 zone:Baltic States points:2")
    for points in ("2", "-1", "lots"):
        why = war.refused(f"@axis /officer assign 1 zone:East Poland points:{points}")
        assert "1 point left" in why


def test_points_are_allotted_before_any_battle_is_fought():
    war, _ = two_fronts(("ussr", 6, "Belorussia"))
    war.fight("66 66 66", attacker="ask")
    assert "too late" in war.refused("@allies /officer assign officer:1 zone:Baltic States")


def test_points_left_unspent_do_not_pass_to_another_battle_of_the_turn():
    war, _ = two_fronts(("germany", 5, "Poland"))
    report = war.fight("11 66  6 6 1 12")  # the USSR holds its border, and has an award
    assert report.count("re-rolls") == 1


def test_spent_points_are_back_for_a_later_powers_turn():
    war = War()
    war.appoint("ussr", 4, "Russia")
    assert "re-rolls" in war.battle("Belorussia", dice="6 6 1")
    war.done()
    assert "re-rolls" in war.battle("Belorussia", dice="6 6 1", power="italy")


def test_in_a_second_fight_the_attackers_generals_give_nothing():
    war = War()
    war.appoint("germany", 6, "Poland")
    war.battle("East Poland", dice="1 6")
    assert "gives" not in war.attack("Baltic States")
    assert "next turn" in war.refused("@axis /officer assign officer:1")


def test_no_second_attack_is_sprung_within_reach_of_a_defender_who_has_allotted():
    war = War()
    war.appoint("ussr", 4, "Russia")
    war.battle("Belorussia", dice="6 1")
    assert "too late" in war.refused("@axis /attack zone:Archangel units:1 inf")
    assert "Ukraine" in war.attack("Ukraine")
