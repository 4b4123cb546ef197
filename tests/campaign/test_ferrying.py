"""Transports: loading, sailing and landing."""

import pytest

from tests.campaign.moves import (
    COMBAT,
    NONCOMBAT,
    asked,
    at,
    reading,
    refused,
    targets,
)
from tests.support.core import notes

GLOBAL, PACIFIC = "global-1940", "pacific-2001"
NWE = "Northwestern Europe"


@pytest.mark.parametrize(
    ("board", "load", "fits"),
    [
        ("aa50-1941", "1 inf 1 tank", True),
        ("aa50-1941", "2 inf", True),
        ("aa50-1941", "1 art 1 tank", False),
        ("aa50-1941", "3 inf", False),
        (GLOBAL, "1 mech 1 tank", False),
    ],
)
def test_a_transport_takes_one_unit_and_an_infantry(board, load, fits):
    game = at(
        NONCOMBAT, {"Germany": load, "sz113" if board == GLOBAL else "sz5": "1 trn"}, "", board
    )
    if fits:
        assert game.move(load, "Germany", "Norway").units("Germany") == {}
    else:
        with refused("No transport with room", "from Germany to Norway"):
            game.move(load, "Germany", "Norway", "sz113" if board == GLOBAL else "sz5")


def test_a_transport_carries_one_load_a_turn_however_many_orders_it_takes():
    game = at(NONCOMBAT, {"Germany": "2 inf, 2 tank", "sz5": "1 trn"})
    game.move("1 tank", "Germany", "Norway", "sz5")
    with refused("1 tank", "one load a turn"):
        game.move("1 tank", "Germany", "Norway", "sz5")
    game.move("1 inf", "Germany", "Norway")
    with refused("1 infantry", "one load a turn"):
        game.move("1 inf", "Germany", "Norway")


def test_a_transport_loads_before_during_and_after_its_move():
    game = at(NONCOMBAT, {"Germany": "1 inf", "Norway": "1 inf", "France": "1 inf", "sz5": "2 trn"})
    game.move("1 inf", "Germany", "sz5").move("1 inf", "Norway", "sz6", "sz6")
    game.move("1 trn (2 inf)", "sz6", "sz7").move("1 trn", "sz5", "sz7")
    assert game.move("1 inf", "France", "sz7").units("sz7") == {"transport": 2, "infantry": 3}


@pytest.mark.parametrize("first", [0, 1])
def test_loading_at_two_stops_for_one_assault_in_either_order(first):
    game = at(COMBAT, {"Germany": "1 inf", "France": "1 tank", "sz5": "1 trn"})
    orders = [("1 inf", "Germany", "sz7"), ("1 tank", "France", "")]
    for order in orders[:: 1 - 2 * first]:
        game.attack("United Kingdom", *order)
    assert game.fight().units("United Kingdom") == {"infantry": 1, "tank": 1}


def test_unloading_ends_a_transports_turn_and_is_into_one_territory():
    game = at(NONCOMBAT, {"sz5": "1 trn (2 inf)"}).move("1 inf", "sz5", "Norway")
    with refused("one territory only"):
        game.move("1 inf", "sz5", "Finland")
    with refused("1 transport", "0 left"):
        game.move("1 trn", "sz5", "sz6")
    assert game.move("1 inf", "sz5", "Norway").units("Norway") == {"infantry": 2}


def test_boarding_or_landing_is_a_units_whole_move():
    game = at(NONCOMBAT, {"France": "2 tank", "Germany": "1 tank", "sz5": "2 trn"})
    with refused("whole move"):
        game.move("1 tank", "France", "Norway", "Germany, sz5")
    game.move("1 tank", "Germany", "Norway").move("1 tank", "France", "Germany")
    with refused("1 tank", "moved or fought"):
        game.move("1 tank", "Germany", "sz5")
    with refused("1 tank", "moved or fought"):
        game.move("1 tank", "Norway", "Finland")


def test_enemy_submarines_do_not_stop_loading():
    game = at(NONCOMBAT, {"sz8": "1 UK trn", "sz7": "2 sub", "United Kingdom": "2 inf"}, "uk")
    game.move("1 trn", "sz8", "sz7").move("2 inf", "United Kingdom", "sz7")
    assert game.move("1 trn", "sz7", "sz6").units("sz6") == {"transport": 1, "infantry": 2}


