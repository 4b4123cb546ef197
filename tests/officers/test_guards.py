"""The guard, and how prisoners go free."""

from tests.officers.staff import War


def camp_in(zone, count=1):
    war = War()
    war.capture(count)
    for id in range(1, count + 1):
        war.ok(f"@axis /pow transfer officer:{id} zone:{zone}")
    return war


def free(war):
    return war.camps == {} and not any(officer["captor"] for officer in war.officers)


def test_the_guard_defends_even_if_nobody_declares_him():
    war = camp_in("Morocco Algeria")
    assert "One infantry is its guard" in war.attack(
        "Morocco Algeria", defenders="none", power="us"
    )
    assert "1 infantry at 2: [2]" in war.fight("6 2")
    assert war.camps == {"Morocco Algeria": ("germany", 1)}


def test_declared_defenders_include_the_guard():
    war = camp_in("Morocco Algeria")
    assert "Germany: 2 infantry" in war.attack("Morocco Algeria", defenders="2 inf", power="us")


def test_when_the_territory_falls_everyone_goes_free_and_appears_there():
    war = camp_in("Morocco Algeria", 2)
    war.battle("Morocco Algeria", dice="1 6", power="us")
    assert free(war)
    assert [war.where(id) for id in (1, 2)] == ["Morocco Algeria"] * 2


def test_when_the_guard_dies_they_go_to_the_nearest_friendly_zone():
    war = camp_in("Finland")
    war.battle("Finland", "1 fighter", dice="1 6", power="uk")
    assert free(war)
    assert (war.where(1), war.state.owner("Finland")) == ("Karelia S.S.R.", "germany")


def test_the_owner_chooses_among_equally_near_zones():
    war = camp_in("Bulgaria Romania")
    war.battle("Bulgaria Romania", "1 fighter", dice="1 6", power="uk")
    assert war.where(1) == "Ukraine"  # East Poland has fallen
    war = camp_in("East Poland")
    war.battle("East Poland", "1 fighter", "1 inf", "1 6", power="uk")
    assert len(war.choices("officer-elsewhere")) == 4


def test_a_freed_navy_officer_goes_to_sea():
    war = War()
    war.appoint("uk", 1, "6 Sea Zone")
    war.battle("6 Sea Zone", "1 dd", "none", "3", "against:uk")
    war.answer("other-camp", "to Morocco Algeria")
    war.done()
    war.battle("Morocco Algeria", dice="1 6", power="us")
    assert war.where(1) in ("12 Sea Zone", "13 Sea Zone")


def test_the_guard_is_the_last_infantry_lost():
    war = camp_in("Morocco Algeria")
    war.battle("Morocco Algeria", "1 inf", "2 inf", "1 11", power="us")
    assert war.camps == {"Morocco Algeria": ("germany", 1)}


def test_his_owner_can_make_him_the_first_in_private():
    war = camp_in("Morocco Algeria")
    assert "first infantry" in war.ok("@axis /pow guard order:first")
    assert "first infantry" not in war.ok("@allies /game log")
    war.battle("Morocco Algeria", "1 inf", "2 inf", "1 11", power="us")
    assert free(war)


def test_other_survivors_do_not_stand_in_for_a_dead_guard():
    war = camp_in("Morocco Algeria")
    war.battle("Morocco Algeria", "1 inf", "1 inf 1 tank", "1 11", power="us")
    assert free(war)


def test_the_referee_warns_before_the_guard_attacks_and_by_default_he_stays():
    war = camp_in("Finland")
    assert "If the guard leaves" in war.attack("Karelia", more="from:Finland")
    war.answer("confirm", "end")
    war.answer("guard-stays", "default")
    war.answer("defend", "ready", "1 6 11")
    assert war.camps == {"Finland": ("germany", 1)}
    assert war.units("Finland") == {"infantry": 1}


def test_a_guard_who_joins_an_attack_frees_his_prisoners():
    war = camp_in("Bulgaria Romania")
    war.attack("Ukraine", more="from:Bulgaria Romania")
    war.answer("confirm", "end")
    war.answer("guard-stays", "leaves")
    assert "its guard has left" in war.answer("defend", "ready", "6 1 11")
    assert free(war)


def test_an_attack_that_leaves_infantry_behind_raises_no_warning():
    war = camp_in("Finland")
    assert "guard" not in war.attack("Karelia", "1 tank", more="from:Finland")
    war.ok("@gm /edit zone:Finland units:3 inf")
    assert "guard" not in war.attack("Karelia", "2 inf", more="from:Finland")


def test_marching_the_guard_away_needs_a_second_word():
    war = camp_in("Finland")
    assert "that frees USSR's Captain #1" in war.ok("@axis /pow guard order:leave")
    assert not free(war)
    assert "no prisoner" in war.refused("@allies /pow guard order:leave confirm:yes")
    war.ok("@axis /pow guard order:leave confirm:yes")
    assert free(war)


def test_an_edit_that_gives_the_territory_to_the_enemy_frees_them():
    war = camp_in("Finland")
    war.give("uk", "Finland")
    assert free(war)


def test_an_edit_during_a_turns_declarations_frees_them_by_its_end():
    war = camp_in("Finland")
    war.attack("Libya", power="uk")
    war.answer("confirm", "end")
    war.give("uk", "Finland")
    war.attack("Libya", power="uk")
    war.answer("confirm", "cancel")
    war.done("uk")
    assert free(war)
