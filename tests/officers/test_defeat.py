"""The roll for an officer's fate."""

import pytest

from tests.officers.staff import War


def overrun(face):
    war = War()
    war.appoint("ussr", 1, "East Poland")
    war.battle("East Poland", dice=f"1 6 6 {face}")
    return war


@pytest.mark.parametrize("face", [1, 2])
def test_on_1_or_2_he_withdraws_to_an_adjacent_friendly_zone_of_his_owners_choice(face):
    war = overrun(face)
    beside = {"Baltic States", "Belorussia", "Eastern Ukraine", "Ukraine"}
    assert war.where(1) in beside
    assert set(war.choices("officer-elsewhere")) == {f"to {zone}" for zone in beside}
    assert war.channel.waiting == []
    assert "cannot go" in war.refused(war.answering("officer-elsewhere", "to Russia"))
    war.answer("officer-elsewhere", "to Ukraine")
    assert war.where(1) == "Ukraine"


@pytest.mark.parametrize("face", [3, 4])
def test_on_3_or_4_he_is_captured(face):
    assert overrun(face).officer(1)["captor"] == "germany"


@pytest.mark.parametrize("face", [5, 6])
def test_on_5_or_6_he_is_dead(face):
    war = overrun(face)
    assert war.officers == []
    assert "killed in East Poland" in war.record(1)[-1]


def test_with_nowhere_to_withdraw_to_he_dies():
    war = War()
    war.appoint("uk", 1, "Iceland")
    assert "so he dies" in war.battle("Iceland", dice="1 6 6 1")
    assert war.officers == []


def test_he_withdraws_away_from_a_battle_still_to_come():
    war = War()
    war.appoint("ussr", 1, "East Poland")
    war.attack("East Poland")
    war.attack("Baltic States")
    war.fight("1 6 6 1  1 6")
    assert war.where(1) != "Baltic States"


def test_each_officer_there_rolls_allies_and_generals_too():
    war = War()
    for power, rank in (("ussr", 7), ("uk", 1), ("us", 2)):
        war.appoint(power, rank, "East Poland")
    war.battle("East Poland", "2 inf", "1 inf", "11 1  5 3 1")
    assert [(o["id"], o["captor"]) for o in war.officers] == [(2, "germany"), (3, None)]


def test_an_attacking_officer_rolls_when_his_units_are_destroyed():
    war = War()
    war.give("germany", "East Poland")
    war.appoint("germany", 1, "East Poland")
    war.battle("Belorussia", dice="6 6 1 4", more="from:East Poland")
    assert war.officer(1)["captor"] == "ussr"


def test_when_both_sides_are_destroyed_both_officers_roll():
    war = War()
    war.appoint("germany", 1, "Poland")
    war.appoint("ussr", 1, "East Poland")
    war.battle("East Poland", dice="1 1 3 3", more="from:Poland")
    assert [o["captor"] for o in war.officers] == ["ussr", "germany"]


def test_nobody_rolls_while_a_friendly_unit_survives_nor_when_he_commands_from_afar():
    war = War()
    war.appoint("ussr", 1, "Belorussia")
    war.appoint("germany", 5, "Poland")
    assert "fate" not in war.battle("Belorussia", "1 inf", "2 inf", "1 11")


def test_he_rolls_when_aircraft_destroy_his_units_without_taking_the_zone():
    war = War()
    war.appoint("ussr", 1, "East Poland")
    war.battle("East Poland", "1 fighter", dice="1 6 6 5")
    assert (war.officers, war.state.owner("East Poland")) == ([], "ussr")


def test_alone_he_rolls_if_the_zone_is_taken_but_not_if_it_is_only_flown_over():
    war = War()
    war.appoint("ussr", 1, "East Poland")
    assert "fate" not in war.battle("East Poland", "1 fighter", "none")
    war.done()
    war.battle("East Poland", "1 inf", "none", "5")
    assert war.officers == []


def test_a_navy_officer_alone_rolls_when_enemy_ships_take_his_sea_zone():
    war = War()
    war.appoint("uk", 1, "6 Sea Zone")
    war.battle("6 Sea Zone", "1 dd", "none", "3", "against:uk")
    assert war.officer(1)["captor"] == "germany"


def sunk():
    war = War()
    war.appoint("uk", 1, "6 Sea Zone")
    war.battle("6 Sea Zone", "1 dd", "1 dd", "1 6 6 2", "against:uk")
    return war


def test_a_navy_officer_withdraws_to_an_adjacent_sea_zone_where_his_player_says_he_has_ships():
    war = sunk()
    assert set(war.choices("officer-whereto")) == {
        *(f"to {n} Sea Zone" for n in (3, 5, 7)),
        "nowhere",
    }
    assert "cannot get" in war.refused(war.answering("officer-whereto", "to 8 Sea Zone"))
    assert "by his player's word" in war.answer("officer-whereto", "to 7 Sea Zone")
    assert war.where(1) == "7 Sea Zone"


def test_a_navy_officer_with_no_friendly_ships_next_to_him_dies():
    war = sunk()
    war.answer("officer-whereto", "nowhere")
    assert war.officers == []


def test_a_default_meant_for_another_question_does_not_kill_him():
    war = sunk()
    war.done()
    war.attack("France", power="uk")
    war.ok("@allies /answer default")
    assert "defend" in war.asked
    assert war.officer(1)


def test_he_rolls_when_his_transport_sinks_although_other_ships_survive():
    war = War()
    war.appoint("uk", 1, "6 Sea Zone", "branch:army")
    war.attack("6 Sea Zone", "1 fighter", "1 sub, 1 transport", "against:uk")
    assert "#1 rolls 5 for his fate" in war.fight("5")


def test_an_army_officer_at_sea_rolls_when_the_whole_fleet_is_lost():
    war = War()
    war.appoint("uk", 1, "6 Sea Zone", "branch:army")
    war.battle("6 Sea Zone", "1 dd", "1 dd", "1 6 5", "against:uk")
    assert war.officers == []


@pytest.mark.parametrize(("face", "then"), [(1, "1 6 6"), (3, "1 6"), (5, "1 6")])
def test_his_points_in_a_later_battle_lapse_unless_he_got_away(face, then):
    war = War()
    war.appoint("ussr", 5, "East Poland")
    war.attack("East Poland")
    war.attack("Ukraine")
    report = war.fight(f"1 6 6 {face}  {then}")
    assert ("re-rolls" in report.split("== Ukraine")[1]) == (face == 1)


def test_with_no_map_his_player_names_where_he_withdraws_and_play_goes_on():
    war = War("open")
    war.appoint("ussr", 1, "Front")
    war.battle("Front", dice="1 6 6 1", more="against:ussr")
    war.done()
    assert "given a place" in war.refused("@allies /officer move officer:1 zone:Rear")
    assert "not friendly" in war.refused(war.answering("officer-whereto", "to Front"))
    war.answer("officer-whereto", "to Rear")
    assert war.where(1) == "Rear"