def test_nothing_loads_beside_enemy_warships():
    game = at(COMBAT, {"Germany": "1 inf", "sz5": "1 trn, 1 UK dd"})
    with refused("Nothing loads in 5 Sea Zone"):
        game.attack("Karelia", "1 inf", "Germany", "sz5")


def test_whatever_boards_in_the_combat_move_must_assault():
    game = at(COMBAT, {"Germany": "2 inf", "sz5": "1 trn"}).move("2 inf", "Germany", "sz5")
    with refused("1 infantry boarded in the combat move"):
        game.attack("Karelia", "1 inf", "sz5").done()
    with refused("cannot stop in Norway"):
        game.move("1 inf", "sz5", "Norway")
    assert game.attack("Karelia", "1 inf", "sz5").fight().units("Karelia") == {"infantry": 2}


def test_a_transport_that_retreats_keeps_its_cargo_and_cannot_unload():
    game = at(COMBAT, {"Germany": "1 inf", "sz5": "1 trn, 1 dd", "sz6": "1 UK dd"})
    game.attack("United Kingdom", "1 inf 1 trn 1 dd", "Germany", "sz6")
    game.orders("germany", "retreat after round 1").put("Poland", "1 inf").fight("6 6")
    assert game.units("sz5") == {"transport": 1, "destroyer": 1, "infantry": 1}
    assert game.owner("United Kingdom") == "uk"
    with refused("not after a battle"):
        game.move("1 inf", "sz5", "Germany")


def test_a_transport_may_choose_to_fight_submarines_and_sinks_with_its_cargo():
    game = at(COMBAT, {"sz9": "1 UK trn", "sz7": "2 sub", "United Kingdom": "2 inf"}, "uk")
    game.attack("France", "2 inf", "United Kingdom", "sz8, sz7")
    assert targets(game) == ["France"]
    game.attack("sz7", "1 trn", "sz7").fight("12")
    assert (game.units("sz7", "uk"), game.owner("France")) == ({}, "germany")


def test_in_1940_transports_do_not_attack_alone():
    game = at(COMBAT, {"sz112": "1 trn", "sz111": "1 UK sub"}, board=GLOBAL)
    with refused("111 Sea Zone", "attack value"):
        game.attack("sz111", "1 trn", "sz112").done()


def test_cargo_that_sinks_takes_nothing():
    units = {"Japan": "1 inf", "sz62": "1 Japanese ca", "sz57": "1 US dd"}
    game = at(COMBAT, units, "japan", switches="tokyo-express")
    game.attack("Midway", "1 inf 1 ca", "Japan").put("Manchuria", "1 inf").fight("6 1")
    assert (game.owner("Midway"), game.units("sz57")) == ("us", {"destroyer": 1})


def test_an_allys_transport_takes_three_turns():
    game = at(NONCOMBAT, {"Germany": "2 inf", "sz5": "1 Italian trn"})
    with refused("ally's transport"):
        game.move("1 inf", "Germany", "Norway")
    game.move("2 inf", "Germany", "sz5")
    with refused("until their next turn"):
        game.move("1 inf", "sz5", "Norway")
    game.next_turn_of("italy").until(NONCOMBAT).move("1 trn", "sz5", "sz6")
    game.next_turn_of("germany").until(COMBAT).attack("United Kingdom", "1 inf", "sz6").fight()
    assert game.units("United Kingdom") == {"infantry": 1}
    assert game.units("sz6") == {"transport": 1, "infantry": 1}


def test_powers_that_move_together_share_their_transports():
    game = at(NONCOMBAT, {"India": "1 inf", "sz54": "1 Australian trn"}, "india", PACIFIC)
    assert game.move("1 inf", "India", "Burma", "sz54", "india").units("Burma") == {"infantry": 1}


def test_an_aa_gun_lands_in_an_attack_only_as_earlier_cargo_and_with_troops():
    game = at(COMBAT, {"Germany": "1 aa", "sz5": "1 trn (1 inf, 1 aa), 1 trn"})
    with refused("AA guns move only in the non-combat move"):
        game.attack("Karelia", "1 aa", "Germany", "sz5")
    with refused("Karelia", "troops that can fight"):
        game.attack("Karelia", "1 aa", "sz5").done()
    game.attack("Karelia", "1 inf", "sz5").fight()
    assert game.units("Karelia") == {"infantry": 1, "aa_gun": 1}


