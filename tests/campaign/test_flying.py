"""Aircraft: range, carriers, landing, and air bases."""

import pytest

from rules.campaign.advice import advice
from rules.campaign.events import Removed
from rules.events import BattleBegan
from rules.units import ABOARD, tally
from tests.campaign.moves import COMBAT, NONCOMBAT, at, begin, position, reading, refused, targets
from tests.support.core import of, volleys

GLOBAL, PACIFIC = "global-1940", "pacific-2001"
NWE = "Northwestern Europe"


def told(game):
    return "\n".join(advice(game.state, game.power))


def test_aircraft_share_one_allowance_between_the_two_moves():
    game = at(COMBAT, {"Germany": "1 ftr", "East Poland": "1 inf"})
    game.attack("East Poland", "1 ftr", "Germany").fight("1 6")
    with refused("1 fighter in East Poland needs 3 moves", "it has 2 left"):
        game.move("1 ftr", "East Poland", "France")
    assert game.move("1 ftr", "East Poland", "Germany").units("Germany") == {"fighter": 1}


def test_an_island_and_its_sea_zone_are_two_spaces_and_a_carriers_zone_is_free():
    game = at(NONCOMBAT, {"Iceland": "1 ftr", "sz2": "1 UK cv, 1 UK ftr"}, "uk").own(
        "uk", "Finland"
    )
    assert game.move("1 ftr", "sz2", "Finland", "sz3, sz6, Norway").units("Finland")
    with refused("needs 5 moves", "range is 4"):
        game.move("1 ftr", "Iceland", "Finland", "sz3, sz6, Norway")


def test_aircraft_cross_hostile_zones_and_draw_no_fire():
    units = {"Germany": "1 bmb", "sz5": "1 UK bb", "Karelia": "1 aa", "Archangel": "1 inf"}
    game = at(COMBAT, units).attack("Archangel", "1 bmb", "Germany", "sz5, Karelia").fight("1 6")
    assert game.units("Archangel") == {"bomber": 1}


def test_aircraft_do_not_land_on_ground_taken_this_turn():
    game = at(COMBAT, {"Poland": "1 inf, 1 ftr"}).attack("East Poland", "1 inf", "Poland").fight()
    with refused("1 fighter cannot land in East Poland", "taken this turn"):
        game.move("1 ftr", "Poland", "East Poland")


def test_an_attack_with_no_conceivable_landing_is_refused():
    game = at(COMBAT, {"Germany": "1 ftr, 1 bmb", "Belorussia": "1 inf"})
    with refused("1 fighter (1 move left) in Belorussia", "nowhere to land"):
        game.attack("Belorussia", "1 ftr", "Germany")
    assert targets(game.attack("Belorussia", "1 bmb", "Germany")) == ["Belorussia"]


def test_aircraft_left_in_the_air_land_where_the_card_said():
    game = at(COMBAT, {"Germany": "1 ftr", "East Poland": "1 inf", "Ukraine": "5 tank"})
    game.put("Poland", "3 inf").attack("East Poland", "1 ftr", "Germany").fight("1 6")
    assert "East Poland to Poland: 1 fighter" in told(game)
    assert game.done().units("Poland") == {"infantry": 3, "fighter": 1}


def far_strike(more):
    """A fighter from Germany has no moves left in sea zone 9."""
    game = at(COMBAT, {"Germany": "3 ftr", "sz9": "1 UK dd", **more})
    return game.attack("sz9", "1 ftr", "Germany")


def test_a_carrier_holds_two_fighters():
    game = far_strike({"sz12": "1 cv"}).attack("sz9", "1 ftr", "Germany")
    with refused("1 fighter", "nowhere to land"):
        game.attack("sz9", "1 ftr", "Germany")


def test_a_bomber_lands_on_no_carrier_and_a_tactical_bomber_does():
    game = at(NONCOMBAT, {"sz102": "1 cv", "Western Germany": "1 bmb, 1 tac"}, board=GLOBAL)
    with refused("1 bomber", "nowhere to land"):
        game.move("1 bmb", "Western Germany", "sz102")
    game.move("1 tac", "Western Germany", "sz102")
    assert game.end_turn().units("sz102") == {"carrier": 1, "tactical_bomber": 1}


def test_a_promised_carrier_must_go_and_is_sent_if_forgotten():
    game = far_strike({"sz12": "1 cv", "sz13": "1 UK dd"})
    with refused("nowhere to land"):
        game.attack("sz13", "1 cv", "sz12")
    game.fight("1 6")
    with refused("1 fighter", "must meet them"):
        game.move("1 cv", "sz12", "sz6")
    assert "/done sends it to 9 Sea Zone" in told(game)
    assert game.done().units("sz9") == {"fighter": 1, "carrier": 1}


