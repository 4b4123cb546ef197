"""What players mean, where the rules would also allow something else."""

from rules.campaign.advice import advice
from rules.errors import Malformed
from tests.campaign.moves import COMBAT, NONCOMBAT, at, position, reading, refused
from tests.support.table import started

BOARD = "board:aa50-1941 style:board"


def with_new_carrier(units):
    game = position(units).start("uk")
    return game.buy("1 cv").until(COMBAT)


def test_fighters_flown_to_where_a_carrier_will_be_placed_wait_for_it():
    game = with_new_carrier({"United Kingdom": "2 ftr"}).until(NONCOMBAT)
    game.move("2 ftr", "United Kingdom", "sz7")
    assert "1 carrier being placed in 7 Sea Zone" in "".join(advice(game.state, "uk"))
    assert game.end_turn().units("sz7") == {"fighter": 2, "carrier": 1}


def test_fighters_can_stay_where_they_fought_for_a_new_carrier():
    game = with_new_carrier({"United Kingdom": "1 ftr", "sz6": "1 dd"})
    game.attack("sz6", "1 ftr").fight("1 6").move("1 ftr", "sz6", "sz6")
    assert game.end_turn().units("sz6") == {"fighter": 1, "carrier": 1}


def test_a_fighter_flown_to_sea_is_met_by_a_carrier_that_can_come():
    game = at(NONCOMBAT, {"United Kingdom": "1 ftr", "sz9": "1 UK cv"}, "uk")
    game.move("1 ftr", "United Kingdom", "sz8")
    assert game.end_turn().units("sz8") == {"fighter": 1, "carrier": 1}


def test_a_fighter_flown_to_sea_with_no_carrier_to_be_had_flies_on():
    game = at(NONCOMBAT, {"United Kingdom": "1 ftr"}, "uk").move("1 ftr", "United Kingdom", "sz8")
    with refused("No carrier can take 1 fighter in 8 Sea Zone"):
        game.move("1 ftr", "sz8", "sz8")
    assert game.end_turn().units("United Kingdom") == {"fighter": 1}


def test_after_their_battle_a_carriers_aircraft_go_back_to_it_and_others_to_land():
    units = {"sz57": "1 Japanese cv, 1 Japanese ftr", "Iwo Jima": "1 ftr", "sz59": "1 US dd"}
    game = at(COMBAT, units, "japan").attack("sz59", "2 ftr").fight("11 6").end_turn()
    assert game.units("sz57") == {"fighter": 1, "carrier": 1}
    assert game.units("Japan") == {"fighter": 1}


def test_a_neutrals_army_frightens_no_aircraft_away():
    units = {"Northern Italy": "1 ftr", "Switzerland": "2 inf", "Southern France": "1 tank"}
    game = at(COMBAT, units, "italy", "global-1940").attack("Southern France", "1 ftr")
    assert game.fight("1 6").end_turn().units("Northern Italy") == {"fighter": 1}


def test_units_in_an_attack_are_not_taken_for_reinforcements():
    game = at(COMBAT, {"sz7": "2 sub", "Germany": "1 bmb", "sz2": "1 UK bb"})
    game.attack("sz2", "1 sub, 1 bmb")
    with refused("in the attack already"):
        game.attack("sz2", "1 sub, 1 bmb")


def test_a_ship_named_in_both_units_and_bombard_bombards_once():
    game = at(COMBAT, {"sz5": "1 trn, 1 ca", "Germany": "1 inf", "Karelia": "1 inf"})
    game.attack("Karelia", "1 inf", "Germany").attack("Karelia", "1 ca", bombard="1 ca")
    assert [(g.type, g.count) for g in game.state.turn.attacks[0].bombard] == [("cruiser", 1)]


def test_an_earlier_landing_gives_up_the_transport_that_a_later_one_needs():
    game = position({}).start("japan")
    game.put("sz61", "1 trn (1 inf, 1 art), 1 trn (2 inf)", "japan").until(COMBAT)
    game.attack("Borneo", "1 inf", "sz61").attack("Kwangtung", "1 inf, 1 art", "sz61")
    assert "Borneo" in reading(game)
    assert game.fight().units("Kwangtung") == {"infantry": 1, "artillery": 1}
    assert game.units("Borneo") == {"infantry": 1}