@pytest.mark.parametrize("escort", ["1 sub", "1 dd", "1 cv"])
def test_in_1940_a_landing_among_submarines_needs_a_warship(escort):
    units = {"Norway": "1 inf", "sz112": f"1 trn, {escort}", "sz111": "1 UK sub, 1 Italian dd"}
    game = at(COMBAT, units, board=GLOBAL).attack("Scotland", "1 inf", "Norway")
    assert "needs an escort" in reading(game)
    with refused("111 Sea Zone", "needs an escort"):
        game.done()
    assert game.move(escort, "sz112", "sz111").fight().owner("Scotland") == "germany"


def test_in_anniversary_it_needs_none():
    game = at(COMBAT, {"Germany": "1 inf", "sz5": "1 trn, 1 UK sub"})
    assert game.attack("Karelia", "1 inf", "Germany").fight().owner("Karelia") == "germany"


def test_an_escort_may_sail_first_and_then_the_landing_must_follow():
    game = at(COMBAT, {"Germany": "1 inf", "sz5": "1 trn, 1 dd"}).move("1 dd", "sz5", "sz6")
    with refused("1 destroyer sailed to 6 Sea Zone", "no battle or landing"):
        game.done()
    game.attack("United Kingdom", "1 inf", "Germany").fight()
    assert game.owner("United Kingdom") == "germany"


def test_a_beach_with_no_battle_is_preferred_and_a_tie_is_asked():
    game = at(COMBAT, {"sz6": "1 trn (1 inf), 1 trn (1 art)", "sz3": "1 UK dd"})
    game.own("uk", NWE, "Finland").attack(NWE, "1 inf", "sz6")
    assert game.units("sz6") == {"transport": 2, "infantry": 1, "artillery": 1}
    game = at(NONCOMBAT, {"sz3": "1 trn (1 inf)"})
    with asked("From which sea zone", "7 Sea Zone", "13 Sea Zone"):
        game.put("sz12", "1 trn (1 inf)", "germany").move("1 inf", "sz12", "France")


def test_a_choice_between_transports_in_two_zones_is_asked():
    game = at(NONCOMBAT, {"Norway": "2 inf", "sz3": "1 trn", "sz5": "1 trn"})
    with asked("3 Sea Zone or 5 Sea Zone"):
        game.move("2 inf", "Norway", "sz6")
    game.move("2 inf", "Norway", "sz6", "sz3")
    assert (game.units("sz3"), game.units("sz5")) == ({}, {"transport": 1})


def test_a_transport_that_is_too_far_says_so():
    game = at(NONCOMBAT, {"Germany": "1 inf", "sz8": "1 trn"})
    with refused("1 transport in 8 Sea Zone needs 3 moves", "range is 2"):
        game.move("1 inf", "Germany", "Finland")


def test_the_report_says_that_troops_went_by_sea():
    game = at(NONCOMBAT, {"Germany": "1 inf", "sz5": "1 trn"}).move("1 inf", "", "Norway")
    assert "1 infantry from Germany via 5 Sea Zone to Norway" in notes(game)


@pytest.mark.parametrize(("load", "fits"), [("1 art 1 aa", 1), ("1 tank", 1), ("1 tank 1 inf", 0)])
def test_pacific_2001_loads(load, fits):
    game = at(NONCOMBAT, {"Japan": load, "sz36": "1 trn"}, board=PACIFIC)
    if fits:
        assert game.move(load, "Japan", "Korea").units("Japan") == {}
    else:
        with refused("No transport with room can take 1 infantry"):
            game.move(load, "Japan", "Korea")


def test_a_japanese_destroyer_carries_one_infantry():
    game = at(NONCOMBAT, {"Bonin": "2 inf", "sz24": "1 dd"}, board=PACIFIC)
    game.move("1 inf", "Bonin", "sz24")
    assert game.units("Bonin") == {"infantry": 1}
    assert game.units("sz24") == {"destroyer": 1, "infantry": 1}
    with refused("No transport with room"):
        game.move("1 inf", "Bonin", "sz24")