def test_the_carrier_is_free_once_its_aircraft_is_lost():
    game = far_strike({"sz12": "1 cv"}).fight("6 1").move("1 cv", "sz12", "sz6")
    assert game.units("sz6") == {"carrier": 1}


def test_a_carrier_may_count_on_a_battle_that_clears_its_way_and_the_loss_is_the_players():
    units = {"sz14": "1 dd", "sz13": "1 cv", "sz12": "1 UK dd"}
    with refused("nowhere to land"):
        far_strike(units)
    game = at(COMBAT, {"Germany": "1 ftr", "sz9": "1 UK dd", **units})
    game.attack("sz12", "1 dd", "sz14").attack("sz9", "1 ftr", "Germany").fight("6 1 1 6")
    assert "lost at /done" in told(game)
    assert [tally(event.units) for event in of(Removed, game.done())] == [{"fighter": 1}]


def test_a_planned_retreat_of_the_carrier_does_not_count():
    game = at(
        COMBAT, {"Germany": "1 ftr", "sz9": "1 UK dd, 1 UK sub", "sz12": "1 cv", "sz11": "1 UK dd"}
    )
    game.attack("sz11", "1 cv", "sz12", "")
    with refused("nowhere to land"):
        game.attack("sz9", "1 ftr", "Germany")


def awaiting_a_new_carrier():
    game = position({NWE: "1 ftr"}).change("France", facilities=("factory",))
    game.own("germany", "Baltic States").start("germany").buy("1 cv").until(NONCOMBAT)
    return game.move("1 ftr", NWE, "sz5", "Germany, Poland, Baltic States").done()


def test_a_carrier_to_be_placed_counts():
    game = awaiting_a_new_carrier()
    with refused("1 fighter in 5 Sea Zone with no deck"):
        game.place("1 cv", "sz7")
    assert game.place("1 cv", "sz5").end_turn().units("sz5") == {"carrier": 1, "fighter": 1}


def test_that_carrier_is_placed_if_forgotten():
    assert awaiting_a_new_carrier().end_turn().units("sz5") == {"carrier": 1, "fighter": 1}


def test_own_aircraft_take_off_and_an_allys_are_cargo():
    units = {"sz8": "1 UK cv, 1 US ftr, 1 UK ftr", "sz1": "1 dd"}
    game = at(COMBAT, units, "uk").attack("sz1", "1 cv", "sz8")
    assert "1 fighter in 8 Sea Zone will not go with the carrier" in reading(game)
    game.attack("sz1", "1 ftr", "sz8").fight("61 6")
    (began,) = of(BattleBegan, game)
    assert [group.owner for group in began.attackers if ABOARD in group.marks] == ["us"]
    assert game.end_turn().units("sz1") == {"carrier": 1, "fighter": 2}


def test_an_allys_fighter_travels_with_its_carrier():
    game = at(NONCOMBAT, {"sz8": "1 UK cv, 1 US ftr"}, "uk").move("1 cv", "sz8", "sz1")
    assert (game.units("sz8"), game.units("sz1", "us")) == ({}, {"fighter": 1})


def test_fighters_follow_their_carrier_though_land_is_nearer():
    game = at(NONCOMBAT, {"sz5": "1 cv, 2 ftr"}).move("1 cv", "sz5", "sz7")
    assert game.done().units("sz7") == {"carrier": 1, "fighter": 2}


def test_fighters_land_on_an_allys_carrier_if_it_has_room():
    game = at(NONCOMBAT, {"Germany": "2 ftr", "sz9": "1 Italian cv, 1 Italian ftr"})
    game.move("1 ftr", "Germany", "sz9")
    with refused("nowhere to land"):
        game.move("1 ftr", "Germany", "sz9")


def sunk_carrier(zone, source, more=(), orders="none"):
    """A submarine sinks a British carrier from under its own fighter and an ally's."""
    game = at(COMBAT, {source: "1 sub", zone: "1 UK cv, 1 UK ftr, 1 US ftr", **dict(more)})
    return game.orders("uk", orders).attack(zone, "1 sub", source).fight("1")


def test_defending_aircraft_with_no_carrier_fly_one_zone_before_the_non_combat_move():
    game = sunk_carrier("sz6", "sz5", {"Poland": "1 inf"})
    assert (game.phase, game.units("United Kingdom")) == (NONCOMBAT, {"fighter": 2})


def test_they_use_a_carrier_one_zone_away_or_are_lost():
    game = sunk_carrier("sz11", "sz12", {"sz10": "1 US cv, 1 US ftr"})
    assert (game.units("sz10")["fighter"], game.units("sz11")) == (2, {"submarine": 1})
    assert len(of(Removed, game)) == 1


