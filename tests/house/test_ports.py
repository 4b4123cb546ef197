import pytest

from rules.missions.docking import Dock
from tests.missions.flying import Game
from tests.support.board import arranged, refusal

KARELIA = "Karelia S.S.R."


def in_port(ships="1 destroyer", rules="ports"):
    """Germany is to move. The Soviet ships lie off sea zone 4."""
    game = Game("aa50-1942", rules)
    game.reply(f"/port enter zone:Karelia from:sz4 units:{ships} power:ussr")
    game.reply("/done")
    return game


def entering(game, zone, rest="units:1 destroyer"):
    return game.channel.send(f"@allies /port enter zone:{zone} power:uk {rest}")


@pytest.mark.parametrize(
    ("rules", "zone", "allowed"),
    [
        ("ports", "United Kingdom from:sz7", True),
        ("ports", "India", True),  # a victory city with no factory
        ("ports", "Western United States", True),
        ("ports", "Egypt from:sz15", False),
        ("ports", "Russia", False),
        ("ports", "Japan", False),
        ("", "India", False),
    ],
)
def test_a_port_is_a_friendly_coast_with_a_factory_or_a_victory_city(rules, zone, allowed):
    result = entering(Game("aa50-1942", rules), zone)
    assert result["ok"] if allowed else "no friendly port" in result["error"]


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        ("units:1 destroyer", "Say which sea zone"),
        ("units:1 destroyer from:sz35", "Say which sea zone"),
        ("units:1 infantry from:sz7", "List your own ships"),
        ("units:1 US destroyer from:sz7", "List your own ships"),
        ("units:1 destroyer, 1 bomber from:sz7", "Only ships enter port"),
    ],
)
def test_a_bad_call_says_what_is_wrong(rest, reason):
    assert reason in entering(Game("aa50-1942", "ports"), "United Kingdom", rest)["error"]


def test_ships_do_not_enter_in_the_combat_move():
    game = Game("aa50-1942", "ports", power="uk")
    game.attack("France", "1 bomber")
    assert "non-combat" in entering(game, "India")["error"]


def test_ships_in_port_are_shown_and_leave_by_the_way_they_came():
    game = in_port("2 destroyers, 1 transport (1 inf)")
    assert "In port at Karelia S.S.R.: 2 Soviet destroyers" in game.say("/game status")
    assert "In port, off 4 Sea Zone" in game.say("/zone Karelia")
    game.reply("/port leave zone:Karelia units:1 destroyer")
    assert game.units("4 Sea Zone") == {"destroyer": 1}
    game.reply("/port leave zone:Karelia")
    assert game.units("4 Sea Zone") == {"destroyer": 2, "transport": 1, "infantry": 1}
    assert "no ship in port" in game.channel.refused("@allies /port leave zone:Karelia")


def test_they_take_no_part_in_a_sea_battle():
    game = in_port("1 battleship")
    game.attack("sz4", "1 destroyer defenders:1 destroyer against:ussr")
    assert "battleship" not in game.fight("1 6")
    assert game.units(KARELIA) == {"battleship": 1}


def test_they_and_their_cargo_take_no_part_in_a_land_battle():
    game = in_port("1 carrier w/ 2 ftr")
    game.attack(KARELIA, "1 tank from:Finland defenders:1 inf")
    game.fight("6 1")
    assert game.units(KARELIA) == {"infantry": 1, "carrier": 1, "fighter": 2}


def test_they_are_put_to_sea_if_the_territory_falls():
    game = in_port("1 transport (1 inf)")
    game.attack(KARELIA, "1 tank from:Finland defenders:1 inf")
    assert "Out of port at Karelia S.S.R. into 4 Sea Zone" in game.fight("1 6")
    assert game.units("4 Sea Zone") == {"transport": 1, "infantry": 1}
    assert game.units(KARELIA) == {"tank": 1}


def test_a_landing_brings_them_out_to_defend():
    game = in_port()
    assert "come out to fight" in game.attack(KARELIA, "1 inf via:sz4 defenders:1 inf")
    assert "Nothing gets ashore" in game.fight("2")
    assert (game.units("4 Sea Zone"), game.units(KARELIA)) == ({"destroyer": 1}, {"infantry": 1})


def test_a_landing_on_another_coast_puts_them_to_sea_without_a_fight():
    game = in_port()
    assert "away from the landing" in game.attack(KARELIA, "1 inf via:sz5 defenders:1 inf")
    game.fight("6 1")
    assert game.units("4 Sea Zone") == {"destroyer": 1}


