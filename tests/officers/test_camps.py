"""Opening camps, and moving prisoners between them."""

from tests.officers.staff import War


def holding(count):
    war = War()
    war.capture(count)
    return war


def test_a_new_camp_has_one_free_infantry_and_nobody_waits_for_it():
    war = holding(1)
    assert war.camps == {"Germany": ("germany", 1)}
    assert war.units("Germany") == {"infantry": 1}
    assert war.channel.waiting == []
    assert "POW camp: USSR's Captain #1" in war.ok("/zone name:Germany")


def test_the_captor_may_choose_any_territory_that_he_controls():
    war = holding(1)
    for zone in ("Italy", "Russia", "5 Sea Zone"):
        assert "Germany controls" in war.refused(war.answering("other-camp", f"to {zone}"))
    war.answer("other-camp", "to East Poland")
    assert war.camps == {"East Poland": ("germany", 1)}
    assert (war.units("Germany"), war.units("East Poland")) == ({}, {"infantry": 2})


def test_a_camp_holds_any_number_of_any_nation_under_one_guard():
    war = holding(3)
    war.capture(2, "Persia", "uk")
    assert war.camps == {"Germany": ("germany", 5)}
    assert war.units("Germany") == {"infantry": 1}


def settled(count):
    war = holding(count)
    war.done()  # the offers of another camp lapse
    return war


def test_a_power_has_at_most_three_camps_each_with_its_guard():
    war = settled(4)
    war.ok("@axis /pow transfer officer:1 zone:France")
    war.ok("@axis /pow transfer officer:2 zone:Norway")
    assert "3 camps" in war.refused("@axis /pow transfer officer:3 zone:Poland")
    war.ok("@axis /pow transfer officer:3 zone:France")
    assert {zone: held for zone, (_, held) in war.camps.items()} == {
        "Germany": 1,
        "France": 2,
        "Norway": 1,
    }
    assert all(war.units(zone) == {"infantry": 1} for zone in war.camps)


def test_a_camp_always_keeps_one_prisoner():
    war = settled(2)
    war.ok("@axis /pow transfer officer:1 zone:France")
    assert "at least one" in war.refused("@axis /pow transfer officer:2 zone:France")


def test_prisoners_move_only_in_the_captors_non_combat_move():
    war = settled(2)
    war.attack("Libya", power="uk")
    assert "UK's turn is open" in war.refused("@axis /pow transfer officer:1 zone:France")
    war.answer("confirm", "cancel")
    war.attack("Ukraine")
    assert "non-combat" in war.refused("@axis /pow transfer officer:1 zone:France")
    war.fight("1 6")
    war.ok("@axis /pow transfer officer:1 zone:France")
    assert war.where(1) == "France"


def test_only_the_captor_moves_a_prisoner_who_can_do_nothing_himself():
    war = settled(2)
    assert "no prisoner" in war.refused("@allies /pow transfer officer:1 zone:Russia")
    assert "is a prisoner" in war.refused("@allies /officer move officer:1 zone:Poland")
    assert "already" in war.refused("@axis /pow transfer officer:1 zone:Germany")
    assert "Which prisoner" in war.refused("@axis /pow transfer zone:France")


def test_a_captor_with_no_territory_lets_the_captive_go():
    war = War()
    war.give("germany", "Italy", "Balkans", "Libya")
    war.appoint("uk", 1, "15 Sea Zone")
    report = war.battle("15 Sea Zone", "1 dd", "1 dd", "1 6 6 3", "against:uk", "italy")
    assert "lets him go" in report
    assert (war.officer(1)["captor"], war.camps) == (None, {})
    assert war.where(1) in {f"{n} Sea Zone" for n in (14, 16, 34)}


def test_with_no_map_the_captor_names_the_camp():
    war = War("open")
    war.appoint("germany", 1, "Berlin")
    war.appoint("uk", 1, "7 Sea Zone")
    war.appoint("uk", 1, "London")
    war.battle("7 Sea Zone", "1 dd", "1 dd", "1 6 6 3", "against:uk")
    assert "no camp yet" in war.ok("/pow list")
    assert "no camp yet" in war.refused("@axis /pow guard order:first")
    assert "Germany controls" in war.refused(war.answering("which-camp", "to London"))
    war.answer("which-camp", "to Berlin")
    assert war.camps == {"Berlin": ("germany", 1)}