def test_an_owner_who_wants_to_be_asked_picks_the_landing_place():
    game = sunk_carrier("sz8", "sz7", {"sz9": "1 US cv"}, "ask me")
    assert (game.asked, game.choices) == (
        [("where-to-land", "uk")],
        ["United Kingdom", "9 Sea Zone"],
    )
    with refused("United Kingdom or 9 Sea Zone"):
        game.answer("Iceland")
    assert game.answer("sz9").units("sz9", "uk") == {"fighter": 1}


def test_in_1940_defenders_leave_a_damaged_carrier_for_another_in_the_zone_or_for_land():
    game = at(COMBAT, {"sz112": "1 sub", "sz111": "2 UK cv, 3 UK ftr"}, board=GLOBAL)
    game.attack("sz111", "1 sub", "sz112").fight("1 11")
    assert (game.units("sz111")["fighter"], game.units("Scotland")) == (2, {"fighter": 1})


def test_in_1940_nothing_lands_on_a_damaged_carrier():
    game = at(NONCOMBAT, {"sz102": "1 damaged cv", "Western Germany": "1 ftr"}, board=GLOBAL)
    with refused("nowhere to land"):
        game.move("1 ftr", "Western Germany", "sz102")


def test_in_1940_guests_are_trapped_on_a_carrier_that_is_damaged_in_its_attack():
    game = at(COMBAT, {"sz107": "1 cv, 1 dd, 1 Italian ftr", "sz108": "1 UK dd"}, board=GLOBAL)
    game.attack("sz108", "1 cv 1 dd", "sz107").fight("1 1")
    game.put("Northern Italy", "1 inf").next_turn_of("italy").until(NONCOMBAT)
    assert game.units("sz108", "italy") == {"fighter": 1}
    with refused("1 fighter", "none free to move"):
        game.move("1 ftr", "sz108", "Holland Belgium")


@pytest.mark.parametrize(("damage", "moves"), [(0, 5), (2, 5), (3, 4)])
def test_a_working_air_base_adds_a_move(damage, moves):
    game = position({"Western Germany": "1 ftr"}, GLOBAL)
    begin(game.change("Western Germany", damage={"air_base": damage}), NONCOMBAT)
    with refused(f"range is {moves}"):
        game.move("1 ftr", "Western Germany", "Japan")


def test_the_air_bases_move_lasts_into_the_non_combat_move():
    game = at(COMBAT, {"Western Germany": "1 ftr", "sz109": "1 UK dd"}, board=GLOBAL)
    game.attack("sz109", "1 ftr", "Western Germany").fight("1 6")
    assert game.move("1 ftr", "sz109", "Holland Belgium").units("Holland Belgium")


def test_an_air_base_does_nothing_for_aircraft_on_carriers():
    game = at(NONCOMBAT, {"sz112": "1 cv, 1 ftr"}, board=GLOBAL)
    with refused("range is 4"):
        game.move("1 ftr", "sz112", "Japan")


def test_pacific_2001_air_bases_add_a_move_at_each_end():
    game = at(NONCOMBAT, {"United States": "2 ftr"}, "us", PACIFIC)
    way = "sz5, sz4, sz10, sz16, sz27"
    assert game.move("1 ftr", "United States", "New Britain", way).units("New Britain")
    with refused("needs 6 moves", "range is 5"):
        game.move("1 ftr", "United States", "New Guinea", way)


def test_they_do_so_for_an_attack_too():
    game = at(COMBAT, {"United States": "1 ftr", "sz27": "1 dd"}, "us", PACIFIC)
    game.attack("sz27", "1 ftr", "United States").fight("1 6")
    assert game.move("1 ftr", "sz27", "New Britain").units("New Britain") == {"fighter": 1}


def over_the_guns():
    units = {"French Indo-China": "2 ftr, 1 bmb", "Yunnan": "1 aa", "Szechwan": "1 inf"}
    return at(COMBAT, units, board=PACIFIC)


def test_pacific_2001_aa_fires_at_aircraft_that_cross_it_in_the_combat_move():
    game = over_the_guns().attack("Szechwan", "2 ftr", "French Indo-China")
    assert "The AA gun in Yunnan fires" in reading(game)
    game.fight("16 1 6").move("1 ftr", "Szechwan", "French Indo-China", "Yunnan")
    assert [volley.zone for volley in volleys(game)] == ["Yunnan", "Szechwan", "Szechwan"]
    assert game.units("French Indo-China") == {"fighter": 1, "bomber": 1}
    assert game.units("Yunnan") == {"aa_gun": 1}


def test_an_escort_turns_back_when_its_bomber_is_shot_down_on_the_way():
    game = over_the_guns().mission(
        "raid", "Szechwan", "1 bmb", "French Indo-China", escorts="1 ftr"
    )
    assert game.fight("61").done().units("French Indo-China") == {"fighter": 2}


def test_the_referee_flies_round_the_guns_if_it_costs_nothing():
    game = over_the_guns().attack("Kweichow", "1 bmb", "French Indo-China")
    assert "via Kwangsi" in reading(game)
