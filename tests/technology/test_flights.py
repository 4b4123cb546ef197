"""Rockets and paratroopers."""

import pytest

from rules.errors import Illegal
from tests.missions.flying import Game
from tests.support.core import hits, thrown, volleys
from tests.technology.laboratory import EDITIONS, at_war, board

editions = pytest.mark.parametrize("edition", EDITIONS)
UK = "United Kingdom"


def armed(edition, advance="rockets", sites=("France",), **options):
    """Germany has a launcher in each of these territories, and no other."""
    game = board(edition, advance, **options).own("germany", *sites).put("Poland", "1 inf")
    for zone in ("Western Germany",) * (edition == "1940"):
        game.change(zone, facilities=())
    for zone in sites:
        game.put(zone, "1 aa") if edition == "aa50" else game.change(zone, facilities=("air_base",))
    return at_war(game.start("germany")).until("combat_move")


@editions
def test_a_rocket_does_a_die_of_damage_and_nobody_is_asked(edition):
    game = armed(edition).put(UK, "1 aa, 2 fighters").mission("rockets", UK, "1").done("5")
    assert list(game.state.zone(UK).damage.values()) == [5]
    assert game.units(UK) == {"aa_gun": 1, "fighter": 2}
    with pytest.raises(Illegal, match="does not have rockets"):
        armed(edition, "").mission("rockets", UK, "1")


@editions
def test_without_luck_it_does_four(edition):
    game = armed(edition, mode="no-luck").mission("rockets", UK, "1").done()
    assert list(game.state.zone(UK).damage.values()) == [4]


@pytest.mark.parametrize(
    ("edition", "target", "near", "far"),
    [("aa50", "Russia", "Poland", "Germany"), ("1940", UK, "Germany", "Romania")],
)
def test_range(edition, target, near, far):
    assert armed(edition, sites=(near,)).mission("rockets", target, "1").state.turn.target(target)
    with pytest.raises(Illegal, match="within"):
        armed(edition, sites=(far,)).mission("rockets", target, "1")


def test_one_rocket_a_territory_and_one_a_factory():
    game = armed("aa50", sites=("East Poland",)).put("East Poland", "2 aa")
    game.mission("rockets", "Russia", "1")
    with pytest.raises(Illegal, match="each fires one a turn"):
        game.mission("rockets", "Caucasus", "1")
    game = armed("aa50", sites=("East Poland", "Finland")).mission("rockets", "Karelia", "1")
    with pytest.raises(Illegal, match="takes 1 rocket"):
        game.mission("rockets", "Karelia", "1")
    game.mission("rockets", "Caucasus", "1").done("3 2")
    assert game.state.zone("Caucasus").damage == {"factory": 2}


def test_in_1940_each_working_base_fires_and_bases_are_targets():
    game = armed("1940", sites=("France", "Holland Belgium"))
    game.mission("rockets", UK, "2", target="naval base").done("45")
    assert game.state.zone(UK).damage == {"naval_base": 6}
    with pytest.raises(Illegal, match="working air base"):
        armed("1940").change("France", damage={"air_base": 3}).mission("rockets", UK, "1")


def test_a_rocket_needs_a_target():
    with pytest.raises(Illegal, match="no facility"):
        armed("aa50", sites=("Finland",)).mission("rockets", "Belorussia", "1")


def boarding(advance="paratroopers", defenders="1 inf"):
    game = board("aa50", advance).put("Germany", "2 bombers, 3 inf").put("East Poland", defenders)
    return game.start("germany", "combat_move")


def drop(game, bombers=1, troops=1, zone="East Poland"):
    return game.mission(
        "paratroopers", zone, f"{bombers} bombers", "Germany", cargo=f"{troops} inf"
    )


def test_a_bomber_drops_an_infantry_and_both_fight():
    game = drop(boarding()).fight("61 6")
    assert thrown(volleys(game, "attacker")[0]) == "1@1 1@4"
    assert game.owner("East Poland") == "germany"
    game.end_turn()
    assert game.units("East Poland") == {"infantry": 1}
    assert game.units("Germany")["infantry"] == 2
    with pytest.raises(Illegal, match="does not have paratroopers"):
        drop(boarding(""))