def test_an_attacker_may_retreat_into_port():
    game = Game("aa50-1942", "ports")
    game.say("/orders power:germany text:retreat after round 1 to Germany")
    game.attack("sz5", "1 destroyer from:sz6 defenders:1 destroyer against:uk")
    assert "retreats into port at Germany: 1 destroyer (ports)" in game.fight("6 6")
    assert "In port, off 5 Sea Zone" in game.say("/zone Germany")


def test_a_defender_who_may_retreat_takes_his_aircraft_in():
    game = Game("aa50-1942", "ports, sea-retreats")
    game.reply("/orders power:uk text:retreat after round 1 to Karelia")
    game.attack("sz5", "1 destroyer defenders:1 carrier w/ 1 ftr against:uk")
    game.fight("6 6 6")
    assert game.units(KARELIA) == {"carrier": 1, "fighter": 1}


def test_on_the_open_board_any_territory_is_a_port_by_its_owner_s_word():
    game = Game("open", "ports")
    game.reply("/port enter zone:Malta from:Central Med units:1 destroyer power:uk")
    game.reply("/done")
    game.attack("Malta", "1 inf via:Central Med defenders:1 inf")
    assert "Nothing gets ashore" in game.fight("2")


@pytest.mark.parametrize(
    ("forces", "garrison"),
    [("2 inf, no ships", 2), ("Karelia: No ships, 2 inf", 2), ("no ships", 1)],
)
def test_the_defender_can_say_that_the_ships_have_gone(forces, garrison):
    game = in_port()
    game.attack(KARELIA, "1 inf via:sz4 defenders:1 inf")
    assert 'add "no ships"' in game.say("/fight")
    assert "destroyer" not in game.reply(f"/answer correct {forces}")
    game.channel.ok("@axis /fight", 6, *[1] * garrison)
    assert (game.units(KARELIA), game.units("4 Sea Zone")) == ({"infantry": garrison}, {})


def test_a_correction_that_only_lists_the_garrison_keeps_the_ships():
    game = in_port()
    game.attack(KARELIA, "1 inf via:sz4 defenders:1 inf")
    assert "Of those, in port: 1 destroyer" in game.fight(answer="correct 2 inf")


def test_a_port_that_turns_out_empty_is_not_struck():
    game = in_port(rules="port-strike")
    game.fly("port-strike", KARELIA, "1 bomber", answer="correct no ships")
    assert "No ship is in port" in game.say("/fight")


def baltic(ships="1 dd", rules="ports", **more):
    """Germany's ships are in port at Germany, off sea zone 5, and its next turn has begun."""
    board = arranged(rules, {"sz5": ("germany", ships)}).start("germany", "noncombat_move")
    board.send(Dock("germany", True, "Germany", ships))
    for zone, (power, units) in more.items():
        board.put(zone, units, power)
    return board.next_turn_of("germany")


def test_on_the_board_a_ship_sails_its_full_move_and_then_enters_for_nothing():
    forces = {"sz7": ("germany", "1 dd")}
    board = arranged("ports", forces).start("germany", "noncombat_move")
    assert board.move("1 dd", "sz7", "Germany").units("Germany") == {"destroyer": 1}
    assert "0 left" in refusal(board.move, "1 dd", "Germany", "sz6")
    off = arranged("", forces).start("germany", "noncombat_move")
    assert "cannot enter" in refusal(off.move, "1 dd", "sz7", "Germany")


def test_on_the_board_only_real_ships_enter_and_only_in_non_combat():
    board = arranged("ports", {"sz5": ("germany", "1 dd")}).start("germany", "combat_move")
    assert "non-combat move" in refusal(board.send, Dock("germany", True, "Germany", "1 dd"))
    board.until("noncombat_move")
    assert "where it has none" in refusal(
        board.send, Dock("germany", True, "Germany", "1 bb", "sz5")
    )
    assert "no friendly port" in refusal(board.send, Dock("germany", True, "Norway", "1 dd"))


def test_leaving_costs_no_move_and_the_order_can_be_taken_back():
    board = baltic(sz7=("uk", "1 dd")).until("combat_move").attack("sz7", "1 dd", "Germany")
    assert board.units("sz7", "germany") == {"destroyer": 1}
    assert board.answer("cancel").units("Germany") == {"destroyer": 1}


