"""Which battles an officer can give points to."""

import pytest

from tests.officers.staff import War


def reaches(war, power, rank, post, zone):
    """Whether the officer may be assigned to an attack there."""
    id = war.appoint(power, rank, post)
    units = "1 destroyer" if "Sea Zone" in zone else "1 fighter"
    enemy = "uk" if war.player(power) == "@axis" else "germany"
    against = f"against:{enemy}" if "Sea Zone" in zone else ""
    war.attack(zone, units, units, against, power)
    result = war.channel.send(f"{war.player(power)} /officer assign officer:{id} zone:{zone}")
    assert result["ok"] or "reaches" in result["error"] or "affect" in result["error"]
    return result["ok"]


@pytest.mark.parametrize(("zone", "reached"), [("Normandy Bordeaux", True), ("France", False)])
def test_two_stars_in_the_united_kingdom_reach_normandy_but_not_france(zone, reached):
    war = War("global-1940")
    war.give("germany", zone)
    assert reaches(war, "uk", 5, "United Kingdom", zone) == reached


# Poland, East Poland, Belorussia, Russia, Novosibirsk and Chinghai lie in a line.
@pytest.mark.parametrize(
    ("rank", "last", "beyond"),
    [
        (4, "East Poland", "Belorussia"),
        (5, "Belorussia", "Russia"),
        (6, "Russia", "Novosibirsk"),
        (7, "Novosibirsk", "Chinghai"),
    ],
)
def test_each_star_reaches_one_zone_further_even_through_enemy_land(rank, last, beyond):
    assert reaches(War(), "germany", rank, "Poland", last)
    assert not reaches(War(), "germany", rank, "Poland", beyond)


def test_a_colonel_does_not_reach_next_door():
    assert not reaches(War(), "germany", 3, "Poland", "East Poland")


def test_an_army_officer_does_not_affect_a_sea_battle_nor_a_navy_officer_a_land_one():
    assert not reaches(War(), "germany", 7, "Germany", "5 Sea Zone")
    assert not reaches(War(), "germany", 7, "5 Sea Zone", "Baltic States")


def test_an_army_officer_reaches_over_two_sea_zones_but_not_three():
    assert reaches(War(), "uk", 6, "Eastern Canada", "Morocco Algeria")  # 9 and 12
    assert not reaches(War(), "uk", 8, "Eastern Canada", "Norway")  # 1, 2 and 3


def test_a_navy_officer_reaches_over_one_territory_but_not_two():
    assert reaches(War(), "germany", 5, "7 Sea Zone", "13 Sea Zone")
    assert reaches(War(), "germany", 5, "5 Sea Zone", "4 Sea Zone")  # Finland; by sea it is 3
    assert not reaches(War(), "germany", 6, "5 Sea Zone", "16 Sea Zone")  # Poland and Romania


def test_neutral_land_does_not_block_reach():
    war = War()
    war.give("germany", "Persia")
    assert reaches(war, "uk", 5, "Bulgaria Romania", "Persia")  # only through Turkey


@pytest.mark.parametrize(
    ("bridged", "zone", "reached"),
    [
        (0, "East Poland", True),
        (0, "Belorussia", False),
        (2, "Russia", True),
        (2, "Novosibirsk", False),
        ("unlimited", "Novosibirsk", True),
    ],
)
def test_a_group_can_limit_the_enemy_zones_bridged(bridged, zone, reached):
    war = War(rules=f"officers enemy-zones-bridged={bridged}")
    assert reaches(war, "germany", 7, "Poland", zone) == reached


def far_off(power="germany"):
    war = War("open")
    war.appoint(power, 5, "Rear")
    war.attack("Front", more="against:ussr")
    war.answer("confirm", "end")
    return war


@pytest.mark.parametrize(
    ("answer", "said", "dice"),
    [("yes", "is within", "6 1 6"), ("2", "is within", "6 1 6"), ("3", "is not within", "1 6")],
)
def test_with_no_map_the_player_is_asked_the_distance_and_everyone_hears(answer, said, dice):
    war = far_off()
    assert war.asked == ["how-far"]
    war.answer("how-far", answer)
    assert f"Germany says that Front {said} 2 zones of Rear" in war.ok("@allies /game log")
    assert ("re-rolls" in war.answer("defend", "ready", dice)) == (said == "is within")


def test_a_defender_is_asked_the_distance_together_with_his_card():
    assert far_off("ussr").asked == ["defend", "how-far"]


def test_a_distance_is_asked_only_once():
    war = far_off()
    war.answer("how-far", "yes")
    war.answer("defend", "ready", "6 66 1")
    war.done()
    assert "gives 2 points" in war.attack("Front")
    war.answer("confirm", "end")
    assert "how-far" not in war.asked


def test_the_zone_that_infantry_attacks_from_is_known_to_be_next_door():
    war = War("open")
    war.appoint("germany", 4, "Rear")
    assert "gives 1 point" in war.attack("Front", more="against:ussr from:Rear")