def test_aa_fires_before_the_drop_and_takes_empty_bombers_first():
    game = drop(boarding(defenders="1 inf, 1 aa")).fight("1")
    assert game.units("East Poland", "germany") == {}
    game = drop(boarding(defenders="1 inf, 1 aa"), 2, 1).fight("16 61 6")
    assert game.units("East Poland", "germany")["infantry"] == 1


def test_one_infantry_a_bomber_to_the_first_hostile_territory():
    with pytest.raises(Illegal, match="carries one"):
        drop(boarding(), 1, 2)
    with pytest.raises(Illegal, match="first hostile territory"):
        drop(boarding(), zone="Belorussia")
    with pytest.raises(Illegal):
        drop(boarding().put("Germany", "1 bomber").put("Poland", "1 inf"))


def attacking(advance="paratroopers", defenders="1 inf"):
    game = (
        board("1940", advance).put("Western Germany", "4 inf, 2 fighters").put("Poland", "1 tank")
    )
    game.put("Baltic States", defenders).put("Belarus", "1 inf").put("Germany", "1 inf")
    return at_war(game.start("germany", "combat_move")).attack("Baltic States", "1 tank", "Poland")


def jump(game, count=2, zone="Baltic States", base="Western Germany"):
    return game.mission("paratroopers", zone, f"{count} inf", base)


def test_in_1940_two_infantry_from_an_air_base_join_an_attack():
    game = jump(attacking()).fight("661 6").end_turn()
    assert game.units("Baltic States") == {"infantry": 2, "tank": 1}
    assert game.units("Western Germany")["infantry"] == 2
    with pytest.raises(Illegal, match="does not have"):
        jump(attacking(""))


def test_what_goes_without_saying_is_not_asked():
    assert jump(attacking(), base="").units("Western Germany")["infantry"] == 2
    assert boarding().mission("para", "East Poland", "2 bombers").units("Germany") == {
        "infantry": 1
    }


def test_in_1940_their_limits():
    with pytest.raises(Illegal, match="sends 2"):
        jump(jump(attacking()), 1)
    with pytest.raises(Illegal, match="join land units"):
        jump(attacking(), zone="Eastern Poland")
    with pytest.raises(Illegal, match="no working air base"):
        jump(attacking(), 1, base="Germany")
    far = attacking().own("germany", "Eastern Poland").put("Eastern Poland", "1 inf")
    with pytest.raises(Illegal, match="fly 3 zones"):
        jump(far.attack("Belarus", "1 inf", "Eastern Poland"), zone="Belarus")


def test_in_1940_aa_fires_at_them_with_the_shots_it_has_left():
    game = jump(attacking(defenders="1 aa, 1 inf")).attack("Baltic States", "2 fighters")
    game.fight("66 1 6111 6")
    assert hits(game, "defender", "paratroopers") == [1]
    assert game.units("Baltic States")["infantry"] == 1


@pytest.mark.parametrize("name", ["aa50-1941", "europe-1940", "open"])
def test_rockets_at_a_table(name):
    game = Game(name, "technology")
    game.channel.ok("@gm /research advances:rockets power:germany")
    game.mission("rockets", UK, "1 against:uk")
    assert "1 rocket: 3" in game.channel.ok("@axis /fight", 3)
    assert list(game.damage(UK).values()) == [3]


def test_paratroopers_at_a_table():
    game = Game("aa50-1941", "technology")
    game.channel.ok("@gm /research advances:paratroopers power:germany")
    text = game.fly("paratroopers", "East Poland", "1 bomber cargo:1 inf defenders:1 inf", "61 6")
    assert "Dropped into East Poland: 1 infantry" in text
    game.next_turn()
    assert game.units("East Poland") == {"infantry": 1}