def test_the_only_such_unit_is_told_what_stops_it():
    game = at(NONCOMBAT, {"Germany": "1 ftr", "France": "1 tank"})
    with refused("1 fighter in Germany", "range is 4"):
        game.move("1 ftr", "", "Manchuria")
    with refused("1 tank in France cannot reach Manchuria"):
        game.move("1 tank", "", "Manchuria")


def test_several_sources_in_one_order_are_told_how():
    game = at(COMBAT, {"Germany": "1 ftr", "sz5": "1 sub", "sz6": "1 UK dd"})
    with refused("from: takes one zone", kind=Malformed):
        game.attack("sz6", "1 sub, 1 ftr", "sz5, Germany")


def test_a_second_purchase_is_told_of_the_first():
    channel = started(BOARD)
    channel.ok("@axis /buy 6 tanks")
    assert "has 1 left after 6 tanks" in channel.refused("@axis /buy 10 inf")
    assert "placement phase" in channel.refused("@axis /place all")


def test_flights_home_are_listed_again_only_when_they_change():
    channel = started(BOARD)
    channel.ok("@axis /turn text:ftr Norway -> sz6; ftr Germany -> sz6 confirm:fight")
    assert "· 6 Sea Zone to" in channel.ok("@allies /answer ready", 1, 1, 6)
    assert "as listed above" in channel.ok("@axis /move units:1 inf from:Germany to:Poland")
    assert "· 6 Sea Zone to" in channel.ok("@axis /move units:1 ftr from:sz6 to:Norway")


def test_a_transport_that_meets_a_warship_alone_is_warned_of():
    units = {"sz13": "1 trn, 1 dd", "Morocco": "1 inf", "sz15": "1 UK dd"}
    game = at(COMBAT, units).attack("Egypt", "1 inf", "Morocco")
    assert "Nothing of yours in 15 Sea Zone can fire" in reading(game)
    assert "can fire" not in reading(game.attack("sz15", "1 dd"))


def test_a_placement_with_no_zone_is_told_the_choice():
    channel = started(f"{BOARD} rules:ports")
    for line in ("/buy 1 trn", "/done", "/done", "/done"):
        channel.ok(f"@axis {line}")
    assert "units:all zone:(Germany or 5 Sea Zone)" in channel.refused("@axis /place all")


def test_too_many_troops_are_told_of_the_room_and_not_of_a_far_beach():
    game = at(NONCOMBAT, {"Eastern Canada": "2 inf, 1 tank", "sz1": "1 UK trn"}, "uk")
    with refused("Only 1 infantry, 1 tank can go"):
        game.move("2 inf, 1 tank", "Eastern Canada", "United Kingdom")


def test_rom_is_not_taken_for_rome_when_it_may_be_romania():
    assert "Bulgaria Romania or Italy" in started(BOARD).refused("@axis /zone rom")


def test_a_treasury_goes_by_its_capital_too():
    channel = started("board:global-1940 style:board")
    channel.ok("@gm /edit turn:uk")
    text = channel.ok("@allies /turn text:London buys 2 inf; India buys 1 art")
    assert "UK Europe buys 2 infantry" in text
    assert "UK Pacific buys 1 artillery" in text


def test_the_moving_player_is_shown_the_prices_once_in_the_status():
    channel = started(BOARD)
    assert [
        channel.ok(f"@{who} /game status").count("has 31 IPCs") for who in ("axis", "allies")
    ] == [
        1,
        1,
    ]


def test_a_transport_that_starts_beside_a_warship_is_warned_too():
    game = at(COMBAT, {"sz97": "1 Italian trn, 1 UK dd"}, "italy", "global-1940")
    assert "Nothing of yours in 97 Sea Zone can fire" in reading(game)


def test_a_form_warns_of_no_purchase_and_of_units_left_unplaced():
    channel = started(BOARD)
    assert "buys nothing" in channel.ok("@axis /turn text:1 inf Germany -> Poland")
    text = channel.ok("@axis /turn text:buy 1 inf, 1 sub; place 1 inf in Germany")
    assert "Still to place, in 5 Sea Zone: 1 submarine" in text
    assert "buys nothing" not in text


def test_placing_all_where_none_can_go_says_why():
    game = position({}).start("germany").buy("1 inf").until("mobilize")
    with refused("no factory in Poland"):
        game.place("all", "Poland")