def test_ships_that_leave_into_a_blockade_stop_and_fight():
    board = baltic(sz5=("uk", "1 dd"), sz6=("uk", "1 sub")).until("combat_move")
    assert "stop in a hostile sea zone" in refusal(board.attack, "sz6", "1 dd", "Germany")
    board.send(Dock("germany", False, "Germany")).fight("1 6")
    assert (board.units("sz5"), board.units("Germany")) == ({"destroyer": 1}, {})


def test_a_blockade_keeps_them_in_during_non_combat():
    board = baltic(sz5=("uk", "1 dd")).until("noncombat_move")
    assert "the enemy holds it" in refusal(board.send, Dock("germany", False, "Germany"))


def test_the_loaded_transport_leaves_port_and_not_the_empty_one_outside():
    board = baltic("1 trn (1 inf)", sz5=("germany", "1 trn")).until("noncombat_move")
    board.move("1 trn", "Germany", "sz6")
    assert (board.units("sz5"), board.units("sz6")) == (
        {"transport": 1},
        {"transport": 1, "infantry": 1},
    )


def test_a_transport_sails_from_port_to_a_landing_in_one_order():
    board = baltic("1 trn (1 inf)").until("combat_move")
    board.attack("Baltic States", "1 trn (1 inf)", "Germany").fight()
    assert (board.owner("Baltic States"), board.units("sz5")) == ("germany", {"transport": 1})


def test_a_carrier_takes_its_fighters_in_and_out():
    board = baltic("1 cv w/ 2 ftr")
    assert (board.units("Germany"), board.units("sz5")) == ({"carrier": 1, "fighter": 2}, {})
    board.until("noncombat_move").move("1 cv w/ 2 ftr", "Germany", "sz6")
    assert board.units("sz6") == {"carrier": 1, "fighter": 2}


def test_a_ship_is_built_in_port_and_leaves_by_any_coast():
    board = arranged("ports", {}).start("uk").buy("1 dd").until("mobilize")
    board.place("1 dd", "United Kingdom").next_turn_of("uk").until("noncombat_move")
    assert "with to:" in refusal(board.send, Dock("uk", False, "United Kingdom"))
    assert board.move("1 dd", "United Kingdom", "sz13").units("sz13") == {"destroyer": 1}
    off = arranged("", {}).start("uk").buy("1 dd").until("mobilize")
    assert "in a sea zone" in refusal(off.place, "1 dd", "United Kingdom")


def test_on_the_board_a_landing_brings_the_ships_out_against_its_real_escort():
    board = baltic(sz6=("uk", "1 ca, 1 trn (1 inf)")).next_turn_of("uk").until("combat_move")
    board.attack("Germany", "1 inf", "sz6").move("1 ca", "sz6", "sz5").fight("1 6")
    assert board.units("sz5") == {"cruiser": 1, "transport": 1}
    assert (board.owner("Germany"), board.units("Germany")) == ("uk", {"infantry": 1})


def test_on_the_board_ships_are_put_to_sea_when_the_port_falls_overland():
    board = baltic().own("uk", "France").put("France", "1 inf").next_turn_of("uk")
    board.until("combat_move").attack("Germany", "1 inf", "France").fight()
    assert (board.units("Germany"), board.units("sz5")) == ({"infantry": 1}, {"destroyer": 1})


def test_on_the_board_a_retreat_into_port_ends_the_move_and_copies_no_fighter():
    forces = {"sz6": ("germany", "1 cv, 1 ftr"), "sz5": ("uk", "1 dd")}
    board = arranged("ports", forces).start("germany", "combat_move")
    board.orders("germany", "retreat after round 1 to Germany")
    board.attack("sz5", "1 cv, 1 ftr", "sz6").fight("66 6")
    assert (board.units("Germany"), board.units("sz5", "germany")) == (
        {"carrier": 1},
        {"fighter": 1},
    )
    assert "can sail" in refusal(board.send, Dock("germany", False, "Germany"))


def test_a_move_that_names_troops_lands_them_and_leaves_the_ship_at_sea():
    board = arranged("ports", {"sz5": ("germany", "1 trn (1 inf)")})
    board.start("germany", "noncombat_move").move("1 trn (1 inf)", "sz5", "Germany")
    assert (board.units("Germany"), board.units("sz5")) == ({"infantry": 1}, {"transport": 1})
